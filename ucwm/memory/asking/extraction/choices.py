"""Every answer that a question could be given, unknown too, each with its features."""

from dataclasses import replace
from typing import Any, NamedTuple

from ucwm.memory.asking.extraction import features
from ucwm.memory.asking.extraction.candidate import Candidate
from ucwm.memory.asking.extraction.features import Features
from ucwm.memory.asking.extraction.matching import Match, Matching, Message
from ucwm.memory.asking.extraction.phrases import adds_something, amounts_in, phrases_in
from ucwm.memory.asking.extraction.question import Question
from ucwm.memory.asking.extraction.times import times_in
from ucwm.memory.asking.inquiry import Inquiry, Telling, whole_of
from ucwm.memory.asking.parties import ME
from ucwm.memory.asking.words import has_cue, is_attribute
from ucwm.memory.wording import in_words
from ucwm.query.answer import Answer, Support
from ucwm.query.time import When
from ucwm.reason.units import MONEY, unit_named

_TIES_OF_NEWS, _LEAST_TIE = ("linked earlier", "corrects at once"), 0.15
_AMOUNTS = ("money", "measure", "length")


class Choice(NamedTuple):
    answer: Answer[Any]
    features: Features
    message: int
    """Its message's place among those that were read, the oldest first. -1 for unknown."""

    @property
    def is_looked_up(self) -> bool:
        return "is looked up" in self.features

    def may_update(self, other: "Choice") -> bool:
        """Whether its message is later, and has a word of the question or news of a match."""
        ties = ["message listed", *(_TIES_OF_NEWS if self.features.get("is news") else ())]
        is_tied = any(self.features.get(name, 0) >= _LEAST_TIE for name in ties)
        return is_tied and self.message > other.message


def choices_for(inquiry: Inquiry, lookup: str, looked_up: Answer[Any]) -> list[Choice]:
    """Unknown comes first, and last what the records gave for a `lookup`, if anything."""
    question = Question(inquiry)
    if not question.terms:
        return []
    given, cited = in_words(looked_up), [span.source_id for span in looked_up.evidence]
    matching = Matching(question, filter(inquiry.is_a_message, reversed(cited)))
    shared = features.of_question(matching) | {f"records give {lookup}": 1}
    shared["records are soft"] = looked_up.is_soft
    is_own = question.people == [ME] and has_cue("possessives", question.text)
    choices = [Choice(Answer(), shared | {"is unknown": 1}, -1)]
    by_records = Choice(looked_up, shared | {"is looked up": 1}, -1)
    for place, message in enumerate(matching.messages):
        of_message = shared | features.of_message(matching, message)
        of_message["is cited"] = message.source.source_id in cited
        may_answer = inquiry.may_answer(message.source) and (
            question.people != [ME] or inquiry.involves(whole_of(message.source), ME)
        )
        for match in message.matches:
            context = of_message | features.of_sentence(matching, message, match)
            span, found = match.telling.span, _candidates_in(question, message, match)
            if any(
                each.source_id == span.source_id and span.start <= each.start < span.end
                for each in looked_up.evidence
            ):
                by_records = Choice(looked_up, context | {"is looked up": 1}, place)
            is_anothers = is_own and context["is of another"]
            for candidate in found if may_answer and not is_anothers else ():
                own = features.of_candidate(matching, message, match, candidate, found)
                words = in_words(candidate.answer)
                own["agrees with records"] = bool(lookup) and (words in given or given in words)
                choices.append(Choice(candidate.answer, context | own, place))
    return choices + [by_records] * bool(lookup)


def _candidates_in(question: Question, message: Message, match: Match) -> list[Candidate]:
    telling, expects = match.telling, question.expects
    found: list[Candidate] = []
    if expects == "time":
        found += times_in(question, message, telling)
    elif expects in _AMOUNTS:
        found += amounts_in(question, telling)
    elif expects == "whether" and not has_cue("or", question.text):
        found += [Candidate("yes", Answer(value=True)), Candidate("no", Answer(value=False))]
    else:
        phrases = phrases_in(telling, is_place=expects == "where")
        is_choice = has_cue("or", question.text)
        found += (each for each in phrases if is_choice or adds_something(each, match))
    if expects in ("time", "where") and has_cue("calling_off", telling.span.text):
        found.append(Candidate("cancelled", When(status="cancelled")))
    support = Support(evidence=(telling.span,), is_soft=True)
    found = [each for each in found if _may_be_meant(question, each, telling)]
    answers = (e.answer if e.answer.evidence else replace(e.answer, support=support) for e in found)
    return [replace(each, answer=answer) for each, answer in zip(found, answers, strict=True)]


def _may_be_meant(question: Question, candidate: Candidate, telling: Telling) -> bool:
    """Not what is only supposed, nor what is plainly of another sort than was asked for."""
    clause = telling.sentence.clause_at(candidate.tokens[0].start) if candidate.tokens else None
    if clause and clause.mood == "hypothetical" and not clause.auxiliaries:
        return False
    words, unit = in_words(candidate.answer), unit_named(getattr(candidate.answer, "unit", None))
    if question.expects == "colour":
        return len(candidate.tokens) == 1 and is_attribute("colour", words)
    return not (question.expects == "length" and unit and unit.dimension == MONEY)
