"""Nouns and their modifiers."""

from ucwm.text.chunks import is_finite, is_verb
from ucwm.text.lexicon import union
from ucwm.text.names import is_given_name
from ucwm.text.svo.repairs.context import NOUNS, Context, is_event, opens_object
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


def greeting(token: Token, context: Context) -> Readings | None:
    """The first word of "Thanks Maria" is no part of her name."""
    is_greeting = token.index == 0 and token.norm in context.lexicon.grammar.greetings
    is_name_next = context.at(1).pos == "PROPN" or is_given_name(context.at(1).text)
    return context.tagging.only("interjection") if is_greeting and is_name_next else None


def closing_thanks(token: Token, context: Context) -> Readings | None:
    """The last word of "got the parcel thx" is no part of the parcel. "Kind regards" is whole."""
    if token.norm not in context.lexicon.grammar.greetings:
        return None
    is_last = context.at(token.index + 1).pos in ("PUNCT", "SYM")
    is_closing = is_last and token.index > 1 and context.at(token.index - 1).pos in NOUNS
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
    if _ends_object(token, opening, context):
        return context.tagging.among(context.readings[token.index], "NOUN")
    is_joined = context.at(opening[0].index - 1).pos == "CCONJ"
    if (
        is_joined
        or any(map(is_verb, opening))
        or not context.tagging.among(context.readings[previous.index], "NOUN", "")
    ):
        return None
    has_other_verb = any(map(is_finite, context.rest_of_clause(token)))
    return context.tagging.among(context.readings[token.index], "NOUN") if has_other_verb else None


def _ends_object(token: Token, opening: list[Token], context: Context) -> bool:
    """As in "open the back cover", unlike "let the dough rest"."""
    verbs, classes = [word for word in opening if is_verb(word)], context.lexicon.verbs
    if len(verbs) != 1 or verbs[0].pos != "VERB" or opens_object(context.at(token.index + 1)):
        return False
    is_last = context.at(token.index + 1).pos in ("PUNCT", "CCONJ", "ADP")
    return is_last and verbs[0].lemma not in union(classes.causative, classes.clause_taking)


def gift(token: Token, context: Context) -> Readings | None:
    """In "give them access" they do nothing."""
    giving, getter = context.at(token.index - 2), context.at(token.index - 1)
    is_given = giving.lemma in context.lexicon.verbs.giving and getter.form == "personal"
    if (
        is_given
        and token.form in ("base", "infinitive")
        and context.tagging.usual_pos(token.norm) == "NOUN"
    ):
        return context.tagging.among(context.readings[token.index], "NOUN")
    return None


def counted_compound(token: Token, context: Context) -> Readings | None:
    """A number needs its plural: "50 bottle caps"."""
    number, noun = context.at(token.index - 2), context.at(token.index - 1)
    if token.form != "present" or number.pos != "NUM" or noun.pos != "NOUN" or noun.is_plural:
        return None
    is_object = context.at(number.index - 1).pos in ("VERB", "AUX")
    is_several = number.text.isdigit() and number.text != "1"
    readings = context.tagging.among(context.readings[token.index], "NOUN", "plural")
    return readings if is_object and is_several else None
