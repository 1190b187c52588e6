"""Finding a person by another spelling, with all of a set's candidates pooled in one book."""

from ucwm.people import Contact, ContactBook

SURE = 0.85


def score_names(trial):
    names = dict.fromkeys(name for row in trial.all_rows() for name in row["candidates"])
    book = ContactBook()
    contacts = {contact.name: contact for contact in book.add_all(Contact(name=n) for n in names)}
    for row in trial.rows():
        best = next(iter(book.match(row["query"])), None)
        is_first = best is not None and best.contact.name == row["answer"]
        trial.tally.share("right person first", is_first)
        trial.tally.share("resolves by itself, rightly", is_first and best.confidence >= SURE)
        if not is_first:
            trial.tally.miss(row, f"{row['query']} is {row['answer']}, not {_shown(best)}")

        book.remove(contacts[row["answer"]].contact_id)
        other = next(iter(book.match(row["query"])), None)
        book.add(contacts[row["answer"]])
        is_wrong = other is not None and other.confidence >= SURE
        trial.tally.share("resolves to another when absent", is_wrong)
        if is_wrong:
            trial.tally.miss(row, f"without {row['answer']}, {row['query']} is {_shown(other)}")


def _shown(match):
    return match and f"{match.contact.name} ({match.confidence:.2f}, {match.method})"


SCORERS = dict.fromkeys(("author_names", "legislators", "febrl"), score_names)
