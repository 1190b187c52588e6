"""Records the shipped cassettes again: `python -m tests.record --base-url URL [NAME ...]`."""

import argparse
import shutil

from rich.progress import track

from tests.bench.messages.labels import messages_of
from tests.bench.scoring import PARTS
from tests.contract.rows import ROWS
from tests.support.recordings import CONTRACT, MESSAGES, MODEL, README, README_TEXT, calls_in
from ucwm import LLM, CassetteError, Engine

NOTE = (
    "Recorded from HuggingFaceTB/SmolLM2-1.7B-Instruct (q4_K_M) on Ollama by "
    "`python -m tests.record`. Each request was asked once, and no answer was edited."
)
TIMEOUT = 1800


def read_readme(llm):
    Engine(llm=llm).read(README_TEXT)


def run_contract(llm):
    for row in ROWS.values():
        row.run(llm)


def read_messages(llm):
    for part in PARTS:
        for message in messages_of(part):
            message.read_by(Engine(llm=llm))


WORK = {"readme": read_readme, "contract": run_contract, "messages": read_messages}
CASSETTES = {one.name: one for one in (README, CONTRACT, MESSAGES)}


def record(cassette, base_url, *, keep):
    """Into a file beside it, so that an interrupted run leaves the old cassette whole."""
    partial = cassette.path.with_suffix(".partial")
    if not keep:
        partial.unlink(missing_ok=True)
    elif cassette.path.exists() and not partial.exists():
        shutil.copy(cassette.path, partial)
    options = {"cassette": partial, **cassette.options}
    llm = LLM(MODEL, base_url=base_url, record=True, cassette_note=NOTE, timeout=TIMEOUT, **options)
    player = LLM(MODEL, **options)
    # By specialist, so that the server can keep the prompt's fixed part.
    calls = sorted(calls_in(WORK[cassette.name]), key=lambda call: call.name)
    for call in track([one for one in calls if not is_recorded(one, player)], cassette.name):
        llm.session().ask([call])
    player = LLM(MODEL, **options)
    if unanswered := sum(not is_recorded(call, player) for call in calls):
        raise SystemExit(f"{unanswered} requests got no answer. Go on with --missing.")
    partial.replace(cassette.path)


def is_recorded(call, player):
    try:
        player.session().ask([call])
    except CassetteError:
        return False
    return True


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.record", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: {', '.join(WORK)}")
    parser.add_argument("--base-url", required=True, help=f"a server that has {MODEL}")
    parser.add_argument("--missing", action="store_true", help="ask only what is not recorded")
    given = parser.parse_args()
    if unknown := [name for name in given.names if name not in CASSETTES]:
        parser.error(f"no such cassette: {', '.join(unknown)}")
    for name in given.names or CASSETTES:
        record(CASSETTES[name], given.base_url, keep=given.missing)


if __name__ == "__main__":
    main()
