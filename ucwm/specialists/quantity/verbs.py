"""The class of a verb, by what it does to an amount."""

from functools import cache
from typing import Literal

from ucwm.text.language import Language
from ucwm.text.syntax import Clause

_REFLEXIVE = "*self"
Voice = Literal["active", "intransitive"]
# The object of any other class goes from one supply to another.
UNCHANGING = (None, "active.having", "active.counting", "active.charging", "active.idle")


def class_of(clause: Clause, language: Language, voice: Voice) -> str | None:
    """Such as "active.giving". A verb with its particle or preposition goes before the bare one."""
    classes, lemma = verb_classes(language, voice), clause.lemma
    joined = [f"{lemma} {one.preposition}" for one in clause.prepositionals]
    if clause.indirect_object and clause.indirect_object.head.form == "reflexive":
        joined.append(f"{lemma} {_REFLEXIVE}")
    joined += [f"{lemma} {one.norm}" for one in clause.adverbs]
    return next(filter(None, map(classes.get, joined)), classes.get(lemma))


@cache
def verb_classes(language: Language, voice: Voice) -> dict[str, str]:
    classes = language.table("transfers").get(voice, {})
    return {lemma: f"{voice}.{name}" for name, lemmas in classes.items() for lemma in lemmas}


def is_verb_of(clause: Clause | None, language: Language, kind: str) -> bool:
    """For the classes that cut across the others: "making", "returning"."""
    return clause is not None and clause.lemma in language.words("transfers", f"other.{kind}")
