"""What stands before a subject and ties its clause to another."""

from ucwm.text.chunks import Connective, is_adverb, is_conjunction, is_mark, phrase_of
from ucwm.text.svo.relatives import is_contact_clause, is_relativizer, may_have_gap, relate
from ucwm.text.svo.row import BREAKS, Frame, Row
from ucwm.text.svo.verbs import is_asking
from ucwm.text.syntax import Clause, Phrase, Prepositional, Token


def open_clause(row: Row, frame: Frame, subject_at: int) -> None:
    """Looks left of the subject for what introduces the clause."""
    frame.start = subject_at
    floor = max((f.verb_at + 1 for f in row.frames if f.verb_at < subject_at), default=0)
    at = row.before(subject_at)
    before = row.item(at)
    if (
        at >= floor
        and is_relativizer(row, at)
        and not row.is_addressed(at)
        and may_have_gap(row, frame, at)
    ):
        noun = relate(row, frame, at)
        frame.gap = noun if isinstance(before, Phrase | Connective) else None
    elif isinstance(before, Phrase) and is_asking(before):
        frame.gap = before
        row.taken.add(before)
        row.depend(frame, "complement" if floor else "main", at)
    elif (opener_at := _opener(row, at, floor)) is not None:
        introduce(row, frame, opener_at, floor)
    elif is_contact_clause(row, frame, at):
        frame.gap = phrase_of(before)
        row.depend(frame, "relative", subject_at)
        row.suspend(at)
    elif floor and row.follows_verb(subject_at) and floor == row.floor:
        is_reported = row.takes_clause() or (
            at < floor and row.frames[-1].clause.is_finite and row.frames[-1].clause.link == "main"
        )
        if is_reported or row.is_addressed(subject_at):
            row.depend(frame, "complement", subject_at)
    elif floor and is_mark(before, ","):
        frame.start = at + 1


def introduce(row: Row, frame: Frame, at: int, floor: int) -> None:
    opener, clause = row.items[at], frame.clause
    frame.start = at
    if isinstance(opener, Connective):
        clause.connective = opener.text
        is_free = floor > 0 and (
            is_conjunction(row.item(at - 1)) or is_mark(row.item(at - 1), BREAKS)
        )
        row.depend(frame, "complement" if opener.is_complementizer else "adverbial", at)
        if is_free and not opener.is_complementizer:
            clause.parent, frame.start = None, at - 1
    elif isinstance(opener, Token) and opener.form == "wh":
        clause.connective = opener.norm
        is_asked = floor == at and (row.takes_clause() or row.is_addressed(at + 1))
        row.depend(frame, "complement" if is_asked or row.is_addressed(at) else "adverbial", at)
    elif isinstance(opener, Token) and opener.pos == "CCONJ":
        clause.connective = opener.norm
        if row.frames:
            clause.link, clause.parent = "coordinate", _last_independent(row)


def _opener(row: Row, at: int, floor: int) -> int | None:
    """The conjunction or question word before any fronted adverbials."""
    while at >= floor:
        item = row.items[at]
        if isinstance(item, Connective) or is_conjunction(item) or is_mark(item, BREAKS):
            return at
        if isinstance(item, Token) and item.form == "wh":
            return at
        is_time = isinstance(item, Phrase) and item.is_time
        if not (isinstance(item, Prepositional) or is_adverb(item) or is_time):
            if not is_mark(item, ",") or floor == 0:
                return None
            if not _is_fronted(row, at - 1, floor):
                return None
        at -= 1
    return None


def _is_fronted(row: Row, at: int, floor: int) -> bool:
    """Whether only adverbials lie between a conjunction and here."""
    while at >= floor and (isinstance(row.items[at], Prepositional) or is_adverb(row.items[at])):
        at -= 1
    return at >= floor and (is_conjunction(row.items[at]) or isinstance(row.items[at], Connective))


def _last_independent(row: Row) -> Clause | None:
    finite = (frame.clause for frame in reversed(row.frames) if frame.clause.is_finite)
    return next((clause for clause in finite if clause.link != "relative"), row.previous)
