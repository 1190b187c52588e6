"""The classes of words that a wording can ask for."""

from collections.abc import Callable

from ucwm.specialists.fact.patterns.links import is_role, possessors
from ucwm.specialists.fact.patterns.tree import NOMINAL, Tree, relation
from ucwm.text.name_gender import given_name_gender
from ucwm.text.syntax import Token

Test = Callable[[Tree, Token], bool]


def is_person(tree: Tree, token: Token) -> bool:
    if token.pos == "NOUN":
        follows_role = any(is_role(tree, word) for word in tree.tokens[: token.index][-1:])
        is_bare = _is_bare(tree, token) or token.text.istitle()
        return (follows_role or is_bare) and given_name_gender(token.text) is not None
    is_named = _is_name(tree, token) and token.name_type in ("person", None)
    return is_named and not is_role(tree, token)


def _is_name(tree: Tree, token: Token) -> bool:
    before = tree.tokens[: token.index][-1:]
    if any(tree.is_listed(word, "called") for word in before):
        return token.pos in (*NOMINAL, "ADJ") and token.pos != "PRON"
    return (token.pos == "PROPN" or token.name_type is not None) and not tree.time_at(token)


def _may_be_name(tree: Tree, token: Token) -> bool:
    """Without a capital to show it, a noun that has no article is taken for one."""
    is_common = tree.is_listed(token, "no_names") or is_role(tree, token)
    is_bare = token.pos == "NOUN" and _is_bare(tree, token) and token not in tree.timed
    return _is_name(tree, token) or (is_bare and not is_common)


def _may_name(tree: Tree, token: Token, name_type: str) -> bool:
    """A name that is unknown to the parser is often taken for a person's."""
    if token.dep == "nmod:poss":
        return False
    if token.name_type == "person":
        return given_name_gender(token.text) is None
    return _may_be_name(tree, token) and (name_type == "place" or token.name_type != "place")


def _is_body(tree: Tree, token: Token) -> bool:
    """Whatever one may work for: "the council", but not "a living" or "an hour"."""
    is_other = tree.is_listed(token, "no_names") or token in tree.timed or is_role(tree, token)
    return token.pos == "NOUN" and not (is_other or tree.is_listed(token, "vague"))


def _is_bare(tree: Tree, token: Token) -> bool:
    leaders = [
        w for w in tree.children(token, "det", "nummod") if not tree.is_listed(w, "negations")
    ]
    return token.pos in ("NOUN", "PROPN", "ADJ") and not (leaders or possessors(tree, token))


def _is_caseless(tree: Tree, token: Token) -> bool:
    first = tree.head(token) if token.dep == "conj" and not tree.children(token, "cop") else None
    return not tree.children(token, "case") and (first is None or _is_caseless(tree, first))


def _is_stated(tree: Tree, token: Token) -> bool:
    """Whether it is what a copula says, or all that a note says: "allergic to nuts"."""
    if tree.own_clause(token):
        return token.pos != "VERB" or token.form == "participle"
    if tree.copula_before(token):
        return True
    is_apart = relation(token) in ("root", "parataxis", "list")
    return is_apart or (token.pos == "ADJ" and relation(token) in ("conj", "xcomp"))


def _is_fronted(tree: Tree, token: Token) -> bool:
    """As in "as a nurse, I ..." and "speaking as a nurse"."""
    before = [word for word in tree.part(token) if word.index < token.index]
    lead = [word for word in before if not tree.is_listed(word, "small_talk")]
    if not any(tree.is_listed(word, "as") for word in lead[:2]) or lead[0].pos == "PRON":
        return False
    later = (word for word in tree.tokens[token.index :] if relation(word) == "nsubj")
    is_own = any(tree.is_pronoun(word, "speaker") for word in list(later)[:1])
    is_capacity = not tree.prepositions(token).isdisjoint(tree.listed("as"))
    return is_capacity and (
        is_own if tree.is_listed(lead[0], "as") else tree.is_listed(lead[0], "asides")
    )


def _is_activity(tree: Tree, token: Token) -> bool:
    """As "hiking" or "to hike", unlike "how you explained it"."""
    has_own_parts = tree.children(token, "nsubj", "aux") or any(
        w.form == "wh" for w in tree.children(token)
    )
    return token.pos == "VERB" and not has_own_parts and not tree.is_listed(token, "no_deeds")


def _is_lasting(tree: Tree, token: Token) -> bool:
    """Said to have been so since some time, or for years."""
    clause = tree.own_clause(token)
    part = tree.part(token)
    edges = (clause.start, max(clause.end, part[-1].end)) if clause else (part[0].start, None)
    return tree.says("for_long", *edges) and not (
        clause and clause.verb.form == "past" and not tree.is_listed(clause.verb, "lasting")
    )


def _counts_nothing(tree: Tree, token: Token) -> bool:
    """As the 40 of "I'm 40", unlike the two of "we are two busy people"."""
    # "We are 15 short"
    head = tree.head(token)
    is_degree = head is not None and head.pos == "ADJ" and head.index == token.index + 1
    if is_degree or _is_beyond_any_age(token):
        return False
    rest = (word for word in tree.tokens[token.index + 1 :] if word.pos not in ("ADV", "ADJ"))
    noun = next(rest, None)
    return noun is None or noun.pos not in ("NOUN", "SYM") or tree.is_listed(noun, "counted_age")


def _is_beyond_any_age(number: Token) -> bool:
    figures = number.text.replace(",", "")
    is_a_sum = len(figures.partition(".")[2]) == 2 or "/" in figures
    return is_a_sum or (figures.isdecimal() and (len(figures) > 3 or int(figures) > 120))


def _is_indefinite(tree: Tree, token: Token) -> bool:
    is_definite = any(tree.is_listed(word, "definite") for word in tree.children(token, "det"))
    return token.pos == "NOUN" and not is_definite and not possessors(tree, token)


def _is_topic(tree: Tree, token: Token) -> bool:
    """A kind of thing or an activity, of which one may have an opinion: "jazz", "camping"."""
    is_kind = _is_bare(tree, token) and token.pos != "ADJ"
    is_kind &= not (is_person(tree, token) and given_name_gender(token.text))
    is_other = tree.is_listed(token, "no_topics") or is_role(tree, token) or token in tree.timed
    return (is_kind or token.form == "gerund") and not is_other


def _is_age(tree: Tree, token: Token) -> bool:
    """As "34f", "28 m" and "6-year-old"."""
    mark = token.norm.lstrip("0123456789")
    digits = len(token.norm) - len(mark)
    mark = mark or "".join(word.norm for word in tree.tokens[token.index + 1 :][:1])
    return 0 < digits < 3 and mark in tree.listed("age_marks")


def _is_job(tree: Tree, token: Token) -> bool:
    """A listed one, or a noun for a doer that is not known to be something else: "a dog walker"."""
    if tree.is_listed(token, "jobs"):
        return token.form != "gerund"
    is_noun = token.pos == "NOUN" or (token.pos == "PROPN" and token.name_type is None)
    is_narrowed = any(word.pos == "NOUN" for word in tree.children(token, "compound"))
    is_doer = tree.is_listed(token, "doers") or (is_narrowed and tree.is_listed(token, "doers_of"))
    return is_noun and is_doer and not _is_no_job(tree, token) and token not in tree.timed


def _is_no_job(tree: Tree, token: Token) -> bool:
    is_listed = tree.is_listed(token, "no_jobs", "fans", "diets", "afflicted", "nationalities")
    is_graded = any(tree.is_listed(word, "degrees") for word in tree.children(token, "amod"))
    return is_listed or is_graded or is_role(tree, token) or bool(tree.children(token, "nummod"))


CLASSES: dict[str, Test] = {
    "name": _is_name,
    "person": is_person,
    "given": lambda tree, token: (
        is_person(tree, token)
        and (token.name_type == "person" or given_name_gender(token.text) is not None)
    ),
    "trade": lambda tree, token: _is_indefinite(tree, token) and not _is_no_job(tree, token),
    "place": lambda tree, token: _may_name(tree, token, "place"),
    "firm": lambda tree, token: _may_name(tree, token, "organisation"),
    "body": _is_body,
    "date": lambda tree, token: bool((time := tree.time_at(token)) and time.parts.month),
    "organisation": lambda _, token: token.name_type == "organisation",
    "noun": lambda tree, token: token.pos in ("NOUN", "PROPN") and token not in tree.timed,
    "thing": lambda tree, token: token.pos in NOMINAL and token not in tree.timed,
    "verb": lambda _, token: token.pos == "VERB",
    "ongoing": lambda _, token: (
        token.form == "gerund" or (token.dep == "root" and token.pos == "NOUN")
    ),
    "habit": lambda _, token: token.form in ("base", "present") and token.dep != "xcomp",
    "named": lambda tree, token: any(word.pos == "PROPN" for word in tree.children(token, "obj")),
    "uncounted": _counts_nothing,
    "active": lambda tree, token: not ((clause := tree.own_clause(token)) and clause.is_passive),
    "gerund": lambda tree, token: token.form == "gerund" and not tree.children(token, "nsubj"),
    "adjective": lambda _, token: token.pos == "ADJ",
    "number": lambda tree, token: token.pos == "NUM" and token not in tree.timed,
    "bracketed": lambda tree, token: (
        [w.text for w in tree.tokens[token.index - 1 : token.index + 2 : 2]] == ["(", ")"]
    ),
    "after_copula": lambda tree, token: tree.copula_before(token) is not None,
    "time": lambda tree, token: tree.time_at(token) is not None,
    "speaker": lambda tree, token: tree.is_pronoun(token, "speaker", "speakers"),
    "someone": lambda tree, token: tree.is_pronoun(token, "male", "female"),
    "role": is_role,
    "subject": lambda tree, token: (
        relation(token) == "nsubj" and not tree.is_listed(token, "no_names")
    ),
    "activity": _is_activity,
    "sort": lambda tree, token: (
        token.pos in ("NOUN", "PROPN", "ADJ") and not tree.is_listed(token, "degrees")
    ),
    "lasting": _is_lasting,
    "aiming": lambda tree, _: tree.says("aims") or tree.says("far_deadlines"),
    "stated": _is_stated,
    "bare": _is_bare,
    "caseless": _is_caseless,
    "fronted": _is_fronted,
    "indefinite": _is_indefinite,
    "job": _is_job,
    "topic": _is_topic,
    "age": _is_age,
    "numeral": lambda _, token: token.pos == "NUM" and not set(token.text) & set(":.,%"),
    "adult": lambda _, token: token.text.isdigit() and len(token.text) == 2 and token.text > "17",
    "ordinal": lambda _, token: token.form == "ordinal" and token.text[0].isdigit(),
    "colon": lambda _, token: token.text == ":",
    "illness": lambda tree, token: (
        tree.is_listed(token, "illnesses") and not tree.is_listed(token, "no_illnesses")
    ),
    "plural": lambda _, token: token.is_plural,
    "continued": lambda tree, token: len(tree.part(token)) + 1 < len(tree.tokens),
    "whole": lambda tree, token: all(w is token or w.pos == "PUNCT" for w in tree.part(token)),
    "town": lambda _, token: token.name_type == "place",
    "opening": lambda _, token: token.index == 0,
    "favourite": lambda tree, token: token.norm.startswith(tuple(tree.listed("favourite"))),
}
