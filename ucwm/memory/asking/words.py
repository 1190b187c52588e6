"""Whether a text bears out the words of a question."""

import re
from collections.abc import Sequence
from itertools import dropwhile, pairwise, takewhile

from ucwm.memory.search.terms import stem, words_of
from ucwm.memory.tables import pattern_of, patterns_of
from ucwm.memory.thesaurus import all_members, derivatives_of, members_of, synonyms_of
from ucwm.text.language import covered_languages
from ucwm.text.syntax import Token
from ucwm.text.tables import words_of_all_languages

# A shorter word is a part of a longer one by chance.
_SHORTEST_PART, _SHORTEST_HALF = 5, 3


def telling_words(text: str) -> list[str]:
    """As written."""
    light = words_of_all_languages("asking", "light_words")
    written = re.findall(r"\w+(?:[-'’]\w+)*", text)
    return [word for word in written if not light.issuperset(words_of(word))]


def forms_of(text: str) -> set[str]:
    """Its stems, and those of the words that it paraphrases."""
    paraphrases = patterns_of("asking", "paraphrases")
    said = " ".join([text, *(key for key in paraphrases if paraphrases[key].search(text))])
    return set(stems_in(said))


def stems_in(text: str) -> frozenset[str]:
    """In all languages, and also of its hyphenated words written as one."""
    words = {*words_of(text), *words_of(text.replace("-", ""))}
    return frozenset(stem(word, code) for word in words for code in covered_languages())


def is_among(word: str, forms: set[str]) -> bool:
    own, codes = stems_in(word.replace("-", "")), covered_languages()
    derived = {
        form for part in words_of(word) for code in codes for form in derivatives_of(part, code)
    }
    if (own | synonyms_of(own) | derived) & forms:
        return True
    if "-" in word and all(is_among(part, forms) for part in word.split("-")):
        return True
    parts = [form for form in own if len(form) >= _SHORTEST_PART]
    if any(form.startswith(part) or form.endswith(part) for part in parts for form in forms):
        return True
    # A compound that the text writes as two words, or without a light part: "Zahnarzttermin".
    halves = (
        (word[:at], word[at:]) for at in range(_SHORTEST_HALF, len(word) - _SHORTEST_HALF + 1)
    )
    return any(
        forms_of(first) & forms
        and (
            forms_of(second) & forms
            or (len(first) >= _SHORTEST_PART <= len(second) and not telling_words(second))
        )
        for first, second in halves
    )


def missing(about: str, forms: set[str]) -> list[str]:
    words = telling_words(about)
    joined = {word for pair in pairwise(words) if stems_in("".join(pair)) & forms for word in pair}
    return [word for word in words if word not in joined and not is_among(word, forms)]


def has_any(about: str, forms: set[str]) -> bool:
    return len(missing(about, forms)) < len(telling_words(about))


def is_of_kind(kind: str, text: str) -> bool:
    return not members_of(forms_of(kind)).isdisjoint(forms_of(text))


def is_of_another_kind(kind: str, text: str) -> bool:
    """False unless both are in the thesaurus."""
    is_known = members_of(forms_of(kind)) and forms_of(text) & all_members()
    return bool(is_known) and not is_of_kind(kind, text)


def has_cue(key: str, text: str) -> bool:
    return bool(pattern_of("asking", key).search(text.replace("’", "'")))


def is_denied_in(text: str, value: str) -> bool:
    """As in "hazelnuts, not peanuts" and "she has gone off horses"."""
    denying, article = (pattern_of("asking", key).pattern for key in ("denying", "definite"))
    return bool(re.search(rf"{denying} (?:{article} )?{re.escape(value)}(?!\w)", text, re.I))


def is_attribute(noun: str, value: str) -> bool:
    """Whether the value is a colour, if the noun is "colour"."""
    patterns = patterns_of("asking", "attributes").values()
    return any(pattern.fullmatch(noun) and pattern.search(value) for pattern in patterns)


def has_key(tokens: Sequence[Token], about: str) -> bool:
    return has_any(about, forms_of(" ".join(token.text for token in tokens)))


def is_in_a_name(token: Token) -> bool:
    return token.pos == "PROPN" or (
        token.index > 0 and token.text[0].isupper() and token.pos != "PRON"
    )


def name_beside(tokens: Sequence[Token], about: str) -> list[Token]:
    """As in "our cat, Momo", "Momo is our cat" and "Momo, our old cat"."""
    keys = [token for token in tokens if token.pos in ("NOUN", "PROPN") and has_key([token], about)]
    for key in keys:
        after = dropwhile(lambda token: token.text in ",(", tokens[key.index + 1 :])
        name = list(takewhile(lambda token: token.pos == "PROPN" and token not in keys, after))
        if name and not (name[-1].dep == "nsubj" and name[0].index > key.index + 1):
            return name
        before = list(
            dropwhile(lambda t: t.pos in ("ADJ", "NOUN") or t in keys, tokens[: key.index][::-1])
        )
        if len(before) > 2 and before[0].form in ("possessive", "article"):
            is_equated = before[1].text in ",=(" or has_cue("copulas", before[1].norm)
            opener = (
                [before[2]]
                if before[2].index == 0 and before[2].pos in ("NOUN", "X") and before[1].text == "="
                else []
            )
            if is_equated and (name := list(takewhile(is_in_a_name, before[2:])) or opener):
                return name[::-1]
    return []
