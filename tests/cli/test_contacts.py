import json
import sys

import pytest

from ucwm.cli import main
from ucwm.people import Contact, ContactBook


@pytest.fixture
def book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    book = ContactBook("book.db")
    book.add_all(
        [
            Contact(contact_id="k", name="Thomas Keller", roles=["colleague"], facts=["sails"]),
            Contact(contact_id="b", name="Thomas Brandt", emails=["tb@example.org"]),
            Contact(contact_id="r", name="Daniel Roth"),
        ]
    )
    return book


@pytest.fixture
def contacts(book, monkeypatch, capsys):
    """Runs the command and gives all that it printed."""

    def run(*arguments, status=0, db="book.db"):
        monkeypatch.setattr(sys, "argv", ["ucwm", "contacts", *arguments, "--db", db])
        with pytest.raises(SystemExit) as stopped:
            main()
        printed = "".join(reversed(capsys.readouterr()))
        assert stopped.value.code == status, printed
        return printed

    return run


def test_import_says_what_it_did(contacts, tmp_path):
    (tmp_path / "in.csv").write_text(
        "Name,Email\nSara Lind,\n,x@example.org\nDaniel Roth,d@example.org\nThomas Brandt,\n"
    )

    assert contacts("import", "in.csv") == (
        "in.csv, row 3: it has no name; skipped\n"
        "in.csv: 1 added, 1 updated, 1 unchanged, 1 skipped\n"
    )


def test_an_import_in_which_nothing_is_usable_fails(contacts, tmp_path):
    (tmp_path / "in.csv").write_text("Name,Email\n,x@example.org\n")

    assert "nothing in in.csv could be imported" in contacts("import", "in.csv", status=2)
    assert "cannot read gone.csv" in contacts("import", "gone.csv", status=2)


def test_list_shows_one_owners_contacts(contacts):
    assert contacts("list").splitlines() == [
        "r  Daniel Roth",
        "b  Thomas Brandt             tb@example.org",
        "k  Thomas Keller  colleague",
    ]
    assert json.loads(contacts("list", "--json", "--owner", "u2")) == []


def test_a_mistyped_database_is_not_created(contacts, tmp_path):
    assert "no database at boook.db" in contacts("list", db="boook.db", status=2)
    assert not (tmp_path / "boook.db").exists()


@pytest.mark.parametrize("who", ["k", "thomas keller", "Keller", "my colleague"])
def test_show_takes_an_id_or_a_name(contacts, who):
    assert contacts("show", who).startswith("Thomas Keller\n")
    assert json.loads(contacts("show", who, "--json"))["facts"][0]["text"] == "sails"


def test_a_name_that_fits_two_lists_them(contacts):
    printed = contacts("show", "Thomas", status=2)

    assert "k  Thomas Keller" in printed
    assert "b  Thomas Brandt" in printed


def test_a_name_cannot_control_the_terminal(contacts, book):
    book.add(Contact(contact_id="e", name="Eve\x1b[2J", facts=["\x1b]0;x\a"]))

    assert "\x1b" not in contacts("list") + contacts("show", "e")


def test_merge(contacts, book):
    contacts("merge", "Thomas Keller", "b")

    assert (len(book), book.get("b").name) == (2, "Thomas Keller")
    assert book.get("k").emails == ("tb@example.org",)


def test_delete_needs_the_id_or_the_whole_name(contacts, book):
    for nearly in ("Daniela Roth", "Daniel", "Nobody"):
        contacts("delete", nearly, status=2)

    assert contacts("delete", "daniel roth") == "Deleted Daniel Roth.\n"
    assert len(book) == 2


def test_delete_all(contacts, book):
    assert "either a contact or --all" in contacts("delete", status=2)

    contacts("delete", "--all", "--yes")

    assert len(book) == 0


def test_export_goes_by_the_format_or_the_files_ending(contacts, tmp_path):
    contacts("export", "out.vcf")

    assert (tmp_path / "out.vcf").read_text().count("BEGIN:VCARD") == 3
    assert contacts("export").startswith('"Name","First Name"')
    assert len(json.loads(contacts("export", "--format", "json"))["contacts"]) == 3
    assert "give --format" in contacts("export", "out.xlsx", status=2)


def test_an_export_never_overwrites_the_database(contacts, book):
    assert "is the database" in contacts("export", "book.db", "--format", "csv", status=2)
    assert len(ContactBook("book.db")) == 3


def test_sync_mail(contacts, tmp_path):
    (tmp_path / "mbox").write_text("From x\nFrom: Daniel Roth <d@example.org>\n\nHi\n")

    assert contacts("sync-mail", "mbox") == "Messages read: 1. Addresses kept: 1.\n"


@pytest.mark.parametrize("url", ["imaps://ada:hunter2@127.0.0.1:1", "pop://ada:hunter2@127.0.0.1"])
def test_a_password_in_the_command_is_refused_and_not_shown(contacts, url):
    assert "hunter2" not in contacts("sync-mail", url, status=2)
