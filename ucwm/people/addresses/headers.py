"""The people named in one message's headers."""

import re
from dataclasses import dataclass
from email.parser import HeaderParser
from email.policy import compat32, default
from email.utils import getaddresses

from ucwm.people.addresses.robots import is_robot
from ucwm.people.addresses.source import NamedAddress, is_address

_PEOPLE = ("From", "To", "Cc")
_LIST_ADDRESSES = ("List-Post", "Mailing-List", "X-BeenThere", "X-Mailing-List")
FIELDS = (
    *_PEOPLE,
    *_LIST_ADDRESSES,
    "List-Id",
    "List-Unsubscribe",
    "Precedence",
    "Auto-Submitted",
)
"""All that is ever looked at."""

_LONGEST_NAME = 100
_LONGEST_ENCODED_NAME = 1000
_ADDRESS_BOUNDARY = re.compile(r"mailto:|[\s<>,;?]")
_MAILBOX_WORD = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True, slots=True)
class Envelope:
    people: tuple[NamedAddress, ...]
    lists: frozenset[str]
    """The `list_key` of each mailing list that it went through."""


def list_key(address: str) -> str:
    """An address as a List-Id usually spells it."""
    return address.lower().replace("@", ".")


def read_envelope(head: str) -> Envelope:
    # The older policy leaves values as they are. The newer one raises on some broken addresses.
    message = HeaderParser(policy=compat32).parsestr(head)
    headers = {field: [str(value) for value in message.get_all(field, ())] for field in FIELDS}
    fields = [field for field in _PEOPLE if field != "From" or not _is_machine_sent(headers)]
    pairs = (pair for field in fields for value in headers[field] for pair in _pairs(value))
    people = (
        NamedAddress(_name(name, address), address.lower())
        for name, address in pairs
        if is_address(address) and not is_robot(address)
    )
    return Envelope(tuple(person for person in people if person.name), _lists(headers))


def _pairs(value: str) -> list[tuple[str, str]]:
    try:
        return getaddresses([" ".join(value.split()).rstrip(",; ")])
    except RecursionError:  # Comments nested by the hundred.
        return []


def _is_machine_sent(headers: dict[str, list[str]]) -> bool:
    """A newsletter or a notification, whose sender may borrow a person's name."""
    if any("@" in value for field in _LIST_ADDRESSES for value in headers[field]):
        return False  # A list that people write to, each from their own address.
    marks = " ".join(headers["Precedence"] + headers["Auto-Submitted"]).lower()
    is_marked = any(mark in marks for mark in ("bulk", "list", "junk", "auto-generated"))
    return is_marked or bool(headers["List-Unsubscribe"] or headers["List-Id"])


def _lists(headers: dict[str, list[str]]) -> frozenset[str]:
    values = " ".join(value for field in _LIST_ADDRESSES for value in headers[field])
    addresses = filter(is_address, _ADDRESS_BOUNDARY.split(values))
    ids = (value.rpartition("<")[2].strip("> \r\n") for value in headers["List-Id"])
    return frozenset(map(list_key, (*addresses, *ids)))


def _name(written: str, address: str) -> str:
    """Decoded and printable. A bare `thomas.keller@…` is named by its mailbox."""
    if "=?" in written:
        written = str(default.header_factory("Subject", written[:_LONGEST_ENCODED_NAME]))
    name = "".join(filter(str.isprintable, " ".join(written.split()))).strip("'\" ")
    if not name or name.lower() == address.lower():
        words = _MAILBOX_WORD.findall(address.partition("@")[0].partition("+")[0])
        name = " ".join(words) if len(words) > 1 else ""
    return name[:_LONGEST_NAME]
