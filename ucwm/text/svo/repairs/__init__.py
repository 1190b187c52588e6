"""Mends the tagger's commonest mistakes. It was trained on prose, and misses commands and notes.

A repair looks at one token and returns the readings to narrow it to, or nothing.
"""

from collections.abc import Callable

from ucwm.text.lexicon import Lexicon
from ucwm.text.svo.repairs import commands, links, names, nouns, verbs
from ucwm.text.svo.repairs.context import Context
from ucwm.text.syntax import Token
from ucwm.text.tagger import Readings
from ucwm.text.tagging import Tagging

_Repair = Callable[[Token, Context], Readings | None]
_REPAIRS: dict[str, tuple[_Repair, ...]] = {
    "DET": (names.letter_name,),
    "NOUN": (
        nouns.greeting,
        nouns.closing_thanks,
        commands.past_note,
        verbs.impression,
        commands.command_after_name,
        commands.next_command,
        names.letter_name,
        commands.command,
        verbs.gerund,
        verbs.infinitive,
        verbs.asked_verb,
        verbs.timetabled_verb,
        verbs.missing_verb,
        verbs.second_verb,
        names.capitalised_name,
        names.small_surname,
        names.unknown_subject,
    ),
    "PROPN": (nouns.greeting, commands.command, verbs.infinitive, nouns.common_noun),
    "PART": (
        links.place_preposition,
        links.destination,
        verbs.contracted_verb,
    ),
    "ADJ": (
        links.place_preposition,
        commands.past_note,
        nouns.greeting,
        names.unknown_subject,
        names.surname,
        names.small_surname,
        commands.command,
        verbs.gerund,
        verbs.past_tense,
    ),
    "VERB": (
        commands.command_after_name,
        commands.opening_name,
        commands.note_subject,
        commands.timed_subject,
        commands.past_note,
        commands.next_command,
        verbs.tensed_after_pronoun,
        verbs.trailing_participle,
        names.surname,
        nouns.numbered_noun,
        nouns.compound_head,
        nouns.gift,
        nouns.counted_compound,
        nouns.event_note,
        commands.command,
        nouns.modifier,
        verbs.past_tense,
    ),
    "AUX": (
        names.surname,
        nouns.clock_word,
        links.home_genitive,
    ),
    "ADV": (
        links.opening_conjunction,
        verbs.closing_past,
        commands.past_note,
        links.place_preposition,
        verbs.missing_verb,
        names.surname,
        commands.command,
        nouns.comparing_amount,
        nouns.clock_word,
    ),
    "PRON": (
        names.acronym,
        nouns.receiver,
    ),
    "ADP": (verbs.verb_after_pronoun, links.conjunction_or_preposition, links.approximator),
    "SCONJ": (links.conjunction_or_preposition, links.demonstrative),
}


def repair_tags(
    tokens: list[Token], readings: list[Readings], tagging: Tagging, lexicon: Lexicon
) -> None:
    context = Context(tokens, readings, tagging, lexicon)
    for token in tokens:
        for repair in _REPAIRS.get(token.pos, ()):
            if narrowed := repair(token, context):
                readings[token.index] = narrowed
                tagging.settle(tokens, readings)
                break
