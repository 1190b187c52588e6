"""Goes through the verbs from left to right and finds the subject of each."""

from ucwm.text.chunks import is_conjunction, is_mark, phrase_of
from ucwm.text.svo.openers import open_clause
from ucwm.text.svo.relatives import is_relativizer, relate
from ucwm.text.svo.row import Frame, Row
from ucwm.text.svo.subjectless import place_non_finite, place_subjectless
from ucwm.text.svo.verbs import VerbGroup, is_asking
from ucwm.text.syntax import Phrase, Prepositional, Token


def find_subjects(row: Row) -> None:
    for at, item in enumerate(row.items):
        if isinstance(item, VerbGroup):
            frame = Frame(item, at, at)
            if _is_caused(row, frame):
                item.first.form, item.clause.is_finite, item.clause.tense = (
                    "infinitive",
                    False,
                    "none",
                )
            if item.clause.is_finite or _is_bare_command(row, frame):
                _place_finite(row, frame)
            else:
                place_non_finite(row, frame)
            row.frames.append(frame)


def _is_caused(row: Row, frame: Frame) -> bool:
    """The second verb of "let me know" has no tense."""
    previous, phrase = row.previous, row.item(row.floor)
    if previous is None or frame.group.first.form != "base" or not isinstance(phrase, Phrase):
        return False
    is_next = row.before(frame.verb_at) == row.floor
    is_subject = phrase.head.norm in row.lexicon.grammar.subject_pronouns
    return is_next and not is_subject and previous.lemma in row.lexicon.verbs.causative


def _is_bare_command(row: Row, frame: Frame) -> bool:
    group = frame.group
    return group.first.form == "infinitive" and not group.is_infinitive and not row.frames


def _place_finite(row: Row, frame: Frame) -> None:
    clause, at = frame.clause, row.before(frame.verb_at)
    before = row.item(at)
    clause.is_finite = True
    if frame.group.inner:
        _invert(row, frame, phrase_of(frame.group.inner[0]), at)
    elif isinstance(before, Token) and before.form == "expletive":
        clause.is_existential = True
        open_clause(row, frame, at)
    elif is_relativizer(row, at):
        noun, opener = relate(row, frame, at), phrase_of(before)
        clause.subject = opener if opener and opener.kind != "pronoun" else noun
    elif _is_subject_next(row, frame, at):
        _invert(row, frame, phrase_of(row.item(row.after(frame.verb_at))), at)
    elif (subject_at := _subject_before(row, frame, at)) is not None:
        clause.subject = phrase_of(row.items[subject_at])
        open_clause(row, frame, subject_at)
    else:
        place_subjectless(row, frame)
    if clause.subject and clause.relativizer is None:
        row.taken.add(clause.subject)


def _is_subject_next(row: Row, frame: Frame, before_at: int) -> bool:
    """As in "Is it here?", "Where is Ann?" and "'No,' said Ann"."""
    clause, before = frame.clause, row.item(before_at)
    following = row.item(row.after(frame.verb_at))
    if not isinstance(following, Phrase) or clause.auxiliaries:
        return False
    verbs = row.lexicon.verbs
    is_after_quote = isinstance(before, Token) and before.is_quoted and not clause.verb.is_quoted
    if clause.lemma in verbs.speech and clause.verb.form != "base":
        return is_after_quote or (is_mark(before, ",!?") and bool(row.frames) and not row.waiting)
    if clause.lemma in verbs.voicing and clause.verb.form != "base":
        return is_after_quote
    if not clause.is_copular or clause.verb.form == "infinitive":
        return False
    if isinstance(before, Phrase):
        return is_asking(before) and not following.is_time and not is_relativizer(row, before_at)
    if isinstance(before, Prepositional):
        return not row.frames and row.head_of_run(before_at) is None
    if isinstance(before, Token) and before.pos == "ADJ":
        before = row.item(before_at - 1) or before
    return before is None or (isinstance(before, Token) and before.form == "wh")


def _invert(row: Row, frame: Frame, subject: Phrase | None, before_at: int) -> None:
    frame.clause.subject = subject
    fronted_at = row.head_of_run(before_at)
    if fronted_at is not None and frame.group.inner:
        fronted = phrase_of(row.items[fronted_at])
        frame.gap = fronted if fronted and is_asking(fronted) else None
        frame.start = fronted_at
    elif not is_mark(row.item(before_at), ",!?"):
        frame.start = max(before_at, row.floor)


def _subject_before(row: Row, frame: Frame, before_at: int) -> int | None:
    at = row.head_of_run(before_at)
    if at is not None and _is_gerund_object(row, at):
        return None
    is_after_comma = is_mark(row.item(before_at), ",")
    if is_after_comma and at is not None and row.frames and row.follows_verb(at):
        at = None
    is_apart = (
        is_after_comma
        or _is_greeted(row, before_at)
        or _is_next_command(row, frame)
        or _is_run_on_warning(row, frame, at)
    )
    if is_apart and frame.group.first.form == "base" and not row.waiting:
        return None
    if is_after_comma and _is_greeted(row, before_at - 1):
        return None
    if row.waiting and not is_conjunction(row.item(before_at)):
        phrase = phrase_of(row.items[at]) if at is not None else None
        is_pronoun = phrase is not None and phrase.head.norm in row.lexicon.grammar.subject_pronouns
        if at is None or (row.follows_verb(at) and not is_pronoun and not row.takes_clause()):
            return row.waiting.pop()
    return at


def _is_next_command(row: Row, frame: Frame) -> bool:
    """In "unplug it then wait", it does not wait."""
    link, previous = row.item(frame.verb_at - 1), row.previous
    is_linked = isinstance(link, Token) and link.norm in row.lexicon.grammar.sequence_words
    return is_linked and previous is not None and previous.is_imperative


def _is_run_on_warning(row: Row, frame: Frame, noun_at: int | None) -> bool:
    """In "got the tickets dont worry", the tickets are the first verb's."""
    if noun_at != row.floor or not row.frames or row.takes_clause():
        return False
    noun, helpers = phrase_of(row.item(row.floor)), row.lexicon.verbs.supporting_auxiliaries
    is_helped = any(word.lemma in helpers for word in frame.clause.auxiliaries)
    return is_helped and noun is not None and noun.kind != "pronoun"


def _is_greeted(row: Row, at: int) -> bool:
    """As the name in "Hi Tom send me the file" and "Thanks Tom, got it"."""
    greeting, name = row.item(at - 1), row.item(at)
    is_greeting = isinstance(greeting, Token) and greeting.norm in row.lexicon.grammar.greetings
    return is_greeting and isinstance(name, Phrase) and name.kind == "name"


def _is_gerund_object(row: Row, at: int) -> bool:
    """In "Packing the crates took an hour", the crates took nothing."""
    if len(row.frames) != 1 or row.frames[0].verb_at > 0 or at != row.floor:
        return False
    return row.frames[0].group.first.form == "gerund"
