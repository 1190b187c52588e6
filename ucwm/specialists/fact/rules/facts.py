"""Finds facts by the wordings in `facts.toml`."""

from collections.abc import Iterator
from dataclasses import replace

from ucwm.contract.draft import Finding, Quote
from ucwm.contract.scene import Scene
from ucwm.reason.assertions import Change
from ucwm.reason.roles import read_role
from ucwm.specialists.fact.draft import Trait
from ucwm.specialists.fact.finish import predicate_table
from ucwm.specialists.fact.patterns.matching import Match, matches
from ucwm.specialists.fact.patterns.tree import Tree
from ucwm.specialists.fact.rules.corrections import is_correcting, rejected_in
from ucwm.specialists.fact.rules.notes import noted_parties
from ucwm.specialists.fact.rules.stance import Stance, stance_of
from ucwm.specialists.fact.rules.values import value_at
from ucwm.specialists.fact.words import parties, quoted, times_of, value_words
from ucwm.text.syntax import Token

_WORK = ("occupation", "employer", "school")


class FactRules:
    """Reads one sentence. A word is the value of one fact only, by the first wording that fits."""

    def __init__(self, tree: Tree, scene: Scene) -> None:
        self._tree, self._scene = tree, scene
        self._rejected = rejected_in(tree)
        self._is_correcting = is_correcting(tree, scene)

    def findings(self) -> Iterator[Finding[Trait]]:
        tree, scene = self._tree, self._scene
        taken: set[tuple[Token, Token | None]] = set()
        for match in matches("facts", tree):
            what = match.slots.get("WHAT")
            role = match.slots.get("ROLE")
            place = (what or role or match.head, role if what else None)
            stance = None if place in taken else self._stance(match)
            if stance is None or (match.wording.key == "negated" and not stance.is_negated):
                continue
            value = scene.quote(what or match.head)
            if match.wording.key == "notes":
                subjects = noted_parties(match.head, tree, scene)
            else:
                subjects = parties(match, tree, scene)
            subjects = [who for who in subjects if not who.overlaps(value)]
            claims = [c for who in subjects for c in self._claims(match, who, stance)]
            if claims or (subjects and stance.mood == "asserted" and not stance.is_presupposed):
                taken |= {place, (place[1] or place[0], None)}
            for claim in claims:
                yield Finding(claim, f"{match.wording.section}: {match.wording.text}")

    def _stance(self, match: Match) -> Stance | None:
        key = match.wording.key
        if key == "mentions" and match.telling is match.head:
            return Stance(is_presupposed=True)
        stance = Stance() if key == "notes" else stance_of(match.telling, self._tree)
        is_idiom = stance and key == "idioms" and stance.mood != "questioned"
        return Stance() if is_idiom and stance and not stance.is_negated else stance

    def _claims(self, match: Match, who: Quote, stance: Stance) -> Iterator[Trait]:
        tree, scene, predicate = self._tree, self._scene, match.wording.section
        nature = predicate_table(scene).get(predicate, {})
        if match.wording.key == "polar" and stance.is_negated and not stance.has_ended:
            predicate, stance = nature["opposite"], replace(stance, is_negated=False)
        part = tree.part(match.head)
        if nature.get("long_term") and tree.says("passing", part[0].start, part[-1].end):
            return
        time = Quote() if nature.get("looks_ahead") else self._time(match, stance)
        change = self._change(match, stance, bool(time))
        if change is None or self._is_appointment(match):
            return
        role = match.slots.get("ROLE")
        claim = Trait(
            who=who,
            predicate=match.head.lemma if nature.get("named_by_its_word") else predicate,
            role=self._role(role) if role else "",
            change=change,
            time=time,
        )
        what = match.slots.get("WHAT", role if change not in ("ended", "denied") else None)
        if what is None:
            if change in ("ended", "denied"):
                yield claim.model_copy(update={"cue": scene.quote(match.head)})
            return
        value = value_at(what, match, tree, scene, is_wide=nature.get("wide", False))
        if value and what not in self._rejected:
            yield from self._revised(claim.model_copy(update={"value": value}), what, match)

    def _is_appointment(self, match: Match) -> bool:
        """As "dentist on Monday", which is nobody's job."""
        tree = self._tree
        is_note = not tree.own_clause(match.telling) and "WHO" not in match.slots
        times = filter(None, map(tree.time_at, tree.part(match.head)))
        is_dated = any(time.kind != "duration" for time in times) and not any(
            map(tree.says, ("since", "now", "for_long", "settling_in"))
        )
        return is_note and is_dated and match.wording.section in _WORK

    def _role(self, noun: Token) -> str:
        """With the word before it, where the two are a role of their own: "business partner"."""
        term, both = self._tree.term(noun), self._tree.tokens[: noun.index + 1][-2:]
        wordings = [" ".join(word.norm for word in words) for words in (term, both, [noun])]
        wordings = wordings if len(term) > 1 else wordings[1:]
        tabled = (words for words in wordings if read_role(words).is_tabled)
        return next(tabled, wordings[0] if len(term) > 1 else noun.lemma)

    def _change(self, match: Match, stance: Stance, has_time: bool) -> Change | None:
        tree, key = self._tree, match.wording.key
        nature = predicate_table(self._scene).get(match.wording.section, {})
        noun = match.slots.get("ROLE") or match.head
        is_former = any(
            tree.is_listed(w, "former") for w in tree.children(noun, "amod", "compound")
        )
        if is_former and not tree.is_listed(noun, "belongings", "brands", "ties"):
            return "former"
        if stance.is_presupposed:
            # A noun that is spelled as a verb says nothing: "love of music".
            if "WHO" not in match.slots and not match.wording.head.required:
                return None
            return "ended" if key == "ends" else "holds"
        is_planned = stance.mood == "planned"
        if is_planned and nature.get("looks_ahead") and not stance.is_negated:
            return "holds"
        is_command = stance.mood == "requested" and key == "commands"
        is_able = stance.mood == "hypothetical" and stance.is_ability and nature.get("ability")
        is_opinion = stance.is_believed and nature.get("opposite")
        if not (stance.mood == "asserted" or is_planned or is_command or is_able or is_opinion):
            return None
        if key == "negated":
            return "former" if stance.is_former else None if is_planned else "holds"
        if key == "ends" or stance.phase == "stopping":
            # "Is selling" and "has decided to sell" end nothing yet.
            is_under_way = key == "ends" and match.head.form in ("gerund", "infinitive")
            is_pending = (is_planned or is_under_way) and not has_time
            return None if stance.is_negated or is_pending else "ended"
        is_start = key == "begins" or stance.phase == "starting"
        is_ahead = is_planned or (key == "begins" and not stance.is_complete)
        if stance.is_negated:
            return self._denial(match, stance, is_start and not is_ahead)
        if stance.is_former:
            return "former" if tree.says("long_ago") or has_time else "ended"
        if is_ahead:
            return "planned" if nature.get("single") and (is_start or has_time) else None
        if is_start:
            return "begins"
        return "former" if stance.is_past and not nature.get("outlasts_its_occasion") else "holds"

    def _denial(self, match: Match, stance: Stance, is_start: bool) -> Change | None:
        if stance.has_ended:
            return "ended"
        if is_start or stance.is_former:
            return None
        clause = self._tree.clause(match.telling)
        is_never = clause and self._tree.says("never", clause.start, clause.end)
        if self._is_correcting or (is_never and stance.is_complete):
            return "wrong"
        return None if stance.is_past else "denied"

    def _revised(self, claim: Trait, token: Token, match: Match) -> Iterator[Trait]:
        """With what its neighbours say of it: "not peanuts", "but hazelnuts", "also"."""
        tree, scene = self._tree, self._scene
        is_contrast = any(tree.is_listed(word, "contrast") for word in tree.children(token, "cc"))
        is_contrast &= not tree.children(token, "cop", "nsubj")
        first = tree.head(token)
        if claim.change in ("denied", "wrong", "ended") and is_contrast:
            change, old = "holds", first if claim.change != "ended" else None
        else:
            later = (word for word in self._rejected if word.index > token.index)
            change, old = claim.change, next(later, None)
        is_news = tree.says("now")
        if change in ("holds", "begins", "planned") and old and not is_news:
            wrong = quoted(value_words(old, tree), scene).text
            yield claim.model_copy(update={"change": "corrects", "old": wrong})
            return
        if change in ("holds", "begins") and self._is_correcting and not is_news:
            change = "corrects"
        clause = tree.clause(token)
        is_also = bool(clause and tree.says("also", clause.start, clause.end))
        is_also |= match.wording.key == "negated"
        yield claim.model_copy(update={"change": change, "is_additional": is_also})
        if old and old is not first:
            value = quoted(value_words(old, tree), scene)
            yield claim.model_copy(update={"change": "denied", "value": value})

    def _time(self, match: Match, stance: Stance) -> Quote:
        """Not a time that is the value itself, nor one that only says how often."""
        tree, what = self._tree, match.slots.get("WHAT")
        if stance.is_presupposed or "#date" in match.wording.text:
            return Quote()
        times = (time for time in times_of(match.telling, tree) if time.kind != "recurrence")
        own = (time for time in times if not (what and time.start <= what.start < time.end))
        for time in own:
            is_plain = match.wording.key not in ("begins", "ends") and stance == Stance()
            is_bound = tree.says("since", time.start - 12, time.end) or tree.says(
                "until", time.start - 12, time.end
            )
            if is_bound or not is_plain:
                return self._scene.quote(time)
        return Quote()
