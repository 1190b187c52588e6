"""Who "I", "you" and "we" are."""

from dataclasses import replace

from ucwm.specialists.entity.discourse import CLEAR, LIKELY, Link, Mention, Referent
from ucwm.specialists.entity.memory import Memory
from ucwm.specialists.entity.names import link_name, referents_of
from ucwm.specialists.entity.traits import name_traits
from ucwm.specialists.entity.vocabulary import speaker_labels

_CERTAIN = 0.98


def link_speaker(mention: Mention, memory: Memory) -> Link | None:
    """To whoever says this mention, if they are known."""
    if mention.has_unknown_voice:
        return _link_repeat(mention, memory, "speaker")
    if mention.voice:
        traits = name_traits(mention.voice, memory.vocabulary)
        as_name = Mention(mention.span, mention.voice, "name", traits)
        # One who has spoken under this name is meant, whoever else bears it.
        spoken = (one for one in memory.with_word(mention.voice) if one.form == "speaker")
        link = next(
            (Link(r, "", 0) for r in referents_of(spoken) if mention.voice in r.names), None
        )
        link = link or link_name(as_name, memory)
        return link and replace(link, detail="speaker", confidence=_CERTAIN, is_explicit=True)
    for label in speaker_labels():
        for one in (*memory.with_word(label), *memory.labelled(label)):
            if one.form == "speaker" and one.referent and not one.voice and not one.is_quoted:
                return Link(one.referent, "speaker", _CERTAIN, is_explicit=True)
    return None


def link_addressee(mention: Mention, memory: Memory) -> Link | None:
    return _link_repeat(mention, memory, "addressee")


def link_speakers(mention: Mention, memory: Memory) -> Link | None:
    """To the nearest group that the speaker is in."""
    speaker = speaker_of(mention, memory)
    for one in memory.before(mention):
        if one.form == "group" and one.referent and speaker in one.referent.members:
            return Link(one.referent, "group_with_speaker", LIKELY)
    return _link_repeat(mention, memory, "speakers")


def speaker_of(mention: Mention, memory: Memory) -> Referent | None:
    link = link_speaker(mention, memory)
    return link.referent if link else None


def _link_repeat(mention: Mention, memory: Memory, form: str) -> Link | None:
    """To what the same voice last meant by the same pronoun."""
    for one in memory.before(mention):
        is_same_voice = (one.voice, one.has_unknown_voice) == (
            mention.voice,
            mention.has_unknown_voice,
        )
        # Quotations that nobody is named for may each be another's.
        is_near = not mention.has_unknown_voice or mention.sentence - one.sentence <= 1
        if one.form == form and one.referent and is_same_voice and is_near:
            confidence = LIKELY if mention.is_quoted or form != "addressee" else CLEAR - 0.05
            return Link(one.referent, f"same_{form}", confidence)
    return None
