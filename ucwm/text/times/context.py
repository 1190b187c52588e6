"""Whether the sentence around some words lets them be a time, and not an amount or a name."""

from collections.abc import Sequence
from functools import cached_property
from unicodedata import category

from ucwm.text.language import Language
from ucwm.text.names import is_given_name
from ucwm.text.syntax import Sentence, Token
from ucwm.text.times.atoms import Atom
from ucwm.text.times.chart import Item

# The categories of fallbacks/time_rules.toml that are whole times. That file says what each needs.
SURE, LIKELY, NOTED = "<time>", "<likely_time>", "<noted_time>"
POSSIBLE, POSSIBLE_DATE = "<possible_time>", "<possible_date>"
PRESENT, LONE = "<present_time>", "<lone_time>"
TIMES = (SURE, LIKELY, NOTED, POSSIBLE, POSSIBLE_DATE, PRESENT, LONE)
_WHOLES = ("2", "3", "4", "5", "8", "10")


class Setting:
    def __init__(self, sentence: Sentence, atoms: Sequence[Atom], language: Language) -> None:
        self._sentence, self._atoms, self._language = sentence, atoms, language

    def allows(self, item: Item) -> bool:
        if self._mentions(f"vetoes.{item.rule}") or self._is_a_price(item):
            return False
        if self._listed(f"needs.{item.rule}"):
            return self._mentions(f"needs.{item.rule}") and not self.counts(item)
        if item.symbol == SURE and (self._is_recipient_and_count(item) or self._is_label(item)):
            return False
        if item.symbol == SURE:
            return not (self._ends_in_bare_hour(item) and self.counts(item))
        if item.symbol == LONE:
            is_amount = self._may_be_a_fraction(item) and not self._sentence.is_question
            return self._stands_alone(item) and not is_amount
        if item.symbol == PRESENT:
            # At the start of a sentence, "now" only leads on.
            return item.start > 0 and self._is_still_to_be_done(item)
        if not self._suits(item):
            return False
        if _ends_with(item, "year"):
            # In "In 2019 sales rose" the noun begins the clause.
            return item.start == 0 or not self.counts(item)
        return not (self._is_measuring or self.counts(item))

    def counts(self, item: Item) -> bool:
        """Whether its last word is a number that counts what follows: "at 5 shops"."""
        following = self._following(item)
        if following is None:
            return False
        if following.pos == "PROPN":
            # "The 15th Battalion", but "on the 15th Ann left".
            return self._atoms[item.start].token.pos == "DET"
        return following.pos in ("NOUN", "ADJ", "NUM") or following.norm in self._listed("counted")

    def _suits(self, item: Item) -> bool:
        if item.symbol == NOTED:
            return not self._lacks_an_object
        if item.symbol == POSSIBLE_DATE or self._may_be_a_fraction(item):
            return self._is_scheduling or self._mentions("dating")
        return item.symbol != POSSIBLE or self._is_scheduling

    def _may_be_a_fraction(self, item: Item) -> bool:
        """Or a mark: "3/4" and "9/10", but neither "4/3" nor "9/11"."""
        match [atom.text for atom in self._atoms[item.start : item.end]]:
            case [part, "/", whole]:
                return int(part) <= int(whole) and whole in _WHOLES and not part.startswith("0")
        return False

    def _is_recipient_and_count(self, item: Item) -> bool:
        """As in "I gave June 3 books", where a verb leads to the month and a plural follows."""
        if set(item.fields) != {"month", "day"} or item.end - item.start != 2 or not item.start:
            return False
        before, month, day = (atom.token for atom in self._atoms[item.start - 1 : item.end])
        is_counting = day.text.isdigit() and any(
            phrase.is_plural and not phrase.is_time and day in phrase.tokens[:-1]
            for phrase in self._sentence.phrases
        )
        return is_counting and before.pos == "VERB" and is_given_name(month.text)

    def _is_a_price(self, item: Item) -> bool:
        before = self._atoms[item.start - 1] if item.start else None
        is_signed = before is not None and category(before.text[-1]) == "Sc"
        return is_signed and self._atoms[item.start].text[0].isdigit()

    def _is_label(self, item: Item) -> bool:
        """As in "Year 4 this afternoon", where the number belongs to the noun before it."""
        first = self._atoms[item.start].token
        labelled = self._sentence.tokens[first.index - 1].norm if first.index else ""
        return (
            "is_bare" in item.fields and first.pos == "NUM" and labelled in self._listed("labelled")
        )

    def _ends_in_bare_hour(self, item: Item) -> bool:
        return _ends_with(item, "is_bare") and self._atoms[item.end - 1].token.pos == "NUM"

    def _stands_alone(self, item: Item) -> bool:
        """With nothing around it but words such as "how about"."""
        telling = self._telling_places
        return not telling or item.start <= telling[0] <= telling[-1] < item.end

    def _is_still_to_be_done(self, item: Item) -> bool:
        """As in "call me now", where nothing that it describes follows the word."""
        sentence, following = self._sentence, self._following(item)
        if following and following.pos not in ("PUNCT", "ADP", "CCONJ", "SYM", "INTJ"):
            return False
        if any(clause.tense == "past" or clause.is_perfect for clause in sentence.clauses):
            return False
        if any(clause.is_copular for clause in sentence.clauses):
            return sentence.is_question and self._is_scheduling
        events = [found for found in sentence.happenings if found.kind == "event"]
        return any(found.modality != "asserted" or self._is_scheduling for found in events)

    def _following(self, item: Item) -> Token | None:
        """The next word, unless it is one that may follow any time."""
        token = self._atoms[item.end].token if item.end < len(self._atoms) else None
        return None if token is None or token.norm in self._listed("uncounted") else token

    @cached_property
    def _telling_places(self) -> list[int]:
        framing = self._listed("framing")
        return [
            at
            for at, atom in enumerate(self._atoms)
            if atom.token.pos != "PUNCT" and atom.token.norm not in framing
        ]

    @cached_property
    def _lacks_an_object(self) -> bool:
        """Whether a verb may take a bare number as the things that it acts on."""
        return any(
            not clause.is_copular
            and clause.lemma not in self._listed("objectless")
            and (clause.object is None or clause.object.head.pos == "NUM" or clause.object.is_time)
            and clause.subject is not None
            for clause in self._sentence.clauses
        )

    @cached_property
    def _is_scheduling(self) -> bool:
        has_event_noun = any(found.phrase for found in self._sentence.happenings)
        return has_event_noun or self._mentions("scheduling")

    @property
    def _is_measuring(self) -> bool:
        return self._mentions("measuring") and not self._is_scheduling

    @cached_property
    def _words(self) -> set[str]:
        return {word for token in self._sentence.tokens for word in (token.norm, token.lemma)}

    def _mentions(self, key: str) -> bool:
        listed = self._listed(key)
        return bool(listed) and not self._words.isdisjoint(listed)

    def _listed(self, key: str) -> frozenset[str]:
        return self._language.words("time_context", key)


def _ends_with(item: Item, part: str) -> bool:
    return part in item.fields or bool(getattr(item.fields.get("end"), part, None))
