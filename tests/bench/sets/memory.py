"""Recall among a person's messages, beside plain BM25; and `ask`.

The first people of a public set are its tuning part. `lives` and `chats` were written and
labelled by a model that had not seen the code. A set whose name ends in `-models` uses
`LocalEmbedder` and `LocalReranker`.
"""

import json
import re
from contextlib import contextmanager
from fractions import Fraction
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from ucwm import Memory
from ucwm.memory.search.terms import stems_of
from ucwm.memory.wording import in_words
from ucwm.people.models import LocalEmbedder, LocalReranker
from ucwm.query.tasks import Task

_TUNING_PEOPLE = {"memora": 3, "lifebench": 1}
_TOTALS = ("category_total", "total_amount", "total_steps")
_FIRST = 10


def score_recall(trial):
    name, _, with_models = trial.name.partition("-")
    trial.name = name
    for row in trial.each(_people(trial)):
        ids, baseline = {message["id"] for message in row["messages"]}, _bm25(row["messages"])
        with _memory_of(trial, row, **(_models() if with_models else {})) as memory:
            for question in row["questions"]:
                text, now = question["question"], question.get("now") or row["messages"][-1]["now"]
                if evidence := ids.intersection(question["evidence"]):
                    items = memory.recall(text, now=now)
                    cited = [source_id for item in items for source_id in item.source_ids]
                    for who, found in (("recall", cited), ("BM25", baseline(text))):
                        share = len(evidence.intersection(found[:_FIRST])) / len(evidence)
                        trial.tally.mean(f"evidence in the first ten: {who}", share)
                    if lacking := evidence.difference(cited[:_FIRST]):
                        trial.tally.miss(row, f"{text} {sorted(lacking)[:_FIRST]}")
                if name == "memora" and not with_models:
                    _score_total(trial, row, question, memory)


def _people(trial):
    if trial.name not in _TUNING_PEOPLE:
        paths = sorted((Path(__file__).parent.parent / trial.name).glob(f"{trial.part}*.json"))
        return [{"id": path.stem, **json.loads(path.read_text(encoding="utf-8"))} for path in paths]
    rows, count = trial.all_rows(), _TUNING_PEOPLE[trial.name]
    return rows[:count] if trial.part == "tuning" else rows[count:]


def _score_total(trial, row, question, memory):
    answer = question["answer"]
    if (total := next((answer[key] for key in _TOTALS if key in answer), None)) is None:
        return
    value = memory.ask(question["question"], now=question["now"]).value
    is_exact = isinstance(value, Fraction) and abs(value - total) < 0.005
    trial.tally.share("ask, totals: right", is_exact)
    trial.tally.share("ask, totals: wrong", value is not None and not is_exact)
    if not is_exact:
        trial.tally.miss(row, f"{question['question']} {total:.2f}, not {value and float(value)}")


def score_life(trial):
    """Two weeks of one person's messages, with questions."""
    for row in trial.each(_people(trial)):
        with _memory_of(trial, row, time_zone="Europe/Berlin") as memory:
            for question in row["questions"]:
                _score_question(trial, row, question, memory)


def _score_question(trial, row, question, memory):
    text, now = question["question"], question["now"]
    answer = memory.ask(text, now)
    reply = in_words(answer)
    is_answered = is_right(answer, question)
    trial.tally.share("ask: right", is_answered)
    trial.tally.share("ask: wrong", not is_answered and reply != "unknown")
    if not is_answered:
        trial.tally.miss(row, f"{text} {question['answer']}, not {reply}")
    if question["answer"]:
        recalled = memory.recall(text, limit=30, max_chars=1500, now=now)
        cited = {source_id for item in recalled for source_id in item.source_ids}
        # The day on which it was said is no answer. A sum is there if all its parts are.
        words = " ".join(item.text.partition(": ")[2] for item in recalled)
        is_there = _holds(words, question) or cited.issuperset(question["evidence"])
        trial.tally.share("recall: the answer, or all its evidence, in 1,500 characters", is_there)
        if not is_there:
            trial.tally.miss(row, f"not recalled: {text} {set(question['evidence']) - cited}")


def is_right(answer, question):
    """A task that is listed though it is done makes the list wrong."""
    reply, wanted = in_words(answer), question["answer"]
    items = answer.value if question.get("all") and isinstance(answer.value, tuple) else ()
    has_too_many = sum(isinstance(item, Task) for item in items) > len(wanted)
    return _holds(reply, question) and not has_too_many if wanted else reply == "unknown"


def _holds(reply, question):
    found = [_has(reply, answer) for answer in question["answer"]]
    return all(found) if question.get("all") else any(found)


def _has(reply, answer):
    if not isinstance(answer, str):
        numbers = re.findall(r"(?<![\d:-])\d+(?:\.\d+)?(?![\d:-])", reply)
        return any(abs(float(number) - answer) < 0.005 for number in numbers)
    if re.match(r"\d{4}-\d\d", answer):
        return answer.replace("T", " ") in reply.replace("T", " ")
    wanted = ((set(stems_of(answer, lang)), set(stems_of(reply, lang))) for lang in ("en", "de"))
    is_word = re.search(rf"(?i)(?:(?<!\w)|(?<=\dT)){re.escape(answer)}(?!\w)", reply)
    return bool(is_word) or any(stems and stems <= said for stems, said in wanted)


@contextmanager
def _memory_of(trial, row, **options):
    """Ids that a kept memory has are not read again."""
    with TemporaryDirectory() as scratch:
        path = (trial.keep or Path(scratch)) / f"{trial.name}-{row['id']}.db"
        with Memory(path, owner=row["id"], engine=trial.engine, **options) as memory:
            known = memory.world.sources
            memory.add([message for message in row["messages"] if message["id"] not in known])
            yield memory


@cache
def _models():
    return {"embedder": LocalEmbedder(), "reranker": LocalReranker()}


def _bm25(messages):
    import bm25s

    def words(text):
        return re.findall(r"\w+", text.lower())

    ranker = bm25s.BM25()
    texts = (f"{message.get('name', '')} {message['content']}" for message in messages)
    ranker.index(list(map(words, texts)), show_progress=False)

    def first_ten(question):
        best = ranker.get_scores(words(question)).argsort()[::-1][:_FIRST]
        return [messages[at]["id"] for at in best]

    return first_ten


SCORERS = {
    **dict.fromkeys(("memora", "lifebench", "chats"), score_recall),
    **dict.fromkeys(("memora-models", "lifebench-models", "chats-models"), score_recall),
    "lives": score_life,
}
