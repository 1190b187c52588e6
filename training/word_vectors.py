"""Distils a vector for each English stem: `python -m training.word_vectors`."""

import json
from collections import defaultdict

import numpy as np
from sentence_transformers import SentenceTransformer

from ucwm.memory.search.terms import stem, words_of
from ucwm.memory.word_vectors import VECTORS
from ucwm.text.model.files import read_model_file
from ucwm.text.model.vocabulary import vocabulary_of
from ucwm.text.names import is_given_name

TEACHER = "sentence-transformers/all-MiniLM-L6-v2"
_DIMENSIONS = 128
_SHORTEST_WORD = 3
_STEPS = 127


def main() -> None:
    teacher = SentenceTransformer(TEACHER, device="cpu")
    forms = _forms_by_stem(set(teacher.tokenizer.get_vocab()))
    words = [word for group in forms.values() for word in group]
    embedded = dict(zip(words, teacher.encode(words, batch_size=512), strict=True))
    vectors = np.array([np.mean([embedded[word] for word in group], 0) for group in forms.values()])
    vectors -= vectors.mean(0)
    vectors = vectors @ np.linalg.svd(vectors, full_matrices=False)[2][:_DIMENSIONS].T
    steps = np.round(vectors / np.abs(vectors).max(1, keepdims=True) * _STEPS)
    # A last row of zeros stands for every other word.
    np.savez(
        VECTORS,
        stems=np.frombuffer(" ".join(forms).encode(), np.uint8),
        steps=np.vstack([steps, np.zeros(_DIMENSIONS)]).astype(np.int8),
        lengths=np.append(np.linalg.norm(steps, axis=1), 1).astype(np.float32),
    )


def _forms_by_stem(whole_pieces: set[str]) -> dict[str, list[str]]:
    """One given name is as near to another as can be, so they are left out."""
    vocabulary = vocabulary_of("en")
    listed = json.loads(read_model_file("words-en.json"))["usual"]
    plain = {word for words in listed.values() for word in words.split()}
    forms = defaultdict(list)
    for word in sorted(whole_pieces | set(filter(vocabulary.is_plain_word, plain))):
        is_name = is_given_name(word.title()) and not vocabulary.is_plain_word(word)
        is_word = word.isascii() and word.isalpha() and len(word) >= _SHORTEST_WORD
        if is_word and words_of(word) and not is_name:
            forms[stem(word, "en")].append(word)
    return {
        key: [w for w in words if w in whole_pieces] or words[:1] for key, words in forms.items()
    }


if __name__ == "__main__":
    main()
