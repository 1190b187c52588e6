"""Answers a question: a model or the rules choose the calls, and code makes them."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import Any

from ucwm.contract.calls import ModelCall
from ucwm.llm import ModelSession
from ucwm.memory.asking import facts, plans, said, things
from ucwm.memory.asking.draft import Call, Calls, Lookup
from ucwm.memory.asking.extraction.choices import Choice, choices_for
from ucwm.memory.asking.extraction.ranker import shipped_ranker
from ucwm.memory.asking.extraction.times import lacks_the_hour
from ucwm.memory.asking.inquiry import InDoubtError, Inquiry
from ucwm.memory.asking.rules import calls_for
from ucwm.query.answer import Answer
from ucwm.world.errors import InputError

_LONGEST_QUESTION = 500

_LOOKUPS: dict[Lookup, Callable[[Inquiry, Call], Answer[Any]]] = {
    "facts": facts.current,
    "former_facts": facts.former,
    "whose_fact": facts.whose,
    "is_fact": facts.whether,
    "tasks": plans.tasks,
    "done_tasks": plans.tasks,
    "is_done": plans.is_done,
    "agenda": plans.agenda,
    "when": plans.when,
    "spent": things.spent,
    "total": things.total,
    "owes": things.owes,
    "how_many": things.how_many,
    "where": things.where,
    "contents": things.contents,
    "said_what": said.attribute,
    "said_who": said.reply,
    "said_where": said.reply,
    "said_number": said.reply,
    "said_whether": lambda _inquiry, _call: Answer(),
}
# What many messages add up to is not weighed against the words of one.
_SUMMARIES = ("spent", "total", "owes", "tasks", "done_tasks", "agenda", "former_facts", "contents")
# The look-ups that the words of a message may answer, each with its question word.
_OPEN_TO_WORDS: dict[Lookup, str] = {
    "said_what": "what",
    "said_who": "who",
    "said_where": "where",
    "said_number": "how much",
    "said_whether": "is",
    "when": "when",
}


def answer(inquiry: Inquiry, session: ModelSession | None) -> Answer[Any]:
    question = inquiry.question
    if not question.strip() or len(question) > _LONGEST_QUESTION or not inquiry.world.sources:
        return Answer()
    settled, choices = weighed_or_settled(inquiry, session)
    return shipped_ranker().choose(choices) if choices else settled


def weighed_or_settled(
    inquiry: Inquiry, session: ModelSession | None
) -> tuple[Answer[Any], list[Choice]]:
    """What the records give, and the choices to weigh it against. With none, it stands."""
    by_model = _chosen_by_model(inquiry, session)
    calls = [*by_model, *calls_for(inquiry)]
    try:
        lookup, found = _looked_up(inquiry, calls)
    except InDoubtError:
        return Answer(), []
    if lookup == "when" and lacks_the_hour(inquiry.question, found):
        lookup, found = "", Answer()
    call = next((call for call in calls if call.lookup in _OPEN_TO_WORDS), None)
    if call is None or lookup in _SUMMARIES:
        return found, []
    if call in by_model:
        # The question may be in another language than the messages.
        words = (_OPEN_TO_WORDS[call.lookup], call.person, call.other, call.about, call.period)
        inquiry = replace(inquiry, question=" ".join(filter(None, words)))
    return found, choices_for(inquiry, lookup, found)


def _looked_up(inquiry: Inquiry, calls: list[Call]) -> tuple[str, Answer[Any]]:
    """The first look-up that has a value, with it."""
    for call in calls:
        try:
            found = _LOOKUPS[call.lookup](inquiry, call)
        except InputError:
            # A name that fits several, or a period that is none.
            continue
        # Several currencies, and a cancelled plan, have no value and are answers all the same.
        is_valueless = getattr(found, "by_unit", None) or getattr(found, "status", None)
        if found.value is not None or is_valueless:
            return call.lookup, found
    return "", Answer()


def _chosen_by_model(inquiry: Inquiry, session: ModelSession | None) -> list[Call]:
    if session is None:
        return []
    languages = sorted({source.lang for source in islice(inquiry.world.recent_sources(), 50)})
    call: ModelCall[Any] = ModelCall(
        "ask", Calls, inquiry.question, notes={"language of the messages": languages}
    )
    [reply] = session.ask([call])
    return [chosen for _, draft in reply.answers for chosen in draft.calls]
