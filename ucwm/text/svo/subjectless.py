"""Verbs without a subject of their own: commands, notes, infinitives and participles."""

from ucwm.text.chunks import Connective, is_conjunction, is_mark, phrase_of
from ucwm.text.lexicon import union
from ucwm.text.nouns import is_person_noun, is_thing_noun
from ucwm.text.svo.openers import introduce
from ucwm.text.svo.row import BREAKS, Frame, Row
from ucwm.text.svo.verbs import VerbGroup
from ucwm.text.syntax import Clause, Phrase, Prepositional, Token


def place_subjectless(row: Row, frame: Frame) -> None:
    clause, at = frame.clause, row.before(frame.verb_at)
    before = row.item(at)
    partner = _partner(row, frame)
    frame.start = max(at + 1, row.floor)
    is_command = frame.group.first.form in ("base", "infinitive") and not clause.is_perfect
    if isinstance(before, Connective):
        introduce(row, frame, at, row.floor)
    elif partner and not is_mark(before, BREAKS):
        clause.link, clause.parent, frame.governor = "coordinate", partner, partner
        if isinstance(before, Token) and is_conjunction(before):
            clause.connective, frame.start = before.norm, at
        clause.is_imperative = partner.is_imperative and is_command
    else:
        clause.is_imperative = is_command and clause.lemma not in row.lexicon.verbs.self_reports
    if clause.is_imperative:
        clause.tense = "none"


def _partner(row: Row, frame: Frame) -> Clause | None:
    """The earlier clause that a verb without a subject is coordinated with."""
    form = frame.group.first.form
    is_joined = is_conjunction(row.item(row.before(frame.verb_at)))
    earlier = [
        other for other in reversed(row.frames) if other.clause.is_finite == frame.clause.is_finite
    ]
    if not is_joined:
        earlier = [other for other in earlier if other.clause.link in ("main", "coordinate")]
    if form in ("base", "infinitive"):
        bare = ("base", "infinitive")
        fitting = [other for other in reversed(row.frames) if other.clause.verb.form in bare]
        return next(
            (other.clause for other in fitting if is_joined or other.clause.is_imperative), None
        )
    alike = [other for other in earlier if form in (other.group.first.form, other.clause.verb.form)]
    free = [other for other in alike if other.clause.link in ("main", "coordinate", "complement")]
    return next((other.clause for other in free + alike + earlier), None)


def place_non_finite(row: Row, frame: Frame) -> None:
    clause, group = frame.clause, frame.group
    at = row.before(frame.verb_at)
    before, previous = row.item(at), row.previous
    frame.governor = previous
    if is_conjunction(before) and isinstance(before, Token) and previous:
        form = group.first.form
        partners = (
            other.clause for other in reversed(row.frames) if other.clause.verb.form == form
        )
        clause.parent = frame.governor = next(partners, previous)
        clause.link, clause.connective, frame.start = "coordinate", before.norm, at
    elif isinstance(before, Connective) or (isinstance(before, Token) and before.pos == "ADP"):
        row.depend(frame, "adverbial", at)
        clause.connective = before.text if isinstance(before, Connective) else before.norm
    elif group.is_infinitive or group.first.form == "infinitive":
        row.depend(frame, "complement", at + 1)
        if phrase_of(before):
            row.suspend(at)
        if isinstance(before, Prepositional) and _names_the_doer(before, row):
            clause.subject, clause.is_subject_shared = before.phrase, True
    elif (noun_at := _described_at(row, frame, at)) is not None:
        clause.subject, clause.is_subject_shared = phrase_of(row.items[noun_at]), True
        row.depend(frame, "relative", noun_at + 1)
        row.suspend(noun_at)
    else:
        row.depend(frame, "complement" if isinstance(before, VerbGroup) else "adverbial", at + 1)


def _names_the_doer(before: Prepositional, row: Row) -> bool:
    """As in "waited for Ida to call", unlike "saved for a year to travel"."""
    phrase = before.phrase
    is_someone = phrase.kind in ("name", "pronoun") or is_person_noun(phrase.head, row.lexicon)
    is_led = before.preposition in row.lexicon.grammar.subject_prepositions
    return is_led and is_someone and not phrase.is_time


def _described_at(row: Row, frame: Frame, at: int) -> int | None:
    if is_mark(row.item(at), ",(") and (frame.clause.is_passive or not row.frames):
        at -= 1
    phrase = phrase_of(row.item(at))
    return at if phrase and not _tells_how(row, frame, phrase) else None


def _tells_how(row: Row, frame: Frame, noun: Phrase) -> bool:
    """In "Ida left the house carrying a bag", the house carries nothing."""
    previous, lemma, verbs = row.previous, frame.clause.lemma, row.lexicon.verbs
    if frame.group.first.form != "gerund" or previous is None or lemma in verbs.states:
        return False
    if not row.follows_verb(frame.verb_at) or previous.is_copular:
        return False
    if lemma in verbs.using:
        return True
    if previous.lemma in union(verbs.causative, verbs.clause_taking, verbs.states):
        return False
    return is_thing_noun(noun.head, row.lexicon) and isinstance(row.item(frame.verb_at + 1), Phrase)
