"""What a repair sees of its sentence."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ucwm.text.chunks import is_adverb
from ucwm.text.lexicon import Lexicon, union
from ucwm.text.syntax import Token
from ucwm.text.tagger import Readings
from ucwm.text.tagging import Tagging

NOUNS = ("NOUN", "PROPN")
EDGE = Token(-1, 0, 0, ".", ".", ".", "PUNCT")


@dataclass(slots=True)
class Context:
    tokens: list[Token]
    readings: list[Readings]
    tagging: Tagging
    lexicon: Lexicon
    at: Callable[[int], Token] = field(init=False)
    """The token at an index. Up to four places beyond either end it is `EDGE`."""

    def __post_init__(self) -> None:
        self.at = [*self.tokens, *[EDGE] * 4].__getitem__

    @property
    def has_small_words(self) -> bool:
        """Unlike a heading, in which every longer word has a capital."""
        return any(
            token.text.islower() and token.pos in ("VERB", "AUX", "NOUN") for token in self.tokens
        )

    def before(self, token: Token) -> Token:
        """The word before, past adverbs."""
        at = token.index - 1
        while is_adverb(self.at(at)):
            at -= 1
        return self.at(at)

    def rest_of_clause(self, token: Token) -> list[Token]:
        rest = []
        for later in self.tokens[token.index + 1 :]:
            is_subject = later.norm in self.lexicon.grammar.subject_pronouns
            if later.pos in ("SCONJ", "CCONJ", "PUNCT") or later.form == "wh" or is_subject:
                break
            rest.append(later)
        return rest

    def start_of_clause(self, token: Token) -> list[Token]:
        at = token.index
        while at > 0 and self.at(at - 1).pos not in ("SCONJ", "CCONJ", "PUNCT"):
            at -= 1
        return self.tokens[at : token.index]


def opens_object(token: Token) -> bool:
    return token.form in ("article", "possessive", "personal")


def is_event(token: Token, context: Context) -> bool:
    nouns = context.lexicon.language.words("events", "nouns")
    return token.lemma in nouns or token.norm in nouns


def tells_when(token: Token, context: Context) -> bool:
    """Whether a day or a number follows in its clause."""
    grammar = context.lexicon.grammar
    times = union(grammar.calendar_names, grammar.future_words, grammar.time_nouns)
    return any(word.pos == "NUM" or word.norm in times for word in context.rest_of_clause(token))
