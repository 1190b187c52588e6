"""Reads the public treebanks and name corpora into examples with one set of labels."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path

import conllu
from conllu.models import Token, TokenList

from tests.bench.scoring import part_of
from training.examples import Example, Word, retokenised
from training.gum import name_tags
from training.labels import NAME_TYPES, labels_of

_MESSAGES = Path(__file__).with_name("messages")


def treebank(data: Path, name: str) -> list[Example]:
    """With its names, where they are labelled."""
    lang, examples = name[:2], []
    names = {_letters(words): words for words in _rows(data / "train" / f"{name}.iob2.gz", 1)}
    for sentence in (sentence for document in documents(data, name) for sentence in document):
        words = _words(sentence, lang, names)
        if name == "en_gum":
            for word, tag in zip(words, name_tags(plain_tokens(sentence)), strict=True):
                word.labels["name"] = tag
        examples.append(retokenised(Example(lang, words), sentence.metadata["text"]))
    return examples


def documents(data: Path, name: str) -> list[list[TokenList]]:
    """A treebank's sentences, without the benchmarks' held-out text."""
    held_out, document = _held_out(data), ""
    found: dict[str, list[TokenList]] = {}
    with gzip.open(data / "train" / f"{name}.conllu.gz", "rt", encoding="utf-8") as lines:
        for sentence in conllu.parse_incr(lines):
            document = sentence.metadata.get("newdoc id", document)
            if held_out.isdisjoint({document, sentence.metadata["sent_id"]}):
                found.setdefault(document, []).append(sentence)
    return list(found.values())


def plain_tokens(sentence: TokenList) -> list[Token]:
    return [token for token in sentence if isinstance(token["id"], int)]


def name_corpus(data: Path, file: str, text_column: int) -> list[Example]:
    return [Example(file[:2], words) for words in _rows(data / "train" / file, text_column)]


def messages(lang: str) -> list[Example]:
    """Our own, which are already cut as ucwm cuts them. The XPOS column holds the form.

    An animal's name is left without a label: as no name, it would cost people their type.
    """
    text = (_MESSAGES / f"{lang}.conllu").read_text(encoding="utf-8")
    return [Example(lang, list(map(_word_of_a_message, tokens))) for tokens in conllu.parse(text)]


def _word_of_a_message(token: Token) -> Word:
    labels = {"pos": token["upos"], "relation": token["deprel"]}
    labels |= {"form": token["xpos"]} if token["xpos"] else {}
    return Word(
        token["form"], labels | {"name": (token["misc"] or {}).get("Name", "O")}, token["head"]
    )


def _held_out(data: Path) -> set[str]:
    def ids(name: str) -> list[str]:
        lines = (data / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
        return [key for line in lines if part_of(key := json.loads(line)["id"]) == "held-out"]

    return {*ids("ud_de"), *(passage.rpartition("-")[0] for passage in ids("gum"))}


def _words(sentence: TokenList, lang: str, names: dict[str, list[Word]]) -> list[Word]:
    tokens = plain_tokens(sentence)
    words = [
        Word(token["form"], labels_of(token, tokens, lang), token["head"], token["lemma"])
        for token in tokens
    ]
    named = names.get(_letters(words), [])
    if len(named) == len(words):
        for word, other in zip(words, named, strict=True):
            word.labels |= other.labels
    for token in sentence:
        if lang == "de" and isinstance(token["id"], tuple) and token["id"][1] == "-":
            _fuse(words[token["id"][0] - 1], words[token["id"][2] - 1], token["form"])
    return words


def _fuse(preposition: Word, article: Word, written: str) -> None:
    """The treebanks write "im" as "in dem". A word without text is left out later."""
    preposition.text, preposition.lemma, article.text = written, None, ""
    preposition.labels["form"] = "article"


def _letters(words: list[Word]) -> str:
    return "".join(word.text for word in words)


def _rows(path: Path, text_column: int) -> Iterator[list[Word]]:
    """The sentences of a file with a word and then its name tag on each line."""
    if not path.is_file():
        return
    with gzip.open(path, "rt", encoding="utf-8") as file:
        for block in file.read().replace("\n\t\n", "\n\n").split("\n\n"):
            rows = [line.split("\t")[text_column:] for line in block.splitlines() if "\t" in line]
            if words := [Word(row[0], {"name": _name_tag(row[1])}) for row in rows if row[1:]]:
                yield words


def _name_tag(tag: str) -> str:
    place, _, kind = tag.partition("-")
    return f"{place}-{NAME_TYPES[kind]}" if kind in NAME_TYPES else "O"
