"""Brings a model's claims into the rules' form, and vetoes those that cannot be."""

from ucwm.contract.draft import Claim, Quote
from ucwm.contract.scene import Scene
from ucwm.reason.times import quoted_time, time_stretches
from ucwm.specialists.temporal.connectives import event_of
from ucwm.specialists.temporal.cues import clause_around, cues_in, is_a, meanings, overlap
from ucwm.specialists.temporal.draft import Order, PlanChange, Timing
from ucwm.world.records import HAPPENINGS

_CUE_SECTIONS = ("conjunctions", "prepositions", "sequence")
_NOT_AN_EVENT = ("PROPN", "PRON", "NUM", "DET", "ADP", "CCONJ", "SCONJ", "PUNCT", "ADV", "SYM")


def tidy(claim: Claim, scene: Scene) -> Claim:
    if isinstance(claim, Order):
        events = {name: _event(getattr(claim, name), scene) for name in ("first", "second")}
        told_in = [scene.sentence_at(event) for event in events.values()]
        is_own_cue = _is_cue(claim.cue, scene) and scene.sentence_at(claim.cue) in told_in
        cue = claim.cue if is_own_cue else Quote()
        return claim.model_copy(update={**events, "cue": cue})
    if isinstance(claim, Timing):
        update = {"event": _event(claim.event, scene), "time": _time(claim.time, scene)}
        return claim.model_copy(update=update)
    if isinstance(claim, PlanChange):
        new_time = _time(claim.new_time, scene) if claim.change == "moved" else Quote()
        return claim.model_copy(update={"event": _event(claim.event, scene), "new_time": new_time})
    return claim


def objection(claim: Claim, scene: Scene) -> str | None:
    if isinstance(claim, Order):
        return _order_fault(claim, scene)
    if isinstance(claim, Timing):
        is_apart = scene.sentence_at(claim.event) is not scene.sentence_at(claim.time)
        if claim.event and is_apart and _has_own_event(claim.time, scene):
            return "the time is in a sentence about another event"
        if _is_in_other_statement(claim, scene):
            return "the time is in a clause about another event"
        return _time_fault(claim.time, scene) or (
            _event_fault(claim.event, scene) if claim.event else None
        )
    if isinstance(claim, PlanChange):
        return _change_fault(claim, scene)
    return None


def _event(quote: Quote, scene: Scene) -> Quote:
    """The head word of the event in a quoted phrase or clause."""
    found, sentence = scene.happening_at(quote), scene.sentence_at(quote)
    if found and sentence:
        return event_of(found.clause, sentence, scene) if found.clause else scene.quote(found.head)
    phrase = scene.phrase_at(quote)
    return scene.quote(phrase.head) if phrase else quote


def _time(quote: Quote, scene: Scene) -> Quote:
    """All the words of the time, where a model quoted fewer or more."""
    sentence, span = scene.sentence_at(quote), quote.span
    if sentence is None or span is None:
        return quote
    known = (one for one in time_stretches(sentence, scene.language) if overlap(one, span))
    found = next(known, None) or quoted_time(scene.tokens_at(quote), scene.language)
    return scene.quote(found) if found else quote


def _is_cue(quote: Quote, scene: Scene) -> bool:
    """Only words of time make an order hard. Without tables, the model is taken at its word."""
    language, tokens = scene.language, scene.tokens_at(quote)
    if not language.is_covered:
        return bool(tokens)
    found = (cue for section in _CUE_SECTIONS for cue in cues_in(tokens, language, section))
    is_verb = any(token.lemma in meanings(language, "verbs") for token in tokens)
    return is_verb or any(cue.meaning not in ("caused", "causing", "coinciding") for cue in found)


def _order_fault(claim: Order, scene: Scene) -> str | None:
    if claim.first.span == claim.second.span:
        return "it orders an event against itself"
    for event in (claim.first, claim.second):
        if fault := _event_fault(event, scene):
            return fault
        if _is_plain_noun(event, scene) and not claim.cue:
            return f"nothing makes {event.text!r} an event"
    return None


def _is_plain_noun(quote: Quote, scene: Scene) -> bool:
    """Only a word of time makes an event of "the thaw". A bare word may be a mistagged verb."""
    phrase, sentence = scene.phrase_at(quote), scene.sentence_at(quote)
    if phrase is None or sentence is None or scene.happening_at(quote):
        return False
    is_led = any(one.phrase is phrase for one in sentence.prepositionals)
    is_object = any(phrase is clause.object for clause in sentence.clauses)
    return is_led or is_object or phrase.tokens != phrase.core


def _is_in_other_statement(claim: Timing, scene: Scene) -> bool:
    """In "Ida came at 3 and Tom left", each of the two has its own subject and its own time."""
    found, sentence = scene.happening_at(claim.event), scene.sentence_at(claim.time)
    if not (found and found.clause and sentence and claim.time.span):
        return False
    dated = clause_around(claim.time.span, sentence)
    if dated is None or dated.verb is found.clause.verb:
        return False
    later = max(dated, found.clause, key=lambda clause: clause.verb.start)
    is_paired = later.link == "coordinate" and later.parent in (dated, found.clause)
    return is_paired and not later.is_subject_shared and dated.verb.start < claim.time.span.start


def _event_fault(quote: Quote, scene: Scene) -> str | None:
    span = quote.span
    if span is None:
        return "it names no event"
    if any(scene.world.object_at(span, kind) for kind in HAPPENINGS) or scene.happening_at(quote):
        return None
    tokens, sentence = scene.tokens_at(quote), scene.sentence_at(quote)
    times = time_stretches(sentence, scene.language) if sentence else ()
    is_time = any(overlap(span, stretch) for stretch in times)
    # What is said to happen is an event, also when it has a name.
    clauses = sentence.clauses if sentence else []
    is_named = any(is_a(clause, "happening", scene.language) for clause in clauses)
    if is_time or (not is_named and all(token.pos in _NOT_AN_EVENT for token in tokens)):
        return f"{quote.text!r} is not an event"
    return None


def _time_fault(quote: Quote, scene: Scene) -> str | None:
    sentence, span = scene.sentence_at(quote), quote.span
    if sentence is None or span is None:
        return "its time is not in the text"
    if any(overlap(span, one) for one in time_stretches(sentence, scene.language)):
        return None
    tokens = scene.tokens_at(quote)
    if quoted_time(tokens, scene.language) is None:
        return f"{quote.text!r} is no time that can be resolved"
    # A bare number or "May" is believed only after a preposition, and if it counts nothing.
    phrase = scene.phrase_at(quote)
    is_led = any(one.phrase is phrase for one in sentence.prepositionals)
    is_whole = phrase is not None and phrase.tokens[0] is tokens[0]
    if scene.language.is_covered and not (is_led and is_whole):
        return f"{quote.text!r} is not a time here"
    return None


def _has_own_event(time: Quote, scene: Scene) -> bool:
    sentence = scene.sentence_at(time)
    return sentence is not None and any(one.kind != "state" for one in sentence.happenings)


def _change_fault(claim: PlanChange, scene: Scene) -> str | None:
    """Losing a plan by mistake is costly, so the sentence must have some sign of a change."""
    sentence = scene.sentence_at(claim.event)
    if sentence is None:
        return "its event is not in the text"
    known = meanings(scene.language, "plans")
    words = [word for token in sentence.tokens for word in (token.norm, token.lemma)]
    signs = {known.get(word) for word in (*words, *(one.lemma for one in sentence.clauses))}
    has_sign = bool(signs - {None, "towards", "pronouns"}) or any(
        clause.is_negated for clause in sentence.clauses
    )
    if scene.language.is_covered and not has_sign:
        return "nothing in the sentence changes a plan"
    found = scene.happening_at(claim.event)
    if found and not found.phrase and found.modality == "asserted":
        return f"{claim.event.text!r} is not a plan"
    is_pronoun = claim.event.text.lower() in scene.language.words("order", "plans.pronouns")
    return None if is_pronoun else _event_fault(claim.event, scene)
