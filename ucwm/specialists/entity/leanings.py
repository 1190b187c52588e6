"""What a passage as a whole suggests of a name that shows neither its type nor its gender."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property

from ucwm.contract.scene import Scene
from ucwm.specialists.entity.vocabulary import vocabulary_of
from ucwm.text.names import is_region
from ucwm.text.syntax import Clause, Phrase, Sentence, Token

_GENDERS = ("female", "male")
# In "Frei raised his hat" the pronoun tells more than in "Frei knew that he was late".
_IN_OWN_CLAUSE, _LATER = 2, 1


class Leanings:
    """Looks at each place where a name is the subject, also further ahead."""

    def __init__(self, scene: Scene) -> None:
        self._vocabulary, self._sentences = vocabulary_of(scene.language), scene.sentences
        self._acts = [
            (number, clause.subject, clause)
            for number, sentence in enumerate(scene.sentences)
            for clause in sentence.clauses
            if clause.subject and clause.subject.kind == "name"
        ]

    def is_person(self, name: str) -> bool:
        """Whether it smiles or sighs, or is a "who"."""
        return name.lower() in self._people and not is_region(name)

    def lead_of(self, gender: str, name: str) -> int:
        """By how much the pronouns after it favour this gender. Negative if they do the other."""
        votes = self._votes[name.lower()]
        return 2 * votes[gender] - votes.total()

    def gender_of(self, name: str) -> str | None:
        return next((gender for gender in _GENDERS if self.lead_of(gender, name) > 0), None)

    @cached_property
    def _people(self) -> set[str]:
        verbs, relatives = map(self._vocabulary.of_names, ("personal_verbs", "personal_relatives"))
        return {
            _key(name)
            for _, name, clause in self._acts
            if (clause.lemma in verbs and not clause.is_passive)
            or (clause.relativizer and clause.relativizer.head.norm in relatives)
        }

    @cached_property
    def _votes(self) -> defaultdict[str, Counter[str]]:
        votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for number, name, clause in self._acts:
            if not clause.is_subject_shared:
                votes[_key(name)].update(self._count(name, clause, number))
        return votes

    def _count(self, name: Phrase, clause: Clause, number: int) -> Counter[str]:
        votes: Counter[str] = Counter()
        for word in _words_about(name, list(self._sentences[number : number + 2])):
            gender = next(iter(self._vocabulary.readings.get(word.norm, ())), None)
            if gender in _GENDERS:
                votes[gender] += _IN_OWN_CLAUSE if word.start < clause.end else _LATER
        return votes


def _key(name: Phrase) -> str:
    return " ".join(word.text.lower() for word in name.core)


def _words_about(name: Phrase, stretch: list[Sentence]) -> Iterator[Token]:
    """The subjects, possessives and reflexives after it, up to the next name."""
    for sentence in stretch:
        subjects = {clause.subject.head for clause in sentence.clauses if clause.subject}
        for token in sentence.tokens:
            if token.start < name.end or token.is_quoted != name.head.is_quoted:
                continue
            if token.pos == "PROPN":
                return
            if token in subjects or token.form in ("possessive", "reflexive"):
                yield token
