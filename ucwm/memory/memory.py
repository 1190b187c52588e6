"""One owner's memory: a thin layer over their address book, conversation and world."""

from asyncio import to_thread
from contextlib import suppress
from datetime import tzinfo
from heapq import nlargest
from os import PathLike
from typing import Any, Self, cast

from ucwm.engine.batch import with_progress
from ucwm.engine.engine import Engine
from ucwm.llm import LLM
from ucwm.memory.added import Added, Tally
from ucwm.memory.asking.answering import answer
from ucwm.memory.asking.inquiry import Inquiry, Telling
from ucwm.memory.asking.parties import Parties
from ucwm.memory.forgetting import forget, id_of
from ucwm.memory.messages import Message, Messages, Moment, checked_messages, moment_in, zone_of
from ucwm.memory.search.cues import Cues, cues_of
from ucwm.memory.search.indexing import catch_up
from ucwm.memory.search.meaning import Vectors, reranked
from ucwm.memory.search.ranking import Candidate, Ranking
from ucwm.memory.search.recalled import Recalled, recalled
from ucwm.memory.transcript import Transcript
from ucwm.people.book import ContactBook
from ucwm.people.dialogue.turn import Question
from ucwm.people.models import Embedder, Reranker
from ucwm.query.answer import Answer
from ucwm.query.query import Query
from ucwm.store.search import Place, SearchIndex
from ucwm.store.storage import SqlStorage
from ucwm.world.errors import InputError, ModelOutputError, ModelUnavailableError
from ucwm.world.state import WorldState

_MOST_ITEMS = 1000
_OLDER_COMPARED = 500
# An embedder that is set up wrongly is reported. One that is down is done without.
_PASSING_FAULTS = (ModelUnavailableError, ModelOutputError)


class Memory:
    """What one owner has told an assistant, in the database at `url`, or else in memory only.

    `url` is a path, `sqlite:///…` or `postgresql://…`. Without `llm` or an `engine` that has one,
    rules do all the reading. It writes to one `conversation`, and recalls from all of the owner's.
    Threads may share a memory, and processes its database.
    """

    def __init__(
        self,
        url: str | PathLike[str] | None = None,
        *,
        owner: str = "default",
        time_zone: str | tzinfo | None = None,
        embedder: Embedder | None = None,
        reranker: Reranker | None = None,
        llm: LLM | None = None,
        engine: Engine | None = None,
        conversation: str = "default",
    ) -> None:
        if llm and engine:
            raise InputError("give either llm or engine; an engine has its own llm")
        self._zone = zone_of(time_zone)
        self._engine = engine or (Engine(llm, one_call=True) if llm else Engine())
        self.book = ContactBook(":memory:" if url is None else url, owner=owner, embedder=embedder)
        self.owner = owner
        self._storage = cast("SqlStorage", self.book._storage)
        self._transcript = Transcript(
            self.book, engine=self._engine, conversation_id=conversation, reranker=reranker
        )
        self._place = Place("conversation", self._transcript.conversation_id)
        self._vectors = Vectors(embedder, self._storage.database) if embedder else None
        self._reranker = reranker

    def add(self, messages: Messages, now: Moment = None, *, progress: bool = False) -> Added:
        """Keep a string, or OpenAI-style messages. `now` is for those that have none of their own.

        A message has `role` and `content`, and may have `name`, `id` and `now`. If any is faulty,
        none is kept. An id that is known changes nothing, so a call can safely be made again.
        """
        tally, checked = Tally(), self._checked(messages, now)
        for message in with_progress(checked, len(checked)) if progress else checked:
            tally.count(self._transcript.keep(message), message.text)
        return self._concluded(tally)

    async def aadd(self, messages: Messages, now: Moment = None) -> Added:
        """Cancelling lets the message in hand finish, and leaves out those after it."""
        tally = Tally()
        for message in await to_thread(self._checked, messages, now):
            tally.count(await to_thread(self._transcript.keep, message), message.text)
        return await to_thread(self._concluded, tally)

    def answer(self, question_id: str, option_id: str) -> Added:
        """The user's click on an option of an open question."""
        return self._concluded(Tally(self._transcript.answer(question_id, option_id)))

    def skip(self, question_id: str) -> None:
        """Close an open question. What was said of its person goes on waiting in the book."""
        self._transcript.skip(question_id)

    def recall(
        self, question: str, limit: int = 10, max_chars: int | None = None, now: Moment = None
    ) -> Recalled:
        """The messages that bear most on a question, as dated lines for a prompt."""
        _check_count("limit", limit, _MOST_ITEMS)
        if max_chars is not None:
            _check_count("max_chars", max_chars)
        cues = cues_of(_checked_question(question), moment_in(self._zone, now), self.book)
        catch_up(self._storage)
        ranked = self._ranked(cues, limit)
        if self._reranker and ranked:
            ranked = reranked(self._reranker, cues, ranked)
        return recalled(
            ranked,
            cues,
            limit,
            max_chars,
            lambda found: id_of(self._place, found.place, found.snippet.source_id),
        )

    async def arecall(
        self, question: str, limit: int = 10, max_chars: int | None = None, now: Moment = None
    ) -> Recalled:
        return await to_thread(self.recall, question, limit, max_chars, now)

    def ask(self, question: str, now: Moment = None) -> Answer[Any]:
        """The answer that code works out from the records. Its `value` is None if none follows."""
        return answer(self._inquiry(question, now, {}), self._engine.session())

    async def aask(self, question: str, now: Moment = None) -> Answer[Any]:
        return await to_thread(self.ask, question, now)

    def forget(self, source_id: str, *more: str) -> None:
        """Remove a message and all that rests on it, for good. Costs the whole world.

        Raises `NotFoundError` for an unknown id, and `StoreError` if another program's reader
        keeps the deleted text in SQLite's log: call it again when that one has finished.
        """
        forget(self.book, self._storage, self._place, [source_id, *more])
        self._transcript._drop_copies()

    async def aforget(self, source_id: str, *more: str) -> None:
        await to_thread(self.forget, source_id, *more)

    def erase(self) -> None:
        """Remove all of the owner's data."""
        self.book.erase()
        self._transcript._drop_copies()

    async def aerase(self) -> None:
        await to_thread(self.erase)

    @property
    def world(self) -> WorldState:
        return self._transcript.world

    @property
    def query(self) -> Query:
        """Over the world as it is now. It doesn't see what is added later."""
        return Query(self.world)

    @property
    def questions(self) -> list[Question]:
        """Those that are open, the most important first."""
        return self._transcript.questions

    def close(self) -> None:
        self.book.close()

    async def aclose(self) -> None:
        await to_thread(self.close)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    def _checked(self, messages: Messages, now: Moment) -> list[Message]:
        return checked_messages(messages, self.owner, moment_in(self._zone, now), self._zone)

    def _concluded(self, tally: Tally) -> Added:
        catch_up(self._storage)
        try:
            if self._vectors:
                self._vectors.catch_up()
        except _PASSING_FAULTS as error:
            tally.warnings.append(f"embedder: {error}")
        return tally.result(self.questions)

    def _inquiry(self, question: str, now: Moment, parsed: dict[str, list[Telling]]) -> Inquiry:
        question, moment = _checked_question(question), moment_in(self._zone, now)
        catch_up(self._storage)

        def search(words: str) -> list[str]:
            ranked = self._ranked(cues_of(words, moment, self.book), 0, by_meaning=False)
            return [found.snippet.source_id for found in ranked if found.place == self._place]

        world = self.world
        parties = Parties(world, query := Query(world), self.book)
        return Inquiry(question, world, query, parties, moment, search, parsed)

    def _ranked(self, cues: Cues, limit: int, *, by_meaning: bool = True) -> list[Candidate]:
        vector = None
        with suppress(*_PASSING_FAULTS):
            if self._vectors and by_meaning and cues.question.strip():
                self._vectors.catch_up()
                [vector] = self._vectors.embed([cues.question])
        with self._storage.database.reading() as transaction:
            index = SearchIndex(transaction)
            ranking = Ranking(index, cues)
            if self._vectors is None or vector is None:
                return ranking.best(limit, {})
            by_terms = nlargest(_OLDER_COMPARED, ranking.scores, key=ranking.scores.__getitem__)
            return ranking.best(limit, self._vectors.nearest(index, vector, by_terms))


def _checked_question(question: object) -> str:
    if not isinstance(question, str):
        raise InputError(f"the question must be a string, not {type(question).__name__}")
    return question.replace("\0", " ").encode(errors="replace").decode()


def _check_count(name: str, value: object, most: int | None = None) -> None:
    if not isinstance(value, int) or value < 0 or (most is not None and value > most):
        allowed = f"from 0 to {most}" if most else "that is not negative"
        raise InputError(f"{name} must be a whole number {allowed}, not {value!r}")
