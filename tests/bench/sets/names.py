"""Finding a person by another spelling, with all of a set's candidates pooled in one book."""

import random
import time
from functools import partial

from mimesis import Locale, Person
from rapidfuzz import fuzz, process

from ucwm.people import Contact, ContactBook
from ucwm.text.folding import fold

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


def time_matching(size=100_000, queries=300):
    """Prints the time of one match, and of one scan of all names, in a generated book."""
    people = [Person(locale, seed=1) for locale in (Locale.EN, Locale.DE, Locale.ES, Locale.PL)]
    chance = random.Random(1)
    names = [chance.choice(people).full_name() for _ in range(size)]
    book = ContactBook()
    start = time.perf_counter()
    book.add_all(Contact(name=name) for name in names)
    book.match(names[0])
    print(f"filling and indexing {size} contacts: {time.perf_counter() - start:.1f} s")
    folded = [fold(name) for name in names]
    asked = chance.sample(names, queries)
    ways = {
        "match, as filed": (book.match, asked),
        "match, with a typo": (book.match, [name[:-3] + name[-2:] for name in asked]),
        "match, given name only": (book.match, [name.split()[0] for name in asked]),
        "scan, WRatio": (partial(process.extract, choices=folded), asked[:20]),
        "scan, ratio": (partial(process.extract, choices=folded, scorer=fuzz.ratio), asked[:20]),
    }
    for way, (find, texts) in ways.items():
        start = time.process_time()
        for text in texts:
            find(fold(text))
        print(f"{way}: {(time.process_time() - start) / len(texts) * 1000:.2f} ms")


SCORERS = dict.fromkeys(("author_names", "legislators", "febrl"), score_names)

if __name__ == "__main__":
    time_matching()
