"""Finds each verb's subject, where its clause begins, and which clause it depends on."""

from dataclasses import dataclass, field

from ucwm.text.chunks import Connective, is_adverb, is_conjunction, is_mark, phrase_of
from ucwm.text.lexicon import Lexicon
from ucwm.text.svo.verbs import Item, VerbGroup, is_asking
from ucwm.text.syntax import Clause, Link, Phrase, Prepositional, Token

_BREAKS = ";:-–—.!?"


@dataclass(slots=True, eq=False)
class Frame:
    """A clause's place among the items of its sentence."""

    group: VerbGroup
    verb_at: int
    start: int
    """Its first item. Other clauses may lie between this and the verb."""
    gap: Phrase | None = None
    """A phrase before the subject that has a role after the verb: "the box that I packed"."""
    governor: Clause | None = None
    """For a clause without a subject, the clause to take one from."""

    @property
    def clause(self) -> Clause:
        return self.group.clause


@dataclass(slots=True)
class Subjects:
    """Goes through the verbs from left to right."""

    items: list[Item]
    lexicon: Lexicon
    frames: list[Frame] = field(default_factory=list)
    taken: set[Phrase] = field(default_factory=set)
    """Subjects and relative pronouns: phrases that are nobody's object."""
    _waiting: list[int] = field(default_factory=list)
    """Where subjects stand that another clause has parted from their verb."""

    def find(self) -> None:
        for at, item in enumerate(self.items):
            if isinstance(item, VerbGroup):
                frame = Frame(item, at, at)
                if self._is_caused(frame):
                    item.first.form, item.clause.is_finite, item.clause.tense = (
                        "infinitive",
                        False,
                        "none",
                    )
                if item.clause.is_finite or self._is_bare_command(frame):
                    self._finite(frame)
                else:
                    self._non_finite(frame)
                self.frames.append(frame)

    def _item(self, at: int) -> Item | None:
        return self.items[at] if 0 <= at < len(self.items) else None

    def _before(self, at: int) -> int:
        """The item before, past adverbs and the like."""
        at -= 1
        while is_adverb(item := self._item(at)) or self._is_floating(item, at):
            at -= 1
        return at

    def _is_floating(self, item: Item | None, at: int) -> bool:
        if not isinstance(item, Phrase) or not phrase_of(self._item(at - 1)):
            return False
        grammar = self.lexicon.grammar
        return item.is_time or item.head.norm in grammar.floating_quantifiers | grammar.reflexives

    @property
    def _floor(self) -> int:
        return self.frames[-1].verb_at + 1 if self.frames else 0

    @property
    def _previous(self) -> Clause | None:
        return self.frames[-1].clause if self.frames else None

    def _is_caused(self, frame: Frame) -> bool:
        """The second verb of "let me know" has no tense."""
        previous, phrase = self._previous, self._item(self._floor)
        if previous is None or frame.group.first.form != "base" or not isinstance(phrase, Phrase):
            return False
        is_next = self._before(frame.verb_at) == self._floor
        is_subject = phrase.head.norm in self.lexicon.grammar.subject_pronouns
        return is_next and not is_subject and previous.lemma in self.lexicon.verbs.causative

    def _is_bare_command(self, frame: Frame) -> bool:
        group = frame.group
        return group.first.form == "infinitive" and not group.is_infinitive and not self.frames

    def _finite(self, frame: Frame) -> None:
        clause, at = frame.clause, self._before(frame.verb_at)
        before = self._item(at)
        clause.is_finite = True
        if frame.group.inner:
            self._invert(frame, phrase_of(frame.group.inner[0]), at)
        elif isinstance(before, Token) and before.form == "expletive":
            clause.is_existential = True
            self._open(frame, at)
        elif self._is_relativizer(at):
            clause.subject = self._relate(frame, at)
        elif self._is_subject_next(frame, at):
            self._invert(frame, phrase_of(self._item(self._after(frame.verb_at))), at)
        elif (subject_at := self._subject_before(frame, at)) is not None:
            clause.subject = phrase_of(self.items[subject_at])
            self._open(frame, subject_at)
        else:
            self._without_subject(frame)
        if clause.subject and clause.relativizer is None:
            self.taken.add(clause.subject)

    def _after(self, at: int) -> int:
        at += 1
        while is_adverb(self._item(at)):
            at += 1
        return at

    def _is_subject_next(self, frame: Frame, before_at: int) -> bool:
        """As in "Is it here?", "Where is Ann?" and "'No,' said Ann"."""
        clause, before = frame.clause, self._item(before_at)
        following = self._item(self._after(frame.verb_at))
        if not isinstance(following, Phrase) or clause.auxiliaries:
            return False
        if clause.lemma in self.lexicon.verbs.speech and clause.verb.form != "base":
            is_after_quote = (
                isinstance(before, Token) and before.is_quoted and not clause.verb.is_quoted
            )
            is_after_clause = is_mark(before, ",!?") and bool(self.frames) and not self._waiting
            return is_after_quote or is_after_clause
        if not clause.is_copular or clause.verb.form == "infinitive":
            return False
        if isinstance(before, Phrase):
            return is_asking(before) and before.kind == "pronoun"
        if isinstance(before, Prepositional):
            return not self.frames and self._head_of_run(before_at) is None
        return before is None or (isinstance(before, Token) and before.form == "wh")

    def _invert(self, frame: Frame, subject: Phrase | None, before_at: int) -> None:
        frame.clause.subject = subject
        fronted_at = self._head_of_run(before_at)
        if fronted_at is not None and frame.group.inner:
            frame.gap = phrase_of(self.items[fronted_at])
            frame.start = fronted_at
        elif not is_mark(self._item(before_at), ",!?"):
            frame.start = max(before_at, self._floor)

    def _head_of_run(self, at: int) -> int | None:
        """The phrase that the prepositionals, asides and appositions up to here describe."""
        while at >= self._floor:
            item = self.items[at]
            if (
                isinstance(item, Phrase)
                and not item.apposition_of
                and not self._is_floating(item, at)
            ):
                return at
            if is_mark(item, ")"):
                at = self._opening_bracket(at)
            elif is_mark(item, ","):
                following = self._item(at + 1)
                is_closing = isinstance(following, VerbGroup) or is_adverb(following)
                if not is_closing and not self._is_aside(at + 1):
                    return None
            elif not (phrase_of(item) or is_adverb(item) or is_mark(item, "(")):
                return None
            at -= 1
        return None

    def _is_aside(self, at: int) -> bool:
        """Whether what begins here is closed by a comma right before the verb."""
        while phrase_of(self._item(at)) or is_adverb(self._item(at)):
            at += 1
        return is_mark(self._item(at), ",") and isinstance(self._item(self._after(at)), VerbGroup)

    def _opening_bracket(self, at: int) -> int:
        openings = (
            back for back in range(at, self._floor - 1, -1) if is_mark(self.items[back], "(")
        )
        return next(openings, self._floor)

    def _subject_before(self, frame: Frame, before_at: int) -> int | None:
        at = self._head_of_run(before_at)
        is_after_comma = is_mark(self._item(before_at), ",")
        if is_after_comma and at is not None and self.frames and self._follows_verb(at):
            at = None
        if is_after_comma and frame.group.first.form == "base" and not self._waiting:
            return None
        if self._waiting and not is_conjunction(self._item(before_at)):
            phrase = phrase_of(self.items[at]) if at is not None else None
            is_pronoun = (
                phrase is not None and phrase.head.norm in self.lexicon.grammar.subject_pronouns
            )
            if at is None or (
                self._follows_verb(at) and not is_pronoun and not self._takes_clause()
            ):
                return self._waiting.pop()
        return at

    def _follows_verb(self, at: int) -> bool:
        """Whether nothing parts this item from the last verb."""
        between = self.items[self._floor : at]
        return not any(
            isinstance(item, Connective) or is_conjunction(item) or is_mark(item, "," + _BREAKS)
            for item in between
        )

    def _takes_clause(self) -> bool:
        previous = self._previous
        return previous is not None and previous.lemma in self.lexicon.verbs.clause_taking

    def _antecedent_at(self, at: int) -> int | None:
        at -= 1 + is_mark(self._item(at - 1), ",(")
        return at if phrase_of(self._item(at)) else None

    def _is_relativizer(self, at: int) -> bool:
        item, grammar = self._item(at), self.lexicon.grammar
        if isinstance(item, Connective):
            word = item.text
        elif phrase := phrase_of(item):
            word = phrase.tokens[0].norm if len(phrase.tokens) == 1 else ""
        else:
            return False
        return word in grammar.relative_pronouns and self._antecedent_at(at) is not None

    def _relate(self, frame: Frame, at: int) -> Phrase | None:
        """Makes it a relative clause that opens here, and returns the noun that it describes."""
        noun_at = self._antecedent_at(at)
        if noun_at is None:
            return None
        clause, opener = frame.clause, self.items[at]
        clause.relativizer = phrase_of(opener)
        if isinstance(opener, Connective):
            clause.relativizer, clause.connective = opener.as_pronoun(), opener.text
        elif clause.relativizer:
            self.taken.add(clause.relativizer)
            clause.connective = clause.relativizer.head.norm
        self._depend(frame, "relative", at)
        self._suspend(noun_at)
        return phrase_of(self.items[noun_at])

    def _suspend(self, noun_at: int) -> None:
        """Remembers the phrase that ends here if it still waits for its verb."""
        at = self._head_of_run(noun_at)
        if at is None:
            return
        is_listed = (
            is_mark(self._item(at - 1), ",") and self._previous and self._previous.link == "main"
        )
        if not self.frames or not (self._follows_verb(at) or is_listed) or self._takes_clause():
            self._waiting.append(at)

    def _depend(self, frame: Frame, link: Link, start: int) -> None:
        frame.clause.link, frame.clause.parent, frame.start = link, self._previous, start

    def _open(self, frame: Frame, subject_at: int) -> None:
        """Looks left of the subject for what introduces the clause."""
        clause, frame.start = frame.clause, subject_at
        floor = max((f.verb_at + 1 for f in self.frames if f.verb_at < subject_at), default=0)
        at = self._before(subject_at)
        before = self._item(at)
        if (
            at >= floor
            and self._is_relativizer(at)
            and not self._is_addressed(at)
            and self._may_have_gap(frame, at)
        ):
            noun = self._relate(frame, at)
            frame.gap = None if isinstance(before, Prepositional) else noun
        elif isinstance(before, Phrase) and is_asking(before):
            frame.gap = before
            self.taken.add(before)
            self._depend(frame, "complement" if floor else "main", at)
        elif (opener_at := self._opener(at, floor)) is not None:
            self._introduce(frame, opener_at, floor)
        elif self._is_contact_clause(frame, at):
            frame.gap = phrase_of(before)
            self._depend(frame, "relative", subject_at)
            self._suspend(at)
        elif floor and self._follows_verb(subject_at) and floor == self._floor:
            is_reported = clause.link == "main" and (at < floor or self._takes_clause())
            if is_reported or self._is_addressed(subject_at):
                self._depend(frame, "complement", subject_at)
        elif floor and is_mark(before, ","):
            frame.start = at + 1

    def _is_addressed(self, at: int) -> bool:
        """Whether this follows "told Bob", so that a clause here is what was told."""
        previous = self._previous
        is_told = previous is not None and previous.lemma in self.lexicon.verbs.addressing
        return is_told and at == self._floor + 1

    def _is_contact_clause(self, frame: Frame, noun_at: int) -> bool:
        """A relative clause without a pronoun: "the box I packed"."""
        noun, subject = phrase_of(self._item(noun_at)), frame.clause.subject
        if noun is None or subject is None or noun.is_time or self._is_addressed(noun_at + 1):
            return False
        if noun.kind == "name" or noun.kind == "number" or noun.head.form == "personal":
            return False
        if isinstance(self.items[noun_at], Prepositional) and not self.frames:
            return self._head_of_run(noun_at) is not None
        previous = self._previous
        is_fronted = previous is not None and previous.link == "adverbial" and not previous.parent
        return noun_at == frame.start - 1 and not is_fronted and self._has_room_for_gap(frame)

    def _may_have_gap(self, frame: Frame, opener_at: int) -> bool:
        """ "The news that Ann sold the car" lacks nothing, and so is no relative clause."""
        is_full = frame.clause.is_passive or not self._has_room_for_gap(frame)
        takes_two = frame.clause.lemma in self.lexicon.verbs.ditransitive
        return not isinstance(self.items[opener_at], Connective) or takes_two or not is_full

    def _has_room_for_gap(self, frame: Frame) -> bool:
        following = self._item(frame.verb_at + 1)
        return not isinstance(following, Phrase) or following.is_time

    def _opener(self, at: int, floor: int) -> int | None:
        """The conjunction or question word before any fronted adverbials."""
        while at >= floor:
            item = self.items[at]
            if isinstance(item, Connective) or is_conjunction(item) or is_mark(item, _BREAKS):
                return at
            if isinstance(item, Token) and item.form == "wh":
                return at
            is_time = isinstance(item, Phrase) and item.is_time
            if not (isinstance(item, Prepositional) or is_adverb(item) or is_time):
                if not is_mark(item, ",") or floor == 0:
                    return None
                if not self._is_fronted(at - 1, floor):
                    return None
            at -= 1
        return None

    def _is_fronted(self, at: int, floor: int) -> bool:
        """Whether only adverbials lie between a conjunction and here."""
        while at >= floor and (
            isinstance(self.items[at], Prepositional) or is_adverb(self.items[at])
        ):
            at -= 1
        return at >= floor and (
            is_conjunction(self.items[at]) or isinstance(self.items[at], Connective)
        )

    def _introduce(self, frame: Frame, at: int, floor: int) -> None:
        opener, clause = self.items[at], frame.clause
        frame.start = at
        if isinstance(opener, Connective):
            clause.connective = opener.text
            is_free = floor > 0 and (
                is_conjunction(self._item(at - 1)) or is_mark(self._item(at - 1), _BREAKS)
            )
            self._depend(frame, "complement" if opener.is_complementizer else "adverbial", at)
            if is_free and not opener.is_complementizer:
                clause.parent, frame.start = None, at - 1
        elif isinstance(opener, Token) and opener.form == "wh":
            clause.connective = opener.norm
            is_asked = floor == at and (self._takes_clause() or self._is_addressed(at + 1))
            self._depend(
                frame, "complement" if is_asked or self._is_addressed(at) else "adverbial", at
            )
        elif isinstance(opener, Token) and opener.pos == "CCONJ":
            clause.connective = opener.norm
            if self.frames:
                clause.link, clause.parent = "coordinate", self._last_independent()

    def _last_independent(self) -> Clause | None:
        finite = (frame.clause for frame in reversed(self.frames) if frame.clause.is_finite)
        return next((clause for clause in finite if clause.link != "relative"), self._previous)

    def _without_subject(self, frame: Frame) -> None:
        clause, at = frame.clause, self._before(frame.verb_at)
        before = self._item(at)
        partner = self._partner(frame)
        frame.start = max(at + 1, self._floor)
        is_command = frame.group.first.form in ("base", "infinitive") and not clause.is_perfect
        if isinstance(before, Connective):
            self._introduce(frame, at, self._floor)
        elif partner and not is_mark(before, _BREAKS):
            clause.link, clause.parent, frame.governor = "coordinate", partner, partner
            if isinstance(before, Token) and is_conjunction(before):
                clause.connective, frame.start = before.norm, at
            clause.is_imperative = partner.is_imperative and is_command
        else:
            clause.is_imperative = is_command
        if clause.is_imperative:
            clause.tense = "none"

    def _partner(self, frame: Frame) -> Clause | None:
        """The earlier clause that a verb without a subject is coordinated with."""
        form = frame.group.first.form
        is_joined = is_conjunction(self._item(self._before(frame.verb_at)))
        earlier = [
            other
            for other in reversed(self.frames)
            if other.clause.is_finite == frame.clause.is_finite
        ]
        if not is_joined:
            earlier = [other for other in earlier if other.clause.link in ("main", "coordinate")]
        if form in ("base", "infinitive"):
            bare = ("base", "infinitive")
            fitting = [other for other in reversed(self.frames) if other.clause.verb.form in bare]
            return next(
                (other.clause for other in fitting if is_joined or other.clause.is_imperative), None
            )
        alike = [
            other for other in earlier if form in (other.group.first.form, other.clause.verb.form)
        ]
        free = [
            other for other in alike if other.clause.link in ("main", "coordinate", "complement")
        ]
        return next((other.clause for other in free + alike + earlier), None)

    def _non_finite(self, frame: Frame) -> None:
        clause, group = frame.clause, frame.group
        at = self._before(frame.verb_at)
        before, previous = self._item(at), self._previous
        frame.governor = previous
        if is_conjunction(before) and isinstance(before, Token) and previous:
            form = group.first.form
            partners = (
                other.clause for other in reversed(self.frames) if other.clause.verb.form == form
            )
            clause.parent = frame.governor = next(partners, previous)
            clause.link, clause.connective, frame.start = "coordinate", before.norm, at
        elif isinstance(before, Connective) or (isinstance(before, Token) and before.pos == "ADP"):
            self._depend(frame, "adverbial", at)
            clause.connective = before.text if isinstance(before, Connective) else before.norm
        elif group.is_infinitive or group.first.form == "infinitive":
            self._depend(frame, "complement", at + 1)
            if phrase_of(before):
                self._suspend(at)
        elif (noun_at := self._described_at(frame, at)) is not None:
            clause.subject, clause.is_subject_shared = phrase_of(self.items[noun_at]), True
            self._depend(frame, "relative", noun_at + 1)
            self._suspend(noun_at)
        else:
            self._depend(
                frame, "complement" if isinstance(before, VerbGroup) else "adverbial", at + 1
            )

    def _described_at(self, frame: Frame, at: int) -> int | None:
        if is_mark(self._item(at), ",(") and (frame.clause.is_passive or not self.frames):
            at -= 1
        return at if phrase_of(self._item(at)) else None
