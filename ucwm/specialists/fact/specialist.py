"""The fact specialist: what is true of people, what they must do, and what they spent."""

import re
from collections.abc import Iterator, Mapping, Sequence

from ucwm.contract.draft import Claim, Finding, Quote
from ucwm.contract.manifest import built_in_manifest
from ucwm.contract.proposer import Proposer
from ucwm.contract.scene import Scene
from ucwm.reason.speakers import ASSISTANT
from ucwm.specialists.base import Specialist, is_more_than_a_word
from ucwm.specialists.fact.draft import Chore, FactDraft, Outlay, Personal, Trait
from ucwm.specialists.fact.finish import Finish
from ucwm.specialists.fact.keywords import value_gist
from ucwm.specialists.fact.known import objects_in, open_tasks, standing_facts
from ucwm.specialists.fact.patterns.tree import Tree
from ucwm.specialists.fact.rules.corrections import short_corrections
from ucwm.specialists.fact.rules.facts import FactRules
from ucwm.specialists.fact.rules.instructions import instructions
from ucwm.specialists.fact.rules.sums import SumRules
from ucwm.specialists.fact.rules.tasks import TaskRules

_MAX_KNOWN, _MAX_TASKS = 8, 6
_PREDICATE = re.compile(r"[a-z]+(?:_[a-z]+){0,3}")


class FactSpecialist(Specialist):
    """Records facts about people, their tasks, and what their amounts are for."""

    manifest = built_in_manifest("fact")
    draft_type = FactDraft
    is_spare = True

    def has_personal_statement(self, scene: Scene) -> bool:
        return bool(scene.once(_read))

    def is_worth_asking(self, scene: Scene) -> bool:
        """Anything but a bare question may tell of somebody, in words that no table has."""
        return (
            is_more_than_a_word(scene)
            and not _is_assistants(scene)
            and any(
                not sentence.is_question
                or any(token.pos == "PRON" and token.form != "wh" for token in sentence.tokens)
                for sentence in scene.sentences
            )
        )

    def rules(self, scene: Scene) -> list[Finding[Claim]]:
        return scene.once(_read)

    def notes(self, scene: Scene) -> Mapping[str, Sequence[str]]:
        """What the message may change: what shares a word with it, and then the latest."""
        world, said = scene.world, set(value_gist(scene.text, scene.language))
        present = {world.root(mention.object_id) for mention in objects_in(scene, "entity")}
        facts = sorted(
            scene.once(standing_facts),
            key=lambda fact: (said.isdisjoint(fact.gist), fact.subject not in present),
        )
        tasks = [errand.first for errand in scene.once(open_tasks)]
        tasks.sort(key=lambda task: said.isdisjoint(task.gist))
        notes = {
            "known": [
                f"{world.objects[fact.subject].canonical_label} {fact.predicate}: {fact.value}"
                for fact in facts[:_MAX_KNOWN]
            ],
            "open tasks": [task.text for task in tasks[:_MAX_TASKS]],
            "found": self.found(scene),
        }
        return {heading: lines for heading, lines in notes.items() if lines}

    def tidy(self, claim: Claim, scene: Scene) -> Claim:
        if not isinstance(claim, Personal):
            return claim
        tidied: dict[str, object] = {}
        tokens = scene.tokens_at(claim.who)
        if len(tokens) == 1 and tokens[0].norm in scene.language.words("pronouns", "speakers"):
            tidied["who"] = Quote()
        if isinstance(claim, Trait):
            tidied["predicate"] = "_".join(re.findall(r"\w+", claim.predicate.lower()))
        # What only the rules may say is not taken from a model that writes it all the same.
        if isinstance(claim, Trait | Chore):
            tidied["basis"] = ""
        return claim.model_copy(update=tidied)

    def objection(self, claim: Claim, scene: Scene) -> str | None:
        if _is_assistants(scene):
            return "what the assistant says is no fact of the user's"
        if isinstance(claim, Trait):
            if not _PREDICATE.fullmatch(claim.predicate):
                return "a predicate is a few English words"
            if claim.value and not scene.contains(claim.value.span):
                return None if claim.change in _ENDINGS else "its value is not in this text"
            if not claim.value and claim.change not in _ENDINGS:
                return "it has no value"
        if isinstance(claim, Chore | Outlay) and not scene.contains(claim.matter.span):
            return "its words are not in this text"
        return None

    def doubt(self, claim: Claim, scene: Scene) -> str | None:
        sentence = scene.sentence_at(claim.matter) if isinstance(claim, Personal) else None
        if not (isinstance(claim, Personal) and sentence and scene.language.is_covered):
            return None
        tree = Tree.of(sentence, scene.language)
        if any(tree.is_pronoun(word, "addressee") for word in scene.tokens_at(claim.who)[:1]):
            return "it is said of the listener"
        clause = tree.clause(scene.tokens_at(claim.matter)[-1])
        if isinstance(claim, Chore) or clause is None:
            return None
        if clause.mood in ("questioned", "hypothetical"):
            return f"its clause is {clause.mood}"
        is_affirmed = not isinstance(claim, Trait) or claim.change not in _ENDINGS
        is_opposed = isinstance(claim, Trait) and claim.predicate in ("dislikes", "instruction")
        return (
            "its clause denies it" if clause.is_negated and is_affirmed and not is_opposed else None
        )

    def finish(self, findings: Sequence[Finding[Claim]], scene: Scene, propose: Proposer) -> None:
        Finish(scene, propose).record(findings)


_ENDINGS = ("ended", "denied", "wrong")


def _read(scene: Scene) -> list[Finding[Claim]]:
    trees = (Tree.of(sentence, scene.language) for sentence in scene.sentences)
    spoken = (tree for tree in trees if (tree.tokens[-1].speaker or "").lower() != ASSISTANT)
    return [] if _is_assistants(scene) else [f for tree in spoken for f in _findings(tree, scene)]


def _findings(tree: Tree, scene: Scene) -> Iterator[Finding[Claim]]:
    if _is_a_salutation(tree, scene):
        return
    facts = [*FactRules(tree, scene).findings(), *instructions(tree, scene)]
    yield from facts or short_corrections(tree, scene)
    yield from TaskRules(tree, scene).findings()
    yield from SumRules(tree, scene).findings()


def _is_a_salutation(tree: Tree, scene: Scene) -> bool:
    """Neither "Liebe Mieter," nor a closing "Love Nana" tells of a liking."""
    first, *rest = tree.tokens
    is_last = tree.sentence is scene.sentences[-1] is not scene.sentences[0]
    is_signed = is_last and all(word.pos in ("PROPN", "PUNCT", "SYM", "CCONJ") for word in rest)
    is_open = tree.tokens[-1].text == ","
    return first.norm in tree.language.words("layout", "salutations") and (
        is_open or (is_signed and tree.tokens[-1].text not in ".!")
    )


def _is_assistants(scene: Scene) -> bool:
    return (scene.source.speaker or "").lower() == ASSISTANT
