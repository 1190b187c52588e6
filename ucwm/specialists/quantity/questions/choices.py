"""Chooses, by the words that they share, which of a story's amounts a question means."""

from collections.abc import Sequence
from dataclasses import replace

from ucwm.contract.scene import Scene
from ucwm.specialists.quantity.questions.descriptions import content_words, stems
from ucwm.specialists.quantity.questions.question import Question
from ucwm.specialists.quantity.questions.remainders import rest, shortfall
from ucwm.specialists.quantity.questions.sides import Choice, Sides, added
from ucwm.specialists.quantity.questions.story import Story
from ucwm.specialists.quantity.questions.tallies import (
    SIGNS,
    Fact,
    Tally,
    Terms,
    is_negative,
    is_stray,
    signed,
)
from ucwm.specialists.quantity.routes import role_of_verb


class Choices:
    def __init__(self, question: Question, story: Story, scene: Scene) -> None:
        self._question, self._story, self._scene = question, story, scene
        self._facts = [one for one in story.facts if question.fits(one.stock)]
        self._tallies = [one for one in story.tallies if question.fits(one.stock)]

        line, span = question.amount.line, range(question.amount.first, question.stop)
        timed = {token for one in line.sentence.phrases if one.is_time for token in one.tokens}
        named = (at for at in span if line.pos(at) == "PROPN" and line.token(at) not in timed)
        self._names = content_words(line, named, scene)

    def terms(self) -> Terms | None:
        question = self._question
        if (than := question.find("than")) is not None:
            return self._gap(than)
        wanted, verb = self._words(question.amount.first, question.stop), question.verb()
        if others := rest(self._story, wanted, self._scene):
            return others
        if question.has("needs") and (
            question.has("more", "still") or verb not in question.told_verbs
        ):
            return shortfall(question, self._story)
        if verb:
            return self._size(verb, wanted)
        return (
            self._level(wanted)
            if question.is_about_state
            else self._measure(self._words(question.amount.stop, question.stop))
        )

    def _level(self, wanted: set[str]) -> Terms | None:
        """Whatever was done to some "of them" leaves the others."""
        question = self._question
        loose = [one for one in self._facts if one.terms and not (one.tallies or _is_derived(one))]
        is_taken = question.has("still", "outcomes") and all(map(_is_part, loose))
        is_taken &= not any(
            one.tallies and one.verb == part.verb for one in self._facts for part in loose
        )
        if (loose and not is_taken) or any(map(is_stray, self._tallies)):
            return None
        if len(self._tallies) == 1 and (then := self._tallies[0].earlier_count(wanted)):
            return self._story.value_of(then)
        levels = self._levels(self._tallies, self._facts, question.is_about_start)
        best = self._best(levels, wanted)
        level = None if not loose and self._is_echo(best, wanted) else added(best)
        return level and level + [term for one in loose for term in signed(one.terms or [], -1)]

    def _measure(self, wanted: set[str]) -> Terms | None:
        """ "How old is Ada?", where that follows from a comparison."""
        best = self._best([Choice(one.words, one.terms) for one in self._facts], wanted)
        return best[0].terms if len(best) == 1 and len(best[0].terms or ()) > 1 else None

    def _words(self, start: int, stop: int) -> set[str]:
        return content_words(self._question.amount.line, range(start, stop), self._scene)

    def _best(self, choices: Sequence[Choice], wanted: set[str]) -> list[Choice]:
        """Those that share the most words with it. "And" or "in all" takes in all that it names."""
        choices = [
            one for one in choices if not (one.is_named and self._names) or self._names & one.words
        ]
        most = max((len(wanted & one.words) for one in choices), default=0)
        best = [one for one in choices if len(wanted & one.words) == most]
        covered = set[str]().union(*(one.words for one in best))
        named = [one for one in choices if (wanted & one.words) - covered]
        question = self._question
        return best + named if not named or question.is_joined or question.has("totals") else []

    def _is_echo(self, best: Sequence[Choice], wanted: set[str]) -> bool:
        """One stated amount answers only a question that is in its words and asks for no sum."""
        if len(best) != 1 or len(best[0].terms or ()) != 1:
            return False
        is_total = any(one.is_total for one in self._facts if one.terms == best[0].terms)
        is_sum = self._question.has("totals") or self._question.is_joined
        is_other_scope = len(self._facts) > 1 and is_sum != is_total
        return is_other_scope or not wanted <= best[0].words

    def _levels(
        self, tallies: Sequence[Tally], facts: Sequence[Fact], is_start: bool
    ) -> list[Choice]:
        choices = [Choice(one.words, one.terms) for one in facts if _is_derived(one)]
        for tally in tallies:
            if len(self._story.kinds_of(tally)) < 2:
                level = tally.level(0 if is_start else len(tally.steps))
                choices.append(
                    Choice(
                        self._words_of(tally),
                        level or self._story.rest_for(tally),
                        tally.steps[0][1].is_named,
                    )
                )
        return choices

    def _words_of(self, tally: Tally) -> set[str]:
        stock = tally.stock
        counts = (fact.words for sign, fact in tally.steps if not sign)
        own = {stock.thing, stock.measure, *stock.variety.split()}
        return stems(tally.holder, self._scene).union(own, *counts)

    def _size(self, verb: str, wanted: set[str]) -> Terms | None:
        choices = self._deeds(verb, self._facts)
        best = self._best(choices, wanted)
        if best and not self._is_echo(best, wanted):
            return added(best)
        return self._remainder(verb, wanted) or added(self._unsaid(verb, wanted))

    def _deeds(self, verb: str, facts: Sequence[Fact]) -> list[Choice]:
        """A part that has no number is what the others leave of their total."""
        done = [one for one in facts if one.is_told_by(verb)]
        parts, totals = ([one for one in done if one.is_total == mark] for mark in (False, True))
        if totals and len(parts) == 1 and parts[0].terms:
            return []
        choices = []
        for part in parts:
            terms = self._story.value_of(part)
            others = added([Choice(one.words, one.terms) for one in parts if one is not part])
            if terms is None and len(totals) == 1 and totals[0].terms and others:
                terms = totals[0].terms + signed(others, -1)
            elif terms is None and len(parts) == 1 and not part.tallies:
                terms = added(self._unsaid(verb, part.words))
            choices.append(Choice(part.words | stems(verb, self._scene), terms, part.is_named))
        return choices

    def _remainder(self, verb: str, wanted: set[str]) -> Terms | None:
        """With a total and one part, a question about anything else is about the rest."""
        done = [one for one in self._facts if one.is_told_by(verb)]
        if len(done) != 2 or done[0].is_total == done[1].is_total:
            return None
        part, whole = sorted(done, key=lambda one: one.is_total)
        is_other = (
            wanted - part.words - stems(verb, self._scene) and part.words - wanted - whole.words
        )
        return (
            whole.terms + signed(part.terms, -1)
            if is_other and whole.terms and part.terms
            else None
        )

    def _unsaid(self, verb: str, wanted: set[str]) -> list[Choice]:
        """A change that shows only as the gap between two counts."""
        direction = SIGNS.get(role_of_verb(verb, self._scene.language) or "")
        is_hinted = any(one.verb == verb and not one.terms for one in self._story.facts)
        is_muddled = any(
            one.terms
            and not any(tally.counts for tally in one.tallies)
            and (not one.tallies or one.verb == verb)
            for one in self._facts
        )
        gaps = [Choice(self._words_of(one), one.unexplained()) for one in self._tallies]
        best = self._best([one for one in gaps if one.terms], wanted)
        if len(best) != 1 or not best[0].terms or is_muddled or not (direction or is_hinted):
            return []
        sign = direction or (-1 if is_negative(best[0].terms) else 1)
        return [Choice(best[0].words | stems(verb, self._scene), signed(best[0].terms, sign))]

    def _gap(self, than: int) -> Terms | None:
        """The two sides differ in the words after "than", and share the rest."""
        question, line = self._question, self._question.amount.line
        stop = question.stop
        if than == question.amount.stop:
            # "More girls than boys are there": the second side is only its noun.
            stop = next(
                (at for at in range(than + 2, stop) if line.pos(at) in ("AUX", "VERB")), stop
            )
        shared = self._words(stop, question.stop)
        one, other = self._words(question.amount.first, than), self._words(than, stop)
        verb = question.verb(stop=than) or question.verb(start=stop)
        starts = [
            line.has(key, a, b)
            for a, b in ((0, than), (than, stop))
            for key in ("before", "at_first")
        ]
        firsts = self._side(verb, any(starts[:2]), one | shared)
        seconds = self._side(question.verb(than, stop) or verb, any(starts[2:]), other | shared)
        sides = Sides(one, other, shared, any(starts))
        gap = sides.gap(firsts, seconds)
        facts = self._story.facts
        # Where all amounts came with one verb, they are what is compared, whatever verb is asked.
        if gap is None and len({fact.verb for fact in facts}) == 1:
            stated = [Choice(fact.words, fact.terms) for fact in facts]
            gap = sides.gap(stated, stated)
        return gap and signed(gap, -1 if question.amount.comparison == "less" else 1)

    def _side(self, verb: str | None, is_start: bool, wanted: set[str]) -> list[Choice]:
        story = self._story
        if verb is None:
            return self._levels(story.tallies, story.facts, is_start)
        deeds = self._deeds(verb, story.facts) or self._unsaid(verb, wanted)
        return [replace(one, words=one.words | stems(verb, self._scene)) for one in deeds]


def _is_part(fact: Fact) -> bool:
    return fact.statement.amount.is_partitive or not fact.statement.amount.unit


def _is_derived(fact: Fact) -> bool:
    return len(fact.terms or ()) > 1
