"""Reads the noun phrases off a sentence's tree."""

from collections.abc import Sequence
from itertools import takewhile

from ucwm.text.lexicon import Lexicon
from ucwm.text.syntax import Phrase, Sentence, Token

_NOUNS = ("NOUN", "PROPN")
_ARGUMENTS = ("nsubj", "nsubj:pass", "obj", "iobj", "obl", "obl:agent", "nmod", "nmod:poss")
_LEADING = ("det", "amod", "nummod", "compound", "nmod:poss", "nmod:desc", "flat")
_TRAILING = ("flat", "compound", "nummod", "appos", "nmod:unmarked", "fixed")
_FUNCTIONAL = ("case", "mark", "cc", "cop", "aux", "aux:pass", "punct", "discourse", "fixed")
_IN_NAME = ("flat", "compound", "nmod:desc", "punct")
_QUOTES = ('"', "'")


class PhraseReader:
    """`phrase_at` maps the top word of each simple phrase to it, and `owner` all of its words."""

    def __init__(self, sentence: Sentence, lexicon: Lexicon, taken: set[Token]) -> None:
        """`taken` are words that belong to no phrase, such as "front" in "in front of"."""
        self._sentence, self._tokens = sentence, sentence.tokens
        self._lexicon, self._grammar = lexicon, lexicon.grammar
        self._taken = taken
        self.phrase_at: dict[Token, Phrase] = {}
        self.owner: dict[Token, Phrase] = {}
        downwards = [token for token in self._tokens if token.head is None]
        for token in downwards:
            downwards += sentence.children(token)
            if token not in self.owner and token not in taken and self._is_nominal(token):
                self._read(token)

    def _is_nominal(self, token: Token) -> bool:
        if token.dep in _FUNCTIONAL or token.form == "expletive":
            return False
        if token.pos in (*_NOUNS, "PRON", "NUM"):
            return True
        if token.pos == "SYM":
            return any(child.pos == "NUM" for child in self._sentence.children(token))
        is_led = any(child.dep in ("det", "nmod:poss") for child in self._sentence.children(token))
        return token.pos in ("DET", "ADJ") and (is_led or token.dep in _ARGUMENTS)

    def _read(self, top: Token, limit: int | None = None) -> Phrase:
        first, last = self._extent(top, len(self._tokens) if limit is None else limit)
        words = self._tokens[first : last + 1]
        possessor = self._possessor(top, words)
        own = words[words.index(possessor.tokens[-1]) + 1 :] if possessor else words
        phrase = self._phrase(top, words, own)
        phrase.possessor, phrase.is_vocative = possessor, self._is_vocative(top)
        self.phrase_at[top] = phrase
        self.owner |= dict.fromkeys(own, phrase)
        return phrase

    def _is_vocative(self, top: Token) -> bool:
        """In a greeting that stands alone, "Hi Tom,", the name may be the root."""
        outside = [word for word in self._sentence.children(top) if word.dep not in _IN_NAME]
        is_greeted = top.head is None and {word.pos for word in outside} == {"INTJ"}
        return top.dep == "vocative" or (is_greeted and top.pos == "PROPN")

    def _extent(self, top: Token, limit: int) -> tuple[int, int]:
        """The first and last index. It never reaches into what another phrase has."""
        inside = {word.index for word in self._own_words(top)}
        first = last = top.index
        while first > min(inside) and self._is_free(first - 1):
            first -= 1
        while last < min(max(inside), limit - 1) and self._is_free(last + 1):
            last += 1
        while self._continues_name(first) and self._is_free(first - 1):
            first -= 1
        while last + 1 < limit and self._continues_name(last + 1) and self._is_free(last + 1):
            last += 1
        while first < top.index and self._tokens[first].pos in ("PUNCT", "ADP", "CCONJ"):
            first += 1
        return first, last

    def _own_words(self, top: Token) -> list[Token]:
        words = [top]
        for child in self._sentence.children(top):
            if child.index < top.index and child.dep in _LEADING:
                words += self._modifier(child)
            elif child.index > top.index and child.dep in (*_TRAILING, "det"):
                below = self._own_words(child)
                words += below if self._follows_closely(child, below, words) else []
        return words

    def _modifier(self, word: Token) -> list[Token]:
        """Of "about 20" only the number is the phrase's."""
        if word.pos == "NUM" or word.pos == "SYM":
            return self._own_words(word)
        return [word for word in self._sentence.subtree(word) if word.pos != "PUNCT"]

    def _follows_closely(self, child: Token, below: list[Token], words: list[Token]) -> bool:
        """As in "bay 7", "Ida Roth", "my friend Claire" and "300 g Mehl"."""
        last = max(word.index for word in words)
        if child.dep == "det":
            return child.index == last + 1 and child.norm in self._grammar.floating_quantifiers
        start = min(word.index for word in below)
        if start != last + 1 or self._is_clock(child):
            return False
        if child.dep == "appos" and child.pos == "SYM":
            # "Deposit $500"
            return False
        if child.dep == "nmod:unmarked":
            return self._is_date(child, words[0]) or self._is_date(words[0], child)
        return child.dep != "appos" or self._tokens[start].pos not in ("DET", "PRON")

    def _is_date(self, number: Token, month: Token) -> bool:
        is_number = number.pos == "NUM" or number.form == "ordinal"
        names = self._grammar.calendar_names
        return is_number and month.norm in names and month.norm not in self._grammar.weekdays

    def _is_free(self, index: int) -> bool:
        token = self._tokens[index]
        is_verb = token.pos in ("VERB", "AUX") and token.dep not in ("amod", "compound", "flat")
        return token not in self.owner and token not in self._taken and not is_verb

    def _continues_name(self, index: int) -> bool:
        token = self._tokens[index]
        is_inner = index > 0 and token.name_type is not None and not token.begins_name
        before = self._tokens[index - 1]
        return is_inner and before.name_type == token.name_type and token.form != "genitive"

    def _possessor(self, top: Token, words: list[Token]) -> Phrase | None:
        owners = (word for word in words if word.dep == "nmod:poss" and word.head == top.index)
        owner = next((word for word in owners if word.index < top.index), None)
        if owner is None or (owner.name_type and self._continues_name(top.index)):
            return None
        possessor = self._read(owner, top.index)
        return possessor if possessor.tokens[-1] in words else None

    def _phrase(self, top: Token, words: list[Token], own: list[Token]) -> Phrase:
        head = self._head(top, own)
        is_led = own[0].pos == "DET" or own[0].form == "wh"
        determiner = own[0] if is_led and own[0] is not head else None
        phrase = Phrase(tuple(words), (head,), head, "common", determiner)
        if head.pos in ("PRON", "DET") or (
            own == [head] and head.norm in self._grammar.quantifiers
        ):
            phrase.kind = "pronoun"
        elif head.pos == "NUM":
            phrase.kind, phrase.core = "number", tuple(word for word in own if word.pos != "DET")
        else:
            phrase.kind = "name" if head.pos == "PROPN" or head.name_type else "common"
            phrase.core = tuple(own[self._core_start(head, own, phrase.kind == "name") :])
        phrase.is_plural = head.is_plural and phrase.kind != "number"
        phrase.is_time = head.name_type is None and (self._is_time(head) or self._is_clock(own[-1]))
        phrase.case = top.case
        if phrase.kind != "name" and not phrase.is_plural:
            phrase.gender = head.gender
        return phrase

    def _head(self, top: Token, own: Sequence[Token]) -> Token:
        """A name's last word, what is measured, or the number after a currency's sign."""
        after = [word for word in own if word.index > top.index]
        if top.pos == "SYM" or top.norm in self._grammar.number_leaders:
            return next((word for word in after if word.pos == "NUM"), top)
        joined = takewhile(lambda word: word.pos != "ADP" or word.dep == "flat", after)
        nouns = [word for word in joined if word.pos in _NOUNS and len(word.text) > 1]
        return nouns[-1] if nouns and top.pos != "PRON" else top

    def _core_start(self, head: Token, own: list[Token], is_name: bool) -> int:
        at = own.index(head)
        if is_name:
            while at > 0 and self._is_in_name(own[at - 1], own[at]):
                at -= 1
            return at
        while at > 0 and not self._is_outside_core(own, at - 1):
            at -= 1
        return at

    def _is_in_name(self, word: Token, following: Token) -> bool:
        if word.pos == "PROPN" or self._continues_name(following.index):
            return word.pos != "DET" or not word.begins_name
        if word.norm in self._grammar.numbered_nouns:
            return any(map(str.isdigit, following.text))
        is_capitalised = word.text[0].isupper() and not self._lexicon.is_verb_second
        is_marked = is_capitalised and word.dep in _LEADING and word.index > 0
        return is_marked or word.norm.rstrip(".") in self._grammar.titles

    def _is_outside_core(self, own: list[Token], at: int) -> bool:
        word = own[at]
        is_unit = word.norm in self._grammar.measure_nouns and at > 0 and own[at - 1].pos == "NUM"
        is_count = word.pos in ("NUM", "DET", "PRON") or word.norm in self._grammar.quantifiers
        if word.index == 0 and word.norm in self._lexicon.language.words("layout", "salutations"):
            return word.pos == "ADJ"
        return is_unit or is_count or word.form in ("genitive", "wh") or word.norm in _QUOTES

    def _is_time(self, word: Token) -> bool:
        grammar = self._grammar
        is_named = word.norm.rstrip(".") in grammar.calendar_names
        return is_named or word.lemma in grammar.time_nouns or self._is_clock(word)

    def _is_clock(self, word: Token) -> bool:
        is_worded = word.norm.lstrip("0123456789.-") in self._grammar.clock_words
        return is_worded or (word.pos == "NUM" and ":" in word.norm)
