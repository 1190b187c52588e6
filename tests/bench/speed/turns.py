"""Late turns of one conversation against early ones."""

from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from tests.bench.speed.measure import MESSAGES, NOW, Figure, cpu_seconds, warm_engine
from ucwm.people import Contact, ContactBook, Conversation
from ucwm.store import Store

_EARLY, _LATE = 100, 10_000
_PEOPLE = ("Priya Nair", "Tom Brandt", "Tom Ferreira", "Daniel Roth", "Helen Brandt", "Lena Voss")


def figures(options):
    engine, late = warm_engine(), options.scaled(_LATE)
    with TemporaryDirectory() as folder:
        paths = Path(folder, "early.db"), Path(folder, "late.db")
        with Store(paths[0]) as early_store, Store(paths[1]) as late_store:
            stores = early_store, late_store
            _say(early_store, engine, _EARLY)
            taken = _say(late_store, engine, late)
            yield _last_third_against_start(taken)
            what = f"turn {late:,} against turn {_EARLY}"
            in_memory = [_in_memory(store.load("chat"), engine) for store in stores]
            yield _compared(f"{what}, in memory", in_memory)
            yield _compared(f"{what}, stored", [_stored(store, engine) for store in stores])
        with Store(paths[1]) as reopened:
            loading = cpu_seconds(lambda: reopened.load("chat"))
    reading = sum(taken)
    detail = f"{loading:.1f} s against {reading:.1f} s"
    yield Figure(
        f"first load of {late:,} turns against reading them", loading / reading, None, detail
    )


def conversation_figures(options):
    """A `Conversation` also links people to a book, and asks about them."""
    engine, late = warm_engine(), options.scaled(_LATE)
    with TemporaryDirectory() as folder:
        chats = [_with_book(Path(folder, f"{name}.db"), engine) for name in ("early", "late")]
        for chat, count in zip(chats, (_EARLY, late), strict=True):
            for _ in range(count):
                next(chat)
        yield _compared(f"turn {late:,} against turn {_EARLY}, a stored `Conversation`", chats)


def _with_book(path, engine):
    book = ContactBook(path)
    book.add_all(Contact(name=name) for name in _PEOPLE)
    conversation = Conversation(book, engine=engine)
    for message in cycle(MESSAGES):
        yield conversation.say(message, now=NOW)


def _say(store, engine, count):
    """The seconds that each turn took."""
    return [
        cpu_seconds(partial(store.read, "chat", message, engine=engine, now=NOW))
        for message in islice(cycle(MESSAGES), count)
    ]


def _last_third_against_start(taken):
    """A full garbage collection comes when the heap has grown by a quarter, so this has one."""
    early, late = taken[_EARLY : 6 * _EARLY], taken[-len(taken) // 3 :]
    detail = (
        f"{mean(late) * 1000:.1f} ms against {mean(early) * 1000:.1f} ms; "
        f"slowest {max(late) * 1000:.0f} ms"
    )
    what = (
        f"the last {len(late):,} stored turns against turns {_EARLY + 1} to {_EARLY + len(early)}"
    )
    return Figure(what, mean(late) / mean(early), 1.5, detail)


def _in_memory(world, engine):
    for message in MESSAGES:
        world = engine.read(message, world=world, now=NOW).world
        yield


def _stored(store, engine):
    for message in MESSAGES:
        store.read("chat", message, engine=engine, now=NOW)
        yield


def _compared(what, conversations):
    """Both go on with the same messages."""
    taken = [[cpu_seconds(turns.__next__) * 1000 for turns in conversations] for _ in MESSAGES]
    early, late = zip(*taken, strict=True)
    # One full garbage collection of a large world can outweigh all the other turns.
    detail = (
        f"{mean(late):.1f} ms against {mean(early):.1f} ms; medians {median(late):.1f} and "
        f"{median(early):.1f} ms; slowest {max(late):.0f} and {max(early):.0f} ms"
    )
    return Figure(what, mean(late) / mean(early), 1.5, detail)
