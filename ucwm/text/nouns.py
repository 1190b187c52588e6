"""What the tables of nouns tell the clause reader."""

from ucwm.text.lexicon import Lexicon
from ucwm.text.syntax import Token

_ACTORS = ("person", "female", "male", "animal", "organisation")


def is_person_noun(noun: Token, lexicon: Lexicon) -> bool:
    """Whether it is listed as someone who can act, which an animal or a firm can too."""
    return any(noun.lemma in lexicon.language.words("entity_nouns", kind) for kind in _ACTORS)
