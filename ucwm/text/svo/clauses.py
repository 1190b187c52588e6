"""Gives each clause its objects, prepositionals and adverbs."""

from ucwm.text.chunks import Chunk, end_of, is_adverb, is_mark
from ucwm.text.lexicon import Lexicon, union
from ucwm.text.nouns import is_person_noun, is_portable_noun
from ucwm.text.svo.row import Frame, Row
from ucwm.text.svo.subjects import find_subjects
from ucwm.text.svo.verbs import Item, VerbGroup, group_verbs
from ucwm.text.syntax import Clause, Phrase, Prepositional, Token
from ucwm.text.tagging import tagging_of


def find_clauses(chunks: list[Chunk], lexicon: Lexicon) -> list[Clause]:
    items = group_verbs(_without_tag_question(chunks), lexicon)
    row = Row(items, lexicon)
    find_subjects(row)
    frames = row.frames
    for frame, own in zip(frames, _share_out(items, frames), strict=True):
        _take_adjuncts(frame.clause, [*frame.group.inner, *(items[at] for at in own)], lexicon)
        following = [items[at] for at in own if at > frame.verb_at]
        _take_objects(frame, following, row.taken, lexicon)
        if _is_passive_note(frame, lexicon):
            _make_passive(frame.clause, lexicon)
    _attach_fronted(frames)
    for frame in frames:
        _fill_gap(frame, frames, lexicon)
    for frame in frames:
        _share_subject(frame, lexicon)
    return [frame.clause for frame in frames]


def _without_tag_question(chunks: list[Chunk]) -> list[Chunk]:
    """The ", isn't he?" at the end says nothing of its own."""
    tail = [chunk for chunk in chunks[-5:] if not is_adverb(chunk)][-4:]
    match tail:
        case [Token(norm=",") as comma, Token(pos="AUX"), Phrase(kind="pronoun"), Token(norm="?")]:
            return chunks[: chunks.index(comma)]
    return chunks


def _share_out(items: list[Item], frames: list[Frame]) -> list[list[int]]:
    """For each clause, the items from its start to the next clause's, less those of inner ones."""
    starts: dict[int, int] = {}
    for number, frame in enumerate(frames):
        starts.setdefault(frame.start, number)
    starts |= {frame.verb_at: number for number, frame in enumerate(frames)}
    shares: list[list[int]] = [[] for _ in frames]
    owner = starts[min(starts)] if frames else None
    for at in range(len(items)):
        owner = starts.get(at, owner)
        if owner is not None:
            shares[owner].append(at)
    return shares


def _take_adjuncts(clause: Clause, own: list[Item], lexicon: Lexicon) -> None:
    for item in own:
        if isinstance(item, Prepositional):
            clause.prepositionals.append(item)
        elif isinstance(item, Token) and (is_adverb(item) or item.form in ("wh", "particle")):
            clause.adverbs.append(item)
        if not (isinstance(item, Token) and item.pos == "PUNCT"):
            clause.start = min(clause.start, item.start)
            clause.end = max(clause.end, item.end if isinstance(item, VerbGroup) else end_of(item))
    clause.adverbs.sort(key=lambda adverb: adverb.index)
    if clause.is_passive:
        clause.agent = _agent(clause, lexicon)


def _agent(clause: Clause, lexicon: Lexicon) -> Phrase | None:
    agents = (
        one.phrase
        for one in clause.prepositionals
        if one.preposition in lexicon.grammar.agent_prepositions and one.start > clause.verb.start
    )
    return next((one for one in agents if not one.is_time and one.kind != "number"), None)


def _is_passive_note(frame: Frame, lexicon: Lexicon) -> bool:
    """Notes leave out "was" and the article: "Invoice 2291 paid", "Ticket closed by Raj"."""
    clause, subject = frame.clause, frame.clause.subject
    if subject is None or clause.object or clause.auxiliaries or clause.verb.form != "past":
        return False
    if subject.determiner or subject.possessor or clause.link not in ("main", "coordinate"):
        return False
    is_labelled = subject.core[0].norm in lexicon.grammar.numbered_nouns and subject.core[1:]
    if not (is_labelled or subject.kind == "common") or is_person_noun(subject.head, lexicon):
        return False
    if clause.verb.lemma in lexicon.verbs.intransitive:
        return False
    if tagging_of(lexicon.language).is_only_participle(clause.verb.norm):
        return True
    agent = _agent(clause, lexicon)
    has_agent = agent and agent.kind == "name"
    # A parcel does not leave, though a train does.
    is_put = clause.lemma in lexicon.verbs.placing and is_portable_noun(subject.head, lexicon)
    return bool(has_agent) or is_put or clause.lemma in lexicon.verbs.handling


def _make_passive(clause: Clause, lexicon: Lexicon) -> None:
    clause.is_passive, clause.agent = True, _agent(clause, lexicon)


def _take_objects(
    frame: Frame, following: list[Item], taken: set[Phrase], lexicon: Lexicon
) -> None:
    clause, verbs = frame.clause, lexicon.verbs
    phrases = [
        phrase
        for phrase in _bare_phrases(clause, following)
        if phrase not in taken and not _is_adverbial(phrase, clause, lexicon)
    ]
    if not phrases:
        return
    first = phrases[0]
    if clause.is_existential:
        clause.subject = first
    elif clause.is_copular or clause.lemma in verbs.linking:
        clause.complement = first
    elif clause.lemma in verbs.intransitive:
        return
    elif len(phrases) > 1 and clause.verb.lemma in union(verbs.ditransitive, verbs.addressing):
        clause.indirect_object, clause.object = phrases[:2]
    elif clause.lemma in verbs.naming and (clause.is_passive or len(phrases) > 1):
        clause.object, clause.complement = [None, *phrases][-2:]
    else:
        clause.object = first


def _bare_phrases(clause: Clause, following: list[Item]) -> list[Phrase]:
    """The phrases right after the verb. Its particle, if one is among them, joins the lemma."""
    phrases = []
    for item in _without_appositions(following):
        if isinstance(item, Phrase):
            phrases.append(item)
        elif isinstance(item, Token) and item.form == "particle":
            if clause.lemma == clause.verb.lemma and not clause.is_copular:
                clause.lemma += f" {item.norm}"
        elif not is_adverb(item):
            break
    return phrases


def _without_appositions(items: list[Item]) -> list[Item]:
    """With the commas around them gone too."""
    places = [
        at for at, item in enumerate(items) if isinstance(item, Phrase) and item.apposition_of
    ]
    return [
        item
        for at, item in enumerate(items)
        if not any(
            abs(at - place) <= 1 and (at == place or is_mark(item, ",()")) for place in places
        )
    ]


def _is_adverbial(phrase: Phrase, clause: Clause, lexicon: Lexicon) -> bool:
    if not phrase.is_time:
        return False
    if clause.is_existential or clause.lemma in lexicon.verbs.spending:
        return phrase.tokens[0].norm in lexicon.grammar.time_pointers or phrase.kind != "common"
    return True


def _attach_fronted(frames: list[Frame]) -> None:
    """A dependent clause that comes before its main clause gets that as its parent."""
    main: Clause | None = None
    for frame in reversed(frames):
        clause = frame.clause
        if clause.link == "main":
            main = clause
        elif clause.parent is None and main is None and clause.is_finite:
            clause.link, main = "main", clause
        elif clause.parent is None:
            clause.parent = main
            if not clause.is_finite:
                frame.governor = main


def _fill_gap(frame: Frame, frames: list[Frame], lexicon: Lexicon) -> None:
    clause, verbs = frame.clause, lexicon.verbs
    inner = [other for other in frames if other.clause.parent is clause]
    complement = next((other for other in inner if other.clause.link == "complement"), None)
    if (
        complement
        and clause.lemma in union(verbs.addressing, verbs.messaging)
        and not clause.indirect_object
    ):
        clause.indirect_object, clause.object = clause.object, None
    if frame.gap is None:
        return
    if (
        complement
        and not complement.clause.object
        and not clause.object
        and not complement.clause.is_copular
    ):
        complement.gap = frame.gap
    elif clause.is_copular:
        clause.complement = clause.complement or frame.gap
    elif clause.lemma not in verbs.intransitive and not clause.is_passive:
        if clause.object is None:
            clause.object = frame.gap
        elif clause.lemma in verbs.ditransitive and clause.indirect_object is None:
            clause.indirect_object, clause.object = clause.object, frame.gap


def _share_subject(frame: Frame, lexicon: Lexicon) -> None:
    clause, governor = frame.clause, frame.governor
    if governor is None or clause.subject:
        return
    clause.subject = governor.subject
    is_alike = clause.verb.form == governor.verb.form or not clause.is_finite
    if clause.link == "complement":
        controls = governor.lemma in union(lexicon.verbs.object_control, lexicon.verbs.causative)
        acted_on = governor.indirect_object or governor.object
        clause.subject = acted_on if controls and acted_on else governor.subject
    elif clause.link == "coordinate" and not clause.auxiliaries and is_alike:
        clause.auxiliaries, clause.tense = governor.auxiliaries, governor.tense
        clause.is_finite, clause.is_perfect = governor.is_finite, governor.is_perfect
        clause.is_passive = governor.is_passive and clause.object is None
        clause.is_imperative = governor.is_imperative
    clause.is_subject_shared = clause.subject is not None
