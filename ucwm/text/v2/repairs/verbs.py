"""Verbs, whose form follows from their place in the clause."""

from itertools import pairwise

from ucwm.text.chunks import is_finite, is_verb
from ucwm.text.syntax import Token
from ucwm.text.v2.fields import is_infinitive_marker
from ucwm.text.v2.repairs.part import Narrowing, Part

_IN_PHRASE = ("DET", "PRON", "NUM", "ADJ", "NOUN")


def command(part: Part) -> tuple[Token, str] | None:
    """The verb of "Buche einen Tisch", with its lemma unless the tables give that."""
    grammar, verbs = part.lexicon.grammar, part.lexicon.verbs
    words = [word for word in part.words if word.norm not in grammar.command_openers]
    if len(words) < 2:
        return None
    verb, following = words[:2]
    # "Meinen" is a verb as well as a possessive.
    rest = words[2:] if part.could_be(following, "PRON", "possessive") else words[1:]
    if any(map(is_finite, rest)):
        return None
    if following.norm in grammar.subject_pronouns:
        return None
    if verb.norm in verbs.irregular_commands:
        return verb, ""
    if (verb.index > 0 and verb.text[0].isupper() and verb.pos == "NOUN") or is_verb(words[-1]):
        return None
    table = part.lexicon.language.table("inflection")
    stem = verb.norm.removesuffix(table["first_person_ending"])
    lemmas = [stem + ending for ending in table["infinitive_endings"]]
    is_separable = (
        words[-1].form == "particle" and verb.pos == "NOUN" and following.pos in ("DET", "PRON")
    )
    lemma = next(
        (found for found in lemmas if found in verbs.commands), lemmas[0] if is_separable else ""
    )
    # "Komme später" leaves out its "ich", while the command is "Komm".
    is_asked = any(word.norm in grammar.request_words for word in part.words)
    is_note = stem != verb.norm and lemma in verbs.self_reports and not is_asked
    return (verb, lemma) if lemma and not is_note else None


def _sets_task(verb: Token, part: Part) -> bool:
    return verb.lemma.endswith(tuple(part.lexicon.verbs.commands))


def _is_statement(part: Part) -> bool:
    """A whole sentence of a plural and a verb that sets no task."""
    *subject, verb = part.words
    is_whole = len(part.words) + 1 == len(part.sentence) and part.sentence[-1].norm == "."
    if not (is_whole and subject and all(word.pos in _IN_PHRASE for word in subject)):
        return False
    return subject[-1].norm != subject[-1].lemma and not _sets_task(verb, part)


def plain_statement(part: Part) -> Narrowing:
    """The verb of "Die Kinder spielen." is no infinitive."""
    verb = part.words[-1]
    is_bare = verb.pos == "VERB" and verb.form == "infinitive"
    return {verb: part.as_finite(verb)} if is_bare and _is_statement(part) else {}


def task(part: Part) -> Narrowing:
    """The verb of "Milch kaufen" is one."""
    first, verb = part.words[0], part.words[-1]
    if verb.form != "present" or verb.norm != verb.lemma or part.verbs != [verb] or first is verb:
        return {}
    if first.index > 0 or first.pos == "SCONJ" or first.form in ("personal", "wh"):
        return {}
    if verb.lemma in part.lexicon.verbs.intransitive or _is_statement(part):
        return {}
    is_task = len(part.words) > 3 or _sets_task(verb, part)
    return {verb: part.tagging.only("infinitive")} if is_task else {}


def unsplit_task(part: Part) -> Narrowing:
    """A finite verb would have left its particle at the end: "Kinder abholen um 16 Uhr"."""
    verbs, first = part.lexicon.verbs, part.words[0]
    if len(part.verbs) != 1 or first.index > 0 or first.pos == "SCONJ" or first.form == "wh":
        return {}
    (verb,) = part.verbs
    stems = (verb.norm.removeprefix(one) for one in verbs.particles if verb.norm.startswith(one))
    is_unsplit = is_finite(verb) and not verbs.commands.isdisjoint(stems)
    return {verb: part.tagging.only("infinitive")} if is_unsplit else {}


def lone_thanks(part: Part) -> Narrowing:
    """In "Danke, passt" nobody is said to thank."""
    word, *rest = part.words
    is_alone = not rest and word.norm in part.lexicon.grammar.greetings
    return {word: part.could_be(word, "INTJ")} if is_alone and is_verb(word) else {}


def closing_regards(part: Part) -> Narrowing:
    """In "Liebe Grüße" love greets nobody."""
    first, last = part.words[0], part.words[-1]
    is_closing = last.norm in part.lexicon.grammar.greetings and last.text.istitle()
    if not (is_closing and is_verb(last) and first is not last):
        return {}
    return {last: part.tagging.only("noun")}


def privative(part: Part) -> Narrowing:
    """In "statt 60 Euro zu zahlen" the first word leads the verb, not the money."""
    first = part.words[0]
    if first.pos != "ADP" or first.norm not in part.lexicon.grammar.privatives:
        return {}
    is_led = any(map(is_infinitive_marker, part.words))
    return (
        {first: part.tagging.only("infinitive_opener")} if is_led and not part.finite_verbs else {}
    )


def missing_finite(part: Part) -> Narrowing:
    """A dependent clause ends in a finite verb, and an infinitive never stands second."""
    words = part.words
    if part.finite_verbs or part.has_infinitive_marker:
        return {}
    if words[0].pos == "SCONJ" or any(word.form == "relative" for word in words[:2]):
        return {words[-1]: part.as_finite(words[-1])}
    inner = [] if is_verb(words[-1]) else part.verbs[:1]
    return {verb: part.as_finite(verb) for verb in inner}


def second_finite(part: Part) -> Narrowing:
    """After an auxiliary in second place, the last verb is a participle or an infinitive."""
    finite, last = part.finite_verbs, part.words[-1]
    if len(finite) != 2 or finite[0].pos != "AUX" or finite[1] is not last:
        return {}
    if part.words[0].pos == "SCONJ" or any(word.form == "relative" for word in part.words):
        return {}
    forms = (part.could_be(last, pos, "participle", "infinitive") for pos in ("VERB", "AUX"))
    return {last: {tag: score for found in forms for tag, score in found.items()}}


def governed_infinitive(part: Part) -> Narrowing:
    """A modal or "lassen" needs its infinitive: "Lass uns essen"."""
    finite = part.finite_verbs[:1]
    if not any(
        verb.form == "modal" or verb.lemma in part.lexicon.verbs.causative for verb in finite
    ):
        return {}
    if part.words[0].pos == "SCONJ":
        return {}
    for word in part.words:
        is_in_place = word is part.words[-1] or (is_finite(word) and part.has_infinitive_marker)
        if (
            word.index > finite[0].index
            and is_in_place
            and word.text.islower()
            and word.pos in ("NOUN", "VERB")
        ):
            return (
                {word: part.could_be(word, "VERB", "infinitive")}
                if word.form != "infinitive"
                else {}
            )
    return {}


def verb_last_opener(part: Part) -> Narrowing:
    """Beside a comma, a part with its verbs last opens with a conjunction or relative pronoun."""
    first, last, verbs = part.words[0], part.words[-1], part.verbs
    comma_at = first.index - 1 if first.index else min(last.index + 1, len(part.sentence) - 1)
    if part.sentence[comma_at].norm != "," or len(part.words) < 3:
        return {}
    if first.pos == "SCONJ" or not verbs or verbs != part.words[-len(verbs) :]:
        return {}
    if last.form in ("participle", "gerund") or part.has_infinitive_marker:
        return {}
    relative = part.could_be(first, "PRON", "relative") if first.index else {}
    opener = part.could_be(first, "SCONJ") or relative
    return {first: opener, last: part.as_finite(last)}


def relative_without_comma(part: Part) -> Narrowing:
    """The "die" of "Ich suche Leute die das können"."""
    last, finite = part.words[-1], part.finite_verbs
    if not (finite and is_verb(last)) or finite[0] is last or part.has_infinitive_marker:
        return {}
    if finite[0].pos == "AUX" and not is_finite(last):
        return {}
    for noun, word in pairwise(part.words):
        following = part.sentence[min(word.index + 1, last.index)]
        is_after_noun = noun.pos == "NOUN" and noun.index > finite[0].index
        if is_after_noun and word.form == "article" and following.pos not in ("NOUN", "ADJ"):
            return {word: part.could_be(word, "PRON", "relative"), last: part.as_finite(last)}
    return {}


def particle(part: Part) -> Narrowing:
    """A preposition at the end of a clause belongs to its verb."""
    last = part.words[-1]
    is_missed = last.norm in part.lexicon.verbs.particles and last.form != "particle"
    return {last: part.tagging.only("particle")} if is_missed and part.finite_verbs else {}
