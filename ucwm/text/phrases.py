"""Finds the simple noun phrases of a tagged sentence."""

from typing import Literal

from ucwm.text.lexicon import Lexicon, union
from ucwm.text.noun_runs import NOUNS, NounRuns
from ucwm.text.syntax import Phrase, Token

_CURRENCY_SIGNS = frozenset("$€£¥₹")
_OUTSIDE_PHRASES = frozenset({"VERB", "AUX", "ADP", "PART", "CCONJ", "SCONJ", "PUNCT"})
_Kind = Literal["name", "pronoun", "common", "number"]


class PhraseFinder:
    """Reads a phrase as determiners, then counts and adjectives, then nouns."""

    def __init__(self, tokens: list[Token], lexicon: Lexicon) -> None:
        # A mark past the end spares every look-ahead a check of the bounds.
        self._tokens = [*tokens, *[Token(len(tokens), 0, 0, ".", ".", ".", "PUNCT")] * 3]
        self._lexicon = lexicon
        self._grammar = lexicon.grammar
        self._nouns = NounRuns(self._tokens, lexicon)

    def phrase_at(self, start: int) -> Phrase | None:
        """The longest phrase that begins at this token, with its possessors."""
        first = self._tokens[start]
        if first.pos in _OUTSIDE_PHRASES and first.norm not in self._grammar.number_leaders:
            return None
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
            and third.pos not in ("DET", "ADJ", "NUM", *NOUNS)
        ):
            phrase.tokens = (token, following)
        return phrase

    def _nominal(self, start: int, at: int, possessor: Phrase | None) -> Phrase | None:
        tokens = self._tokens
        body = self._skip_determiners(at) if possessor is None else at
        if body > at and tokens[body].form == "possessive":
            return self._nominal(start, body + 1, _single(tokens[body], "pronoun"))
        nouns = self._skip_modifiers(body, is_opened=body > start)
        end = self._nouns.end_of_run(nouns, start)
        determiner = tokens[at] if body > at else None
        if end == nouns:
            return self._headless(start, body, nouns, possessor)
        head = tokens[end - 1]
        is_labelled = self._nouns.has_label(head, tokens[end], is_bare=nouns == start)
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
            is_time=self._nouns.is_time(head),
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
            if self._nouns.is_time(self._tokens[at - 1]) and self._tokens[at - 1].pos == "NUM":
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
            return is_opened and following.pos in ("ADJ", *NOUNS) and previous.pos != "NUM"
        if token.norm in _CURRENCY_SIGNS or token.norm in self._grammar.number_leaders:
            return following.pos == "NUM"
        if not is_opened:
            return False
        if token.pos == "ADV":
            return following.pos == "ADJ" and previous.pos != "NUM"
        if token.form in ("participle", "gerund") and token.pos == "VERB":
            is_led = previous.form in ("article", "possessive", "genitive") or previous.pos == "ADJ"
            return is_led and following.pos in ("ADJ", *NOUNS)
        if token.norm == "," or token.pos == "CCONJ":
            is_between = previous.pos == following.pos == "ADJ"
            return is_between and self._tokens[at + 2].pos in ("ADJ", "NOUN", "CCONJ")
        return token.pos == "DET" and token.form == "" and following.pos in ("ADJ", "NOUN")

    def _core_start(self, body: int, nouns: int, head: Token) -> int:
        tokens = self._tokens
        if head.pos == "PROPN":
            # Whatever nouns stand before a legal form are the firm's name: "die Acme GmbH".
            is_firm = head.norm in self._lexicon.language.words("entity_names", "legal_forms")
            start = nouns if is_firm and self._lexicon.is_verb_second else head.index
            while start > body and self._is_in_name(tokens[start - 1]):
                start -= 1
            is_code = any(map(str.isdigit, tokens[start].text))
            is_labelled = start > body and tokens[start - 1].norm in self._grammar.numbered_nouns
            return start - 1 if is_code and is_labelled else start
        is_measured = head.index > nouns and tokens[nouns].norm in self._grammar.measure_nouns
        # Uncounted, English nouns side by side are a compound: "the cup final".
        if is_measured and (self._lexicon.is_verb_second or tokens[nouns - 1].pos == "NUM"):
            return nouns + 1
        starts = (at + 1 for at in range(nouns - 1, body - 1, -1) if _is_outside_core(tokens[at]))
        return next(starts, body)

    def _is_in_name(self, token: Token) -> bool:
        if token.pos == "PROPN" or token.norm.rstrip(".") in self._grammar.titles:
            return True
        if token.text == "&" or token.text in union(
            self._grammar.name_particles, self._grammar.name_links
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
            is_time = self._nouns.is_time(whole[-1])
            return Phrase(whole, core, head, "number", determiner, possessor, is_time=is_time)
        if end > body > start and (possessor or tokens[body - 1].form == "article"):
            whole, core = tuple(tokens[start:end]), tuple(tokens[body:end])
            return Phrase(whole, core, whole[-1], "common", determiner, possessor)
        if body > start and not possessor and tokens[body - 1].form != "article":
            phrase = _single(tokens[body - 1], "pronoun")
            phrase.tokens = tuple(tokens[start:body])
            return phrase
        return None


def _single(token: Token, kind: _Kind) -> Phrase:
    return Phrase((token,), (token,), token, kind, is_plural=token.is_plural)


def _is_outside_core(token: Token) -> bool:
    return token.pos in ("NUM", "DET") or token.norm == '"'
