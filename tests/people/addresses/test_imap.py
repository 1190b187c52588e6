"""Against a real Dovecot. `.ci/dovecot.sh` starts one and sets the variable."""

import os
import ssl
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, date, datetime
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from imapclient import IMAPClient
from typer.testing import CliRunner

from tests.support.scripted_server import closed_url
from ucwm.cli.app import app
from ucwm.people import Contact, ContactBook
from ucwm.people.addresses import ImapAccount, MailHeaders, MailSync, find_address, imap
from ucwm.world.errors import AddressSourceError

SENT = "Gesendete Entwürfe & Co"


class Server:
    def __init__(self, settings):
        port, tls_port, password, self.certificate = settings.split(maxsplit=3)
        self.port = int(port)
        self.account = ImapAccount(
            "127.0.0.1",
            f"{uuid4().hex}@example.org",
            password,
            port=int(tls_port),
            ssl_context=ssl.create_default_context(cafile=self.certificate),
        )

    @contextmanager
    def client(self):
        with IMAPClient("127.0.0.1", self.port, ssl=False) as client:
            client.login(self.account.user, self.account.password)
            yield client


@pytest.fixture(scope="module")
def server():
    settings = os.environ.get("UCWM_TEST_IMAP")
    if not settings:
        pytest.skip("no IMAP server: source .ci/dovecot.sh")
    server = Server(settings)
    with server.client() as client:
        client.create_folder(SENT)
        long_ago = datetime(2001, 1, 1, tzinfo=UTC)
        client.append("INBOX", "From: Ada Falk <ada@example.org>\r\n\r\nHi", msg_time=long_ago)
        client.append("INBOX", "From: Ada Falk <noreply@example.org>\r\n\r\nHi")
        client.append("INBOX", "Subject: nobody\r\n\r\nFrom: Ben Falk <ben@example.org>")
        client.append(SENT, "To: =?utf-8?q?G=C3=BCl_=C3=96zt=C3=BCrk?= <gul@example.org>\r\n\r\nHi")
        client.append("Junk", "From: Ada Falk <prize@example.org>\r\n\r\nHi")
    return server


def address_of(name, book):
    return find_address(Contact(name=name), [MailHeaders(book)]).certain.address


@pytest.mark.parametrize("security", ["tls", "starttls", "none"])
def test_every_folder_but_junk_is_synced(server, security, monkeypatch):
    monkeypatch.setattr(imap, "_BATCH", 2)
    port = server.account.port if security == "tls" else server.port
    book = ContactBook()

    synced = MailHeaders(book).sync(replace(server.account, security=security, port=port))

    assert synced == MailSync(messages=4, addresses=2)
    assert address_of("Ada Falk", book) == "ada@example.org"
    assert address_of("Gul Ozturk", book) == "gul@example.org"


def test_nothing_is_marked_as_seen(server):
    MailHeaders(ContactBook()).sync(server.account)

    with server.client() as client:
        client.select_folder("INBOX", readonly=True)
        assert len(client.search("UNSEEN")) == 3


def test_a_sync_can_keep_to_some_folders_and_to_recent_mail(server):
    mail = MailHeaders(ContactBook())

    assert mail.sync(replace(server.account, folders=[SENT])).messages == 1
    assert mail.sync(replace(server.account, since=date(2002, 1, 1))).messages == 3


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"password": "hünter2"}, "refused the login"),
        ({"ssl_context": None}, "CERTIFICATE_VERIFY_FAILED"),
        ({"folders": ["Nowhere"]}, "Nowhere"),
        ({"port": urlsplit(closed_url()).port}, "cannot read the mail on 127.0.0.1"),
    ],
    ids=["password", "certificate", "folder", "port"],
)
def test_a_failure_names_its_cause_and_no_password(server, change, message):
    account = replace(server.account, **change)

    with pytest.raises(AddressSourceError, match=message) as caught:
        MailHeaders(ContactBook()).sync(account)
    assert account.password not in f"{caught.value} {account}"


def test_the_command_takes_the_password_from_the_environment(server, tmp_path):
    url = f"imaps://{server.account.user}@127.0.0.1:{server.account.port}/INBOX"
    environment = {
        "UCWM_IMAP_PASSWORD": server.account.password,
        "SSL_CERT_FILE": server.certificate,
    }
    arguments = ["contacts", "sync-mail", url, "--db", str(tmp_path / "book.db")]

    result = CliRunner().invoke(app, arguments, env=environment)

    assert result.output == "Messages read: 3. Addresses kept: 1.\n"
    assert address_of("Ada Falk", ContactBook(tmp_path / "book.db")) == "ada@example.org"
