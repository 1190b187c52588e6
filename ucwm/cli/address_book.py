"""Opening a book, naming a contact and showing one."""

from importlib.resources import files
from typing import TYPE_CHECKING, Annotated

import tomli
from typer import Option

from ucwm.report.plain import printable
from ucwm.world.errors import AmbiguousNameError, NotFoundError

if TYPE_CHECKING:
    from ucwm.people import Contact, ContactBook

Db = Annotated[str, Option("--db", metavar="URL", help="A SQLite file, or a postgresql:// URL.")]

_WIDEST_COLUMN = 32


def open_book(db: str, owner: str, *, may_create: bool = False) -> "ContactBook":
    from ucwm.people import ContactBook
    from ucwm.store.location import require_existing

    if not may_create:
        require_existing(db)
    return ContactBook(db, owner=owner)


def fill_with_examples(book: "ContactBook") -> None:
    from ucwm.people import Contact

    table = tomli.loads((files("ucwm.cli") / "example_book.toml").read_text(encoding="utf-8"))
    with book.transaction():
        if not len(book):
            book.add_all(Contact(**fields) for fields in table["contacts"])


def named(book: "ContactBook", who: str, *, exactly: bool = False) -> "Contact":
    """By id or by name. `exactly` is for what cannot be undone: no part of a name, no nickname."""
    from ucwm.people.matching.ranking import SURE
    from ucwm.text.folding import same_name

    try:
        return book.get(who)
    except NotFoundError:
        matches = [match for match in book.match(who) if match.method != "partial"]
    if not matches:
        raise NotFoundError(f"no contact has the id or the name {who!r}")
    fitting = [match.contact for match in matches if same_name(who, match.contact.name)]
    if not fitting and not exactly:
        fitting = [match.contact for match in matches if match.confidence >= SURE]
    if len(fitting) == 1:
        return fitting[0]
    listed = "\n".join(f"  {line}" for line in _table([match.contact for match in matches]))
    raise AmbiguousNameError(f"it is not certain who {who!r} is; give one of these ids:\n{listed}")


def print_contacts(contacts: "list[Contact]") -> None:
    print("\n".join(_table(contacts)))


def print_contact(contact: "Contact") -> None:
    origins = contact.email_origins
    fields = {
        "id": [contact.contact_id],
        "alias": contact.aliases,
        "role": contact.roles,
        "organisation": [contact.organisation or ""],
        "email": [
            f"{email} (from {origins[email]})" if email in origins else email
            for email in contact.emails
        ],
        "phone": contact.phones,
        "fact": [f"{f.text} ({f.date.date()})" if f.date else f.text for f in contact.facts],
    }
    print(printable(contact.name))
    for heading, values in fields.items():
        for value in filter(None, values):
            print(f"  {heading:<13} {printable(value)}")


def _table(contacts: "list[Contact]") -> list[str]:
    rows = [list(map(printable, _cells(contact))) for contact in contacts]
    widths = [min(max(map(len, column)), _WIDEST_COLUMN) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell.ljust(width) for cell, width in zip(row, widths, strict=True) if width
        ).rstrip()
        for row in rows
    ]


def _cells(contact: "Contact") -> list[str]:
    roles, emails = ", ".join(contact.roles), ", ".join(contact.emails)
    return [contact.contact_id, contact.name, roles, contact.organisation or "", emails]
