"""Mends the tagger's commonest mistakes. It was trained on prose, and misses commands and notes."""

from collections.abc import Callable
from dataclasses import dataclass

from ucwm.text.chunks import is_adverb, is_finite, is_verb
from ucwm.text.lexicon import Lexicon
from ucwm.text.names import is_given_name
from ucwm.text.syntax import Token
from ucwm.text.tagger import Readings
from ucwm.text.tagging import Tagging

_NOUNS = ("NOUN", "PROPN")
_EDGE = Token(-1, 0, 0, ".", ".", ".", "PUNCT")


@dataclass(slots=True)
class _Context:
    tokens: list[Token]
    readings: list[Readings]
    tagging: Tagging
    lexicon: Lexicon

    @property
    def has_small_words(self) -> bool:
        """Unlike a heading, in which every longer word has a capital."""
        return any(
            token.text.islower() and token.pos in ("VERB", "AUX", "NOUN") for token in self.tokens
        )

    def at(self, index: int) -> Token:
        return self.tokens[index] if 0 <= index < len(self.tokens) else _EDGE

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


def repair_tags(
    tokens: list[Token], readings: list[Readings], tagging: Tagging, lexicon: Lexicon
) -> None:
    context = _Context(tokens, readings, tagging, lexicon)
    for token in tokens:
        for repair in _REPAIRS.get(token.pos, ()):
            if narrowed := repair(token, context):
                readings[token.index] = narrowed
                tagging.settle(tokens, readings)
                break


def _opens_object(token: Token) -> bool:
    return token.form in ("article", "possessive", "personal")


def _command(token: Token, context: _Context) -> Readings | None:
    """ "Book lunch with Thomas", "then stir the sauce"."""
    if token.form == "base":
        return None
    lexicon, following = context.lexicon, context.at(token.index + 1)
    is_listed = token.norm in lexicon.verbs.commands
    could_be = context.tagging.among(context.readings[token.index], "VERB", "base")
    if not (is_listed or (could_be and _opens_object(following))):
        return None
    opening = context.start_of_clause(token)
    if any(
        word.norm not in lexicon.grammar.command_openers and word.pos != "SYM" for word in opening
    ):
        return None
    if following.norm in lexicon.grammar.subject_pronouns:
        return None
    earlier = context.tokens[: token.index - len(opening)]
    if earlier and not opening and not _opens_object(following):
        first_verb = next(filter(is_verb, earlier), None)
        is_after_command = first_verb is not None and first_verb.form == "base"
        if earlier[-1].norm not in ":-–—" and not (is_after_command and token.pos != "NOUN"):
            return None
    if earlier and token.pos == "VERB":
        return None
    if not _opens_object(following):
        rest = context.rest_of_clause(token)
        has_verb = any(is_finite(word) and word.form != "base" for word in rest)
        is_report = bool(rest) and rest[-1].form == "participle"
        is_thing = token.pos != "VERB" and (following.pos in ("ADP", "PUNCT") or is_verb(following))
        if has_verb or is_report or (is_thing and not opening):
            return None
    return context.tagging.only("command")


def _past_tense(token: Token, context: _Context) -> Readings | None:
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
    has_object = _opens_object(following) or following.pos in ("NUM", "PROPN")
    is_only_verb = not any(map(is_finite, context.tokens))
    if previous is _EDGE:
        is_note = token.pos == "VERB" or following.pos not in _NOUNS
        return past if has_object or (is_only_verb and is_note) else None
    if previous.pos not in (*_NOUNS, "PRON", "NUM") or previous.form == "possessive":
        return None
    has_verb = any(map(is_finite, opening + context.rest_of_clause(token)))
    return past if not has_verb and (has_object or token.pos == "VERB" or is_only_verb) else None


def _missing_verb(token: Token, context: _Context) -> Readings | None:
    """A noun between a subject and an object, in a clause without a verb: "Ann books a room"."""
    previous, following = context.before(token), context.at(token.index + 1)
    if previous.pos not in (*_NOUNS, "PRON") or previous.form == "possessive":
        return None
    found = context.tagging.among(context.readings[token.index], "VERB", "present", "past", "base")
    if not found or not token.text.islower():
        return None
    if previous.norm in context.lexicon.grammar.subject_pronouns or (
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
    is_whole = is_alone and (
        previous.pos == "PROPN"
        or context.tokens[0].form in ("article", "possessive")
        or token.lemma in context.lexicon.verbs.intransitive | context.lexicon.verbs.occurring
    )
    return found if _opens_object(following) or following.pos == "NUM" or is_whole else None


def _conjunction_or_preposition(token: Token, context: _Context) -> Readings | None:
    """ "Before the meeting started" has a verb; "before the meeting" has none."""
    if token.norm not in context.lexicon.grammar.prepositional_conjunctions:
        return None
    has_clause = _is_clause_next(token, context)
    if has_clause == (token.pos == "SCONJ"):
        return None
    conjunction = context.tagging.among(context.readings[token.index], "SCONJ")
    return conjunction if has_clause else context.tagging.only("preposition")


def _is_clause_next(token: Token, context: _Context) -> bool:
    subjects = context.lexicon.grammar.subject_pronouns
    if context.at(token.index + 1).norm in subjects:
        return True
    has_noun = False
    for word in context.tokens[token.index + 1 :]:
        if is_finite(word):
            is_in_subject = token.pos == "ADP" and not any(
                map(is_verb, context.tokens[: token.index])
            )
            return not (is_in_subject and context.at(token.index - 1).pos in _NOUNS)
        if word.pos in ("PUNCT", "SCONJ", "VERB") or word.form == "wh":
            return False
        previous = context.at(word.index - 1)
        is_second = word.pos in ("DET", "PRON") or (word.pos, previous.pos) == ("PROPN", "NOUN")
        if has_noun and is_second and previous.pos not in ("ADP", "CCONJ"):
            return False
        if word.pos == "CCONJ" and any(map(is_verb, context.tokens[: token.index])):
            return previous.pos == "PROPN"
        has_noun = has_noun or word.pos in (*_NOUNS, "NUM")
    return False


def _common_noun(token: Token, context: _Context) -> Readings | None:
    """A name in small letters after an article is an ordinary word: "the jack"."""
    is_led = context.at(token.index - 1).form in ("article", "possessive")
    is_last = context.at(token.index + 1).pos not in _NOUNS
    if is_led and is_last and token.text.islower() and token.text.isalpha():
        return context.tagging.only("noun")
    return None


def _approximator(token: Token, context: _Context) -> Readings | None:
    """In "has about 20 apples", the apples are the object."""
    if token.norm not in context.lexicon.grammar.approximators:
        return None
    following = context.at(token.index + 1)
    if following.pos != "NUM" or context.at(token.index + 2).pos not in ("NOUN", "ADJ"):
        return None
    return context.tagging.only("adverb")


def _capitalised_name(token: Token, context: _Context) -> Readings | None:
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
    if token.lemma in grammar.time_nouns or _is_event(token, context):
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


def _is_event(token: Token, context: _Context) -> bool:
    return token.lemma in context.lexicon.language.words("events", "nouns")


def _event_note(token: Token, context: _Context) -> Readings | None:
    """ "Call with Ana at 3" names an event and commands nothing."""
    is_joined = context.at(token.index + 1).norm in context.lexicon.grammar.companion_prepositions
    if token.index == 0 and is_joined and _is_event(token, context):
        return context.tagging.only("noun")
    return None


def _infinitive(token: Token, context: _Context) -> Readings | None:
    """A modal needs its verb: "will ping Bob", "don't miss it"."""
    previous = context.before(token)
    is_negated = context.at(token.index - 1).form == "negation"
    is_supporting = previous.lemma in context.lexicon.verbs.supporting_auxiliaries and is_negated
    if not (previous.form == "modal" or is_supporting) or not token.text.islower():
        return None
    if any(map(is_verb, context.rest_of_clause(token)[:2])) or token.is_plural:
        return None
    return context.tagging.only("infinitive")


def _gerund(token: Token, context: _Context) -> Readings | None:
    """An -ing word before an object, where no article leads it: "for sending Bob the file"."""
    previous, following = context.before(token), context.at(token.index + 1)
    is_progressive = previous.lemma in context.lexicon.verbs.copulas and token.pos == "NOUN"
    has_object = _opens_object(following) or following.pos in ("DET", "PROPN", "NUM")
    if (has_object and (previous is _EDGE or previous.pos in ("ADP", "AUX"))) or is_progressive:
        is_event = _is_event(token, context) and previous.pos != "AUX"
        return (
            None
            if is_event
            else context.tagging.among(context.readings[token.index], "VERB", "gerund")
        )
    return None


def _modifier(token: Token, context: _Context) -> Readings | None:
    """A participle between a verb and a noun describes the noun: "see attached files"."""
    previous, following = context.at(token.index - 1), context.at(token.index + 1)
    if token.form not in ("participle", "past") or following.pos not in ("NOUN", "ADJ"):
        return None
    is_after_verb = (
        previous.pos == "VERB" and previous.lemma not in context.lexicon.verbs.passive_auxiliaries
    )
    return context.tagging.only("adjective") if is_after_verb or previous.pos == "ADP" else None


def _demonstrative(token: Token, context: _Context) -> Readings | None:
    """ "That" opens no clause after a preposition or at the end."""
    is_last = (
        context.at(token.index + 1).pos == "PUNCT" and context.at(token.index + 1).norm in ".?!"
    )
    if token.form == "complementizer" and (is_last or context.at(token.index - 1).pos == "ADP"):
        return context.tagging.only("determiner")
    return None


def _comparing_amount(token: Token, context: _Context) -> Readings | None:
    """The "more" of "3 more marbles"."""
    if context.at(token.index - 1).pos == "NUM" and context.at(token.index + 1).pos in (
        "NOUN",
        "ADJ",
    ):
        return context.tagging.among(context.readings[token.index], "DET")
    return None


def _receiver(token: Token, context: _Context) -> Readings | None:
    """In "gave her 2 apples" and "gave her flowers", she gets them."""
    if (
        token.form != "possessive"
        or context.before(token).lemma not in context.lexicon.verbs.giving
    ):
        return None
    rest = context.rest_of_clause(token)
    has_receiver = any(word.norm in context.lexicon.grammar.receiver_prepositions for word in rest)
    after_noun = rest[next((at + 1 for at, word in enumerate(rest) if word.pos in _NOUNS), 0) :]
    has_second = any(
        _opens_object(word) or word.pos == "NUM" or word.form == "particle"
        for word in after_noun[:1]
    )
    if has_receiver or has_second or not (rest and (rest[0].pos == "NUM" or rest[0].is_plural)):
        return None
    return context.tagging.among(context.readings[token.index], "PRON", "personal")


def _clock_word(token: Token, context: _Context) -> Readings | None:
    """The "am" of "9 am"."""
    is_clock = token.norm in context.lexicon.grammar.clock_words
    return (
        context.tagging.only("noun")
        if is_clock and context.at(token.index - 1).pos == "NUM"
        else None
    )


_Repair = Callable[[Token, _Context], Readings | None]
_REPAIRS: dict[str, tuple[_Repair, ...]] = {
    "NOUN": (_command, _gerund, _infinitive, _missing_verb, _capitalised_name),
    "PROPN": (_command, _infinitive, _common_noun),
    "ADJ": (_command, _gerund, _past_tense),
    "VERB": (_event_note, _command, _modifier, _past_tense),
    "AUX": (_clock_word,),
    "ADV": (_command, _comparing_amount, _clock_word),
    "PRON": (_receiver,),
    "ADP": (_conjunction_or_preposition, _approximator),
    "SCONJ": (_conjunction_or_preposition, _demonstrative),
}
