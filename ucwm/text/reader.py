"""The text layer's entrance: from a text to passages of parsed sentences."""

from collections.abc import Iterator

from ucwm.text.happenings import find_happenings, is_sequenced
from ucwm.text.language import Language
from ucwm.text.layout import find_blocks
from ucwm.text.lexicon import lexicon_of
from ucwm.text.parser import parse
from ucwm.text.sentences import find_sentences
from ucwm.text.syntax import Passage, Sentence


def read_passages(
    text: str, language: Language, *, max_chars: int = 1200, detect: bool = True
) -> Iterator[Passage]:
    """Runs of whole sentences, each as long as `max_chars` allows, parsed as they are asked for.

    A language without tables gets sentences and plain tokens only.
    """
    run: list[Sentence] = []
    for block in find_blocks(text, language):
        for sentence in find_sentences(text, block, language):
            if run and sentence.end - run[0].start > max_chars:
                yield _passage(run, language)
                run = []
            run.append(sentence)
    if run:
        yield _passage(run, language)


def _passage(sentences: list[Sentence], language: Language) -> Passage:
    if language.table("tags"):
        lexicon = lexicon_of(language)
        for sentence in sentences:
            parse(sentence, lexicon)
        is_instruction = any(is_sequenced(sentence, lexicon) for sentence in sentences)
        for sentence in sentences:
            sentence.happenings = find_happenings(sentence, lexicon, is_instruction=is_instruction)
    return Passage(sentences[0].start, sentences[-1].end, language, sentences)
