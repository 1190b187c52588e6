"""Which known entity a name means."""

from collections.abc import Iterable

from ucwm.specialists.entity.discourse import LIKELY, Link, Mention, Referent
from ucwm.specialists.entity.memory import Memory
from ucwm.specialists.entity.naming import (
    Name,
    acronym_of,
    is_short_for,
    parse_name,
    same_label,
    starts_alike,
)

_SAME, _PART = 0.97, 0.92
_ACRONYM_REACH = 150


def link_own_name(mention: Mention, memory: Memory) -> Link | None:
    """To an entity that a user put into the world."""
    own = [
        referent
        for referent in referents_of(memory.labelled(mention.label))
        if referent.is_users_own and any(same_label(mention.label, n) for n in referent.names)
    ]
    return Link(own[0], "users_own_name", _SAME, is_explicit=True) if len(own) == 1 else None


def link_name(mention: Mention, memory: Memory) -> Link | None:
    """None if nobody has the name, and also if several may."""
    name = parse_name(mention.label, memory.vocabulary)
    bearers = memory.labelled(mention.label)
    for word in dict.fromkeys((name.words[-1], name.words[0])):
        bearers = memory.with_word(word) + bearers
    known = [one for one in referents_of(bearers) if one.names and _may_bear(one, mention, memory)]
    fullest = {one: _fullest_name(one, memory) for one in known}

    if same := [one for one in known if same_label(name.text, fullest[one].text)]:
        return _to_one(same, "same_name", _SAME, memory)
    known = [one for one in known if not _shares_verb(one, mention, memory)]
    if longer := [one for one in known if _shortens(name, fullest[one], one, mention)]:
        return _to_one(longer, "part_of_name", _PART, memory)
    if aliased := [one for one in known if any(same_label(mention.label, n) for n in one.names)]:
        return _to_one(aliased, "alias", _SAME, memory)
    shorter = [one for one in known if _shortens(fullest[one], name, one, mention)]
    if len(shorter) == 1 and _is_completed_by(shorter[0], name, memory):
        return Link(shorter[0], "fuller_name", _PART, is_explicit=True)
    return _link_acronym(mention, name, memory)


def referents_of(mentions: Iterable[Mention]) -> list[Referent]:
    return list(dict.fromkeys(one.referent for one in mentions if one.referent))


def _to_one(fitting: list[Referent], rule: str, confidence: float, memory: Memory) -> Link | None:
    if len(fitting) == 1:
        return Link(fitting[0], rule, confidence, is_explicit=True)
    present = [one for one in fitting if memory.is_in_this_text(one)]
    return Link(present[0], f"{rule}_in_this_text", LIKELY) if len(present) == 1 else None


def _fullest_name(referent: Referent, memory: Memory) -> Name:
    names = (parse_name(name, memory.vocabulary) for name in referent.names)
    return max(names, key=lambda name: (len(name.words), len(name.text)))


def _may_bear(referent: Referent, mention: Mention, memory: Memory) -> bool:
    """Mr. Frei is not Mrs. Frei, and neither are the Freis."""
    theirs, ours = referent.traits, mention.traits
    if referent.is_plural != (ours.number == "plural") and "person" in (
        theirs.entity_type,
        ours.entity_type,
    ):
        return False
    if not (theirs.gender and ours.gender) or theirs.gender == ours.gender:
        return True
    # A surname may look like a given name of either gender.
    is_bare = len(mention.label.split()) == 1 or len(_fullest_name(referent, memory).words) == 1
    return (
        is_bare
        and not (ours.gender_is_stated and theirs.gender_is_stated)
        and (not ours.gender_is_stated or len(referent.names[0].split()) == 1)
    )


def _shortens(short: Name, full: Name, referent: Referent, mention: Mention) -> bool:
    """A person goes by either end of a name, a firm by its start, a place by all of it."""
    if referent.is_users_own and referent.traits.entity_type != "person":
        return False
    longer = mention.traits if full.text in mention.label else referent.traits
    if longer.entity_type == "place" or not is_short_for(short, full):
        return False
    if longer.entity_type == "organisation":
        kinds = {mention.traits.entity_type, referent.traits.entity_type}
        return starts_alike(short, full) and kinds <= {"organisation", None}
    return True


def _shares_verb(referent: Referent, mention: Mention, memory: Memory) -> bool:
    return mention.role in ("object", "indirect_object") and any(
        one.referent is referent and one.clause is mention.clause and one.role == "subject"
        for one in memory.before(mention, 4)
    )


def _is_completed_by(referent: Referent, name: Name, memory: Memory) -> bool:
    """Whether a fuller name is this one's: it was just mentioned, and no other has its like."""
    short = _fullest_name(referent, memory)
    rivals = referents_of(memory.with_word(short.words[0]))
    is_alone = not any(
        one is not referent and one.names and is_short_for(short, _fullest_name(one, memory))
        for one in rivals
    )
    return is_alone and (len(short.words) > 1 or memory.is_recent(referent))


def _link_acronym(mention: Mention, name: Name, memory: Memory) -> Link | None:
    vocabulary = memory.vocabulary
    if name.is_acronym:
        letters = "".join(name.words)
        fitting = [
            one
            for one in referents_of(memory.before(mention, _ACRONYM_REACH))
            if any(
                letters
                in (
                    acronym_of(n, vocabulary),
                    acronym_of(parse_name(n, vocabulary).text, vocabulary),
                )
                for n in one.names
            )
            and one.traits.entity_type != "person"
        ]
    elif mention.traits.entity_type != "person" and (
        letters := acronym_of(mention.label, vocabulary)
    ):
        fitting = [one for one in referents_of(memory.with_word(letters)) if one.names == [letters]]
    else:
        return None
    return _to_one(fitting, "acronym", _PART, memory)
