"""What the network is trained on, pass by pass."""

import random
from pathlib import Path
from typing import NamedTuple

from training.corpora import messages, name_corpus, treebank
from training.examples import Example, retokenised
from training.generation import Grammar
from training.teacher import taught
from training.vocabulary import Vocabulary

BASE_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
BASE_LAYERS = 6
TREEBANKS = ("en_ewt", "en_gum", "en_eslspok", "de_gsd", "de_pud")

Corpora = dict[str, list[Example]]


class Pass(NamedTuple):
    rates: tuple[float, float]
    """The share of the full learning rate at its start and at its end."""
    shares: dict[str, float]
    """How much of each corpus it draws. More than 1 repeats it."""
    generated: dict[str, int]
    """Sentences from the patterns, by language."""


_GOLD = {"en_ewt": 1, "en_gum": 1, "en_eslspok": 1, "de_gsd": 2, "de_pud": 2}
_MIXED = {
    "en_ewt": 0.8, "en_gum": 0.5, "en_eslspok": 1, "en_wnut": 0.4,
    "de_gsd": 3, "de_pud": 1.5, "de_germeval": 1,
}  # fmt: skip
_QUARTER = {name: share / 4 for name, share in _MIXED.items()}
PASSES = [
    Pass((1.0, 0.8), _GOLD, {}),
    Pass((0.8, 0.45), _MIXED, {"en": 10_000, "de": 7_000}),
    Pass((0.5, 0.25), _MIXED, {"en": 10_000, "de": 7_000}),
    Pass((0.3, 0.0), _MIXED, {"en": 10_000, "de": 7_000}),
    Pass((0.25, 0.0), _MIXED | {"en_gum": 1, "de_germeval": 0.6}, {"en": 10_000, "de": 7_000}),
    Pass((0.12, 0.0), _QUARTER, {"en": 8_000, "de": 3_500}),
    Pass((0.15, 0.0), _QUARTER | {"en_messages": 2, "de_messages": 2}, {"en": 8_000, "de": 3_500}),
]


def read_corpora(data: Path, teacher: str) -> Corpora:
    corpora = {name: treebank(data, name) for name in TREEBANKS}
    corpora["en_wnut"] = [*map(retokenised, name_corpus(data, "en_wnut.conll.gz", 0))]
    german = [*map(retokenised, name_corpus(data, "de_germeval.iob2.gz", 1))]
    corpora["de_germeval"] = taught(german, teacher)
    corpora |= {f"{lang}_messages": messages(lang) for lang in ("en", "de")}
    return {name: [found for found in corpora[name] if found.words] for name in corpora}


def examples_of(step: Pass, corpora: Corpora, seed: int) -> list[Example]:
    chance, examples = random.Random(seed), []
    for name, share in step.shares.items():
        repeats, rest = divmod(round(share * len(corpora[name])), len(corpora[name]))
        examples += corpora[name] * repeats + chance.sample(corpora[name], rest)
    trees = [example for name in (*TREEBANKS, "de_germeval") for example in corpora[name]]
    for lang, count in step.generated.items():
        grammar = Grammar(lang, Vocabulary(lang, trees), seed)
        examples += [grammar.example() for _ in range(count)]
    return examples
