"""Verbs that the tagger took for something else."""

from ucwm.text.chunks import is_finite, is_verb
from ucwm.text.lexicon import union
from ucwm.text.names import is_given_name
from ucwm.text.svo.repairs.context import EDGE, NOUNS, Context, is_event, opens_object, tells_when
from ucwm.text.syntax import Token
from ucwm.text.tagger import Readings


def impression(token: Token, context: Context) -> Readings | None:
    """Chat leaves out the "it" of "sounds good"."""
    if token.lemma not in context.lexicon.verbs.impressions or not token.is_plural:
        return None
    if context.at(token.index - 1).pos == "PUNCT" and not is_verb(context.at(token.index + 1)):
        return context.tagging.among(context.readings[token.index], "VERB", "present")
    return None


def second_verb(token: Token, context: Context) -> Readings | None:
    """In "It leaves at 9 and lands at 11" there are no lands."""
    previous, following = context.at(token.index - 1), context.at(token.index + 1)
    if previous.pos != "CCONJ" or not token.is_plural or context.at(token.index - 2).is_plural:
        return None
    has_partner = any(
        word.pos == "VERB" and word.form == "present" for word in context.tokens[: token.index]
    )
    verbs = context.lexicon.verbs
    goes_on = following.pos == "ADP" and token.lemma in union(
        verbs.intransitive, verbs.occurring, verbs.timetabled
    )
    if not (has_partner and goes_on) or any(map(is_verb, context.rest_of_clause(token))):
        return None
    return context.tagging.among(context.readings[token.index], "VERB", "present")


def past_tense(token: Token, context: Context) -> Readings | None:
    """A participle or adjective with nothing to lean on: "Moved 4 pallets", "Bob parked it"."""
    if token.form != "participle" and token.pos != "ADJ":
        return None
    past = context.tagging.among(context.readings[token.index], "VERB", "past")
    if not past:
        return None
    previous, following = context.before(token), context.at(token.index + 1)
    opening = context.start_of_clause(token)
    if any(word.pos == "AUX" for word in opening):
        return None
    if previous.norm in context.lexicon.grammar.subject_pronouns:
        return past
    if following.norm in context.lexicon.grammar.agent_prepositions:
        return None
    has_object = opens_object(following) or following.pos in ("NUM", "PROPN")
    is_only_verb = not any(map(is_finite, context.tokens))
    if previous is EDGE:
        is_verb_like = token.pos == "VERB" or context.tagging.usual(token.norm).form == "past"
        is_note = is_verb_like or following.pos not in NOUNS
        is_own_clause = following.pos == "NOUN" and not any(
            map(is_finite, context.rest_of_clause(token))
        )
        return past if has_object or (is_note and (is_only_verb or is_own_clause)) else None
    if previous.norm == "," or previous.pos == "CCONJ":
        pasts = sum(word.form == "past" for word in context.tokens[: token.index])
        is_listed = previous.norm == "," and context.at(previous.index - 1).pos == "ADJ"
        is_third = pasts > 1 and token.norm in context.lexicon.verbs.past_forms
        has_more = any(
            word.pos == "CCONJ" and context.at(word.index + 1).form == "past"
            for word in context.tokens[token.index :]
        )
        return past if pasts and not is_listed and (has_object or has_more or is_third) else None
    if previous.pos not in (*NOUNS, "PRON", "NUM") or previous.form == "possessive":
        return None
    has_verb = any(map(is_finite, opening + context.rest_of_clause(token)))
    return past if not has_verb and (has_object or token.pos == "VERB" or is_only_verb) else None


def missing_verb(token: Token, context: Context) -> Readings | None:
    """A noun between a subject and an object, in a clause without a verb: "Ann books a room"."""
    previous, following = context.before(token), context.at(token.index + 1)
    if previous.pos not in (*NOUNS, "PRON") or previous.form == "possessive":
        return None
    found = context.tagging.among(context.readings[token.index], "VERB", "present", "past", "base")
    if not found or not token.text.islower():
        return None
    is_after_subject = previous.norm in context.lexicon.grammar.subject_pronouns
    if token.pos == "ADV":
        own = context.start_of_clause(token) + context.rest_of_clause(token)
        if any(map(is_verb, own if is_after_subject else context.tokens)):
            return None
    if is_after_subject or (
        previous.form == "personal"
        and not is_verb(context.before(previous))
        and context.before(previous).pos != "ADP"
    ):
        return found
    if any(map(is_verb, context.start_of_clause(token) + context.rest_of_clause(token))):
        return None
    if previous.is_plural == token.is_plural and not context.tagging.among(found, "VERB", "past"):
        return None
    is_alone = not any(map(is_verb, context.tokens))
    verbs = context.lexicon.verbs
    signs = (previous.pos == "PROPN", token.lemma in union(verbs.intransitive, verbs.occurring))
    is_led = context.tokens[0].form in ("article", "possessive")
    is_whole = all(signs) or (is_alone and (is_led or any(signs)))
    return found if opens_object(following) or following.pos == "NUM" or is_whole else None


def timetabled_verb(token: Token, context: Context) -> Readings | None:
    """In "our flight lands at 9 and Ben picks us up" there are no flight lands."""
    if not token.is_plural or token.lemma not in context.lexicon.verbs.timetabled:
        return None
    previous, opening = context.at(token.index - 1), context.start_of_clause(token)
    if previous.pos not in NOUNS or previous.is_plural or not tells_when(token, context):
        return None
    if any(word.pos == "ADP" or is_verb(word) for word in opening):
        return None
    # After another verb, only a determiner parts it from a list: "buy rice and bay leaves today".
    is_listed = any(map(is_verb, context.tokens[: token.index])) and not opens_object(opening[0])
    if is_listed or any(map(is_finite, context.rest_of_clause(token))):
        return None
    return context.tagging.among(context.readings[token.index], "VERB", "present")


def closing_past(token: Token, context: Context) -> Readings | None:
    """A conjunction needs its verb: "While 12 guests left, ..."."""
    if token.norm not in context.lexicon.verbs.past_forms:
        return None
    opening = context.start_of_clause(token)
    if not opening or opening[-1].pos not in NOUNS or context.at(token.index + 1).pos != "PUNCT":
        return None
    is_led = context.at(opening[0].index - 1).pos == "SCONJ" and not any(map(is_verb, opening))
    return context.tagging.among(context.readings[token.index], "VERB", "past") if is_led else None


def infinitive(token: Token, context: Context) -> Readings | None:
    """A modal needs its verb: "will ping Bob", "don't miss it"."""
    previous = context.before(token)
    is_negated = context.at(token.index - 1).form == "negation"
    is_supporting = previous.lemma in context.lexicon.verbs.supporting_auxiliaries and is_negated
    if not (previous.form == "modal" or is_supporting) or not token.text.islower():
        return None
    if any(map(is_verb, context.rest_of_clause(token)[:2])) or token.is_plural:
        return None
    return context.tagging.only("infinitive")


def gerund(token: Token, context: Context) -> Readings | None:
    """An -ing word before an object, where no article leads it: "for sending Bob the file"."""
    if not context.tagging.is_inflected(token.norm):
        return None
    previous, following = context.before(token), context.at(token.index + 1)
    verbs = context.lexicon.verbs
    is_progressive = previous.lemma in verbs.copulas and (
        token.pos == "NOUN" or context.tagging.usual_pos(token.norm) == "VERB"
    )
    has_object = opens_object(following) or following.pos in ("DET", "PROPN", "NUM", "SYM")
    is_governed = previous.lemma in union(verbs.contemplating, verbs.refusing)
    is_led = has_object and (previous is EDGE or previous.pos in ("ADP", "AUX") or is_governed)
    if is_led or is_progressive or _is_done_by_name(token, context):
        is_noun = is_event(token, context) and previous.pos != "AUX"
        return (
            None
            if is_noun
            else context.tagging.among(context.readings[token.index], "VERB", "gerund")
        )
    return None


def _is_done_by_name(token: Token, context: Context) -> bool:
    """As "doing" in "and Emma doing as she liked"."""
    name, title = context.at(token.index - 1), context.at(token.index - 2)
    if name.pos != "PROPN" or not token.text.islower() or is_verb(context.at(token.index + 1)):
        return False
    return is_given_name(name.text) or title.norm.rstrip(".") in context.lexicon.grammar.titles


def asked_verb(token: Token, context: Context) -> Readings | None:
    """A question with "did" needs its verb: "How far did the frog jump?"."""
    if context.at(token.index - 1).pos not in (*NOUNS, "PRON"):
        return None
    opening = context.start_of_clause(token)
    verbs = [word for word in opening if is_verb(word)]
    if len(verbs) != 1 or verbs[0].lemma not in context.lexicon.verbs.supporting_auxiliaries:
        return None
    is_question = opening[0].form == "wh" or (verbs[0] is opening[0] and verbs[0].form != "base")
    if not is_question or any(map(is_verb, context.rest_of_clause(token))):
        return None
    return context.tagging.among(context.readings[token.index], "VERB", "infinitive")


def verb_after_pronoun(token: Token, context: Context) -> Readings | None:
    """The "like" of "I really like it"."""
    previous = context.before(token)
    is_inverted = context.before(previous).pos in ("AUX", "CCONJ" if token.pos == "VERB" else "")
    if previous.norm not in context.lexicon.grammar.subject_pronouns or is_inverted:
        return None
    return context.tagging.among(context.readings[token.index], "VERB", "base", "present", "past")


def tensed_after_pronoun(token: Token, context: Context) -> Readings | None:
    """The "stay" of "if it rains we stay home" is no infinitive."""
    return verb_after_pronoun(token, context) if token.form == "infinitive" else None


def contracted_verb(token: Token, context: Context) -> Readings | None:
    """In "Bob's in the garden" nothing is his."""
    following = context.at(token.index + 1)
    owns_nothing = following.pos in ("ADP", "PART") or following.form in ("article", "possessive")
    if (
        token.form == "genitive"
        and owns_nothing
        and not any(map(is_verb, context.start_of_clause(token)))
    ):
        return context.tagging.among(context.readings[token.index], "AUX")
    return None


def trailing_participle(token: Token, context: Context) -> Readings | None:
    """In "has 6 dollars left" nobody leaves."""
    previous, following = context.at(token.index - 1), context.at(token.index + 1)
    if (
        token.form != "past"
        or previous.pos not in ("NOUN", "NUM")
        or following.pos not in ("PUNCT", "ADP", "PART")
    ):
        return None
    verbs = [word for word in context.start_of_clause(token) if is_verb(word)]
    if len(verbs) != 1 or verbs[0].pos != "AUX":
        return None
    return context.tagging.among(context.readings[token.index], "VERB", "participle")
