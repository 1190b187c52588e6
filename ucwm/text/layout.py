"""Cuts a text into blocks that no sentence crosses: paragraphs, list items, speakers' turns."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ucwm.text.language import Language
from ucwm.text.names import is_given_name

_LINE = re.compile(r"[^\r\n\u2028\u2029]*(?:\r\n|[\r\n\u2028\u2029]|$)")
_MARKER = re.compile(
    r"(?:(?P<heading>#{1,6})|[-*+•◦▪–](?:[ \t]\[[ xX]\])?|(?P<number>\(?\d{1,2}[.)]))[ \t]+"
)
_PREFIX = re.compile(
    r"(?:\[[^\]]{1,30}\][ \t]?)?\**"
    r"(?P<name>[^\W\d_][\w.'’\u0300-\u036f-]{0,30}(?: [\w.'’\u0300-\u036f-]{1,30}){0,2})"
    r"\**:\**(?:[ \t]+|$)"
)
_SENDER = re.compile(r"\"?([^\W\d_][^<>@\",]{0,60}?)\"? ?(?:<|$)")
_FENCES = ("```", "~~~")
_BLANKS = " \t\r\n\ufeff\u00a0\u2028\u2029"
# No editor wraps lines narrower than this, so a shorter line was ended on purpose.
_WRAP_WIDTH = 45


@dataclass(slots=True)
class Block:
    start: int
    end: int
    speaker: str | None = None
    is_list_item: bool = False
    is_numbered: bool = False
    is_one_line: bool = False
    """A heading, a header or a table's row, which the next line never continues."""


@dataclass(frozen=True, slots=True)
class _Line:
    start: int
    text: str
    is_indented: bool

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def find_blocks(text: str, language: Language) -> Iterator[Block]:
    """Code fences and an email's quoted history are left out."""
    opener = _Opener(language)
    block: Block | None = None
    previous = _Line(0, "", False)
    for line in _own_lines(text, language):
        opened = opener.open(line)
        if block and opened is None and _continues(block, previous, line, language):
            block.end = line.end
        else:
            if block:
                yield block
            block = opened or (Block(line.start, line.end, opener.speaker) if line.text else None)
        previous = line
    if block:
        yield block


def _lines(text: str) -> Iterator[_Line]:
    for match in _LINE.finditer(text):
        trimmed = match[0].lstrip(_BLANKS)
        start = match.end() - len(trimmed)
        yield _Line(start, trimmed.rstrip(_BLANKS), start > match.start())


def _own_lines(text: str, language: Language) -> Iterator[_Line]:
    """The lines, with those that are not the writer's own prose made blank."""
    is_code = is_email = has_body = False
    for line in _lines(text):
        field = _field(line)
        if has_body and _opens_history(line, text, language):
            return
        is_fence = line.text.startswith(_FENCES) and line.text.count(line.text[:3]) == 1
        is_code ^= is_fence
        is_header = field in language.words("layout", "headers")
        is_attribution = _is_attribution(line, text, language)
        is_email = is_email or is_header or is_attribution
        is_skipped = (
            is_code
            or is_fence
            or is_attribution
            or (is_email and line.text.startswith(">"))
            or field in language.words("layout", "technical_headers")
            or not line.text.strip("-=_*|:> ")
        )
        has_body = has_body or not (is_skipped or is_header)
        yield _Line(line.start, "", False) if is_skipped else line


def _field(line: _Line) -> str | None:
    name, colon, _ = line.text[:40].partition(":")
    return name.lower() if colon else None


def _is_attribution(line: _Line, text: str, language: Language) -> bool:
    if not line.text.endswith(":"):
        return False
    words = line.text[:-1].lower().split()
    is_quote_next = text[line.end : line.end + 20].lstrip().startswith(">")
    return is_quote_next and not language.words("layout", "attributions").isdisjoint(words)


def _opens_history(line: _Line, text: str, language: Language) -> bool:
    """Whether an earlier email follows without quotation marks, to the end of the text."""
    if line.text.startswith(("--", "__")):
        return line.text.strip("-_ ").lower() in language.words("layout", "history_rules")
    if _field(line) in language.words("layout", "sender_headers"):
        following = [_field(after) for after in _lines(text[line.end : line.end + 400])][1:3]
        return len(following) == 2 and language.words("layout", "headers").issuperset(following)
    words = line.text[:200].rstrip(":").lower().split()
    return (
        line.text.endswith(":")
        and "@" in line.text
        and not language.words("layout", "attributions").isdisjoint(words)
        and not _is_attribution(line, text, language)
    )


class _Opener:
    """Finds the lines that open a block by their form, and keeps track of who is speaking."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self.speaker: str | None = None

    def open(self, line: _Line) -> Block | None:
        if marker := _MARKER.match(line.text):
            return self._marked(line, marker)
        if line.text.startswith("|"):
            return Block(line.start, line.end, self.speaker, is_one_line=True)
        if prefix := _PREFIX.match(line.text):
            return self._prefixed(line, prefix)
        return None

    def _marked(self, line: _Line, marker: re.Match[str]) -> Block | None:
        word = line.text[marker.end() : marker.end() + 20].partition(" ")[0].lower()
        is_dotted = self._language.table("spelling").get("has_dotted_ordinals", False)
        if marker["number"] and is_dotted and word in self._language.words("spelling", "months"):
            return None
        return Block(
            line.start + marker.end(),
            line.end,
            self.speaker,
            is_list_item=not marker["heading"],
            is_numbered=bool(marker["number"]),
            is_one_line=bool(marker["heading"]),
        )

    def _prefixed(self, line: _Line, prefix: re.Match[str]) -> Block | None:
        name, start = prefix["name"], line.start + prefix.end()
        first, _, rest = name.lower().partition(" ")
        if name.lower() in self._words("headers"):
            sender = _SENDER.match(line.text, prefix.end())
            if sender and first in self._words("sender_headers") and "@" in line.text:
                self.speaker = sender[1]
            return Block(start, line.end, is_one_line=True)
        if first in self._words("step_labels") and rest.isdigit():
            return Block(start, line.end, self.speaker, is_list_item=True, is_numbered=True)
        if start < line.end and self._is_speaker(name):
            self.speaker = name
            return Block(start, line.end, name)
        return Block(line.start, line.end, self.speaker) if name[0].isupper() else None

    def _is_speaker(self, name: str) -> bool:
        words = name.split()
        first = words[0].lower()
        if first in self._words("labels"):
            return False
        if not all(word[0].isupper() or word.isdigit() for word in words[1:]):
            return False
        if first in self._words("speakers") or is_given_name(first):
            return True
        if first.rstrip(".") in self._language.words("grammar", "titles"):
            return True
        is_thing = first in self._language.words("grammar", "numbered_nouns")
        is_event = words[-1].lower() in self._language.words("events", "nouns")
        return name[0].isupper() and not (is_thing or is_event or words[-1].isdigit())

    def _words(self, key: str) -> frozenset[str]:
        return self._language.words("layout", key)


def _continues(block: Block, previous: _Line, line: _Line, language: Language) -> bool:
    """Whether the line break between the two is only a wrap."""
    if block.is_one_line or not line.text:
        return False
    last_word = previous.text[-20:].rpartition(" ")[2]
    if last_word in language.words("layout", "continuing_words"):
        return True
    if block.is_list_item:
        return line.is_indented
    if previous.text.endswith(":"):
        return False
    if previous.text.endswith(","):
        return previous.text.count(" ") > 2
    if len(previous.text) >= _WRAP_WIDTH:
        first_word = line.text[:20].partition(" ")[0]
        is_opener = first_word.lower() in language.words("spelling", "sentence_openers")
        is_new = is_opener or _is_chat(block, previous, line)
        return not (is_new and first_word.istitle() and len(first_word) > 1)
    # Someone who capitalises sentences would have begun a new one with a capital.
    return line.text[0].islower() and previous.text[0].isupper() and " " in previous.text


def _is_chat(block: Block, previous: _Line, line: _Line) -> bool:
    """Wrapped prose begins with a capital, and its short last line ends in a mark."""
    if block.start < previous.start or any(mark in previous.text for mark in ".!?"):
        return False
    is_left_open = len(line.text) < _WRAP_WIDTH and line.text[-1].isalnum()
    return (is_left_open and " " in line.text) or previous.text[0].islower()
