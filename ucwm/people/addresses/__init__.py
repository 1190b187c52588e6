"""Where to look for the email address of a contact who has none."""

from ucwm.people.addresses.finding import AddressSearch, FoundAddress, SourceFailure, find_address
from ucwm.people.addresses.google import GooglePeople
from ucwm.people.addresses.graph import MicrosoftGraph
from ucwm.people.addresses.imap import ImapAccount
from ucwm.people.addresses.mail import MailHeaders, MailSync
from ucwm.people.addresses.source import AddressSource, NamedAddress

__all__ = [
    "AddressSearch",
    "AddressSource",
    "FoundAddress",
    "GooglePeople",
    "ImapAccount",
    "MailHeaders",
    "MailSync",
    "MicrosoftGraph",
    "NamedAddress",
    "SourceFailure",
    "find_address",
]
