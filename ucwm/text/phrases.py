"""Finds the simple noun phrases of a tagged sentence."""

from typing import Literal

from ucwm.text.lexicon import Lexicon
from ucwm.text.names import is_given_name
from ucwm.text.syntax import Phrase, Token

_NOUNS = ("NOUN", "PROPN")
_VERBS = ("VERB", "AUX")
_CURRENCY_SIGNS = frozenset("$€£¥₹#")
_UNIT_SIGNS = frozenset("%$€£¥")
_Kind = Literal["name", "pronoun", "common", "number"]


class PhraseFinder:
    """Reads a phrase as determiners, then counts and adjectives, then nouns."""

    def __init__(self, tokens: list[Token], lexicon: Lexicon) -> None:
        # A mark past the end spares every look-ahead a check of the bounds.
        self._tokens = [*tokens, *[Token(len(tokens), 0, 0, ".", ".", ".", "PUNCT")] * 3]
        self._lexicon = lexicon
        self._grammar = lexicon.grammar

    def phrase_at(self, start: int) -> Phrase | None:
        """The longest phrase that begins at this token, with its possessors."""
        first = self._tokens[start]
        if first.form == "possessive":
            owner = _single(first, "pronoun")
            phrase = self._nominal(start, start + 1, owner) or owner
        elif first.pos == "PRON" and first.form != "expletive":
            phrase = self._pronoun(start)
        elif found := self._nominal(start, start, None):
            phrase = found
        else:
            return None
        while (marker := self._tokens[phrase.tokens[-1].index + 1]).form == "genitive":
            owned = self._nominal(start, marker.index + 1, phrase)
            if owned is None:
                break
            phrase = owned
        return phrase

    def _pronoun(self, at: int) -> Phrase:
        token, following, third = self._tokens[at : at + 3]
        phrase = _single(token, "pronoun")
        if (
            token.is_plural
            and following.norm in self._grammar.floating_quantifiers
            and third.pos not in ("DET", "ADJ", "NUM", *_NOUNS)
        ):
            phrase.tokens = (token, following)
        return phrase

    def _nominal(self, start: int, at: int, possessor: Phrase | None) -> Phrase | None:
        tokens = self._tokens
        body = self._skip_determiners(at) if possessor is None else at
        if body > at and tokens[body].form == "possessive":
            return self._nominal(start, body + 1, _single(tokens[body], "pronoun"))
        nouns = self._skip_modifiers(body, is_opened=body > start)
        end = self._skip_nouns(nouns, start)
        determiner = tokens[at] if body > at else None
        if end == nouns:
            return self._headless(start, body, nouns, possessor)
        head = tokens[end - 1]
        is_labelled = self._has_label(head, tokens[end], is_bare=nouns == start)
        if head.pos == "NOUN" and len(head.text) == 1 and end - nouns > 1:
            head = tokens[end - 2]
        end += is_labelled
        core = tuple(tokens[self._core_start(body, nouns, head) : end])
        return Phrase(
            tuple(tokens[start:end]),
            core,
            head,
            "name" if head.pos == "PROPN" else "common",
            determiner,
            possessor,
            is_plural=head.is_plural,
            is_time=self._is_time(head),
        )

    def _skip_determiners(self, at: int) -> int:
        tokens, start = self._tokens, at
        if tokens[at].form == "wh" and tokens[at + 1].norm in self._grammar.asked_amounts:
            return at + 2
        while tokens[at].pos == "DET":
            is_new = tokens[at].form in ("article", "wh")
            if at > start and is_new and tokens[at - 1].norm not in self._grammar.predeterminers:
                break
            at += 1
        return at

    def _skip_modifiers(self, at: int, *, is_opened: bool) -> int:
        start = at
        while self._is_modifier(at, is_opened=is_opened or at > start):
            at += 1
            if self._is_time(self._tokens[at - 1]) and self._tokens[at - 1].pos == "NUM":
                break
        return at

    def _is_modifier(self, at: int, *, is_opened: bool) -> bool:
        previous, token, following = self._tokens[at - 1], self._tokens[at], self._tokens[at + 1]
        if token.pos == "NUM":
            is_second = is_opened and previous.pos == "NUM" and token.text[0].isdigit()
            # Thousands may be set off by a space: "100 000".
            return not is_second or (len(token.text) == 3 and previous.text.isdigit())
        if token.pos == "ADJ":
            return token.form != "predicative"
        if token.norm == '"':
            return is_opened and following.pos in ("ADJ", *_NOUNS) and previous.pos != "NUM"
        if token.norm in _CURRENCY_SIGNS or token.norm in self._grammar.number_leaders:
            return following.pos == "NUM"
        if not is_opened:
            return False
        if token.pos == "ADV":
            return following.pos == "ADJ" and previous.pos != "NUM"
        if token.form in ("participle", "gerund") and token.pos == "VERB":
            is_led = previous.form in ("article", "possessive", "genitive") or previous.pos == "ADJ"
            return is_led and following.pos in ("ADJ", *_NOUNS)
        if token.norm == "," or token.pos == "CCONJ":
            is_between = previous.pos == following.pos == "ADJ"
            return is_between and self._tokens[at + 2].pos in ("ADJ", "NOUN", "CCONJ")
        return token.pos == "DET" and token.form == "" and following.pos in ("ADJ", "NOUN")

    def _skip_nouns(self, at: int, start: int) -> int:
        tokens = self._tokens
        if tokens[at].norm in _UNIT_SIGNS and tokens[at - 1].pos == "NUM" and at > start:
            return at + 1
        if tokens[at].pos not in _NOUNS:
            return at
        if at > start and tokens[at - 1].pos == "NUM" and not self._is_counted(at):
            return at
        at += 1
        while True:
            if self._joins_name(at):
                at += 2
            elif tokens[at].pos in _NOUNS and self._compounds(at, start):
                at += 1
            else:
                return at

    def _is_counted(self, at: int) -> bool:
        """Whether the number before this noun belongs to it, unlike in "at 9 Alice left"."""
        noun, following = self._tokens[at], self._tokens[at + 1]
        if self._is_time(self._tokens[at - 1]):
            return noun.pos == "NOUN" and self._tokens[at - 2].pos in ("DET", "PRON")
        return noun.pos == "NOUN" or self._is_time(noun) or following.pos == "NOUN"

    def _joins_name(self, at: int) -> bool:
        before, link, after = self._tokens[at - 1 : at + 2]
        if not (before.pos == "PROPN" and after.text[0].isupper() and after.pos in _NOUNS):
            return False
        if link.text in self._grammar.name_links:
            return before.norm in self._grammar.name_heads
        if link.text == "&":
            return not (is_given_name(before.text) and is_given_name(after.text))
        return link.text in self._grammar.name_particles

    def _compounds(self, at: int, start: int) -> bool:
        """Whether this noun carries on the phrase of the noun before it."""
        previous, noun = self._tokens[at - 1], self._tokens[at]
        calendar = self._grammar.calendar_names
        if noun.norm in calendar or previous.norm in self._grammar.clock_words:
            return False
        if previous.norm.rstrip(".") in self._grammar.titles:
            return True
        if self._is_time(previous) and noun.pos == "PROPN":
            return False
        if self._begins_subject(at, start):
            return False
        if self._lexicon.is_verb_second:
            return self._compounds_verb_second(previous, noun, start)
        if previous.pos == "PROPN" and noun.pos == "NOUN" and noun.text.islower():
            verb = self._tokens[start - 1]
            is_bare = self._tokens[start].pos == "PROPN"
            is_given = verb.lemma in self._lexicon.verbs.ditransitive and verb.pos == "VERB"
            return not (is_bare and is_given and is_given_name(self._tokens[start].text))
        return not (previous.is_plural and noun.pos == "PROPN" and previous.text.islower())

    def _begins_subject(self, at: int, start: int) -> bool:
        """As the name in "At the station Ida waited"."""
        tokens = self._tokens
        if (
            tokens[at].pos != "PROPN"
            or tokens[start - 1].pos != "ADP"
            or self._lexicon.is_verb_second
        ):
            return False
        if tokens[0].pos not in ("ADP", "SCONJ") or any(
            token.pos in _VERBS for token in tokens[:start]
        ):
            return False
        after = next(token for token in tokens[at:] if token.pos not in ("PROPN", "ADV"))
        is_new = tokens[at - 1].text.islower() or (
            is_given_name(tokens[at].text) and not is_given_name(tokens[at - 1].text)
        )
        return is_new and after.pos in _VERBS

    def _compounds_verb_second(self, previous: Token, noun: Token, start: int) -> bool:
        """Compounds are written as one word, so two nouns are mostly two phrases."""
        if noun.pos == "NOUN":
            return previous.norm in self._grammar.measure_nouns or len(noun.text) == 1
        if previous.pos == "PROPN":
            return not (is_given_name(noun.text) and self._tokens[start - 1].pos in _VERBS)
        is_fronted = self._tokens[start - 1].pos == "ADP" and is_given_name(noun.text)
        return not is_fronted

    def _has_label(self, noun: Token, label: Token, *, is_bare: bool) -> bool:
        """Whether a number names the noun, as in "bay 7", and does not count the next one."""
        if label.pos != "NUM" or noun.is_plural:
            return False
        following = self._tokens[label.index + 1]
        if noun.norm in self._grammar.calendar_names:
            return label.text.isdigit() and following.norm not in self._grammar.clock_words
        if noun.norm not in self._grammar.numbered_nouns or self._is_time(label):
            return False
        return is_bare or not (following.is_plural or following.pos == "ADJ")

    def _core_start(self, body: int, nouns: int, head: Token) -> int:
        tokens = self._tokens
        if head.pos == "PROPN":
            start = head.index
            while start > body and self._is_in_name(tokens[start - 1]):
                start -= 1
            return start
        if head.index > nouns and tokens[nouns].norm in self._grammar.measure_nouns:
            return nouns + 1
        counts = (at + 1 for at in range(nouns - 1, body - 1, -1) if _counts(tokens[at]))
        return next(counts, body)

    def _is_in_name(self, token: Token) -> bool:
        if token.pos == "PROPN" or token.norm.rstrip(".") in self._grammar.titles:
            return True
        if (
            token.text == "&"
            or token.text in self._grammar.name_particles | self._grammar.name_links
        ):
            return True
        is_marked = token.text[0].isupper() and not self._lexicon.is_verb_second
        return is_marked and (token.index > 0 or token.pos == "NOUN")

    def _headless(self, start: int, body: int, end: int, possessor: Phrase | None) -> Phrase | None:
        """A phrase without a noun: "2", "these", "the last"."""
        tokens = self._tokens
        numbers = [token for token in tokens[body:end] if token.pos == "NUM"]
        determiner = tokens[start] if tokens[start].pos == "DET" else None
        if numbers:
            head = numbers[-1]
            end = head.index + 1 + (tokens[head.index + 1].norm in self._grammar.clock_words)
            whole, core = tuple(tokens[start:end]), tuple(tokens[body:end])
            is_time = self._is_time(whole[-1])
            return Phrase(whole, core, head, "number", determiner, possessor, is_time=is_time)
        if end > body > start and (possessor or tokens[body - 1].form == "article"):
            whole, core = tuple(tokens[start:end]), tuple(tokens[body:end])
            return Phrase(whole, core, whole[-1], "common", determiner, possessor)
        if body > start and not possessor and tokens[body - 1].form != "article":
            phrase = _single(tokens[body - 1], "pronoun")
            phrase.tokens = tuple(tokens[start:body])
            return phrase
        return None

    def _is_time(self, head: Token) -> bool:
        grammar = self._grammar
        if head.pos == "NUM":
            return ":" in head.norm or head.norm.lstrip("0123456789.-") in grammar.clock_words
        return (
            head.lemma in grammar.time_nouns
            or head.norm.rstrip(".") in grammar.calendar_names
            or head.norm in grammar.clock_words
        )


def _single(token: Token, kind: _Kind) -> Phrase:
    return Phrase((token,), (token,), token, kind, is_plural=token.is_plural)


def _counts(token: Token) -> bool:
    return token.pos in ("NUM", "DET")
