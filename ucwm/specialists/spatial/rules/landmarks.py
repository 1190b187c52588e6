"""Finds the phrases that may be places, each with the words that relate something to it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ucwm.contract.draft import Quote
from ucwm.contract.scene import Scene
from ucwm.reason.space.sizes import Size
from ucwm.specialists.spatial.draft import SITING, Relation
from ucwm.specialists.spatial.rules.noun_classes import Nature, nature_of
from ucwm.specialists.spatial.vocabulary import Cue, Vocabulary, vocabulary_of
from ucwm.text.postal import is_postal_address
from ucwm.text.syntax import Phrase, Sentence, Token
from ucwm.text.times import time_stretches

_AT = Cue("", ("at_location",))
_NOUN_MARKS = ("det", "case", "nmod:poss", "amod", "compound")
_SIDES: tuple[Relation, ...] = ("left_of", "right_of")


@dataclass(frozen=True, slots=True, eq=False)
class Landmark:
    cue: Cue
    first: Token
    last: Token
    places: tuple[Quote, ...]
    """Several for "between A and B". None for "there" and for "on the left"."""
    nature: Nature
    phrase: Phrase | None = None
    """None for an adverb such as "upstairs"."""
    viewpoint: Quote = field(default_factory=Quote)
    has_fused_article: bool = False
    """As in the German "im"."""

    @property
    def is_known_place(self) -> bool:
        if self.nature.sort != "name":
            return self.nature.is_place
        # With an article it is as often a body or a work: "in the Territorial Army".
        has_article = self.phrase is not None and self.phrase.determiner is not None
        is_doubtful = self.cue.relation == "on" or (self.cue.relation == "inside" and has_article)
        return not (is_doubtful or self.cue.is_weak)

    @property
    def is_far_flung(self) -> bool:
        """Whether it is, or may be, a town or a country."""
        return self.nature.sort == "name" or (self.nature.size or 0) >= Size.TOWN

    def may_be_goal(self, vocabulary: Vocabulary) -> bool:
        """Where case tells a goal from a setting, and the article leaves the case open."""
        is_dative = self.phrase is not None and self.phrase.case == "dative"
        return self.cue.words in vocabulary.words("two_way_cues") and not is_dative

    @property
    def is_plausible(self) -> bool:
        """Whether it is a place where the verb leads one to expect a place."""
        if self.cue.relation == "carried_by":
            return self.nature.sort == "person"
        if self.nature.sort == "person":
            return self.cue.relation not in SITING and not self.cue.is_weak
        if self.cue.is_weak and self.cue.relation != "between":
            return self.nature.is_place
        is_bare = self.phrase is not None and _is_bare(self.phrase.members[0])
        is_no_place = self.nature.sort in ("unknown", "portable")
        lacks_article = is_bare and not self.has_fused_article
        return not (is_no_place and lacks_article and self.cue.relation in SITING)


def find_landmarks(sentence: Sentence, scene: Scene) -> list[Landmark]:
    """In reading order. Times and abstractions are left out."""
    return scene.once(_by_sentence)[sentence]


def _by_sentence(scene: Scene) -> dict[Sentence, list[Landmark]]:
    return {sentence: _find(sentence, scene) for sentence in scene.sentences}


def _find(sentence: Sentence, scene: Scene) -> list[Landmark]:
    vocabulary = vocabulary_of(scene.language)
    widest: dict[int, Phrase] = {}
    for phrase in sorted(sentence.phrases, key=lambda phrase: len(phrase.tokens)):
        widest[phrase.tokens[0].index] = phrase
    found: list[Landmark] = []
    # From the end, so that "the way" in "on the way to the station" is seen to be part of a cue.
    for phrase in (widest[index] for index in sorted(widest, reverse=True)):
        if not found or phrase.tokens[0].index < found[-1].first.index:
            found += _landmark(phrase, sentence, scene, vocabulary)
    found = [
        landmark
        for landmark in found
        if landmark.nature.sort != "abstract" and not _is_time(landmark, sentence, scene)
    ]
    found += [
        adverb
        for adverb in _adverbs(sentence, scene, vocabulary)
        if not any(landmark.first is adverb.first for landmark in found)
    ]
    return sorted(found, key=lambda landmark: landmark.first.index)


def object_landmark(phrase: Phrase, relation: Relation, scene: Scene) -> Landmark:
    """A place that no preposition leads to, as in "entered the room"."""
    places = tuple(map(scene.mention, phrase.members))
    first, last = phrase.tokens[0], phrase.tokens[-1]
    return Landmark(Cue("", (relation,)), first, last, places, nature_of(phrase, scene), phrase)


def _landmark(
    phrase: Phrase, sentence: Sentence, scene: Scene, vocabulary: Vocabulary
) -> Iterator[Landmark]:
    end = phrase.tokens[0].index
    if not end or sentence.tokens[end - 1].norm not in vocabulary.last_words:
        return
    before = sentence.tokens[max(0, end - vocabulary.longest_cue) : end]
    words = [token.norm for token in before]
    words[-1:] = [vocabulary.contractions.get(word, word) for word in words[-1:]]
    for at, first in enumerate(before):
        if cue := vocabulary.cues.get(" ".join(words[at:])):
            address = _address_after(phrase, sentence)
            nature = nature_of(address or phrase, scene)
            members = [address] if address else _alike(phrase, cue, nature, scene)
            places = tuple(map(scene.mention, members))
            is_fused = before[-1].norm in vocabulary.contractions
            landmark = Landmark(
                cue, first, phrase.tokens[-1], places, nature, phrase, has_fused_article=is_fused
            )
            yield _side(landmark, phrase, scene) or _refined(landmark, phrase, sentence, scene)
            return


def _address_after(place: Phrase, sentence: Sentence) -> Phrase | None:
    """In "at our office, 45 Harbour Street" the address says best where it is."""
    following = sentence.tokens[place.head.index + 1 :][:2]
    if len(following) < 2 or following[0].norm not in ",(:" or not is_postal_address(following[1]):
        return None
    return next((phrase for phrase in sentence.phrases if phrase.core == (following[1],)), None)


def _alike(phrase: Phrase, cue: Cue, nature: Nature, scene: Scene) -> Iterator[Phrase]:
    """Of "in Sudan and a free press", only the first is a place."""
    for member in phrase.members:
        is_same = member.head is phrase.head or cue.relation == "between" or not nature.is_place
        if is_same or nature_of(member, scene).sort in (nature.sort, "name"):
            yield member


def _is_no_place(landmark: Landmark, phrase: Phrase, sentence: Sentence, scene: Scene) -> bool:
    """ "Under the weather", "the work on it", "in the CPA", "vor dem Gespräch"."""
    cue, head, words = landmark.cue, phrase.head, scene.language.words
    nouns = (head.norm, " ".join(word.norm for word in phrase.core))
    if any(f"{cue.words} {noun}" in words("spatial", "fixed_phrases") for noun in nouns):
        return True
    if cue.words in words("grammar", "approximators") and phrase.tokens[0].pos == "NUM":
        return True
    if cue.relation == "below" and phrase.kind == "name" and not phrase.determiner:
        # A table is booked under a name, and one serves under a captain.
        return True
    if "@" in head.text or scene.source.text.startswith("=", head.end):
        return True
    if head.norm in words("spatial", "position_words"):
        return _is_bare(phrase)
    if head.lemma in words("places", "occasions"):
        return cue.words not in words("spatial", "attending_cues") and cue.relation != "on_path"
    is_event = cue.words in words("events", "time_prepositions") and any(
        found.phrase is phrase for found in sentence.happenings
    )
    is_body = landmark.nature.sort == "name" and phrase.name_type == "organisation"
    is_title = phrase.kind == "name" and head.is_quoted and not landmark.first.is_quoted
    return is_event or ((is_body or is_title) and cue.relation == "inside" and cue.is_static)


def _side(landmark: Landmark, phrase: Phrase, scene: Scene) -> Landmark | None:
    """ "On my left" is left of me, as I see it."""
    if landmark.cue.relation not in SITING or landmark.cue.heading == "sources":
        return None
    for side in _SIDES:
        if phrase.head.norm in scene.language.words("spatial", f"sides.{side}"):
            owner = scene.mention(phrase.possessor) if phrase.possessor else Quote()
            return replace(
                landmark,
                cue=Cue(landmark.cue.words, (side,)),
                places=(owner,) if owner else (),
                nature=Nature("place"),
                viewpoint=owner,
            )
    return None


def _refined(landmark: Landmark, phrase: Phrase, sentence: Sentence, scene: Scene) -> Landmark:
    """Lets the noun settle what the preposition leaves open."""
    cue, nature = landmark.cue, landmark.nature
    if _is_no_place(landmark, phrase, sentence, scene):
        return replace(landmark, nature=Nature("abstract"))
    senses = vocabulary_of(scene.language).words
    if cue.words in senses("two_way_cues") and phrase.case == "accusative":
        cue = replace(cue, heading="goals")
        landmark = replace(landmark, cue=cue)
    if cue.relation == "on" and nature.is_roomy:
        return replace(landmark, cue=replace(cue, relations=("at_location",)))
    if cue.relation == "on" and phrase.head.lemma in scene.language.words("places", "boarded"):
        return replace(landmark, cue=replace(cue, relations=("inside",)))
    if cue.relation == "at_location" and _is_premises(phrase, scene):
        return replace(landmark, nature=Nature("place", Size.SITE))
    if nature.sort == "person" and cue.words in senses("second_senses.carried_by"):
        return replace(landmark, cue=Cue(cue.words, ("carried_by",)))
    if f"{cue.words} {phrase.head.norm}" in senses("second_senses.at_location"):
        return replace(landmark, cue=Cue(cue.words, ("at_location",)))
    following = sentence.tokens[phrase.tokens[-1].index + 1 :][:1]
    if nature.sort == "person" and any(token.form == "genitive" for token in following):
        # "At Luigi's" is a place that goes by its owner's name.
        premises = scene.quote(phrase.tokens[0], following[0])
        return replace(landmark, nature=Nature("place"), places=(premises,), last=following[0])
    return landmark


def _adverbs(sentence: Sentence, scene: Scene, vocabulary: Vocabulary) -> Iterator[Landmark]:
    for token in sentence.tokens:
        # The predicate of "I'm home" has no article and no preposition.
        is_bare = not sentence.children(token, *_NOUN_MARKS)
        is_predicate = is_bare and any(clause.predicate is token for clause in sentence.clauses)
        if not (is_predicate or token.pos in ("ADV", "PART")) or token.form == "expletive":
            continue
        is_named = token.norm in vocabulary.words("place_adverbs")
        if not is_named and token.norm not in vocabulary.words("place_pronouns"):
            continue
        if any(phrase.start == token.end + 1 and not phrase.is_time for phrase in sentence.phrases):
            continue
        previous = sentence.tokens[token.index - 1]
        if token.index and (previous.form in ("possessive", "genitive") or previous.norm == "'"):
            continue
        if is_named:
            yield Landmark(_AT, token, token, (scene.quote(token),), Nature("place"))
        else:
            yield Landmark(_AT, token, token, (), Nature("unknown"))


def _is_premises(phrase: Phrase, scene: Scene) -> bool:
    """ "At the dentist", "at her sister's place"."""
    noun, words = phrase.head.lemma, scene.language.words
    is_home = phrase.possessor is not None and noun in words("places", "homes")
    return is_home or noun in words("places", "trades")


def _is_time(landmark: Landmark, sentence: Sentence, scene: Scene) -> bool:
    head = landmark.phrase.head if landmark.phrase else landmark.last
    stretches = time_stretches(sentence, scene.language)
    return any(stretch.start <= head.start < stretch.end for stretch in stretches)


def _is_bare(phrase: Phrase) -> bool:
    """Without an article, a noun after "in" is seldom a place: "in trouble", "on hold"."""
    is_numbered = phrase.tokens[-1].pos == "NUM"
    return phrase.kind == "common" and len(phrase.tokens) == len(phrase.core) and not is_numbered
