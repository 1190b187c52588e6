"""A tiny specialist's call, for testing the client on its own."""

from pathlib import Path

from pydantic import BaseModel

from ucwm.contract.calls import ModelCall
from ucwm.llm import LLM

PROMPT = Path(__file__).with_name("names.md")
IDA = {"names": ["Ida"]}


class NamesDraft(BaseModel):
    names: list[str]


def call(text="Ida waved.", **fields):
    """Its halves are the first and the second half of its words."""

    def halves():
        words = text.split()
        middle = len(words) // 2
        return [call(" ".join(part)) for part in (words[:middle], words[middle:]) if middle]

    return ModelCall(
        **{"name": "names", "schema": NamesDraft, "prompt_file": PROMPT, **fields},
        text=text,
        halves=halves,
    )


def llm_at(server, **options):
    return LLM("m", base_url=server.url, **{"backoff": 0, **options})


def ask(llm, *arguments, **fields):
    (reply,) = llm.session().ask([call(*arguments, **fields)])
    return reply


def names(reply):
    return [name for _, draft in reply.answers for name in draft.names]


def echo(request):
    """A script that finds the whole passage to be a name."""
    return {"names": [request.text]}
