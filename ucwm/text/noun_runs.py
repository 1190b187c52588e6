"""Tells which nouns in a row belong to one phrase."""

from ucwm.text.lexicon import Lexicon
from ucwm.text.names import is_given_name
from ucwm.text.nouns import is_thing_noun
from ucwm.text.syntax import Token

NOUNS = ("NOUN", "PROPN")
_VERBS = ("VERB", "AUX")
_UNIT_SIGNS = frozenset("%$€£¥")


class NounRuns:
    """The tokens must end in marks, so that looking ahead needs no check of the bounds."""

    def __init__(self, tokens: list[Token], lexicon: Lexicon) -> None:
        self._tokens = tokens
        self._lexicon = lexicon
        self._grammar = lexicon.grammar

    def end_of_run(self, at: int, start: int) -> int:
        """Where the nouns that begin at `at` end, in a phrase that begins at `start`."""
        tokens = self._tokens
        if tokens[at].norm in _UNIT_SIGNS and tokens[at - 1].pos == "NUM" and at > start:
            return at + 1
        if tokens[at].pos not in NOUNS:
            return at
        if at > start and tokens[at - 1].pos == "NUM" and not self._is_counted(at):
            return at
        at += 1
        while True:
            if self._joins_name(at):
                at += 2
            elif tokens[at].pos in NOUNS and self._compounds(at, start):
                at += 1
            else:
                return at

    def has_label(self, noun: Token, label: Token, *, is_bare: bool) -> bool:
        """Whether a number names the noun, as in "bay 7", and does not count the next one."""
        if label.pos != "NUM" or noun.is_plural:
            return False
        following = self._tokens[label.index + 1]
        if noun.norm in self._grammar.calendar_names:
            return label.text.isdigit() and following.norm not in self._grammar.clock_words
        if label.text.startswith("#"):
            return True
        if noun.norm in self._grammar.numbered_nouns and not self.is_time(label):
            return is_bare or not (following.is_plural or following.pos == "ADJ")
        if (
            noun.text.isupper()
            and self._tokens[noun.index - 1].norm in self._grammar.numbered_nouns
        ):
            return label.text.isdigit()
        if not (is_bare and label.text.isdigit()) or self.is_time(noun):
            return False
        is_governed = self._tokens[noun.index - 1].pos == "ADP"
        if noun.text.isupper() and is_governed:
            return following.pos not in ("ADJ", *NOUNS)
        # No other subject looks like "Forklift 3".
        is_first = self._tokens[noun.index - 1].pos in ("PUNCT", "SCONJ")
        return is_first and following.pos in _VERBS

    def is_time(self, head: Token) -> bool:
        grammar = self._grammar
        if head.pos == "NUM":
            return ":" in head.norm or head.norm.lstrip("0123456789.-") in grammar.clock_words
        return (
            head.lemma in grammar.time_nouns
            or head.norm.rstrip(".") in grammar.calendar_names
            or head.norm in grammar.clock_words
        )

    def _is_counted(self, at: int) -> bool:
        """Whether the number before this noun belongs to it, unlike in "at 9 Alice left"."""
        noun, following = self._tokens[at], self._tokens[at + 1]
        if self.is_time(self._tokens[at - 1]):
            return noun.pos == "NOUN" and self._tokens[at - 2].pos in ("DET", "PRON")
        return noun.pos == "NOUN" or self.is_time(noun) or following.pos == "NOUN"

    def _joins_name(self, at: int) -> bool:
        before, link, after = self._tokens[at - 1 : at + 2]
        if not (before.pos == "PROPN" and after.text[0].isupper() and after.pos in NOUNS):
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
        opens_preposition = f"{noun.text} {self._tokens[at + 1].norm}"
        if opens_preposition in self._grammar.compound_prepositions:
            return False
        if previous.norm in self._grammar.greetings:
            return False
        if previous.norm.rstrip(".") in self._grammar.titles:
            return True
        if self.is_time(previous) and noun.pos == "PROPN":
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
        if tokens[at].pos != "PROPN" or self._lexicon.is_verb_second:
            return False
        if self._begins_relative(at, start):
            return True
        if (
            tokens[start - 1].pos != "ADP"
            or tokens[0].pos not in ("ADP", "SCONJ")
            or any(token.pos in _VERBS for token in tokens[:start])
        ):
            return False
        subject = (
            ("PROPN", "ADV", "CCONJ", "PRON") if tokens[at + 1].pos == "CCONJ" else ("PROPN", "ADV")
        )
        after = next(token for token in tokens[at:] if token.pos not in subject)
        is_new = tokens[at - 1].text.islower() or (
            is_given_name(tokens[at].text) and not is_given_name(tokens[at - 1].text)
        )
        return is_new and after.pos in _VERBS

    def _begins_relative(self, at: int, start: int) -> bool:
        """As the name in "the book Ida lent me", unlike in "my friend Ida lent me"."""
        noun, name, following = self._tokens[at - 1 : at + 2]
        if following.pos not in _VERBS or self._tokens[start].pos != "DET":
            return False
        return is_thing_noun(noun, self._lexicon) and is_given_name(name.text)

    def _compounds_verb_second(self, previous: Token, noun: Token, start: int) -> bool:
        """Compounds are written as one word, so two nouns are mostly two phrases."""
        if noun.pos == "NOUN":
            return previous.norm in self._grammar.measure_nouns or len(noun.text) == 1
        if previous.pos == "PROPN":
            return not (is_given_name(noun.text) and self._tokens[start - 1].pos in _VERBS)
        is_fronted = self._tokens[start - 1].pos == "ADP" and is_given_name(noun.text)
        return not is_fronted
