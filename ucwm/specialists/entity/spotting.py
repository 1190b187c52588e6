"""Finds the mentions in a parsed sentence."""

from dataclasses import dataclass, replace

from ucwm.contract.scene import Scene
from ucwm.specialists.entity.discourse import Form, Mention, Traits
from ucwm.specialists.entity.emptiness import is_empty_it, names_nothing
from ucwm.specialists.entity.naming import is_code
from ucwm.specialists.entity.traits import name_traits, noun_traits, pronoun_traits
from ucwm.specialists.entity.vocabulary import Vocabulary
from ucwm.text.syntax import Clause, Phrase, Sentence
from ucwm.world.facets import GrammaticalRole


@dataclass(frozen=True, slots=True)
class _Slot:
    role: GrammaticalRole = "other"
    clause: Clause | None = None
    preposition: str | None = None


def form_of(phrase: Phrase, sentence: Sentence, vocabulary: Vocabulary) -> Form | None:
    """How a phrase mentions something. None if it doesn't."""
    if phrase.kind == "pronoun":
        is_empty = is_empty_it(phrase, sentence, vocabulary)
        return None if is_empty else vocabulary.pronoun_forms.get(phrase.head.norm)
    if phrase.kind == "coordination":
        is_joined = any(one.norm in vocabulary.of_phrases("joining") for one in phrase.tokens)
        return "group" if is_joined else None
    if phrase.kind == "number" or names_nothing(phrase, sentence, vocabulary):
        return None
    if any(happening.phrase is phrase for happening in sentence.happenings):
        return "event"
    return "name" if phrase.kind == "name" or _is_a_name(phrase, vocabulary) else "description"


def find_mentions(scene: Scene, number: int, vocabulary: Vocabulary) -> list[Mention]:
    """Those of the passage's sentence with this number. A group follows its members."""
    sentence = scene.sentences[number]
    slots = _slots(sentence)
    possessors = {phrase.possessor for phrase in sentence.phrases}
    joined = {member for phrase in sentence.phrases for member in phrase.conjuncts}
    found: dict[Phrase, Mention] = {}
    for phrase in sorted(sentence.phrases, key=lambda one: (one.end, bool(one.conjuncts))):
        form = form_of(phrase, sentence, vocabulary)
        conjuncts = [found[one] for one in phrase.conjuncts if one in found]
        if form is None or (form == "group" and not _are_things(conjuncts, phrase)):
            continue
        span = scene.source.span(*_edges(phrase))
        slot = slots.get(phrase) or _Slot(clause=_clause_around(phrase, sentence))
        mention = found[phrase] = Mention(
            span,
            " ".join(span.text.split()),
            form,
            role=slot.role,
            sentence=number,
            detail=f"{form}_phrase",
            phrase=phrase,
            clause=slot.clause,
            preposition=slot.preposition,
            conjuncts=conjuncts,
            voice=phrase.head.speaker or (None if phrase.head.is_quoted else scene.source.speaker),
            is_quoted=phrase.head.is_quoted,
            possessor=found.get(phrase.possessor) if phrase.possessor else None,
            is_possessor=phrase in possessors or phrase.head.form == "possessive",
            is_conjunct=phrase in joined,
        )
        _describe(mention, phrase, vocabulary)
    _add_trailing_owners(sentence, found, vocabulary)
    return list(found.values())


def _edges(phrase: Phrase) -> tuple[int, int]:
    core = phrase.core or (phrase.head,)
    return core[0].start, core[-1].end


def _is_a_name(phrase: Phrase, vocabulary: Vocabulary) -> bool:
    """A common noun that is used as a name: "bay 7", or with a capital inside a sentence."""
    head = phrase.head
    if is_code(phrase.core[-1].text) or (phrase.core[-1] is not head and len(phrase.core) > 1):
        return True
    # Where nouns have a gender they all have a capital, too.
    is_capitalised = head.text[0].isupper() and not vocabulary.has_grammatical_gender
    return is_capitalised and not phrase.possessor and head.index > 0


def _are_things(conjuncts: list[Mention], phrase: Phrase) -> bool:
    return len(conjuncts) == len(phrase.conjuncts) and all(c.form != "event" for c in conjuncts)


def _describe(mention: Mention, phrase: Phrase, vocabulary: Vocabulary) -> None:
    if mention.form == "pronoun":
        _read_pronoun(mention, phrase, vocabulary)
    elif mention.form == "name":
        traits = name_traits(mention.label, vocabulary, mention.preposition)
        if phrase.kind == "common":
            traits = noun_traits(phrase, vocabulary).filled_from(traits)
        number = "plural" if phrase.is_plural and phrase.determiner else "singular"
        mention.traits = replace(traits, number=number, grammatical_gender=phrase.gender)
    elif mention.form in ("group", "speakers"):
        mention.traits = Traits("group", number="plural")
    elif mention.is_pronoun:
        mention.traits = Traits("person", number="singular" if mention.form == "speaker" else None)
    else:
        mention.traits = noun_traits(phrase, vocabulary)


def _read_pronoun(mention: Mention, phrase: Phrase, vocabulary: Vocabulary) -> None:
    """Where one word is "she", "they" and "you", its capital and its verb tell which."""
    word, words = phrase.head, vocabulary.of_pronouns
    readings = vocabulary.readings[word.norm]
    is_subject = mention.role == "subject"
    is_polite = word.norm in words("polite") and word.text.istitle() and word.index > 0
    if is_polite or (is_subject and word.norm in words("addressee_as_subject")):
        mention.form, mention.traits = "addressee", Traits("person")
        return
    if is_subject and mention.clause and len(readings) > 1 and not mention.is_conjunct:
        is_plural = any(
            verb.is_plural for verb in (*mention.clause.auxiliaries, mention.clause.verb)
        )
        readings = tuple(one for one in readings if (one == "plural") == is_plural) or readings
    mention.readings, mention.traits = readings, pronoun_traits(readings, vocabulary)


def _slots(sentence: Sentence) -> dict[Phrase, _Slot]:
    """Each phrase's place in the clause where it stands. A conjunct shares its group's."""
    filled: list[tuple[Phrase | None, _Slot]] = []
    for clause in sorted(sentence.clauses, key=lambda one: one.link == "relative"):
        subject = None if clause.is_subject_shared else clause.subject
        filled += [
            (subject, _Slot("subject", clause)),
            (clause.object, _Slot("object", clause)),
            (clause.indirect_object, _Slot("indirect_object", clause)),
            (clause.agent, _Slot("adjunct", clause)),
            (clause.complement, _Slot("other", clause)),
            *((p.phrase, _Slot("adjunct", clause, p.preposition)) for p in clause.prepositionals),
        ]
    filled += [(p.phrase, _Slot("adjunct", None, p.preposition)) for p in sentence.prepositionals]
    slots: dict[Phrase, _Slot] = {}
    for phrase, slot in filled:
        for part in (phrase, *phrase.conjuncts) if phrase else ():
            slots.setdefault(part, slot)
    for phrase in sentence.phrases:
        if phrase.apposition_of in slots:
            slots.setdefault(phrase, slots[phrase.apposition_of])
    return slots


def _clause_around(phrase: Phrase, sentence: Sentence) -> Clause | None:
    around = (one for one in sentence.clauses if one.start <= phrase.start < one.end)
    return min(around, key=lambda clause: clause.end - clause.start, default=None)


def _add_trailing_owners(
    sentence: Sentence, found: dict[Phrase, Mention], vocabulary: Vocabulary
) -> None:
    for one in sentence.prepositionals:
        owned, owner = one.follows and found.get(one.follows), found.get(one.phrase)
        if owned and owner and one.preposition in vocabulary.of_phrases("owner_prepositions"):
            is_definite = one.phrase.tokens[0].norm in vocabulary.of_phrases("definite")
            if owned.form == "description" and (is_definite or owner.form == "name"):
                owned.possessor = owned.possessor or owner
