"""Turn a home into the database's rows and back. Every method blocks, and is one transaction."""

import logging
import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from sys import intern
from typing import Any, NamedTuple

from homeassistant.util import dt as dt_util

from ...core import plain
from ...core.engine import Engine, EngineState
from ...core.engine.downtime import go_over
from ...core.history import History, Summary
from ...core.history.overlay import shared_length
from ...core.history.pages import whole_milliseconds
from ...core.history.shelf import days_needed
from ...core.learning.training import Model, train
from ...core.model import NEVER, CausedEvent, Correction, Span
from .database import Database

_LOGGER = logging.getLogger(__name__)

# A table, a key and a value.
type Row = tuple[str, int | str, Any]


class JournalLine(NamedTuple):
    """Habitus ran until a time, and these are the events since the line before."""

    until: float
    events: list[CausedEvent]


class Contents(NamedTuple):
    """A home at one moment, detached from the engine."""

    # By name: the state, and what the readers, meters and messages remember.
    documents: dict[str, Any]
    model: Model | None
    activities: set[str]
    history: History
    changed_days: Collection[int]


class Tables:
    """Remembers what the database holds, so that only changes are written."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._model: Model | None = None
        self._corrections: tuple[Correction, ...] = ()
        self._activities = {key for _, names in self.summaries().values() for key in names}
        # Until it has been loaded or saved, the database may differ from the engine in any row.
        self._in_step = False
        # The journal goes on from the stored state, with no line missing.
        self.journal_is_whole = False
        # What the next `tidy` has to do.
        self.copy_due = self.scrub_due = False

    def load(self) -> tuple[Engine, dict[str, Any]]:
        """Return the engine as it last ran, with its latest days, and the other documents."""
        documents = dict(self.database.items("documents"))
        state, model = documents.pop("state", None), documents.pop("model", None)
        rows = self.database.items("corrections")
        self._corrections = tuple(plain.load(Correction, made) for _, made in rows)
        with suppress(ValueError):
            self._model = plain.load(Model, model)
        engine = self._engine(state, self._model or (self._rebuilt_model(state) if state else None))
        self._activities.update(activity.id for activity in engine.activities)
        for day in engine.history.unloaded_days(Span(engine.now, NEVER)):
            engine.load_day(day, self.read_day(day))
        for _, line in self.database.items("journal") if state else ():
            until, events = plain.load(JournalLine, line)
            list(go_over(engine, events, until))
        # All of that was announced before the stop.
        engine.take_changes()
        self._in_step = True
        return engine, documents

    def summaries(self) -> dict[int, Summary]:
        """Return the stored days."""
        rows = self.database.items("summaries")
        return {day: Summary(start, tuple(map(intern, names))) for day, (start, names) in rows}

    def read_day(self, day: int) -> History:
        """Return a history of one day, which is empty if it has been erased."""
        return History.of_day(day, self.database.get("days", day) or {})

    def append(self, line: JournalLine) -> None:
        """Add a line to the journal. After a missing one, it would claim that nothing happened."""
        if self.journal_is_whole:
            with self._transaction():
                self.database.put("journal", None, plain.dump(line))

    def save_document(self, name: str, value: Any) -> None:
        """Write one document."""
        with self.database.connection:
            self.database.put("documents", name, value)

    def save_corrections(self, corrections: tuple[Correction, ...]) -> None:
        """Write the corrections that have changed."""
        with self.database.connection:
            self._put_corrections(corrections)
        self._corrections = corrections

    def save(self, contents: Contents) -> None:
        """Write all that has changed, which takes the place of the journal."""
        database, (documents, model, activities, history, days) = self.database, contents
        deleted = self._activities - activities
        if not self._in_step:
            days = {*history.days, *database.keys("days")}
        with self._transaction():
            database.truncate("journal")
            for name, value in documents.items():
                database.put("documents", name, value)
            # Until the next training, the model knows what has been deleted or forgotten.
            if deleted or model is None:
                database.put("documents", "model", None)
            elif model is not self._model:
                database.put("documents", "model", plain.dump(model))
            self._put_corrections(history.log.corrections)
            self._put_days(history, (day for day in days if day not in history.unloaded))
            for day, summary in self.summaries().items() if deleted else ():
                if not deleted.isdisjoint(summary.activities):
                    (stored := self.read_day(day)).forget_activities_but(activities)
                    self._put_days(stored, [day])
        self._model, self._corrections = model, history.log.corrections
        self._activities, self._in_step, self.journal_is_whole = activities, True, True
        self.scrub_due |= bool(deleted)

    def tidy(self) -> None:
        """Do what a backup must not see half done."""
        if self.copy_due or self.scrub_due:
            self.database.tidy(scrub=self.scrub_due)
            self.copy_due = self.scrub_due = False

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        """Mark the journal as broken only on a failure: the event loop reads the mark meanwhile."""
        try:
            with self.database.connection:
                yield
        except Exception:
            self.journal_is_whole = False
            raise

    def _engine(self, stored: dict[str, Any] | None, model: Model | None) -> Engine:
        """Return an engine in a stored state or a new one, with no day loaded."""
        now = whole_milliseconds(time.time())
        state = plain.load(EngineState, stored["engine"]) if stored else EngineState(now, now)
        state.training_due |= bool(stored) and self._model is None
        # The habits are times of day in the zone that the home had.
        zone = dt_util.get_time_zone(stored["zone"]) if stored and stored["zone"] else None
        engine = Engine(state, zone or dt_util.get_default_time_zone(), model)
        engine.load_corrections(self._corrections)
        engine.unload_days(self.summaries())
        return engine

    def _rebuilt_model(self, state: dict[str, Any]) -> Model | None:
        """Train before the engine runs: with no model, a usual silence would raise a notice."""
        engine = self._engine(state, None)
        while missing := days_needed(engine.snapshot()) & engine.history.unloaded.keys():
            for day in missing:
                engine.load_day(day, self.read_day(day))
        try:
            return train(engine.begin_training(questions=0)).model
        except Exception:
            _LOGGER.exception("Cannot rebuild the model, so the home starts without one")
            return None

    def _put_corrections(self, corrections: tuple[Correction, ...]) -> None:
        kept = shared_length(self._corrections, corrections)
        self.database.truncate("corrections", kept)
        for position, made in enumerate(corrections[kept:], kept):
            self.database.put("corrections", position, plain.dump(made))

    def _put_days(self, history: History, days: Iterable[int]) -> None:
        for day in days:
            for row in day_rows(history, day):
                self.database.put(*row)


def day_rows(history: History, day: int) -> list[Row]:
    """Return a day and its summary. Both are empty if it holds nothing."""
    stored = history.dump_day(day)
    activities = sorted({*stored.get("live", ()), *(row[0] for row in stored.get("log", ()))})
    return [
        ("days", day, stored),
        ("summaries", day, stored and [history.earliest(day), activities]),
    ]
