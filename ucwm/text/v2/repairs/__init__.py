"""Mends what the tagger, trained on newspapers, gets wrong in messages.

A repair looks at one part of a sentence and returns the readings to narrow its tokens to.
"""

from ucwm.text.lexicon import Lexicon
from ucwm.text.syntax import Token
from ucwm.text.tagger import Readings
from ucwm.text.tagging import Tagging
from ucwm.text.v2.repairs import nouns, verbs
from ucwm.text.v2.repairs.part import Part

_REPAIRS = (
    nouns.apostrophe_genitive,
    verbs.lone_thanks,
    verbs.closing_regards,
    verbs.privative,
    verbs.plain_statement,
    verbs.task,
    verbs.missing_finite,
    verbs.unsplit_task,
    verbs.second_finite,
    verbs.governed_infinitive,
    verbs.verb_last_opener,
    verbs.relative_without_comma,
    verbs.particle,
    nouns.measures,
    nouns.event_noun,
    nouns.surnames,
    nouns.receivers,
)


def repair_tags(
    tokens: list[Token], readings: list[Readings], tagging: Tagging, lexicon: Lexicon
) -> None:
    nouns.split_possessive_names(tokens, readings, tagging, lexicon)
    for words in _stretches(tokens):
        part = Part(words, tokens, readings, tagging, lexicon)
        if command := verbs.command(part):
            verb, lemma = command
            following = tokens[verb.index + 1]
            part.narrow({following: part.could_be(following, "PRON", "possessive", "personal")})
            part.narrow({verb: tagging.only("command")})
            verb.lemma = lemma or verb.lemma
        for repair in _REPAIRS:
            part.narrow(repair(part))


def _stretches(tokens: list[Token]) -> list[list[Token]]:
    """Between punctuation marks and conjunctions."""
    stretches: list[list[Token]] = [[]]
    for token in tokens:
        if token.pos == "CCONJ" or (token.pos == "PUNCT" and token.tag):
            stretches.append([])
        elif token.pos == "SCONJ":
            stretches.append([token])
        elif token.tag:
            stretches[-1].append(token)
    return [words for words in stretches if words]
