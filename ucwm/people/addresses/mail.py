"""The names and addresses in the user's own mail, kept with their contacts."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from ucwm.people.addresses.folders import heads_on_disk
from ucwm.people.addresses.headers import list_key, read_envelope
from ucwm.people.addresses.imap import ImapAccount, heads_on_server
from ucwm.people.addresses.source import NamedAddress
from ucwm.people.addresses.terms import name_words
from ucwm.people.contact import Contact

if TYPE_CHECKING:
    from ucwm.people.book import ContactBook


@dataclass(frozen=True, slots=True)
class MailSync:
    messages: int
    addresses: int
    """How many different ones were kept, those known already included."""


class MailHeaders:
    """An address source over the mail synced into a book, which keeps only names and addresses."""

    origin = "mail_headers"
    is_connected = True

    def __init__(self, book: "ContactBook") -> None:
        self._book = book

    def sync(self, mail: str | PathLike[str] | ImapAccount) -> MailSync:
        """Add From, To and Cc of an mbox file, a Maildir or an IMAP account. Safe to repeat."""
        if isinstance(mail, ImapAccount):
            heads = heads_on_server(mail)
        else:
            heads = heads_on_disk(Path(mail).expanduser())
        messages = 0
        people: set[NamedAddress] = set()
        lists: set[str] = set()
        for envelope in map(read_envelope, heads):
            messages += 1
            people.update(envelope.people)
            lists.update(envelope.lists)
        # At the end, since the user's own post to a list doesn't say that it is one.
        kept = sorted(person for person in people if list_key(person.address) not in lists)
        by_word = [(word, person) for person in kept for word in name_words(person.name)]
        with self._book._writing() as writer:
            writer.add_correspondents(by_word)
        return MailSync(messages, len({person.address for person in kept}))

    def search(self, contact: Contact) -> list[NamedAddress]:
        words = {word for name in (contact.name, *contact.aliases) for word in name_words(name)}
        with self._book._reading() as reader:
            return sorted(reader.correspondents(words))
