"""Names and pronouns."""

from dataclasses import replace
from itertools import pairwise

from ucwm.text.lexicon import Lexicon
from ucwm.text.names import is_given_name
from ucwm.text.syntax import Token
from ucwm.text.tagger import Readings
from ucwm.text.tagging import Tagging
from ucwm.text.v2.repairs.part import Narrowing, Part


def split_possessive_names(
    tokens: list[Token], readings: list[Readings], tagging: Tagging, lexicon: Lexicon
) -> None:
    """Cuts "Annas" before a noun into the name and its ending, as "Anna's" is cut in English."""
    ending: str = lexicon.language.table("inflection")["name_genitive"]
    for token, following in reversed(list(pairwise(tokens))):
        name = token.norm.removesuffix(ending)
        if name == token.norm or token.pos != "PROPN" or following.pos not in ("NOUN", "ADJ"):
            continue
        if is_given_name(name) and not (is_given_name(token.norm) and tagging.knows(token.norm)):
            cut = len(token.text) - len(ending)
            marker = replace(token, start=token.start + cut, text=token.text[cut:], tag="")
            marker.norm, marker.lemma, marker.pos, marker.form = ending, ending, "PART", "genitive"
            token.end, token.text = marker.start, token.text[:cut]
            token.norm = token.lemma = name
            tokens.insert(token.index + 1, marker)
            readings.insert(token.index + 1, {})
    for index, token in enumerate(tokens):
        token.index = index


def apostrophe_genitive(part: Part) -> Narrowing:
    """Makes the mark in "Thomas' Wagen" the ending that a name in a sibilant cannot take."""
    narrowing: Narrowing = {}
    for name, noun in pairwise(part.words):
        mark = part.sentence[name.index + 1]
        is_marked = mark.norm == "'" and mark.start == name.end and not name.is_quoted
        if is_marked and name.pos == "PROPN" and noun.text[0].isupper():
            mark.pos, mark.form = "PART", "genitive"
            narrowing[noun] = part.tagging.only("noun")
    return narrowing


def surnames(part: Part) -> Narrowing:
    """Every noun has a capital, so a name shows by the word before it."""
    grammar = part.lexicon.grammar
    return {
        noun: part.tagging.only("name")
        for before, noun in pairwise(part.words)
        if noun.pos == "NOUN"
        and noun.text.istitle()
        and noun.norm.rstrip(".") not in grammar.titles
        and noun.norm not in grammar.calendar_names
        and (_announces_name(before, part) or _is_surname(before, noun, part))
    }


def _announces_name(word: Token, part: Part) -> bool:
    """With an article, "Frau" is a woman and no title."""
    grammar = part.lexicon.grammar
    has_article = part.sentence[word.index - 1].form in ("article", "possessive")
    return word.norm in grammar.name_heads and not (word.norm in grammar.titles and has_article)


def _is_surname(before: Token, noun: Token, part: Part) -> bool:
    is_rare = noun.lemma == noun.norm and not part.tagging.knows(noun.norm)
    return is_rare and before.pos == "PROPN" and is_given_name(before.text)


def receivers(part: Part) -> Narrowing:
    """A possessive without an ending fits no plural: in "gab ihr 2 Äpfel" she gets them."""
    bare = part.lexicon.language.words("inflection", "bare_determiners")
    return {
        word: part.could_be(word, "PRON", "personal")
        for word, following in pairwise(part.words)
        if word.form == "possessive" and word.norm in bare and following.pos == "NUM"
    }


def measures(part: Part) -> Narrowing:
    """Neither word after the number in "300 g Mehl" is a name."""
    narrowing: Narrowing = {}
    for number, unit, stuff in zip(part.words, part.words[1:], part.words[2:], strict=False):
        is_measured = number.pos == "NUM" and unit.norm in part.lexicon.grammar.measure_nouns
        if is_measured and unit.pos != "NOUN" and stuff.pos in ("NOUN", "PROPN"):
            narrowing |= dict.fromkeys((unit, stuff), part.tagging.only("noun"))
    return narrowing


def event_noun(part: Part) -> Narrowing:
    """With an article, "Essen" is a meal and no town."""
    events = part.lexicon.language.words("events", "nouns")
    return {
        noun: part.tagging.only("noun")
        for article, noun in pairwise(part.words)
        if noun.pos == "PROPN" and article.form == "article" and noun.norm in events
    }
