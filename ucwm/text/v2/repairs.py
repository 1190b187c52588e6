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
        else:
            narrowed |= _second_finite(part, readings, tagging)
        narrowed |= _verb_last_opener(part, tokens, readings, tagging) | _surnames(
            part, tagging, lexicon
        )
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
        elif token.pos == "SCONJ":
            parts.append([token])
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


def _second_finite(
    part: list[Token], readings: list[Readings], tagging: Tagging
) -> dict[int, Readings]:
    """After an auxiliary in second place, the last verb is a participle or an infinitive."""
    finite = [token for token in part if is_finite(token)]
    if (
        len(finite) != 2
        or finite[0].pos != "AUX"
        or finite[1] is not part[-1]
        or part[0].pos == "SCONJ"
    ):
        return {}
    if sum(token.form == "personal" and token.index > finite[0].index for token in part) > 2:
        return {}
    last = part[-1]
    known = {
        **tagging.among(readings[last.index], "VERB", "participle", "infinitive"),
        **tagging.among(readings[last.index], "AUX", "participle", "infinitive"),
    }
    return {last.index: known} if known else {}


def _verb_last_opener(
    part: list[Token], tokens: list[Token], readings: list[Readings], tagging: Tagging
) -> dict[int, Readings]:
    """After a comma, what ends in its only verbs opens with a conjunction or a relative pronoun."""
    first, last = part[0], part[-1]
    verbs = [token for token in part if is_verb(token)]
    if first.index == 0 or tokens[first.index - 1].norm != "," or len(part) < 3:
        return {}
    if (
        first.pos == "SCONJ"
        or not verbs
        or verbs != part[-len(verbs) :]
        or last.form in ("participle", "gerund")
    ):
        return {}
    if any(token.pos == "PART" and token.form == "infinitive" for token in part):
        return {}
    own = readings[first.index]
    opener = tagging.among(own, "SCONJ") or tagging.among(own, "PRON", "relative")
    finite = _finite_readings(last, readings, tagging)
    return {first.index: opener, last.index: finite} if opener and finite else {}


def _finite_readings(token: Token, readings: list[Readings], tagging: Tagging) -> Readings:
    own = readings[token.index]
    return tagging.among(own, "AUX", "present", "modal") or tagging.among(own, "VERB", "present")


def _surnames(part: list[Token], tagging: Tagging, lexicon: Lexicon) -> dict[int, Readings]:
    """Every noun has a capital, so a name shows by the word before it."""
    return {
        noun.index: tagging.only("name")
        for before, noun in pairwise(part)
        if noun.pos == "NOUN"
        and noun.text.istitle()
        and noun.norm.rstrip(".") not in lexicon.grammar.titles
        and noun.norm not in lexicon.grammar.calendar_names
        and (
            (
                before.norm in lexicon.grammar.name_heads
                and not (before.norm in lexicon.grammar.titles and _has_article(before, part))
            )
            or (
                before.pos == "PROPN"
                and is_given_name(before.text)
                and noun.lemma == noun.norm
                and not tagging.knows(noun.norm)
            )
        )
    }


def _has_article(noun: Token, part: list[Token]) -> bool:
    """ "Die Frau" is a woman, and "Frau" before a name a title."""
    return any(
        token.index == noun.index - 1 and token.form in ("article", "possessive") for token in part
    )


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
        if finite := _finite_readings(token, readings, tagging):
            return {token.index: finite}
    return {}
