"""Fills a sentence of plain tokens with its tags, phrases and clauses."""

from ucwm.text.chunks import find_chunks, join_prepositions, record_chunks
from ucwm.text.coordination import join_coordinations, mark_appositions
from ucwm.text.lexicon import Lexicon
from ucwm.text.modality import mark_modality
from ucwm.text.svo.clauses import find_clauses
from ucwm.text.svo.repairs import repair_tags
from ucwm.text.syntax import Sentence
from ucwm.text.tagging import tagging_of


def parse(sentence: Sentence, lexicon: Lexicon) -> None:
    tokens, tagging = sentence.tokens, tagging_of(lexicon.language)
    repair_tags(tokens, tagging.tag(tokens), tagging, lexicon)
    chunks = join_coordinations(find_chunks(tokens, lexicon), tokens, lexicon)
    chunks = join_prepositions(chunks, lexicon)
    mark_appositions(chunks)
    record_chunks(sentence, chunks)
    sentence.clauses = find_clauses(chunks, lexicon)
    mark_modality(sentence, lexicon)
