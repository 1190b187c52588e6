"""Mends what the tagger, trained on newspapers, gets wrong in messages."""

from dataclasses import replace
from itertools import pairwise

from ucwm.text.chunks import is_finite, is_verb
from ucwm.text.lexicon import Lexicon
from ucwm.text.names import is_given_name
from ucwm.text.syntax import Token
from ucwm.text.tagger import Readings
from ucwm.text.tagging import Tagging


def _split_possessive_names(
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
            token.end, token.text, token.norm, token.lemma = (
                marker.start,
                token.text[:cut],
                name,
                name,
            )
            tokens.insert(token.index + 1, marker)
            readings.insert(token.index + 1, {})
    for index, token in enumerate(tokens):
        token.index = index


def repair_tags(
    tokens: list[Token], readings: list[Readings], tagging: Tagging, lexicon: Lexicon
) -> None:
    _split_possessive_names(tokens, readings, tagging, lexicon)
    commands: dict[Token, str] = {}
    for part in _parts(tokens):
        narrowed: dict[int, Readings] = {}
        if command := _command(part, lexicon):
            verb, commands[verb] = command
            narrowed[verb.index] = tagging.only("command")
        elif _is_note(part, lexicon):
            narrowed[part[-1].index] = tagging.only("infinitive")
        elif not any(map(is_finite, part)):
            narrowed |= _missing_finite(part, readings, tagging)
        last = part[-1]
        has_verb = bool(narrowed) or any(map(is_finite, part))
        if has_verb and last.norm in lexicon.verbs.particles and last.form != "particle":
            narrowed[last.index] = tagging.only("particle")
        if narrowed:
            for index, reading in narrowed.items():
                readings[index] = reading
            tagging.settle(tokens, readings)
    for verb, lemma in commands.items():
        verb.lemma = lemma or verb.lemma


def _parts(tokens: list[Token]) -> list[list[Token]]:
    """The stretches between punctuation marks and conjunctions."""
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.pos == "CCONJ" or (token.pos == "PUNCT" and token.tag):
            parts.append([])
        elif token.tag:
            parts[-1].append(token)
    return [part for part in parts if part]


def _command(part: list[Token], lexicon: Lexicon) -> tuple[Token, str] | None:
    """The verb of "Buche einen Tisch", with its lemma unless the tables give that."""
    words = [token for token in part if token.norm not in lexicon.grammar.command_openers]
    if len(words) < 2 or any(map(is_finite, words[1:])):
        return None
    verb, following = words[:2]
    if following.norm in lexicon.grammar.subject_pronouns:
        return None
    if verb.norm in lexicon.verbs.irregular_commands:
        return verb, ""
    if (verb.index > 0 and verb.text[0].isupper() and verb.pos == "NOUN") or is_verb(words[-1]):
        return None
    endings = lexicon.language.table("inflection")["infinitive_endings"]
    lemmas = (verb.norm + ending for ending in endings)
    return next(((verb, lemma) for lemma in lemmas if lemma in lexicon.verbs.commands), None)


def _is_note(part: list[Token], lexicon: Lexicon) -> bool:
    """A task that ends in its infinitive: "Milch kaufen"."""
    *before, last = part
    if last.form != "present" or last.norm != last.lemma or not before or part[0].index > 0:
        return False
    is_clause = part[0].pos == "SCONJ" or any(
        word.form in ("personal", "wh") for word in before[:1]
    )
    return (
        not (is_clause or any(map(is_verb, before)))
        and (len(before) > 2 or last.lemma in lexicon.verbs.commands or before[-1].pos != "NOUN")
        and last.lemma not in lexicon.verbs.intransitive
    )


def _missing_finite(
    part: list[Token], readings: list[Readings], tagging: Tagging
) -> dict[int, Readings]:
    """A dependent clause ends in a finite verb, and an infinitive never stands second."""
    is_dependent = part[0].pos == "SCONJ" or any(token.form == "relative" for token in part[:2])
    if any(token.pos == "PART" and token.form == "infinitive" for token in part):
        return {}
    inner = [token for token in part[:-1] if is_verb(token) and not is_verb(part[-1])]
    for token in part[-1:] if is_dependent else inner[:1]:
        for pos in ("VERB", "AUX"):
            if finite := tagging.among(readings[token.index], pos, "present", "modal"):
                return {token.index: finite}
    return {}
