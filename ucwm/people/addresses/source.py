"""The interface of an address source."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from ucwm.people.contact import Contact

_ADDRESS = re.compile(r'[^\s@<>(),;:"\\]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+')
_LONGEST_ADDRESS = 254


@dataclass(frozen=True, slots=True, order=True)
class NamedAddress:
    name: str
    address: str


class AddressSource(Protocol):
    """Implement this to search a directory of your own."""

    @property
    def origin(self) -> str:
        """A short name, saved beside each address that comes from here."""

    @property
    def is_connected(self) -> bool:
        """False to be skipped."""

    def search(self, contact: Contact) -> Iterable[NamedAddress]:
        """Whoever might be this person. Be generous: each hit's name is checked afterwards."""


def is_address(text: str) -> bool:
    """Whether it is a plain email address that is safe to put in a header."""
    return len(text) <= _LONGEST_ADDRESS and text.isprintable() and bool(_ADDRESS.fullmatch(text))
