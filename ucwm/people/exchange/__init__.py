"""Address books in files: vCard and CSV, in and out."""

from ucwm.people.exchange.card import ImportProblem
from ucwm.people.exchange.importing import ImportReport, import_contacts
from ucwm.people.exchange.spreadsheet import to_csv
from ucwm.people.exchange.vcard import to_vcard

__all__ = ["ImportProblem", "ImportReport", "import_contacts", "to_csv", "to_vcard"]
