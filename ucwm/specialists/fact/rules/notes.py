"""Whom a part of a sentence is about that has no verb: "34, night nurse, two kids"."""

from ucwm.contract.draft import Quote
from ucwm.contract.scene import Scene
from ucwm.specialists.fact.patterns.links import is_role
from ucwm.specialists.fact.patterns.tree import Tree
from ucwm.specialists.fact.patterns.word_classes import is_person
from ucwm.specialists.fact.words import party
from ucwm.text.syntax import Token


def noted_parties(head: Token, tree: Tree, scene: Scene) -> list[Quote]:
    """Whoever was just described, or else the speaker. Nobody in an echo: "a nurse, wow"."""
    part = tree.part(head)
    if not _heads_a_note(head, tree) or tree.says("reacting"):
        return []
    start = part[0].start
    told = [
        c for c in tree.sentence.clauses if c.verb.start < start and not tree.is_in_note(c.verb)
    ]
    is_news = tree.says("now", start, part[-1].end) or tree.says("still", start, part[-1].end)
    if not told:
        return _opening_parties(part[0], tree, scene)
    last = told[-1]
    is_described = last.is_copular or tree.is_listed(last.verb, "introducing")
    who = party(last.subject.head, tree, scene) if last.subject else Quote()
    if last.mood != "asserted" or not (is_news or (is_described and last.tense != "past")):
        return []
    if who is None and last.subject and tree.is_listed(last.subject.head, "introducing"):
        return [Quote()] * any(tree.is_pronoun(word, "speaker") for word in last.subject.tokens)
    if who is None:
        return [Quote()] * (is_news and last.subject is not None and last.subject.kind == "common")
    return [] if last.is_negated and not is_news else [who]


def _opening_parties(first: Token, tree: Tree, scene: Scene) -> list[Quote]:
    """Before any verb: whoever was named last, as in "Ida Roth, editor", or else the speaker."""
    before = tree.tokens[: first.index]
    is_named = any(is_person(tree, w) or is_role(tree, w) for w in tree.part(tree.tokens[0]))
    is_named |= bool(before) and before[-1].text == "(" and any(is_person(tree, w) for w in before)
    if before and is_named and not tree.says("here"):
        names = (word for word in before[::-1] if is_person(tree, word) and word.dep != "flat")
        name = next(names, None)
        who = party(name, tree, scene) if name and not tree.prepositions(name) else None
        return [] if who is None else [who]
    pronouns = [word for word in tree.tokens if word.pos == "PRON" and word.dep == "nsubj"]
    is_personal = any(tree.is_pronoun(word, "speaker", "speakers") for word in tree.tokens)
    return [Quote()] if is_personal or not pronouns else []


def _heads_a_note(head: Token, tree: Tree) -> bool:
    part, first = tree.part(head), tree.term(head)[0]
    before = [word for word in part if word.index < first.index]
    after = [word for word in part if word.index > head.index]
    is_led = any(
        (word.pos in ("ADP", "PRON", "SCONJ", "CCONJ") and not tree.is_listed(word, "joints"))
        or tree.is_listed(word, "definite", "negations", "former", "doubting")
        for word in before
    )
    is_compound = any(word.pos == "NOUN" and word is tree.head(head) for word in after[:1])
    is_title = any(word.pos == "PROPN" and is_person(tree, word) for word in after[:1])
    is_open = head.is_quoted or part[-1].text == "?" or tree.sentence.modality != "asserted"
    return tree.is_in_note(head) and not (
        is_led or is_compound or is_open or (is_title and head.pos == "NOUN")
    )
