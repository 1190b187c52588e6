"""Says what the amounts of a sentence are: spending, a loan, or something that was done."""

from collections.abc import Iterator
from typing import cast

from ucwm.contract.draft import Finding, Quote
from ucwm.contract.scene import Scene
from ucwm.reason.assertions import SumKind
from ucwm.reason.categories import categories_of
from ucwm.reason.units import MONEY
from ucwm.specialists.fact.amounts import Amount, stated_amounts
from ucwm.specialists.fact.draft import Outlay
from ucwm.specialists.fact.patterns.links import subjects
from ucwm.specialists.fact.patterns.matching import Match, matches
from ucwm.specialists.fact.patterns.tree import Tree
from ucwm.specialists.fact.patterns.word_classes import Test
from ucwm.specialists.fact.rules.stance import stance_of
from ucwm.specialists.fact.words import mention, parties, party, quoted, times_of, value_words
from ucwm.text.syntax import Token

_DONE_IN = ("length", "time", "energy", "volume")
_LONGEST_NOTE = 12


class SumRules:
    """Reads one sentence. Money goes by the wordings in `sums.toml`."""

    def __init__(self, tree: Tree, scene: Scene) -> None:
        self._tree, self._scene = tree, scene
        self._amounts = {
            token: amount
            for amount in scene.once(stated_amounts)
            for token in scene.tokens_at(amount.words)
            if scene.sentence_at(amount.words) is tree.sentence
        }
        self._taken: set[Quote] = set()

    def findings(self) -> Iterator[Finding[Outlay]]:
        tests: dict[str, Test] = {
            "money": self._is_money,
            "price": lambda _, word: (
                word in self._amounts and self._amounts[word].dimension == MONEY
            ),
            "purchase": _is_purchase,
            "party": lambda tree, word: party(word, tree, self._scene) is not None,
            "dated": lambda tree, word: (
                not tree.timed.isdisjoint(tree.tokens[word.index + 1 :][:1])
            ),
            "after_buying": self._follows_buying,
        }
        for match in matches("sums", self._tree, **tests):
            for claim in self._by_wording(match):
                yield Finding(claim, f"{claim.kind}: {match.wording.text}")
        for token, amount in self._amounts.items():
            if amount.words not in self._taken:
                self._taken.add(amount.words)
                is_money = self._is_money(self._tree, token) and not self._is_tally(amount)
                if told := self._noted(amount, token) if is_money else self._done(amount, token):
                    yield Finding(told, "noted_expense" if is_money else "measured_deed")

    def _by_wording(self, match: Match) -> Iterator[Outlay]:
        tree, scene, slots = self._tree, self._scene, match.slots
        kind, stance = cast(SumKind, match.wording.section), stance_of(match.head, tree)
        first = slots.get("AMOUNT")
        if first and self._amounts[first].words in self._taken:
            return
        sums = [first or match.head]
        # The second number of "sent 70 back, so 50 to go" is no further payment.
        if first and kind != "repaid":
            sums = self._listed_with(first)
        self._taken |= {self._amounts[token].words for token in sums if first}
        mood = "requested" if match.wording.key == "requests" else "asserted"
        if not stance or stance.mood != mood or stance.is_negated or stance.is_former:
            return
        if not (stance.is_complete or match.wording.key in ("states", "requests")):
            return
        other = party(slots["WHOM"], tree, scene) if "WHOM" in slots else Quote()
        if other is None or (first and self._is_rate(first)):
            return
        is_users = kind == "spent" and "WHO" not in slots and match.wording.key != "events"
        for who in [Quote()] if is_users else parties(match, tree, scene)[:1]:
            for token in sums:
                what = slots.get("WHAT") if len(sums) == 1 else self._bought_beside(token)
                what = self._nearer_purchase(what, token) or what
                yield Outlay(
                    who=who,
                    kind=kind,
                    amount=self._amounts[token].words if first else scene.quote(token),
                    what=self._what(what or self._bought_beside(token))
                    if kind == "spent"
                    else Quote(),
                    other=other,
                    time=self._time(match.head),
                    is_running_total=tree.says("remaining"),
                )

    def _listed_with(self, first: Token) -> list[Token]:
        """It, and the further sums of its clause: "4 euros on coffee and 12 on lunch"."""
        tree = self._tree
        per_head = self._scene.language.words("amounts", "each")
        by_amount, is_joined = {self._amounts[first].words: first}, False
        for token in tree.tokens[first.index :]:
            if token.pos in ("VERB", "AUX", "SCONJ") or tree.is_listed(token, "negations"):
                break
            is_joined |= token.pos == "CCONJ" or token.text == ","
            is_aside = tree.prepositions(token) - tree.listed("paid_for")
            is_share = any(word.norm in per_head for word in tree.tokens[token.index + 1 :][:1])
            if is_joined and self._is_money(tree, token) and not (is_aside or is_share):
                by_amount.setdefault(self._amounts[token].words, token)
        return list(by_amount.values())

    def _bought_beside(self, token: Token) -> Token | None:
        """The noun after "on" or "for"; failing that, the nearest thing that is paid for."""
        tree = self._tree
        free = [w for w in tree.tokens if w not in self._amounts and w.pos in ("NOUN", "PROPN")]
        for word in free:
            is_next = 0 < word.index - token.index <= 5 and word not in tree.timed
            if is_next and tree.prepositions(word) & tree.listed("paid_for"):
                return word
        bought = [word for word in free if _is_purchase(tree, word)]
        if len(set(self._amounts.values())) > 1:
            bought = [word for word in bought if not _has_comma_between(word, token, tree)]
        return min(bought, key=lambda word: abs(word.index - token.index + 1), default=None)

    def _nearer_purchase(self, what: Token | None, amount: Token) -> Token | None:
        """Lunch, in "made a choice to grab lunch, which cost $15"."""
        tree = self._tree
        between = tree.tokens[what.index + 1 : amount.index] if what else []
        verbs = (word for word in between[::-1] if tree.is_listed(word, "buying"))
        bought = (thing for verb in verbs for thing in tree.children(verb, "obj"))
        return next((thing for thing in bought if _is_purchase(tree, thing)), None)

    def _what(self, token: Token | None) -> Quote:
        tree, scene = self._tree, self._scene
        if token is None:
            return Quote()
        if token.pos == "PRON":
            return self._what(self._bought_beside(token))
        if token in self._amounts or token in tree.timed:
            return mention(token, tree, scene)
        last = [word for word in tree.conjuncts(token) if word not in self._amounts][-1]
        words = [*value_words(token, tree, is_wide=True), *value_words(last, tree, is_wide=True)]
        is_plain = len(set(self._amounts.values())) == 1 and not set(words) & set(self._amounts)
        return quoted(words, scene) if is_plain else mention(token, tree, scene)

    def _noted(self, amount: Amount, token: Token) -> Outlay | None:
        """A short note: "lunch 12.50", "4 euros for coffee". Rent or a bill in one is a price."""
        tree, sentence = self._tree, self._tree.sentence
        what = self._bought_beside(token) if not sentence.clauses else None
        first, size = tree.tokens[0], len(tree.tokens)
        # Its first word may have been taken for a verb.
        is_terse = size <= _LONGEST_NOTE and not any(
            word.pos in ("PRON", "AUX") or tree.is_listed(word, "pricing") for word in tree.tokens
        )
        if is_terse and categories_of(first.norm) and len(set(self._amounts.values())) == 1:
            what = what or first
        elif sentence.modality != "asserted":
            return None
        words = (what, *tree.children(what, "compound")) if what else ()
        headings = {key for word in words for key in categories_of(word.norm)}
        if not what or not headings or "housing" in headings or sentence.is_question:
            return None
        is_plain_number = amount.dimension != MONEY and size > _LONGEST_NOTE // 3
        if is_plain_number or self._is_rate(token) or tree.says("aims"):
            return None
        quote = self._scene.quote(what) if what is first else mention(what, tree, self._scene)
        return Outlay(kind="spent", amount=amount.words, what=quote, time=self._time(token))

    def _done(self, amount: Amount, token: Token) -> Outlay | None:
        tree, scene, is_tally = self._tree, self._scene, self._is_tally(amount)
        is_measure = amount.dimension in _DONE_IN and not _is_unit(amount, "long_times", tree)
        clause = tree.clause(token)
        if not (is_tally or is_measure) or self._is_rate(token) or amount.facet.statement_ref:
            return None
        edges = (clause.start, clause.end) if clause else (0, None)
        is_total = tree.says("running_total", *edges)
        claim = Outlay(
            kind="did", amount=amount.words, time=self._time(token), is_running_total=is_total
        )
        if clause is None:
            is_told = tree.sentence.modality == "asserted" and not tree.says("aims")
            is_dated = claim.time or any(map(tree.time_at, tree.tokens))
            return claim if is_tally and is_told and is_dated else None
        top = tree.top(clause)
        stance = stance_of(top, tree)
        if not stance or stance.is_negated or stance.is_former:
            return None
        if stance.mood != "asserted":
            is_logged = stance.mood == "requested" and tree.is_listed(clause.verb, "logging")
            return claim if is_logged and is_tally and not tree.says("aims") else None
        if tree.is_listed(clause.verb, "not_done") or (clause.is_copular and not is_tally):
            return None
        if not (stance.is_complete or (is_tally and (claim.time or is_total))):
            return None
        subject = next(iter(subjects(tree, top)), None)
        is_own = subject is None or tree.is_pronoun(subject, "speaker", "speakers")
        is_shown = is_tally and subject and tree.is_listed(subject, "counters", "tallies")
        if not (is_own or is_shown) or any(
            tree.is_listed(w, "aims") for w in (subject, token) if w
        ):
            return None
        return claim.model_copy(update={"what": scene.quote(clause.verb)})

    def _is_money(self, _tree: Tree, token: Token) -> bool:
        """A bare number may be: the wording around it tells."""
        amount = self._amounts.get(token)
        if amount is None or (token in self._tree.timed and amount.dimension != MONEY):
            return False
        return amount.dimension == MONEY or amount.facet.unit is None

    def _follows_buying(self, tree: Tree, token: Token) -> bool:
        """As in "I got a coffee, and it was 4 euros"."""
        if any(_is_purchase(tree, word) for word in tree.tokens[: token.index]):
            return True
        trees = [Tree.of(s, tree.language) for s in self._scene.sentences if s.start < token.start]
        return any(
            said.is_listed(clause.verb, "buying") and (said is tree or clause.tense == "past")
            for said in trees[-2:]
            for clause in said.sentence.clauses
            if clause.verb.start < token.start
        )

    def _is_tally(self, amount: Amount) -> bool:
        return _is_unit(amount, "tallies", self._tree)

    def _is_rate(self, token: Token) -> bool:
        """What is paid or done "a month" is a habit, and no single sum."""
        amount = self._amounts[token]
        end = amount.words.span.end if amount.words.span else token.end
        times = (time for time in times_of(token, self._tree) if time.kind == "recurrence")
        # "My daily coffee" is bought one at a time.
        words = (word for time in times for word in self._scene.tokens_at(self._scene.quote(time)))
        is_recurring = any(word.dep != "amod" for word in words)
        is_per = " per " in (amount.facet.unit or "")
        return is_recurring or is_per or self._tree.says("rates", end, end + 12)

    def _time(self, token: Token) -> Quote:
        tree = self._tree
        times = times_of(token, tree)
        if not times and (clause := tree.clause(token)) and clause.parent:
            times = times_of(clause.parent.verb, tree)
        time = next((time for time in times if time.kind not in ("duration", "recurrence")), None)
        return self._scene.quote(time) if time else Quote()


def _is_purchase(tree: Tree, token: Token) -> bool:
    words = (token, *tree.children(token, "compound"))
    return token.pos in ("NOUN", "PROPN") and any(categories_of(word.norm) for word in words)


def _has_comma_between(token: Token, other: Token, tree: Tree) -> bool:
    first, last = sorted((token.index, other.index))
    return any(word.text in ",;" for word in tree.tokens[first:last])


def _is_unit(amount: Amount, key: str, tree: Tree) -> bool:
    return (amount.facet.unit or "").lower() in tree.listed(key)
