"""Relative clauses: what opens them, and which noun they describe."""

from ucwm.text.chunks import Connective, is_mark, phrase_of
from ucwm.text.lexicon import union
from ucwm.text.nouns import is_person_noun
from ucwm.text.svo.row import Frame, Row
from ucwm.text.svo.verbs import VerbGroup
from ucwm.text.syntax import Phrase, Prepositional, Token


def is_relativizer(row: Row, at: int) -> bool:
    item, grammar = row.item(at), row.lexicon.grammar
    if isinstance(item, Connective):
        word = item.text
    elif phrase := phrase_of(item):
        is_possessive = phrase.tokens[0].norm in grammar.relative_possessives
        word = phrase.tokens[0].norm if len(phrase.tokens) == 1 or is_possessive else ""
    elif isinstance(item, Token) and item.norm in grammar.relative_adverbs:
        word = item.norm
    else:
        return False
    words = union(grammar.relative_pronouns, grammar.relative_possessives, grammar.relative_adverbs)
    return word in words and _antecedent_at(row, at) is not None


def relate(row: Row, frame: Frame, at: int) -> Phrase | None:
    """Makes it a relative clause that opens here, and returns the noun that it describes."""
    noun_at = _antecedent_at(row, at)
    if noun_at is None:
        return None
    clause, opener = frame.clause, row.items[at]
    clause.relativizer = phrase_of(opener)
    if isinstance(opener, Connective):
        clause.relativizer, clause.connective = opener.as_pronoun(), opener.text
    elif clause.relativizer:
        row.taken.add(clause.relativizer)
        clause.connective = clause.relativizer.tokens[0].norm
    elif isinstance(opener, Token):
        clause.connective = opener.norm
    row.depend(frame, "relative", at)
    row.suspend(noun_at)
    return phrase_of(row.items[noun_at])


def _antecedent_at(row: Row, at: int) -> int | None:
    at -= 1 + is_mark(row.item(at - 1), ",(")
    phrase = phrase_of(row.item(at))
    if phrase is None or phrase.head.form == "personal" or _is_told(row, at, phrase):
        return None
    return at


def _is_told(row: Row, at: int, phrase: Phrase) -> bool:
    """In "Tell Dad that I am late", the clause does not describe him."""
    previous, verbs = row.previous, row.lexicon.verbs
    if previous is None or at != row.floor or not isinstance(row.item(at + 1), Connective):
        return False
    is_someone = phrase.kind == "name" or is_person_noun(phrase.head, row.lexicon)
    has_subject = isinstance(row.item(at + 2), Phrase)
    return is_someone and has_subject and previous.lemma in union(verbs.addressing, verbs.messaging)


def is_contact_clause(row: Row, frame: Frame, noun_at: int) -> bool:
    """A relative clause without a pronoun: "the box I packed"."""
    noun, subject = phrase_of(row.item(noun_at)), frame.clause.subject
    if noun is None or subject is None or noun.is_time or row.is_addressed(noun_at + 1):
        return False
    if noun.kind == "name" or noun.kind == "number" or noun.head.form == "personal":
        return False
    if row.frames and _is_complete(row, frame):
        return False
    if isinstance(row.items[noun_at], Prepositional) and not row.frames:
        return row.head_of_run(noun_at) is not None
    previous = row.previous
    is_fronted = previous is not None and previous.link == "adverbial" and not previous.parent
    return noun_at == frame.start - 1 and not is_fronted and _has_room_for_gap(row, frame)


def _is_complete(row: Row, frame: Frame) -> bool:
    """Chat runs clauses together: "ordered pizzas they will be here at 8"."""
    clause, following = frame.clause, row.item(frame.verb_at + 1)
    is_stranded = isinstance(following, Token) and following.pos in ("ADP", "PART")
    takes_no_object = clause.is_copular or clause.lemma in row.lexicon.verbs.intransitive
    is_last = not any(isinstance(item, VerbGroup) for item in row.items[frame.verb_at + 1 :])
    return takes_no_object and is_last and not is_stranded


def may_have_gap(row: Row, frame: Frame, opener_at: int) -> bool:
    """ "The news that Ann sold the car" lacks nothing, and so is no relative clause."""
    is_full = frame.clause.is_passive or not _has_room_for_gap(row, frame)
    takes_two = frame.clause.lemma in row.lexicon.verbs.ditransitive
    return not isinstance(row.items[opener_at], Connective) or takes_two or not is_full


def _has_room_for_gap(row: Row, frame: Frame) -> bool:
    following = row.item(frame.verb_at + 1)
    if not isinstance(following, Phrase) or following.is_time:
        return True
    # "The book she lent me"
    is_given = (
        frame.clause.lemma in row.lexicon.verbs.giving
        and following.head.norm in row.lexicon.grammar.receivers
    )
    return is_given and not isinstance(row.item(frame.verb_at + 2), Phrase)
