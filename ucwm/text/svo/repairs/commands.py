"""Commands that the tagger missed, and words that it took for commands."""

from ucwm.text.chunks import is_finite, is_verb
from ucwm.text.svo.repairs.context import NOUNS, Context, opens_object, tells_when
from ucwm.text.syntax import Token
from ucwm.text.tagger import Readings


def command(token: Token, context: Context) -> Readings | None:
    """ "Book lunch with Thomas", "then stir the sauce"."""
    lexicon, following = context.lexicon, context.at(token.index + 1)
    if token.form == "base":
        # A later repair of the name must not turn its verb into a noun.
        is_open = len(context.readings[token.index]) > 1 and following.text.islower()
        is_sure = token.index == 0 and following.pos == "PROPN" and is_open
        return context.tagging.only("command") if is_sure and token.pos == "VERB" else None
    is_listed = token.norm in lexicon.verbs.commands
    readings = context.readings[token.index]
    if not (
        is_listed or (opens_object(following) and context.tagging.among(readings, "VERB", "base"))
    ):
        return None
    opening = context.start_of_clause(token)
    if any(
        word.norm not in lexicon.grammar.command_openers and word.pos != "SYM" for word in opening
    ):
        return None
    if following.norm in lexicon.grammar.subject_pronouns:
        return None
    earlier = context.tokens[: token.index - len(opening)]
    if earlier and not opening and not opens_object(following):
        first_verb = next(filter(is_verb, earlier), None)
        is_after_command = first_verb is not None and first_verb.form == "base"
        if earlier[-1].norm not in ":-–—" and not (is_after_command and token.pos != "NOUN"):
            return None
    is_asked = any(word.norm in lexicon.grammar.request_words for word in opening)
    if earlier and token.pos == "VERB" and not is_asked:
        return None
    if not opens_object(following):
        rest = context.rest_of_clause(token)
        has_verb = any(is_finite(word) and word.form != "base" for word in rest)
        is_report = bool(rest) and rest[-1].form == "participle"
        is_thing = token.pos != "VERB" and (following.pos in ("ADP", "PUNCT") or is_verb(following))
        if has_verb or is_report or (is_thing and not opening):
            return None
    return context.tagging.only("command")


def command_after_name(token: Token, context: Context) -> Readings | None:
    """Whoever is greeted is told to act: "Hey Sam set a timer"."""
    greeting, name = context.at(token.index - 2), context.at(token.index - 1)
    is_greeted = greeting.norm in context.lexicon.grammar.greetings and name.pos == "PROPN"
    is_command = is_greeted and token.norm in context.lexicon.verbs.commands
    return context.tagging.only("command") if is_command and token.form != "base" else None


def next_command(token: Token, context: Context) -> Readings | None:
    """As "wait" in "unplug it then wait", and "put" in "Once it is dry, put it back"."""
    if token.form == "base" or token.norm not in context.lexicon.verbs.commands:
        return None
    previous, earlier = context.at(token.index - 1), context.tokens[: token.index]
    first_verb = next(filter(is_verb, earlier), None)
    if first_verb is None:
        return None
    is_told = first_verb.form == "base" and context.before(first_verb).pos not in (*NOUNS, "PRON")
    if is_told and previous.norm in context.lexicon.grammar.sequence_words:
        is_next = context.at(previous.index - 1).pos != "DET"
    else:
        is_fronted = earlier[0].pos == "SCONJ" and first_verb.form != "past"
        is_only_comma = previous.norm == "," and sum(word.norm == "," for word in earlier) == 1
        is_next = is_fronted and is_only_comma and token.pos == "VERB"
    return context.tagging.only("command") if is_next else None


def past_note(token: Token, context: Context) -> Readings | None:
    """ "Found it" founds nothing."""
    if token.index > 0 or token.norm not in context.lexicon.verbs.past_forms:
        return None
    following = context.at(1)
    is_acting = token.pos == "VERB" or opens_object(following) or following.pos in ("PROPN", "NUM")
    return context.tagging.among(context.readings[0], "VERB", "past") if is_acting else None


def note_subject(token: Token, context: Context) -> Readings | None:
    """The first word of "rent due on Monday" is what the note is about."""
    if token.index > 0 or token.form != "base" or context.at(2).pos in ("ADJ", "CCONJ", *NOUNS):
        return None
    is_described = context.at(1).pos == "ADJ" or context.at(1).form == "participle"
    if is_described and context.tagging.usual_pos(token.norm) == "NOUN":
        return context.tagging.among(context.readings[0], "NOUN")
    return None


def timed_subject(token: Token, context: Context) -> Readings | None:
    """ "Offer ends Friday" offers no ends."""
    if token.index > 0 or token.form != "base" or token.norm in context.lexicon.verbs.working:
        return None
    verb = context.at(1)
    is_phase = verb.lemma in context.lexicon.language.words("events", "phase_verbs")
    if is_phase and verb.is_plural and tells_when(verb, context):
        return context.tagging.among(context.readings[0], "NOUN")
    return None


def opening_name(token: Token, context: Context) -> Readings | None:
    """An unknown first word before a capital begins a name: "Institut Pasteur"."""
    if token.index > 0 or not (token.text.istitle() and context.at(1).text.istitle()):
        return None
    tagging = context.tagging
    is_verb_like = tagging.is_inflected(token.norm) or token.norm in context.lexicon.verbs.commands
    return None if is_verb_like or tagging.knows(token.norm) else tagging.only("name")
