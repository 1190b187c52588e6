"""Nouns, names and their modifiers."""

from ucwm.text.chunks import is_finite, is_verb
from ucwm.text.lexicon import union
from ucwm.text.names import is_given_name, is_surname
from ucwm.text.svo.repairs.context import EDGE, NOUNS, Context, is_event, opens_object
from ucwm.text.syntax import Token
from ucwm.text.tagger import Readings


def event_note(token: Token, context: Context) -> Readings | None:
    """ "Call with Ana at 3" names an event and commands nothing."""
    is_joined = context.at(token.index + 1).norm in context.lexicon.grammar.companion_prepositions
    if is_joined and context.at(token.index - 1).pos == "PUNCT" and is_event(token, context):
        return context.tagging.only("noun")
    return None


def common_noun(token: Token, context: Context) -> Readings | None:
    """A name in small letters after an article is an ordinary word: "the jack"."""
    opener = token.index - 1
    # Someone who writes capitals would have given a name one.
    is_cased = any(word.text.istitle() for word in context.tokens)
    while is_cased and context.at(opener).pos in ("ADJ", "NOUN"):
        opener -= 1
    is_led = (
        context.at(opener).form == "article" or context.at(token.index - 1).form == "possessive"
    )
    is_last = context.at(token.index + 1).pos not in NOUNS
    if is_led and is_last and token.text.islower() and token.text.isalpha():
        return context.tagging.only("noun")
    return None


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
        is_subject = is_given_name(token.text) and (
            is_finite(following) or following.pos == "PROPN"
        )
        is_linked = token.norm in grammar.name_heads and following.text in grammar.name_links
        is_name = is_subject or (is_linked and context.at(token.index + 2).text.istitle())
    else:
        is_name = not (following.pos == "NOUN" and following.text.islower())
    return context.tagging.only("name") if is_name else None


def clock_word(token: Token, context: Context) -> Readings | None:
    """The "am" of "9 am"."""
    is_clock = token.norm in context.lexicon.grammar.clock_words
    return (
        context.tagging.only("noun")
        if is_clock and context.at(token.index - 1).pos == "NUM"
        else None
    )


def modifier(token: Token, context: Context) -> Readings | None:
    """A participle between a verb and a noun describes the noun: "see attached files"."""
    previous, following = context.at(token.index - 1), context.at(token.index + 1)
    if token.form not in ("participle", "past") or following.pos not in ("NOUN", "ADJ"):
        return None
    is_after_verb = (
        previous.pos == "VERB" and previous.lemma not in context.lexicon.verbs.passive_auxiliaries
    )
    return context.tagging.only("adjective") if is_after_verb or previous.pos == "ADP" else None


def comparing_amount(token: Token, context: Context) -> Readings | None:
    """The "more" of "3 more marbles" and "how many more marbles"."""
    previous, following = context.at(token.index - 1), context.at(token.index + 1)
    is_counted = (
        previous.pos == "NUM"
        or previous.form == "wh"
        or previous.norm in context.lexicon.grammar.asked_amounts
    )
    if is_counted and following.pos in ("NOUN", "ADJ"):
        return context.tagging.among(context.readings[token.index], "DET")
    return None


def receiver(token: Token, context: Context) -> Readings | None:
    """In "gave her 2 apples" and "gave her flowers", she gets them."""
    if (
        token.form != "possessive"
        or context.before(token).lemma not in context.lexicon.verbs.giving
    ):
        return None
    rest = context.rest_of_clause(token)
    has_receiver = any(word.norm in context.lexicon.grammar.receiver_prepositions for word in rest)
    after_noun = rest[next((at + 1 for at, word in enumerate(rest) if word.pos in NOUNS), 0) :]
    has_second = any(
        opens_object(word) or word.pos == "NUM" or word.form == "particle"
        for word in after_noun[:1]
    )
    if has_receiver or has_second or not (rest and (rest[0].pos == "NUM" or rest[0].is_plural)):
        return None
    return context.tagging.among(context.readings[token.index], "PRON", "personal")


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


def greeting(token: Token, context: Context) -> Readings | None:
    """The first word of "Thanks Maria" is no part of her name."""
    is_greeting = token.index == 0 and token.norm in context.lexicon.grammar.greetings
    is_name_next = context.at(1).pos == "PROPN" or is_given_name(context.at(1).text)
    return context.tagging.only("interjection") if is_greeting and is_name_next else None


def closing_thanks(token: Token, context: Context) -> Readings | None:
    """The last word of "got the parcel thx" is no part of the parcel."""
    if token.norm not in context.lexicon.grammar.greetings:
        return None
    is_last = context.at(token.index + 1).pos in ("PUNCT", "SYM")
    is_closing = is_last and context.at(token.index - 1).pos in NOUNS
    return context.tagging.only("interjection") if is_closing else None


def numbered_noun(token: Token, context: Context) -> Readings | None:
    """In "from dock 1 to dock 4" nothing is docked."""
    number, following = context.at(token.index + 1), context.at(token.index + 2)
    is_numbered = token.norm in context.lexicon.grammar.numbered_nouns and number.pos == "NUM"
    if (
        is_numbered
        and context.at(token.index - 1).form == "infinitive"
        and following.pos not in ("NOUN", "ADJ")
    ):
        return context.tagging.only("noun")
    return None


def compound_head(token: Token, context: Context) -> Readings | None:
    """A bare verb cannot follow a singular noun that nothing governs: "at the bus stop"."""
    previous = context.at(token.index - 1)
    if token.form not in ("base", "infinitive") or previous.pos != "NOUN" or previous.is_plural:
        return None
    opening = context.start_of_clause(token)
    is_joined = context.at(opening[0].index - 1).pos == "CCONJ"
    if (
        is_joined
        or any(map(is_verb, opening))
        or not context.tagging.among(context.readings[previous.index], "NOUN", "")
    ):
        return None
    has_other_verb = any(map(is_finite, context.rest_of_clause(token)))
    return context.tagging.among(context.readings[token.index], "NOUN") if has_other_verb else None


def counted_compound(token: Token, context: Context) -> Readings | None:
    """A number needs its plural: "50 bottle caps"."""
    number, noun = context.at(token.index - 2), context.at(token.index - 1)
    if token.form != "present" or number.pos != "NUM" or noun.pos != "NOUN" or noun.is_plural:
        return None
    is_object = context.at(number.index - 1).pos in ("VERB", "AUX")
    is_several = number.text.isdigit() and number.text != "1"
    readings = context.tagging.among(context.readings[token.index], "NOUN", "plural")
    return readings if is_object and is_several else None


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
