"""Makes a clause of each field: its verb, tense and voice, and its tie to the others."""

from ucwm.text.chunks import Chunk, Connective, end_of, is_adverb, phrase_of
from ucwm.text.lexicon import Lexicon
from ucwm.text.syntax import Clause, Phrase, Prepositional, Sentence, Token
from ucwm.text.v2.fields import Field, find_fields
from ucwm.text.v2.inflection import inflect_phrases, inflection_of
from ucwm.text.v2.roles import Roles

_INDEPENDENT = ("main", "coordinate")


def find_clauses(chunks: list[Chunk], sentence: Sentence, lexicon: Lexicon) -> list[Clause]:
    roles = Roles(inflect_phrases(chunks, sentence.tokens, lexicon), lexicon)
    clauses: list[Clause] = []
    for field in find_fields(chunks):
        previous = clauses[-1] if clauses else None
        clause = _clause(field, _borrowed_auxiliaries(field, previous), lexicon)
        _take_adjuncts(clause, field, lexicon)
        _link(clause, field, clauses, sentence.tokens, lexicon)
        clause.is_imperative = _is_command(clause, field, sentence, lexicon)
        if clause.is_imperative:
            clause.tense, clause.is_finite = "none", True
        _take_roles(clause, field, roles, lexicon)
        clauses.append(clause)
    for at, clause in enumerate(clauses):
        if clause.link != "main" and clause.parent is None:
            clause.parent = next((later for later in clauses[at:] if later.link == "main"), None)
    return sorted(clauses, key=lambda clause: clause.verb.index)


def _borrowed_auxiliaries(field: Field, previous: Clause | None) -> tuple[Token, ...]:
    """In "hat eingekauft und gekocht", the second verb shares the first one's auxiliary."""
    if previous is None or field.finite or field.is_infinitive:
        return ()
    return previous.auxiliaries if field.verbs[0].form == previous.verb.form else ()


def _clause(field: Field, borrowed: tuple[Token, ...], lexicon: Lexicon) -> Clause:
    verbs, finite = lexicon.verbs, field.finite
    others = [verb for verb in field.verbs if verb is not finite]
    full = [verb for verb in field.verbs if verb.pos == "VERB"]
    verb = next((word for word in full if word is not finite and word.form == "infinitive"), None)
    participles = [word for word in full if word.form == "participle"]
    verb = (
        verb if verb and len(full) > 1 else (participles[-1:] or full or others or field.verbs)[0]
    )
    auxiliaries = (
        *borrowed,
        *(
            word
            for word in field.verbs
            if word is not verb and (word.pos == "AUX" or word is finite)
        ),
    )
    lemmas = {auxiliary.lemma for auxiliary in auxiliaries}
    is_participle = verb.form == "participle"
    # "Ist geschlossen" is a state, while "ist gegangen" is the perfect of a verb of motion.
    is_result = (
        is_participle and lemmas == verbs.copulas and not verb.lemma.endswith(tuple(verbs.changing))
    )
    clause = Clause(
        verb,
        _lemma(verb, field, lexicon),
        field.chunks[0].start,
        end_of(field.chunks[-1]),
        is_copular=verb.lemma in verbs.copulas,
        is_passive=is_result or (is_participle and bool(lemmas & verbs.passive_auxiliaries)),
        is_perfect=is_participle and not is_result and bool(lemmas & verbs.perfect_auxiliaries),
        auxiliaries=auxiliaries,
        is_finite=bool(finite or borrowed),
    )
    if not clause.is_copular:
        verb.pos = "VERB"
    if tensed := finite or next(iter(borrowed), None):
        if tensed.form == "present" and inflection_of(lexicon.language).is_past(tensed):
            tensed.form = "past"
        is_past = tensed.form == "past" or inflection_of(lexicon.language).is_past(tensed)
        is_future = tensed.lemma in verbs.passive_auxiliaries and verb.form == "infinitive"
        clause.tense = "future" if is_future else "past" if is_past else "present"
        # The perfect is how the past is told in speech, and in the south.
        if clause.is_perfect and tensed.form != "modal":
            clause.tense = "past"
    elif is_participle:
        clause.tense = "past"
    return clause


def _lemma(verb: Token, field: Field, lexicon: Lexicon) -> str:
    """With its particle, or with the "lassen" of "fallen lassen"."""
    particles = [c for c in field.chunks if isinstance(c, Token) and c.form == "particle"]
    if particles and verb is field.finite:
        return particles[-1].norm + verb.lemma
    causing = (word for word in field.verbs if word.lemma in lexicon.verbs.causative)
    return verb.lemma + next(
        (word.lemma for word in causing if word is not verb and word.form != "base"), ""
    )


def _take_adjuncts(clause: Clause, field: Field, lexicon: Lexicon) -> None:
    for chunk in field.chunks:
        if isinstance(chunk, Prepositional):
            clause.prepositionals.append(chunk)
            is_agent = chunk.preposition in lexicon.grammar.agent_prepositions
            if is_agent and clause.is_passive and not chunk.phrase.is_time:
                clause.agent = clause.agent or chunk.phrase
        elif isinstance(chunk, Token) and (is_adverb(chunk) or chunk.form == "wh"):
            clause.adverbs.append(chunk)


def _link(
    clause: Clause, field: Field, earlier: list[Clause], tokens: list[Token], lexicon: Lexicon
) -> None:
    opener, previous = field.chunks[0], earlier[-1] if earlier else None
    first_word = phrase.tokens[0] if (phrase := phrase_of(opener)) else opener
    is_verb_last = len(field.chunks) > 2 and field.chunks[-1] is field.finite
    if isinstance(opener, Connective):
        clause.connective = opener.text
        is_complement = opener.text in lexicon.grammar.complementizers
        clause.link = "complement" if is_complement else "adverbial"
        clause.parent = None if field.conjunction else previous
    elif relativizer := field.relativizer:
        clause.link, clause.parent, clause.connective = "relative", previous, relativizer.head.norm
        clause.relativizer = relativizer if relativizer.kind == "pronoun" else None
    elif isinstance(first_word, Token) and first_word.form == "wh" and is_verb_last:
        clause.link, clause.parent, clause.connective = "complement", previous, first_word.norm
    elif field.is_infinitive:
        clause.link, clause.parent = "complement", previous
    elif opener is clause.verb and not field.conjunction and _reports(clause, tokens, lexicon):
        return
    elif previous and (field.conjunction or not field.finite or _lacks_front(field, previous)):
        is_inner = is_verb_last or not field.finite
        mains = (other for other in reversed(earlier) if is_inner or other.link in _INDEPENDENT)
        clause.parent = next(mains, None)
        clause.link = "coordinate" if clause.parent else "main"
        clause.connective = field.conjunction.norm if field.conjunction else None
    elif previous and previous.lemma in lexicon.verbs.clause_taking and not previous.object:
        clause.link, clause.parent = "complement", previous


def _reports(clause: Clause, tokens: list[Token], lexicon: Lexicon) -> bool:
    """Whether it says who spoke the words before it."""
    before = tokens[max(0, clause.verb.index - 2) : clause.verb.index]
    return clause.lemma in lexicon.verbs.speech or any(token.norm in "\"'" for token in before)


def _lacks_front(field: Field, previous: Clause) -> bool:
    """As the second verb of "Er kam, sah und siegte"."""
    return field.chunks[0] is field.finite and previous.link in _INDEPENDENT


def _is_command(clause: Clause, field: Field, sentence: Sentence, lexicon: Lexicon) -> bool:
    verb, grammar = clause.verb, lexicon.grammar
    if field.finite and field.finite.form == "base":
        return True
    if clause.link not in _INDEPENDENT or clause.auxiliaries or sentence.is_question:
        return False
    if not field.finite:
        # Notes and recipes command with a bare infinitive: "Milch kaufen".
        return verb.form == "infinitive" and (clause.parent is None or clause.parent.is_imperative)
    words = [c for c in field.chunks if getattr(c, "norm", "") not in grammar.command_openers]
    following = phrase_of(words[1]) if len(words) > 1 and words[0] is verb else None
    is_polite = following is not None and following.head.text in grammar.polite_addressees
    return is_polite and clause.tense == "present" and verb.norm == verb.lemma


def _take_roles(clause: Clause, field: Field, roles: Roles, lexicon: Lexicon) -> None:
    phrases = roles.candidates(clause, [c for c in field.chunks if c not in field.asides])
    parent = clause.parent
    may_share = clause.link == "coordinate" and (
        field.chunks[0] is field.finite or not field.finite
    )
    if field.finite:
        roles.take_subject(
            clause, phrases, may_share=may_share or _is_subjectless(clause, field, lexicon)
        )
    roles.take_objects(clause, phrases)
    is_dependent = clause.link == "coordinate" or not clause.is_finite
    if clause.subject is None and parent and is_dependent and not _is_aside(clause, parent):
        is_controlled = parent.lemma in lexicon.verbs.object_control and not clause.is_finite
        acted_on = (parent.indirect_object or parent.object) if is_controlled else None
        clause.subject = acted_on or parent.subject
        clause.is_subject_shared = clause.subject is not None
    if clause.relativizer and field.antecedent:
        _replace(clause, clause.relativizer, field.antecedent)
    is_empty = clause.subject is not None and clause.subject.head.norm in lexicon.verbs.expletives
    if is_empty and clause.lemma in lexicon.verbs.existential and clause.subject:
        clause.subject.head.form = "expletive"
        clause.is_existential, clause.subject, clause.object = True, clause.object, None


def _is_aside(clause: Clause, parent: Clause) -> bool:
    """A command after a statement: in "Tom feiert, kauf Blumen" he buys none."""
    return clause.is_imperative and not parent.is_imperative


def _is_subjectless(clause: Clause, field: Field, lexicon: Lexicon) -> bool:
    """A note that leaves out its "ich": "Habe 4 Paletten verschoben"."""
    first = field.chunks[0]
    if first is not field.finite or not isinstance(first, Token) or clause.link != "main":
        return False
    ending: str = lexicon.language.table("inflection")["first_person_ending"]
    is_regular = first.form == "present" and first.norm.endswith(ending)
    return is_regular or first.norm in lexicon.verbs.first_person_forms


def _replace(clause: Clause, pronoun: Phrase, noun: Phrase) -> None:
    if clause.subject is pronoun:
        clause.subject = noun
    elif clause.object is pronoun:
        clause.object = noun
    elif clause.indirect_object is pronoun:
        clause.indirect_object = noun
