"""Fits the ranker that `ask` chooses its answer with: `python -m training.answers WORK`."""

import json
import pickle
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np
import torch
import typer
from rich.progress import track
from torch import Tensor, nn

from tests.bench.sets.memory import is_right
from ucwm import Engine, Memory
from ucwm.memory.asking.answering import weighed_or_settled
from ucwm.memory.asking.extraction.choices import Choice
from ucwm.memory.asking.extraction.ranker import WEIGHTS, Ranker, matrix_of
from ucwm.memory.wording import in_words
from ucwm.query.answer import Answer

_LIVES = Path(__file__).with_name("lives.jsonl")
_NETWORKS, _UNITS, _EPOCHS, _BATCH = 5, 48, 16, 32
_RATE, _DECAY, _DROPOUT = 8e-3, 0.05, 0.1
# A feature of fewer questions would be learnt by heart.
_FEWEST_QUESTIONS = 12


class Asked(NamedTuple):
    question: dict[str, Any]
    settled: Answer[Any]
    """The answer where there are no choices."""
    choices: list[Choice]

    def right_choices(self) -> list[bool]:
        """The right words from the wrong message are luck. With no right one, unknown is."""
        evidence = set(self.question["evidence"])
        fitting = [
            is_right(choice.answer, self.question)
            and not evidence.isdisjoint(span.source_id for span in choice.answer.evidence)
            for choice in self.choices[1:]
        ]
        return [not any(fitting), *fitting]


def main(
    work: Annotated[Path, typer.Argument(help="For each life's choices. Empty it after a change.")],
    folds: Annotated[int, typer.Option(help="Only cross-validate, by life.")] = 0,
) -> None:
    work.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    lives = list(_asked_lives(work))
    if not folds:
        np.savez(WEIGHTS, **fit([asked for life in lives for asked in life])._asdict())
        return
    tally: Counter[str] = Counter()
    for fold in range(folds):
        ranker = fit([a for at, life in enumerate(lives) if at % folds != fold for a in life])
        for asked in (asked for life in lives[fold::folds] for asked in life):
            answer = ranker.choose(asked.choices) if asked.choices else asked.settled
            verdict = "unknown" if in_words(answer) == "unknown" else "wrong"
            tally["right" if is_right(answer, asked.question) else verdict] += 1
    typer.echo({verdict: round(count / tally.total(), 3) for verdict, count in tally.items()})


def fit(questions: Sequence[Asked]) -> Ranker:
    open_ = [asked for asked in questions if asked.choices]
    used = ({name for c in asked.choices for name in c.features} for asked in open_)
    counts = Counter(name for names in used for name in names)
    names = sorted(name for name in counts if counts[name] >= _FEWEST_QUESTIONS)
    inputs = [torch.tensor(matrix_of([c.features for c in a.choices], names)) for a in open_]
    wanted = [torch.tensor(asked.right_choices()) for asked in open_]
    networks = [_fitted(inputs, wanted, seed) for seed in range(_NETWORKS)]
    weights = ([each.numpy() for each in kind] for kind in zip(*networks, strict=True))
    return Ranker(names, *map(np.stack, weights))


def _fitted(inputs: list[Tensor], wanted: list[Tensor], seed: int) -> tuple[Tensor, ...]:
    torch.manual_seed(seed)
    hidden, output = nn.Linear(inputs[0].shape[1], _UNITS), nn.Linear(_UNITS, 1, bias=False)
    network = nn.Sequential(hidden, nn.ReLU(), nn.Dropout(_DROPOUT), output)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=_DECAY)
    batches = [batch for _ in range(_EPOCHS) for batch in torch.randperm(len(inputs)).split(_BATCH)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, len(batches), pct_start=0.1)
    for batch in (batch.tolist() for batch in batches):
        scores = network(torch.cat([inputs[at] for at in batch]))[:, 0]
        by_question = scores.split([len(inputs[at]) for at in batch])
        rows = nn.utils.rnn.pad_sequence(list(by_question), True, -1e4)
        right = nn.utils.rnn.pad_sequence([wanted[at] for at in batch], True)
        loss = rows.logsumexp(1) - rows.masked_fill(~right, -1e4).logsumexp(1)
        optimiser.zero_grad()
        loss.mean().backward()
        optimiser.step()
        schedule.step()
    return hidden.weight.detach().T, hidden.bias.detach(), output.weight.detach()[0]


def _asked_lives(work: Path) -> Iterator[list[Asked]]:
    engine = Engine()
    for life in track(list(map(json.loads, _LIVES.read_text("utf-8").splitlines()))):
        if not (cached := work / f"{life['id']}.pickle").exists():
            cached.write_bytes(pickle.dumps(list(_asked(life, engine))))
        yield pickle.loads(cached.read_bytes())


def _asked(life: dict[str, Any], engine: Engine) -> Iterator[Asked]:
    with Memory(engine=engine, time_zone="Europe/Berlin") as memory:
        memory.add(life["messages"])
        parsed: dict[str, Any] = {}
        for question in life["questions"]:
            inquiry = memory._inquiry(question["question"], question["now"], parsed)
            settled, choices = weighed_or_settled(inquiry, None)
            sparse = [
                choice._replace(features={name: v for name, v in choice.features.items() if v})
                for choice in choices
            ]
            yield Asked(question, settled, sparse)


if __name__ == "__main__":
    typer.run(main)
