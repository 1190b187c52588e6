"""What a repair sees of its sentence."""

from dataclasses import dataclass

from ucwm.text.chunks import is_finite, is_verb
from ucwm.text.lexicon import Lexicon
from ucwm.text.syntax import Form, Pos, Token
from ucwm.text.tagger import Readings
from ucwm.text.tagging import Tagging

Narrowing = dict[Token, Readings]


@dataclass(slots=True)
class Part:
    words: list[Token]
    sentence: list[Token]
    readings: list[Readings]
    tagging: Tagging
    lexicon: Lexicon

    @property
    def verbs(self) -> list[Token]:
        return list(filter(is_verb, self.words))

    @property
    def finite_verbs(self) -> list[Token]:
        return list(filter(is_finite, self.words))

    @property
    def has_infinitive_marker(self) -> bool:
        return any(word.pos == "PART" and word.form == "infinitive" for word in self.words)

    def could_be(self, word: Token, pos: Pos, *forms: Form) -> Readings:
        return self.tagging.among(self.readings[word.index], pos, *forms)

    def as_finite(self, word: Token) -> Readings:
        auxiliary = self.could_be(word, "AUX", "present", "modal")
        return auxiliary or self.could_be(word, "VERB", "present")

    def narrow(self, narrowing: Narrowing) -> None:
        """Tags the sentence again, unless one of the words has no such reading."""
        if narrowing and all(narrowing.values()):
            for word, readings in narrowing.items():
                self.readings[word.index] = readings
            self.tagging.settle(self.sentence, self.readings)
