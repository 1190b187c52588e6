"""Finds what must be done, and what has been, by the wordings in `tasks.toml`."""

from collections.abc import Iterator

from ucwm.contract.draft import Finding, Quote
from ucwm.contract.scene import Scene
from ucwm.reason.assertions import TaskStatement, TaskStatus
from ucwm.reason.speakers import speaker_entity
from ucwm.reason.tasks import answered_by
from ucwm.specialists.fact.amounts import stated_amounts
from ucwm.specialists.fact.draft import Chore
from ucwm.specialists.fact.keywords import task_gist
from ucwm.specialists.fact.known import open_tasks, turns_since
from ucwm.specialists.fact.patterns.links import is_role, subjects
from ucwm.specialists.fact.patterns.matching import Match, matches
from ucwm.specialists.fact.patterns.tree import Tree
from ucwm.specialists.fact.rules.stance import Stance, stance_of
from ucwm.specialists.fact.rules.to_do_lists import listed_tasks
from ucwm.specialists.fact.words import deed_words, parties, party, quoted, times_of
from ucwm.text.syntax import Phrase, Token

# How many of the speaker's messages back "done" reaches, and "I sent it".
_REACH_OF_A_WORD, _REACH_OF_A_VERB = 1, 20


class TaskRules:
    """Reads one sentence."""

    def __init__(self, tree: Tree, scene: Scene) -> None:
        self._tree, self._scene = tree, scene

    def findings(self) -> Iterator[Finding[Chore]]:
        if found := [*self._by_a_word(), *listed_tasks(self._tree, self._scene)]:
            yield from found
            return
        tree = self._tree
        taken: set[Token] = set()
        for match in matches("tasks", tree, **_CLASSES):
            what = match.slots.get("WHAT", match.head)
            stance = stance_of(match.head, tree)
            status = stance and self._status(match, stance)
            if what in taken or not status:
                continue
            taken |= {match.head, *tree.conjuncts(what)} if status == "open" else set()
            is_list = what.pos == "VERB" or status != "open" or match.wording.key == "items"
            deeds = tree.conjuncts(what) if is_list else [what]
            for deed in (deed for deed in deeds if deed.is_quoted == what.is_quoted):
                for who in self._owners(match):
                    make = self._opening if status == "open" else self._closing
                    if claim := make(match, deed, who, status):
                        taken |= {match.head, deed}
                        yield Finding(claim, f"task {status}: {match.wording.text}")

    def _status(self, match: Match, stance: Stance) -> TaskStatus | None:
        section, key = match.wording.section, match.wording.key
        is_request = key in ("requests", "items", "negated_requests")
        moods = ("asserted", "planned", "requested", *["questioned"] * is_request)
        is_allowed = is_request and stance.is_ability and section != "open"
        if not (stance.mood in moods or is_allowed) or stance.is_former:
            return None
        if stance.is_negated != key.startswith("negated"):
            is_let_off = section == "open" and key in ("duties", "requests") and not stance.is_past
            return "dropped" if is_let_off or (key == "deeds" and stance.has_ended) else None
        if section == "open":
            return None if key == "duties" and stance.is_past else "open"
        if key == "deeds":
            leading = self._tree.head(match.head) if match.head.dep == "xcomp" else None
            is_begun = leading is not None and self._tree.is_listed(leading, "unfinished")
            is_done = (stance.is_complete or stance.is_presupposed) and not is_begun
            return "done" if is_done and stance.mood == "asserted" else None
        if section == "done":
            return "done" if is_request or stance.mood == "asserted" else None
        return "dropped"

    def _owners(self, match: Match) -> list[Quote]:
        tree, scene = self._tree, self._scene
        is_unnamed = match.wording.key in ("requests", "items", "negated_requests", "states")
        if is_unnamed and "WHO" not in match.slots:
            return [Quote()]
        if match.wording.key == "deeds" and _acted_on(match.head, tree):
            return [Quote()]
        if match.wording.key == "orders" and "WHO" not in match.slots:
            return self._ordered(match.head)
        return parties(match, tree, scene)

    def _ordered(self, verb: Token) -> list[Quote]:
        """Whose name labels the line ("Raj: fix it"), or else who was last addressed ("Hi Tom")."""
        scene = self._scene
        label = f"{verb.speaker}:"
        if (
            scene.source.text[max(verb.start - len(label) - 4, 0) : verb.start]
            .rstrip()
            .endswith(label)
        ):
            return [Quote()]
        called = [
            p for p in scene.phrases() if p.is_vocative and p.kind == "name" and p.end < verb.start
        ]
        return [scene.mention(phrase) for phrase in called[-1:]]

    def _opening(self, match: Match, deed: Token, who: Quote, status: TaskStatus) -> Chore | None:
        tree, scene = self._tree, self._scene
        words = deed_words(deed, tree, is_listed_item=match.wording.key == "items")
        task = quoted(words, scene)
        is_debt = deed.pos != "VERB" and any(
            amount.words.overlaps(task) and amount.dimension == "money"
            for amount in scene.once(stated_amounts)
        )
        if is_debt or _is_no_task(deed, words, tree):
            return None
        times = [*times_of(deed, tree), *times_of(match.head, tree)]
        due = next((time for time in times if time.kind not in ("duration", "recurrence")), None)
        if due is None and match.wording.key == "duties" and scene.once(_asks_for_help):
            return None
        creditor = match.slots.get("WHOM")
        return Chore(
            who=who,
            task=task,
            owed_to=(creditor and party(creditor, tree, scene)) or Quote(),
            time=scene.quote(due) if due else Quote(),
        )

    def _closing(self, match: Match, deed: Token, who: Quote, status: TaskStatus) -> Chore | None:
        """Only of a task that is open: most of what people have done was never one."""
        tree, scene = self._tree, self._scene
        if not (errands := scene.once(open_tasks)):
            return None
        words = _in_quotation_marks(deed, tree) or deed_words(deed, tree)
        if thing := _acted_on(deed, tree):
            words = tree.tokens[min(thing.tokens[0].index, words[0].index) : words[-1].index + 1]
        verb, gist = task_gist(words, scene.language)
        claim = Chore(who=who, task=quoted(words, scene), status=status)
        subject = self._entity(who)
        closing = TaskStatement(
            record_id="",
            source_id="",
            subject=subject,
            said=scene.now,
            position=0,
            gist=frozenset(gist),
            verb=verb,
        )
        if errand := answered_by(closing, errands):
            is_handed_over = (
                errand.first.verb
                or verb in errand.first.gist
                or not verb
                or tree.is_listed(deed, "delivering")
            )
            return claim if is_handed_over or status == "dropped" else None
        points_back = any(
            tree.is_pronoun(word, "neuter", "male", "female", "plural")
            or tree.is_listed(word, "pointing")
            for word in words
        )
        if gist or not points_back:
            return None
        is_any_deed = not verb or tree.is_listed(deed, "doing")
        reach = _REACH_OF_A_WORD if is_any_deed else _REACH_OF_A_VERB
        fitting = [
            errand
            for errand in errands
            if is_any_deed or (errand.first.subject, errand.first.verb) == (subject, verb)
        ]
        return self._pointing_at(claim, [errand.statements[-1] for errand in fitting], reach)

    def _by_a_word(self) -> Iterator[Finding[Chore]]:
        """A sentence that says no more than "done" or "never mind"."""
        tree, scene = self._tree, self._scene
        words = [w for w in tree.tokens if w.norm.isalpha() and not tree.is_listed(w, "small_talk")]
        said = " ".join(word.norm for word in words)
        statuses: tuple[TaskStatus, ...] = ("done", "dropped")
        for status in statuses if words and not tree.sentence.is_question else ():
            if said in tree.listed(status):
                latest = [errand.statements[-1] for errand in scene.once(open_tasks)]
                claim = Chore(task=quoted(words, scene), status=status)
                if closing := self._pointing_at(claim, latest, _REACH_OF_A_WORD):
                    yield Finding(closing, f"task {status}: a word")

    def _pointing_at(self, claim: Chore, tasks: list[TaskStatement], reach: int) -> Chore | None:
        """At the only one that is open, or else the only one that was brought up lately."""
        lately = [t for t in tasks[:8] if turns_since(t.source_id, self._scene, reach) is not None]
        if len(tasks) == 1 and turns_since(tasks[0].source_id, self._scene, 3 * reach) is not None:
            lately = tasks
        return claim.model_copy(update={"basis": lately[0].record_id}) if len(lately) == 1 else None

    def _entity(self, who: Quote) -> str:
        world = self._scene.world
        if who.span:
            found = world.object_at(who.span, "entity")
        else:
            found = speaker_entity(
                world, self._tree.tokens[-1].speaker or self._scene.source.speaker
            )
        return world.root(found.object_id) if found else ""


def _is_no_task(deed: Token, words: list[Token], tree: Tree) -> bool:
    """A manner of speaking ("I have to admit"), a state, or a deed with nothing to go by."""
    if deed.pos != "VERB":
        is_vague = deed in tree.timed or any(tree.is_listed(word, "pointing") for word in words)
        return is_vague or bool(tree.children(deed, "cop")) or deed.pos in ("PRON", "ADJ")
    clause = tree.own_clause(deed)
    is_habit = tree.says("habitual", words[0].start - 8, clause.end if clause else None)
    has_clause = any(tree.own_clause(child) for child in tree.children(deed, "ccomp"))
    is_thought = has_clause and not tree.children(deed, "obj", "iobj", "obl")
    names_nothing = all(word.pos not in ("NOUN", "PROPN") or word in tree.timed for word in words)
    is_parting = names_nothing and tree.is_listed(deed, "leaving")
    is_aside = clause is not None and clause.link == "relative" and clause.is_finite
    return tree.is_listed(deed, "no_deeds") or is_habit or is_thought or is_parting or is_aside


def _asks_for_help(scene: Scene) -> bool:
    """Then what "I need to" do is being done on the spot."""
    return any(Tree.of(sentence, scene.language).says("help") for sentence in scene.sentences)


def _acted_on(verb: Token, tree: Tree) -> Phrase | None:
    """The rent of "the rent is paid", which leaves the speaker as the one who did it."""
    clause = tree.own_clause(verb)
    is_result = (
        clause and clause.verb is verb and verb.form in ("participle", "past") and not clause.object
    )
    subject = clause.subject if clause and is_result and not clause.agent else None
    return (
        subject
        if subject and subject.kind == "common" and not is_role(tree, subject.head)
        else None
    )


def _in_quotation_marks(deed: Token, tree: Tree) -> list[Token]:
    """A task that is named by its title, whatever the parser made of that."""
    title = [word for word in tree.tokens if word.is_quoted and word.pos != "PUNCT"]
    return title if title and title[0].index >= deed.index - len(title) else []


def _has_deadline(tree: Tree, token: Token) -> bool:
    return token.pos == "VERB" and any(
        tree.says("deadline", time.start - 8, time.end) for time in times_of(token, tree)
    )


def _is_command(tree: Tree, token: Token) -> bool:
    clause = tree.own_clause(token)
    return clause is not None and clause.is_imperative


def _is_request(tree: Tree, token: Token) -> bool:
    """Put to the listener, unlike "that reminds me"."""
    doers = subjects(tree, token)
    return all(tree.is_pronoun(doer, "addressee") for doer in doers) and token.form != "present"


_CLASSES = {
    "deadline": _has_deadline,
    "command": _is_command,
    "request": _is_request,
    "unembedded": lambda _, token: token.dep in ("root", "parataxis", "conj"),
}
