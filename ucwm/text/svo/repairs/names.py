"""Names that the tagger took for other words."""

from ucwm.text.chunks import is_finite
from ucwm.text.lexicon import union
from ucwm.text.name_gender import is_common_given_name
from ucwm.text.names import is_given_name, is_surname
from ucwm.text.nouns import is_thing_noun
from ucwm.text.svo.repairs.context import EDGE, Context, is_event, opens_object
from ucwm.text.syntax import Token
from ucwm.text.tagger import Readings


def capitalised_name(token: Token, context: Context) -> Readings | None:
    """A capital inside a sentence makes a name, and so does a given name's place as subject."""
    grammar, following = context.lexicon.grammar, context.at(token.index + 1)
    previous = context.at(token.index - 1)
    if not token.text.istitle() or len(token.text) == 1 or not context.has_small_words:
        return None
    if token.norm in grammar.numbered_nouns and (
        following.pos == "NUM" or len(following.text) == 1
    ):
        return (
            None
            if following.pos != "PUNCT" or previous.pos != "PROPN"
            else context.tagging.only("name")
        )
    if token.lemma in grammar.time_nouns or is_event(token, context):
        return None
    if previous.pos in ("PUNCT", "SYM"):
        is_subject = is_finite(following) and _is_rather_a_name(token, context)
        is_subject = is_subject or (following.pos == "PROPN" and is_given_name(token.text))
        is_linked = token.norm in grammar.name_heads and following.text in grammar.name_links
        is_name = is_subject or (is_linked and context.at(token.index + 2).text.istitle())
    else:
        is_name = not (following.pos == "NOUN" and following.text.islower())
    return context.tagging.only("name") if is_name else None


def _is_rather_a_name(token: Token, context: Context) -> bool:
    """A rare given name that is also a word for a thing is the thing: "Store opens at 9"."""
    if not is_given_name(token.text):
        return False
    return not is_thing_noun(token, context.lexicon) or is_common_given_name(token.text)


def surname(token: Token, context: Context) -> Readings | None:
    """A word with a capital beside a name is part of it, and so is a given name: "Ida Lind"."""
    previous = context.at(token.index - 1)
    is_inside = previous.pos not in ("PUNCT", "SYM") or previous.norm == ","
    if (
        not (token.text.istitle() and is_inside)
        or token.norm in context.lexicon.grammar.calendar_names
    ):
        return None
    if previous.pos == "PROPN" and is_given_name(previous.text) and token.pos != "AUX":
        return context.tagging.only("name")
    is_name = (context.has_small_words and is_given_name(token.text)) or _acts(token, context)
    has_object = opens_object(context.at(token.index + 1))
    return context.tagging.only("name") if is_name and not has_object else None


def _acts(token: Token, context: Context) -> bool:
    """Whether it stands where a name would: "Keener's part", "In 1976, Revie resigned"."""
    following = context.at(token.index + 1)
    if token.pos == "AUX" or not following.text.islower():
        return False
    readings = context.readings[following.index]
    has_verb = is_finite(following) or bool(context.tagging.among(readings, "VERB", "past"))
    return following.form == "genitive" or (context.at(token.index - 1).norm == "," and has_verb)


def small_surname(token: Token, context: Context) -> Readings | None:
    """A common surname that ends a phrase after a given name: "call sara young"."""
    given, verbs = context.at(token.index - 1), context.lexicon.verbs
    if given.pos != "PROPN" or not (given.text.islower() and token.text.islower()):
        return None
    if token.is_plural or context.at(token.index + 1).pos in ("ADJ", "NOUN"):
        return None
    if token.lemma in context.lexicon.grammar.time_nouns or is_event(token, context):
        return None
    # After these it is what someone is or gets: "is sara young", "give sara rice".
    telling = union(verbs.copulas, verbs.causative) if token.pos == "ADJ" else verbs.giving
    has_second = opens_object(context.at(token.index + 1))
    if context.at(given.index - 1).lemma in telling and not has_second:
        return None
    is_name = is_given_name(given.text) and is_surname(token.text)
    return context.tagging.only("name") if is_name else None


def letter_name(token: Token, context: Context) -> Readings | None:
    """A capital letter on its own names something: "A is north of B"."""
    if (
        len(token.text) != 1
        or not token.text.isupper()
        or context.at(token.index - 1).pos == "NOUN"
    ):
        return None
    following = context.at(token.index + 1)
    is_article = token.pos == "DET" and following.pos not in ("AUX", "PUNCT", "CCONJ", "ADP")
    is_unit = context.at(token.index - 1).pos in ("NUM", "SYM")
    return None if is_article or is_unit else context.tagging.only("name")


def unknown_subject(token: Token, context: Context) -> Readings | None:
    """A first word that nobody knows is a name, if a verb follows: "Xiaoming called"."""
    following, tagging = context.at(token.index + 1), context.tagging
    if token.index > 0 or not token.text.istitle() or is_event(token, context):
        return None
    if token.is_plural and not is_surname(token.text):
        return None
    if tagging.knows(token.norm) or (token.pos != "ADJ" and tagging.knows(token.lemma)):
        return None
    is_verb_next = following is not EDGE and tagging.among(
        context.readings[following.index], "VERB", "past"
    )
    return tagging.only("name") if is_verb_next or is_finite(following) else None


def acronym(token: Token, context: Context) -> Readings | None:
    """Among small letters, "WHO" and "IT" are no pronouns."""
    is_acronym = len(token.text) > 1 and token.text.isupper() and context.has_small_words
    return context.tagging.only("name") if is_acronym else None
