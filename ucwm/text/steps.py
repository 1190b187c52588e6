"""Tells the steps of an instruction from other commands."""

from ucwm.text.lexicon import Lexicon
from ucwm.text.syntax import Clause, Sentence


def find_steps(sentences: list[Sentence], lexicon: Lexicon) -> set[Clause]:
    """All the commands, if any is numbered or ordered, or if several are of work on one task."""
    commands = {
        clause: sentence
        for sentence in sentences
        for clause in sentence.clauses
        if clause.is_imperative or _directs(clause, sentence, lexicon)
    }
    is_ordered = any(
        sentence.is_numbered or _is_sequenced(clause, sentence, lexicon)
        for clause, sentence in commands.items()
    )
    work = [clause for clause in commands if _is_work(clause, lexicon)]
    is_task = len(work) > 1 and 2 * len(work) >= len(commands)
    return set(commands) if is_ordered or is_task else set()


def _directs(clause: Clause, sentence: Sentence, lexicon: Lexicon) -> bool:
    """A command in the form of a statement: "Then you remove the filter"."""
    if clause.subject is None or clause.subject.head.norm not in lexicon.grammar.instructed:
        return False
    is_plain = clause.tense == "present" and clause.modality == "asserted" and not clause.is_perfect
    return is_plain and _is_work(clause, lexicon) and _is_sequenced(clause, sentence, lexicon)


def _is_sequenced(clause: Clause, sentence: Sentence, lexicon: Lexicon) -> bool:
    """The "then" of "fetch the kids, then groceries" orders no command."""
    words = lexicon.grammar.sequence_words
    opening = " ".join(token.norm for token in sentence.tokens[:2])
    if sentence.tokens[0].norm in words or opening in words:
        return True
    leading = sentence.tokens[max(0, clause.verb.index - 2) : clause.verb.index]
    adverbs = clause.adverbs if lexicon.is_verb_second else leading
    is_last = clause.adverbs and clause.adverbs[-1].end == clause.end
    return any(word.norm in words for word in (clause.adverbs if is_last else adverbs))


def _is_work(clause: Clause, lexicon: Lexicon) -> bool:
    return clause.lemma in lexicon.verbs.working or clause.verb.lemma in lexicon.verbs.working
