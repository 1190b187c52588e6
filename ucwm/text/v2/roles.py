"""Tells subject from objects by case, then agreement, then order."""

from dataclasses import dataclass

from ucwm.text.chunks import Chunk, phrase_of
from ucwm.text.lexicon import Lexicon, union
from ucwm.text.syntax import Case, Clause, Phrase
from ucwm.text.v2.inflection import Reading, inflection_of, settle

_TENSED = ("present", "past", "modal")


@dataclass(slots=True)
class Roles:
    possible: dict[Phrase, frozenset[Reading]]
    lexicon: Lexicon

    def _cases(self, phrase: Phrase) -> set[Case]:
        return {reading.case for reading in self.possible[phrase]}

    def _fix(self, phrase: Phrase, case: Case) -> Phrase:
        fitting = frozenset(reading for reading in self.possible[phrase] if reading.case == case)
        self.possible[phrase] = fitting or self.possible[phrase]
        settle(phrase, self.possible[phrase])
        return phrase

    def candidates(self, clause: Clause, chunks: list[Chunk]) -> list[Phrase]:
        """The phrases that may have a role. A genitive becomes the possessor of the one before."""
        found: list[Phrase] = []
        for at, chunk in enumerate(chunks):
            if not isinstance(chunk, Phrase) or chunk.apposition_of:
                continue
            before = phrase_of(chunks[at - 1]) if at else None
            if before and self._is_genitive(chunk, before, clause, is_first=not found):
                before.possessor = before.possessor or self._fix(chunk, "genitive")
            elif not self._is_adverbial(chunk, clause, is_first=at == 0):
                found.append(chunk)
        return found

    def _is_genitive(
        self, phrase: Phrase, before: Phrase, clause: Clause, *, is_first: bool
    ) -> bool:
        cases = self._cases(phrase)
        if "genitive" not in cases or phrase.kind == "pronoun":
            return False
        if cases == {"genitive"}:
            return True
        if before.kind == "pronoun" or (before.kind == "name" and "dative" in cases):
            return False
        if "nominative" in cases and is_first and phrase.start > clause.start:
            return False
        verbs = self.lexicon.verbs
        wants_dative = clause.lemma in union(verbs.dative, verbs.ditransitive)
        return not (
            "dative" in cases
            and wants_dative
            and before.start > clause.start
            and before.case != "dative"
        )

    def _is_adverbial(self, phrase: Phrase, clause: Clause, *, is_first: bool) -> bool:
        if phrase.kind == "number":
            is_year = len(phrase.head.text) == 4 and phrase.head.text.isdigit()
            return phrase.is_time or is_year or phrase.head.text.endswith(".")
        if not phrase.is_time:
            return False
        is_subject = self._cases(phrase) == {"nominative"} or (is_first and clause.is_copular)
        return not is_subject and clause.lemma not in self.lexicon.verbs.spending

    def take_subject(self, clause: Clause, phrases: list[Phrase], *, may_share: bool) -> None:
        """Takes the subject out of the phrases. With `may_share`, only a sure one."""
        finite = next(
            (word for word in (*clause.auxiliaries, clause.verb) if word.form in _TENSED), None
        )
        if finite is None:
            return
        is_plural = inflection_of(self.lexicon.language).is_plural_verb(finite)
        finite.is_plural = is_plural
        options = [phrase for phrase in phrases if "nominative" in self._cases(phrase)]
        agreeing = [phrase for phrase in options if self._agreeing(phrase, is_plural)]
        sure = [phrase for phrase in agreeing if self._cases(phrase) == {"nominative"}]
        if may_share:
            agreeing = options = [
                phrase for phrase in agreeing if phrase in sure or phrase.head.form == "personal"
            ]
        pronouns = [phrase for phrase in sure + agreeing[:2] if phrase.head.form == "personal"]
        if agreeing and agreeing[0].kind == "name":
            pronouns = [phrase for phrase in pronouns if phrase in sure]
        verbs = self.lexicon.verbs
        empty = [phrase for phrase in agreeing if phrase.head.norm in verbs.expletives]
        pronouns = [phrase for phrase in pronouns if phrase not in empty]
        if clause.lemma in verbs.existential and len(phrases) == 2:
            pronouns += empty
        elif clause.lemma in verbs.intransitive and len(agreeing) > 1:
            agreeing = [phrase for phrase in agreeing if phrase not in empty]
        ordered = agreeing if clause.is_copular else [*pronouns, *sure, *agreeing]
        if subject := next(iter([*ordered, *options]), None):
            self.possible[subject] = self._agreeing(subject, is_plural) or self.possible[subject]
            clause.subject = self._fix(subject, "nominative")
            phrases.remove(subject)

    def _agreeing(self, phrase: Phrase, is_plural: bool) -> frozenset[Reading]:
        return frozenset(
            reading
            for reading in self.possible[phrase]
            if reading.case == "nominative" and (reading.agreement == "plural") == is_plural
        )

    def take_objects(self, clause: Clause, phrases: list[Phrase]) -> None:
        verbs = self.lexicon.verbs
        is_linking = clause.is_copular or clause.lemma in verbs.linking
        direct: Case = "nominative" if is_linking else "accusative"
        directs = [phrase for phrase in phrases if direct in self._cases(phrase)]
        datives = [phrase for phrase in phrases if "dative" in self._cases(phrase)]
        dative = next((phrase for phrase in datives if phrase not in directs), None)
        takes_no_object = clause.lemma in verbs.dative or (
            bool(datives)
            and datives[0].kind == "pronoun"
            and (clause.is_passive or clause.lemma in verbs.speech)
        )
        if dative is None and datives:
            first = datives[0]
            has_second = any(phrase.start > first.start for phrase in directs)
            is_receiver = clause.lemma in verbs.ditransitive or first.head.form in (
                "personal",
                "reflexive",
            )
            dative = first if (has_second and is_receiver) or takes_no_object else None
        if dative:
            clause.indirect_object = self._fix(dative, "dative")
        found = next((phrase for phrase in directs if phrase is not dative), None)
        if found and is_linking:
            clause.complement = self._fix(found, direct)
        elif found and not clause.is_passive and clause.lemma not in verbs.intransitive:
            clause.object = self._fix(found, direct)
