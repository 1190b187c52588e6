"""Reads a question in English or German by its words. Questions are too terse for a parser.

What is recognised is taken out: the time, the question word, the people, the kind of look-up.
The words that are left go into `about`, so that a question is never answered in part.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from ucwm.memory.asking.draft import Call, Lookup
from ucwm.memory.asking.inquiry import Inquiry
from ucwm.memory.asking.parties import Parties
from ucwm.memory.asking.words import has_cue, telling_words
from ucwm.memory.search.cues import times_in
from ucwm.memory.tables import pattern_of, patterns_of

_SAID: dict[str, Lookup] = {
    "number": "said_number",
    "when": "when",
    "where": "said_where",
    "who": "said_who",
    "whether": "said_whether",
    "what": "said_what",
}
# The question words that a predicate's value can answer, where "what" is not the only one.
_ASKED_BY = {
    "where": ("home", "origin", "employer", "school"),
    "when": ("birthday",),
    "age": ("age",),
    "who": ("employer", "name", "partner"),
    "number": (),
}
_WORDS_BEFORE_A_QUESTION_WORD = 2


def is_question(text: str) -> bool:
    """Also without a question mark."""
    words = plain(text)
    wanted = patterns_of("asking", "wanted")
    opens = any(wanted[key].match(words) for key in wanted if key != "whether")
    is_inverted = bool(pattern_of("asking", "inverted").match(words))
    is_one_clause = not re.search(r"[.!,]", text.strip())
    return text.rstrip().endswith("?") or (is_one_clause and (opens or is_inverted))


@dataclass(slots=True)
class Parts:
    wanted: str
    people: list[str]
    period: str
    is_former: bool
    words: str
    """All but the people and the time."""

    def call(self, lookup: Lookup, without: re.Pattern[str] | None = None, **fields: str) -> Call:
        words = without.sub(" ", self.words) if without else self.words
        if self.wanted:
            words = patterns_of("asking", "wanted")[self.wanted].sub(" ", words, count=1)
        person, other, *_ = [*self.people, "", ""]
        about = " ".join(telling_words(words))
        given = {"person": person, "other": other, "about": about, "period": self.period}
        return Call(lookup=lookup, **{**given, **fields})


def calls_for(inquiry: Inquiry) -> Iterator[Call]:
    parts = parts_of(inquiry.question, inquiry.now, inquiry.parties)
    cues = {
        key: pattern
        for key, pattern in patterns_of("asking", "lookups").items()
        if pattern.search(parts.words)
    }
    if has_cue("owed_to_me", inquiry.question) and parts.people[1:]:
        parts.people.reverse()
    yield from _about_sums(parts, cues)
    if "spent" in cues or ("owes" in cues and parts.wanted in ("number", "whether")):
        # One message's amount is not the sum.
        return
    yield from _about_facts(parts)
    yield from _about_plans(parts, cues)
    # "Sara works at Google" in some message doesn't show that she still does.
    is_of_a_fact = any(p.search(parts.words) for p in patterns_of("asking", "predicates").values())
    # "What is she into?" has no word left that a message could be asked to have.
    is_wordless = is_of_a_fact and has_cue("wordless", parts.words)
    if not (parts.is_former or is_wordless or (is_of_a_fact and parts.wanted == "whether")):
        yield from (calls := list(_about_things(parts, cues)))
        # The kind of answer says enough, in "when does the lease run out?".
        for call in (
            calls
            if parts.wanted in ("when", "where") and not (is_of_a_fact or inquiry.is_past)
            else ()
        ):
            nouns = " ".join(word for word in call.about.split() if word not in inquiry.verbs)
            if nouns not in ("", call.about):
                yield call.model_copy(update={"about": nouns})


def plain(question: str) -> str:
    text = " ".join(question.lower().replace("’", "'").split())
    text = re.sub(r"\b(what|when|where|who)'?s\b", r"\1 is", text)
    return " ".join(pattern_of("asking", "fillers").sub(" ", text).strip(" ,:?!.").split())


def parts_of(question: str, now: datetime, parties: Parties) -> Parts:
    lookups = patterns_of("asking", "lookups")
    is_past = any(
        p.search(plain(question)) for p in (pattern_of("asking", "past"), lookups["spent"])
    )
    question = pattern_of("asking", "the_present").sub(" ", question)
    times = times_in(question, now, ["past" if is_past else None])
    for words in times:
        question = question.replace(words, " ")
    # Dates are given in order to settle what "next week" means.
    period = max(times, key=lambda words: sum(map(str.isdigit, words)), default=None)
    text = plain(question)
    former = pattern_of("asking", "former")
    wanted = _first_wanted(text)
    people, words = parties.taken_from(former.sub(" ", text))
    label = times[period][0].label if period else ""
    return Parts(wanted, people, label, bool(former.search(text)), " ".join(words.split()))


def _first_wanted(text: str) -> str:
    found = [
        (match.start(), order, key)
        for order, (key, pattern) in enumerate(patterns_of("asking", "wanted").items())
        if (match := pattern.search(text))
    ]
    early = [
        entry
        for entry in found
        if entry[2] != "whether" and text.count(" ", 0, entry[0]) <= _WORDS_BEFORE_A_QUESTION_WORD
    ]
    return min(early or found, default=(0, 0, "what"))[2]


def _about_sums(parts: Parts, cues: dict[str, re.Pattern[str]]) -> Iterator[Call]:
    is_own = parts.people in ([], ["I"])
    if "owes" in cues and parts.wanted != "when":
        if parts.wanted == "who" and re.match(r"\w+ (?:\w+ )?(?:owes|schuldet)", parts.words):
            yield parts.call("owes", cues["owes"], person="", other="".join(parts.people[:1]))
        elif parts.wanted == "whether":
            asked = "settled" if has_cue("repaying", parts.words) else "anything"
            yield parts.call("owes", cues["owes"], predicate=asked)
        else:
            yield parts.call("owes", cues["owes"])
    if parts.wanted == "number" and is_own:
        call = parts.call("total", cues.get("spent") or cues.get("distance"))
        unit, _, doing = ("km", "", call.about) if "distance" in cues else call.about.partition(" ")
        if unit:
            yield call.model_copy(update={"predicate": unit, "about": doing})
    paying = cues.get("spent") or cues.get("cost")
    if paying and is_own and parts.wanted in ("number", "what"):
        yield parts.call("spent", paying, predicate="" if "spent" in cues else "once")


def _about_facts(parts: Parts) -> Iterator[Call]:
    predicates = patterns_of("asking", "predicates")
    found = {key: match[0] for key in predicates if (match := predicates[key].search(parts.words))}
    # "For a living" is not about living.
    named = [key for key in found if not any(found[key] in w != found[key] for w in found.values())]
    # In "which company is my job with?" the first is what is asked for.
    named.sort(key=lambda key: parts.words.index(found[key]))
    cue = re.compile("|".join(predicates[key].pattern for key in named) or "$")
    if parts.wanted == "where" and not named and has_cue("regions", parts.words):
        yield parts.call("facts", predicate="home")
    if parts.wanted == "age":
        yield parts.call("facts", predicate="age")
    elif parts.wanted == "whether":
        for key in named[:1]:
            yield parts.call("is_fact", predicates[key], predicate=key)
        if has_cue("eating", parts.words):
            yield parts.call("is_fact", pattern_of("asking", "eating"), predicate="diet")
        yield parts.call("is_fact")
    elif parts.wanted == "who" and not parts.people:
        for key in named[:1]:
            yield parts.call("whose_fact", predicates[key], predicate=key)
        yield parts.call("whose_fact")
    elif parts.people:
        fitting = [key for key in named if key in _ASKED_BY.get(parts.wanted, named)]
        fitting.sort(key=lambda key: key == "name")
        # "What can't she eat?" asks for an allergy, a diet or a dislike.
        for key in (key for key in fitting if found[key] == found[fitting[0]]):
            lookup: Lookup = "former_facts" if parts.is_former else "facts"
            yield parts.call(
                lookup, cue if parts.wanted == "what" else predicates[key], predicate=key
            )
        if parts.wanted == "who" and not parts.call("facts").about:
            yield parts.call("former_facts" if parts.is_former else "facts", predicate="name")
        elif parts.wanted == "what" and not parts.is_former:
            yield parts.call("facts")


def _about_plans(parts: Parts, cues: dict[str, re.Pattern[str]]) -> Iterator[Call]:
    if parts.wanted == "whether":
        yield parts.call("is_done", cues.get("tasks") or cues.get("done_tasks"))
        if "going_ahead" in cues and not has_cue("past", parts.words):
            yield parts.call("when", predicate="on")
    if parts.wanted not in ("what", "whether"):
        return
    if "done_tasks" in cues:
        yield parts.call("done_tasks", cues["done_tasks"])
    elif asking := cues.get("tasks") or cues.get("owes"):
        yield parts.call("tasks", asking)
    elif "agenda" in cues or (parts.period and parts.wanted == "what"):
        yield parts.call("agenda", cues.get("agenda"))


def _about_things(parts: Parts, cues: dict[str, re.Pattern[str]]) -> Iterator[Call]:
    if parts.wanted == "where":
        yield parts.call("where")
    elif parts.wanted == "number" and "cost" not in cues:
        yield parts.call("how_many")
    elif parts.wanted == "what" and pattern_of("asking", "inside").search(parts.words):
        yield parts.call("contents")
    if parts.wanted == "when":
        yield parts.call("when", cues.get("tasks"))
    elif "cost" in cues and parts.wanted in ("number", "what"):
        yield parts.call("said_number", cues["cost"], predicate="money")
    elif lookup := _SAID.get(parts.wanted):
        yield parts.call(lookup)
