"""Words that are a preposition in one place and a conjunction or adverb in another."""

from ucwm.text.chunks import is_finite, is_verb
from ucwm.text.svo.repairs.context import NOUNS, Context, opens_object
from ucwm.text.syntax import Token
from ucwm.text.tagger import Readings


def conjunction_or_preposition(token: Token, context: Context) -> Readings | None:
    """ "Before the meeting started" has a verb; "before the meeting" has none."""
    if token.norm not in context.lexicon.grammar.prepositional_conjunctions:
        return None
    has_clause = _is_clause_next(token, context)
    if has_clause == (token.pos == "SCONJ"):
        return None
    conjunction = context.tagging.among(context.readings[token.index], "SCONJ")
    return conjunction if has_clause else context.tagging.only("preposition")


def _is_clause_next(token: Token, context: Context) -> bool:
    subjects = context.lexicon.grammar.subject_pronouns
    if context.at(token.index + 1).norm in subjects:
        return True
    has_noun = False
    for word in context.tokens[token.index + 1 :]:
        if is_finite(word):
            if word.pos == "AUX" and context.at(word.index + 1).norm in subjects:
                return False
            is_in_subject = token.pos == "ADP" and not any(
                map(is_verb, context.tokens[: token.index])
            )
            return not (is_in_subject and context.at(token.index - 1).pos in NOUNS)
        if word.pos in ("PUNCT", "SCONJ", "VERB") or word.form == "wh":
            return False
        previous = context.at(word.index - 1)
        is_second = word.pos in ("DET", "PRON") or (word.pos, previous.pos) == ("PROPN", "NOUN")
        if has_noun and is_second and previous.pos not in ("ADP", "CCONJ"):
            return False
        if word.pos == "CCONJ" and any(map(is_verb, context.tokens[: token.index])):
            return previous.pos == "PROPN"
        has_noun = has_noun or word.pos in (*NOUNS, "NUM")
    return False


def opening_conjunction(token: Token, context: Context) -> Readings | None:
    """The first word of "Once it is dry, put it back"."""
    if token.index > 0 or not opens_object(context.at(1)):
        return None
    has_second_clause = any(word.norm == "," for word in context.tokens[3:])
    is_conjunction = has_second_clause and token.norm in context.lexicon.grammar.time_conjunctions
    return context.tagging.among(context.readings[0], "SCONJ") if is_conjunction else None


def demonstrative(token: Token, context: Context) -> Readings | None:
    """ "That" opens no clause after a preposition or at the end."""
    is_last = (
        context.at(token.index + 1).pos == "PUNCT" and context.at(token.index + 1).norm in ".?!"
    )
    if token.form == "complementizer" and (is_last or context.at(token.index - 1).pos == "ADP"):
        return context.tagging.only("determiner")
    return None


def approximator(token: Token, context: Context) -> Readings | None:
    """In "has about 20 apples", the apples are the object."""
    if token.norm not in context.lexicon.grammar.approximators:
        return None
    following = context.at(token.index + 1)
    if following.pos != "NUM" or context.at(token.index + 2).pos not in ("NOUN", "ADJ"):
        return None
    return context.tagging.only("adverb")


def place_preposition(token: Token, context: Context) -> Readings | None:
    """ "Above" is an adverb only when no noun phrase follows."""
    grammar, following = context.lexicon.grammar, context.at(token.index + 1)
    is_led = context.at(token.index - 1).form in ("article", "possessive")
    if (
        token.norm not in grammar.place_prepositions
        or is_led
        or following.norm in grammar.subject_pronouns
    ):
        return None
    is_phrase = opens_object(following) or following.pos in ("PROPN", "DET")
    is_label = following.norm in grammar.numbered_nouns and context.at(token.index + 2).pos == "NUM"
    return context.tagging.only("preposition") if is_phrase or is_label else None


def home_genitive(token: Token, context: Context) -> Readings | None:
    """The last word of "they are at grandma's" is no second verb."""
    genitive = context.tagging.among(context.readings[token.index], "PART", "genitive")
    if not genitive or context.at(token.index + 1).pos not in ("ADP", "PUNCT", "CCONJ"):
        return None
    is_placed = (
        context.at(token.index - 2).pos == "ADP" and context.at(token.index - 1).pos in NOUNS
    )
    return genitive if is_placed and any(map(is_verb, context.start_of_clause(token))) else None


def destination(token: Token, context: Context) -> Readings | None:
    """In "moved to quarantine area" nobody quarantines."""
    place = context.at(token.index + 2)
    if token.form != "infinitive" or place.norm not in context.lexicon.grammar.numbered_nouns:
        return None
    placing = context.lexicon.verbs.placing
    is_moved = any(word.lemma in placing for word in context.start_of_clause(token))
    is_noun = context.tagging.usual_pos(context.at(token.index + 1).norm) == "NOUN"
    return context.tagging.only("preposition") if is_moved and is_noun else None
