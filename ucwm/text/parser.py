"""Fills a sentence of plain tokens with its tags, phrases and clauses."""

from ucwm.text.apposition import mark_appositions
from ucwm.text.chunks import Chunk, find_chunks, join_prepositions, record_chunks
from ucwm.text.coordination import join_coordinations
from ucwm.text.gapping import add_gapped
from ucwm.text.lexicon import Lexicon
from ucwm.text.modality import mark_modality
from ucwm.text.shorthand import write_out
from ucwm.text.svo import clauses as svo_clauses
from ucwm.text.svo import repairs as svo_repairs
from ucwm.text.syntax import Sentence
from ucwm.text.tagging import tagging_of
from ucwm.text.v2 import clauses as v2_clauses
from ucwm.text.v2 import repairs as v2_repairs


def parse(sentence: Sentence, lexicon: Lexicon) -> None:
    tokens, tagging = sentence.tokens, tagging_of(lexicon.language)
    repair_tags = v2_repairs.repair_tags if lexicon.is_verb_second else svo_repairs.repair_tags
    write_out(tokens, tagging, lexicon)
    repair_tags(tokens, tagging.tag(tokens), tagging, lexicon)
    chunks = _chunk(sentence, lexicon)
    if lexicon.is_verb_second:
        clauses = v2_clauses.find_clauses(chunks, sentence, lexicon)
    else:
        clauses = svo_clauses.find_clauses(chunks, lexicon)
    sentence.clauses = add_gapped(clauses, chunks, lexicon)
    mark_modality(sentence, lexicon)


def _chunk(sentence: Sentence, lexicon: Lexicon) -> list[Chunk]:
    chunks = join_coordinations(find_chunks(sentence.tokens, lexicon), sentence.tokens, lexicon)
    chunks = join_prepositions(chunks, lexicon)
    mark_appositions(chunks, lexicon)
    record_chunks(sentence, chunks)
    return chunks
