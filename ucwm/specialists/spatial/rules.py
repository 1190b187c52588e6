"""Gives each landmark to the clause or noun that it is about, and runs the rules on them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ucwm.contract.draft import Claim, Finding
from ucwm.contract.scene import Scene
from ucwm.specialists.spatial import moves, standing
from ucwm.specialists.spatial.carrying import carrying, worn
from ucwm.specialists.spatial.draft import SITING, Placement
from ucwm.specialists.spatial.landmarks import Landmark, find_landmarks
from ucwm.specialists.spatial.nature import nature_of
from ucwm.specialists.spatial.points import points
from ucwm.specialists.spatial.statement import Statement
from ucwm.specialists.spatial.vocabulary import vocabulary_of
from ucwm.text.syntax import Clause, Phrase, Sentence

# The first of these that finds something in a clause is the one that is meant.
_CLAUSE_RULES = (moves.going, moves.putting, standing.being, standing.containing)
_MAX_STRAY_WORDS = 8
_MAX_WORDS_APART = 60


def read_space(scene: Scene) -> Iterator[Finding[Claim]]:
    for sentence in scene.sentences:
        yield from _read_sentence(sentence, scene)
        yield from points(sentence, scene)


def clause_at(start: int, sentence: Sentence) -> Clause | None:
    """The clause that the words at this offset belong to."""
    for clause in sentence.clauses:
        if any(one.start <= start < one.phrase.end for one in clause.prepositionals):
            return clause
    around = [clause for clause in sentence.clauses if clause.start <= start < clause.end]
    if around:
        return min(around, key=lambda clause: clause.end - clause.start)
    earlier = [clause for clause in sentence.clauses if clause.verb.start < start]
    return earlier[-1] if earlier else next(iter(sentence.clauses), None)


def _read_sentence(sentence: Sentence, scene: Scene) -> Iterator[Finding[Placement]]:
    landmarks = find_landmarks(sentence, scene)
    by_clause: dict[Clause | None, list[Landmark]] = {}
    for landmark in landmarks:
        clause = clause_at(landmark.first.start, sentence)
        said = Statement(scene, sentence, clause, landmarks)
        yield from worn(replace(said, clause=None), landmark)
        if noun := _described_noun(landmark, said):
            yield from standing.describing(replace(said, clause=None), noun, landmark)
        elif not (_is_idiom(landmark, clause, scene) or _is_remote(landmark, said)):
            by_clause.setdefault(clause, []).append(landmark)
    for clause in sentence.clauses:
        said = Statement(scene, sentence, clause, by_clause.get(clause, []))
        found = _read_clause(said, clause)
        # What is denied comes first, so that what is put in its place is the newer.
        yield from sorted(found, key=lambda finding: not finding.claim.is_negated)


def _read_clause(said: Statement, clause: Clause) -> list[Finding[Placement]]:
    found = next(filter(None, (list(rule(said, clause)) for rule in _CLAUSE_RULES)), [])
    if any(one.claim.change != "departure" and one.claim.place for one in found):
        return found
    others = [*standing.happening(said, clause), *carrying(said, clause)]
    return others or found or list(moves.displacing(said))


def _described_noun(landmark: Landmark, said: Statement) -> Phrase | None:
    """The noun that the landmark describes. None if it belongs to the verb."""
    sentence, clause = said.sentence, said.clause
    if landmark.phrase is None:
        return None
    ending = (one for one in sentence.phrases if one.tokens[-1].index + 1 == landmark.first.index)
    noun = max(ending, key=lambda phrase: len(phrase.tokens), default=None)
    earlier = next((one for one in said.landmarks if noun and one.phrase is noun), None)
    if earlier and earlier.places and _lies_in(earlier, landmark, said):
        return noun
    events = [one.phrase for one in sentence.happenings if one.phrase and one.clause is None]
    if clause is None:
        before = [one for one in (*events, *sentence.phrases) if one.end <= landmark.first.start]
        return before[0] if before else None
    if noun is None or earlier or noun.kind == "pronoun":
        return None
    if not landmark.cue.is_static:
        # "The bus to Bern leaves" is not there yet.
        is_bound_for = noun is clause.subject and landmark.cue.heading == "goals"
        return noun if is_bound_for and _is_before_verb(landmark, said, clause) else None
    is_event = noun in events and not said.has_verb("putting", "sending", "going")
    return noun if is_event or _is_inside_argument(noun, landmark, said, clause) else None


def _lies_in(earlier: Landmark, later: Landmark, said: Statement) -> bool:
    """So in "on the table in the kitchen", but not in "in the kitchen on the table"."""
    if not later.cue.is_static or later.cue.relation == "carried_by":
        return False
    if earlier.cue.heading == "sources" and later.may_be_goal(said.vocabulary):
        return False
    inner, outer = earlier.nature.size, later.nature.size
    if later.cue.relation not in SITING:
        return earlier.cue.relation in SITING and not earlier.nature.is_roomy
    if inner and outer:
        return inner <= outer
    return (
        earlier.nature.sort != "person" and not later.nature.is_small
    ) or earlier.nature.is_small


def _is_inside_argument(noun: Phrase, landmark: Landmark, said: Statement, clause: Clause) -> bool:
    """ "The box on the shelf is red", "moved the box on the shelf to the van"."""
    if noun not in (clause.subject, clause.object, clause.indirect_object, clause.agent):
        # "Came with a key in his pocket"
        return (
            landmark.nature.is_small
            and not noun.is_time
            and nature_of(noun, said.scene).is_portable
        )
    if noun is clause.subject and _is_before_verb(landmark, said, clause):
        return True
    later: Sequence[Landmark] = [
        one for one in said.landmarks if one.first.start > landmark.last.start
    ]
    has_goal = any(one.cue.heading == "goals" and one.first.start < clause.end for one in later)
    return noun is clause.object and has_goal


def _is_before_verb(landmark: Landmark, said: Statement, clause: Clause) -> bool:
    """Where the verb comes last, all stands before it, and that says nothing."""
    verb = min(token.index for token in (clause.verb, *clause.auxiliaries))
    is_dependent = clause.link not in ("main", "coordinate")
    is_verb_last = said.scene.language.table("spatial").get("is_verb_last")
    return landmark.last.index < verb and not (
        is_verb_last and (is_dependent or not clause.is_finite)
    )


def _is_remote(landmark: Landmark, said: Statement) -> bool:
    """Far from the verb, a place is more often about some other word."""
    if said.clause is None:
        return False
    clause = said.clause
    parts = (clause.subject, clause.object, clause.indirect_object)
    expected = [(one.first.index, one.last.index) for one in said.landmarks]
    expected += [(one.tokens[0].index, one.tokens[-1].index) for one in parts if one]
    verbs = (clause.verb, *clause.auxiliaries)
    nearest = min((verb.index for verb in verbs), key=lambda at: abs(at - landmark.first.index))
    between = range(*sorted((nearest, landmark.first.index)))
    if len(between) > _MAX_WORDS_APART:
        return True
    strays = sum(not any(first <= at <= last for first, last in expected) for at in between)
    return strays > _MAX_STRAY_WORDS


def _is_idiom(landmark: Landmark, clause: Clause | None, scene: Scene) -> bool:
    idioms = vocabulary_of(scene.language).words("idioms")
    if clause is None or f"{clause.lemma} {landmark.cue.words}" not in idioms:
        return False
    # "Ran into the kitchen" is meant as it is said.
    return not (landmark.nature.size and vocabulary_of(scene.language).is_verb(clause, "going"))
