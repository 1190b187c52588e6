"""Says of each clause whether it is asserted, planned, requested, asked, supposed or denied."""

from ucwm.text.lexicon import Lexicon
from ucwm.text.questions import asked_clauses
from ucwm.text.syntax import Clause, Sentence, Token
from ucwm.world.records import Modality


def mark_modality(sentence: Sentence, lexicon: Lexicon) -> None:
    asked = asked_clauses(sentence, lexicon)
    mains = [clause for clause in sentence.clauses if clause.link == "main"]
    sentence.is_question = sentence.is_question or any(last in asked for last in mains[-1:])
    for clause in _parents_first(sentence.clauses):
        inherited = clause.parent.modality if clause.parent else "asserted"
        clause.is_negated = _is_negated(clause, lexicon)
        own = _own(clause, sentence, lexicon, is_asked=clause in asked)
        found = own or _dependent(clause, inherited, lexicon)
        is_denied = clause.is_negated and found not in ("questioned", "hypothetical")
        clause.modality = "denied" if is_denied else found


def _parents_first(clauses: list[Clause]) -> list[Clause]:
    """Parents may run in a circle, which is cut anywhere."""
    ordered: dict[Clause, None] = {}
    for clause in clauses:
        line: list[Clause] = []
        link: Clause | None = clause
        while link and link not in ordered and link not in line:
            line.append(link)
            link = link.parent
        ordered |= dict.fromkeys(reversed(line))
    return list(ordered)


def _shares_auxiliaries(clause: Clause) -> bool:
    """As "cook" in "didn't shop or cook"."""
    if clause.parent is None or clause.is_gapped or not clause.auxiliaries:
        return False
    return clause.auxiliaries == clause.parent.auxiliaries


def _is_negated(clause: Clause, lexicon: Lexicon) -> bool:
    grammar = lexicon.grammar
    sharing = clause.parent.adverbs if clause.parent and _shares_auxiliaries(clause) else []
    is_contrast = clause.connective in grammar.contrasts
    adverbs = clause.adverbs if is_contrast else clause.adverbs + sharing
    if any(adverb.norm in grammar.negations for adverb in adverbs):
        return True
    parts = (clause.subject, clause.object, clause.complement)
    return any(part.tokens[0].norm in grammar.negative_words for part in parts if part)


def _own(
    clause: Clause, sentence: Sentence, lexicon: Lexicon, *, is_asked: bool
) -> Modality | None:
    """What the clause's own words say, whatever it depends on."""
    grammar = lexicon.grammar
    if clause.is_imperative:
        return _of_command(clause, lexicon)
    if clause.verb.form == "gerund" and (prospect := _in_prospect(clause, sentence, lexicon)):
        return prospect
    if clause.connective in grammar.conditionals:
        return "hypothetical"
    if is_asked:
        return "requested" if _is_polite(clause, sentence, lexicon) else "questioned"
    if _is_averted(clause, lexicon):
        return "denied"
    is_hedged = any(adverb.norm in grammar.hedges for adverb in clause.adverbs)
    if is_hedged or _has_condition(clause, sentence, lexicon):
        return "hypothetical"
    if modality := _by_modals(clause, lexicon):
        return modality
    if clause.tense != "present" or clause.is_perfect:
        return None
    words = _words(clause, sentence)
    is_scheduled = clause.lemma not in lexicon.verbs.states and _names_a_day(words, lexicon)
    return "planned" if is_scheduled or points_ahead(words, lexicon) else None


def _of_command(clause: Clause, lexicon: Lexicon) -> Modality:
    """A command would say "yourself", so "call you later" is a promise."""
    is_to_addressee = clause.object and clause.object.head.norm in lexicon.grammar.addressees
    if lexicon.is_verb_second or not is_to_addressee:
        return "requested"
    return "asserted" if clause.lemma in lexicon.verbs.performatives else "planned"


def _in_prospect(clause: Clause, sentence: Sentence, lexicon: Lexicon) -> Modality | None:
    """The gerund of "thinking about moving" and "planning on moving"."""
    at = clause.verb.index
    while at > 0 and sentence.tokens[at - 1] in clause.adverbs:
        at -= 1
    words = [word.lemma for word in sentence.tokens[max(0, at - 2) : at]]
    leads = (" ".join(words), *words[-1:])
    if not lexicon.verbs.contemplating.isdisjoint(leads):
        return "hypothetical"
    return None if lexicon.verbs.intending.isdisjoint(leads) else "planned"


def _is_averted(clause: Clause, lexicon: Lexicon) -> bool:
    """ "He almost fell", but not "he lost almost 2"."""
    return clause.tense == "past" and any(
        adverb.norm in lexicon.grammar.near_misses and adverb.index + 1 == clause.verb.index
        for adverb in clause.adverbs
    )


def _modals(clause: Clause) -> set[str]:
    """Lemmas and written forms, since a German lemma hides the subjunctive."""
    words = [word for word in (*clause.auxiliaries, clause.verb) if word.pos == "AUX"]
    return {word.lemma for word in words} | {word.norm for word in words}


def _by_modals(clause: Clause, lexicon: Lexicon) -> Modality | None:
    verbs, modals = lexicon.verbs, _modals(clause)
    if not modals:
        return "planned" if clause.tense == "future" else None
    if modals & verbs.ability_modals:
        # What someone cannot do does not happen.
        return "denied" if clause.is_negated else "hypothetical"
    if modals & verbs.hypothetical_modals:
        return "hypothetical"
    if modals & verbs.request_modals:
        return "hypothetical" if clause.is_perfect else "requested"
    if modals & verbs.obliging and clause.tense == "present" and not clause.is_perfect:
        return "requested"
    return "planned" if clause.tense == "future" or modals & verbs.future_modals else None


def _is_polite(clause: Clause, sentence: Sentence, lexicon: Lexicon) -> bool:
    """A question that asks for something to be done."""
    grammar = lexicon.grammar
    if any(adverb.norm in grammar.request_words for adverb in clause.adverbs):
        return True
    is_addressed = clause.subject is not None and clause.subject.head.norm in grammar.addressees
    has_modal = not lexicon.verbs.polite_modals.isdisjoint(_modals(clause))
    return is_addressed and has_modal and sentence.tokens[0].form != "wh"


def _has_condition(clause: Clause, sentence: Sentence, lexicon: Lexicon) -> bool:
    return clause.tense != "past" and any(
        other.parent is clause
        and other.link == "adverbial"
        and other.connective in lexicon.grammar.conditionals
        for other in sentence.clauses
    )


def _words(clause: Clause, sentence: Sentence) -> list[Token]:
    return [token for token in sentence.tokens if clause.start <= token.start < clause.end]


def points_ahead(tokens: list[Token], lexicon: Lexicon) -> bool:
    """Whether these words name a time to come: "tomorrow", "next week"."""
    grammar = lexicon.grammar
    for at, token in enumerate(tokens):
        if token.norm in grammar.future_words and not _is_noun(tokens, at):
            return True
        is_time = token.lemma in grammar.time_nouns or token.norm in grammar.calendar_names
        if is_time and at > 0 and tokens[at - 1].norm in grammar.next_words:
            return True
    return False


def _names_a_day(tokens: list[Token], lexicon: Lexicon) -> bool:
    """A present tense "on Friday" tells of a plan, unless it is so "every Friday"."""
    words, grammar = {token.norm for token in tokens}, lexicon.grammar
    return not words.isdisjoint(grammar.weekdays) and words.isdisjoint(grammar.unplanning_words)


def _is_noun(tokens: list[Token], at: int) -> bool:
    """German "Morgen" is also the morning."""
    return at > 0 and tokens[at].pos == "NOUN" and tokens[at].text.istitle()


def _dependent(clause: Clause, inherited: Modality, lexicon: Lexicon) -> Modality:
    parent = clause.parent
    if parent is None:
        # A purpose as a heading: "To make tea:"
        return "planned" if clause.link == "complement" and not clause.is_finite else "asserted"
    if clause.link == "relative":
        return "asserted"
    if clause.link == "complement":
        return _complement(clause, parent, inherited, lexicon)
    if clause.link == "coordinate":
        shares_verb = not clause.is_finite or _shares_auxiliaries(clause)
        is_in_scope = (
            parent.link != "main"
            or (inherited == "questioned" and clause.is_subject_shared)
            or (inherited == "planned" and _continues_schedule(clause, parent, lexicon))
        )
        return inherited if shares_verb or (is_in_scope and inherited != "denied") else "asserted"
    if clause.connective in lexicon.grammar.privatives:
        return "denied"
    is_ahead = inherited in ("planned", "requested") and clause.tense != "past"
    if is_ahead and clause.connective not in lexicon.grammar.causals:
        return "planned"
    return inherited if not clause.is_finite and inherited != "denied" else "asserted"


def _continues_schedule(clause: Clause, parent: Clause, lexicon: Lexicon) -> bool:
    """As "meets" in "we land on Friday and Ida meets us"."""
    if clause.lemma in lexicon.verbs.states or clause.auxiliaries or parent.auxiliaries:
        return False
    is_added = clause.connective in lexicon.grammar.phrase_conjunctions
    return is_added and clause.tense == parent.tense == "present"


def _complement(clause: Clause, parent: Clause, inherited: Modality, lexicon: Lexicon) -> Modality:
    verbs, lemma = lexicon.verbs, parent.lemma
    if clause.is_finite:
        is_said = lemma in verbs.speech and clause.verb.is_quoted
        is_thought = lemma in verbs.supposing and not is_said
        is_supposed = is_thought or inherited in ("hypothetical", "questioned")
        return "hypothetical" if is_supposed else "asserted"
    if lemma in verbs.refusing:
        return "requested" if parent.is_imperative and parent.is_negated else "denied"
    if lemma in verbs.requesting:
        return "requested"
    if clause.is_perfect:
        # "Is said to have left"
        return "hypothetical"
    if clause.verb.form == "gerund" and lemma in verbs.intransitive and not clause.connective:
        # "Went hiking"
        return inherited
    is_wished = lemma in verbs.wishing and inherited == "hypothetical"
    if lemma in verbs.implicative or (inherited != "asserted" and not is_wished):
        return inherited
    return "planned"
