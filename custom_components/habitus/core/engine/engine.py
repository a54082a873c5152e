"""The engine's face. It has no clock, I/O or threads: its caller passes in the time."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import tzinfo
from types import MappingProxyType
from typing import Any

from .. import plain
from ..activity import Activity
from ..changes import Change, LogRewritten, SaveDue
from ..clock import TOLERANCE
from ..history import History, Mode, Summary
from ..history.backfill import RecordedPast, Wanted
from ..history.overlay import shared_length
from ..history.pages import whole_milliseconds
from ..learning.revision import BACKFILLED, Request
from ..learning.training import Model, TrainingInput, TrainingResult
from ..localtime import day_around
from ..model import (
    DAY,
    Answer,
    Correction,
    EndReason,
    Fault,
    ObjectDefinition,
    Span,
    Usage,
)
from ..review import QUESTIONS_A_DAY, Agenda
from . import edits, gaps
from .state import EngineState
from .view import EngineView

_NOTHING: Mapping[str, Any] = MappingProxyType({})


class Engine(EngineView):
    """Turns usage into episodes, a prediction and a routine. Only it changes the history.

    Methods that take a time first advance to it. What they change is queued for `take_changes`.
    """

    def __init__(self, state: EngineState, zone: tzinfo, model: Model | None = None) -> None:
        super().__init__(state, zone, model)
        self._whole = False

    @classmethod
    def new(
        cls,
        now: float,
        activities: Iterable[Activity],
        zone: tzinfo,
        objects: Mapping[str, ObjectDefinition] = _NOTHING,
    ) -> Engine:
        """Return an engine that knows nothing but the definitions, and wants no past."""
        now = whole_milliseconds(now)
        engine = cls(EngineState(now, now, objects=dict(objects)), zone)
        engine.configure(now, activities, zone, objects)
        return engine

    def take_changes(self) -> list[Change]:
        """Return what has changed since the last call, in order."""
        changes, self._live.changes = self._live.changes, []
        return changes

    # What happens in the home.

    def advance(self, now: float) -> None:
        """Meet every deadline up to `now`, each at its own time, or follow a clock set back."""
        now = whole_milliseconds(now)
        if now < self._state.now - TOLERANCE:
            gaps.set_back(self._live, now)
        elif now > self._state.now + BACKFILLED:
            self.skip(now, dict.fromkeys(self._history.uses.open, Usage.IN_USE))
        else:
            self._live.advance(now)

    def skip(self, until: float, usages: Mapping[str, Usage]) -> None:
        """Pass over a time in which nothing was heard, at whose end the usages were these."""
        gaps.skip(self._live, whole_milliseconds(until), usages)

    def observe(self, now: float, object_id: str, usage: Usage, cause: str | None = None) -> None:
        """Take an object's usage. One that is late counts from the engine's own time.

        `cause` is the activity whose automation brought it about, or NOBODY.
        """
        if now > self._state.now:
            self.advance(now)
        self._live.observe(object_id, usage, cause)

    def redefine(self, now: float, object_id: str, definition: ObjectDefinition) -> None:
        """Take what an object's readings have shown of it."""
        if object_id in self._state.objects:
            objects = self._state.objects | {object_id: definition}
            self.configure(max(now, self.now), self.activities, self.zone, objects)

    def withdraw(self, now: float, object_id: str) -> None:
        """End a use that only the object's earlier limits saw. Nothing has happened in the home."""
        self.advance(now)
        edits.withdraw(self._live, object_id)

    def locate(self, now: float, people: Mapping[str, bool | None], *, chosen: bool) -> None:
        """Take whether each person is at home. They are all residents if the user has `chosen`."""
        self.advance(now)
        before = self._state.presence.phones.at_home
        self._live.watch.presence.locate(self.now, people, chosen=chosen)
        if self._state.presence.phones.at_home != before:
            self._live.changes.append(SaveDue(self.now))
        self._live.watch.assess()
        self._live.publish()

    def set_mode(self, now: float, mode: Mode, *, on: bool) -> None:
        """Enter or leave a time that teaches nothing, and in which the routine does not apply."""
        self.advance(now)
        self._live.set_mode(mode, on=on)
        self._live.publish()

    def report(self, fault: Fault, *, present: bool) -> None:
        """Take the beginning or the end of a fault of the engine's host."""
        faults = self._live.statuses.home_faults
        (faults.add if present else faults.discard)(fault)
        self._live.publish(self._live.activities)

    # What the user does.

    def configure(
        self,
        now: float,
        activities: Iterable[Activity],
        zone: tzinfo,
        objects: Mapping[str, ObjectDefinition] = _NOTHING,
        usages: Mapping[str, Usage] = _NOTHING,
        without_past: Collection[str] = (),
    ) -> None:
        """Take new definitions or a new zone. `usages` is read for new and changed objects.

        The new objects in `without_past` have no record, so they call for no back-fill or training.
        """
        self.advance(now)
        state, activities = self._state, tuple(activities)
        if (activities, objects, zone) != (state.activities, state.objects, self.zone):
            self._live.zone = zone
            edits.redefine(self._live, activities, objects, usages, without_past)

    def start(self, now: float, activity: str) -> None:
        """Start an activity by hand."""
        self.advance(now)
        if activity in self._live.activities:
            self._state.by_hand.add(activity)
            self._live.follow(self._live.recogniser.start(self.now, activity))
            self._live.publish()

    def end(self, now: float, activity: str) -> None:
        """End an activity by hand."""
        self.advance(now)
        if activity in self.in_progress:
            self._state.by_hand.add(activity)
            self._live.follow(self._live.recogniser.end(self.now, activity), EndReason.MANUAL)
            self._live.publish()

    def end_deleted(self, now: float, activities: Collection[str]) -> None:
        """End the episodes of activities that `configure` is about to take away."""
        self.advance(now)
        edits.end_deleted(self._live, activities)

    def erase_deleted(self, activities: Collection[str]) -> Iterator[None]:
        """Erase their past beforehand. Yield often, so that the caller can pause."""
        return edits.erase_deleted(self._live, activities)

    def correct(self, now: float, corrections: Iterable[Correction]) -> None:
        """Take all of the user's corrections: what is left out has been taken back."""
        self.advance(now)
        log, attribution, given = self._history.log, self._live.attribution, tuple(corrections)
        kept = shared_length(log.corrections, given)
        before = {made.id for made in log.corrections[kept:]}
        taken_back = {id(made): made for made in log.corrections[kept:]}
        added = [made for made in given[kept:] if taken_back.pop(id(made), None) is None]
        named = {id(c): attribution.of_correction(c, self._history, self.now) for c in added}
        log.corrections = given[:kept] + tuple(named.get(id(made), made) for made in given[kept:])
        self._live.rewritten({key for c in (*added, *taken_back.values()) for key in c.activities})
        revisions, standing = self._state.revisions, {made.id for made in given[kept:]}
        for made in (made for made in taken_back.values() if made.id not in standing):
            revisions.undo(made, self.now, self._state.redefined)
        revisions.corrected |= {made.id: revisions.until for made in added if made.id not in before}
        revisions.postponed = True
        # A training under way may be writing what they taught into the log.
        self._live.relearn(abandon=bool(taken_back))

    def answer(self, now: float, answer: Answer, notice_id: str | None = None) -> bool:
        """Answer a notice, or else the watch's latest. Return whether there is such a one."""
        self.advance(now)
        live = self._live
        named = next((notice for notice in self.notices if notice.id == notice_id), None)
        if named and named.activity:
            # The activity stays overdue, whatever anyone says.
            live.notices.answer(self.now, named, Answer.SEEN)
        elif live.watch.monitor.answer(self.now, answer, notice_id):
            live.rewritten()
            live.relearn()
        else:
            return False
        live.assess_outages()
        live.changes.append(SaveDue(self.now))
        return True

    def await_answer(self, now: float, notice_id: str) -> None:
        """Take note that a check-in has been put to the resident, so that silence is an answer."""
        self.advance(now)
        self._live.watch.monitor.await_answer(self.now, notice_id)
        self._live.publish()
        self._live.changes.append(SaveDue(self.now))

    def set_caution(self, now: float, caution: float) -> None:
        """Scale the price of a needless notice. A higher one makes the watch slower and quieter."""
        self.advance(now)
        if caution != self._state.monitor.caution:
            self._state.monitor.caution = caution
            self._live.assess_outages()
            self._live.changes.append(SaveDue(self.now))

    def skip_question(self, now: float, question_id: str) -> None:
        """Pass over one of today's questions."""
        self.advance(now)
        self._state.agenda.skipped.add(question_id)
        self._live.changes += LogRewritten(self.now), SaveDue(self.now)

    def redo(self, now: float, activity: str) -> None:
        """Replace an activity's recent past with what its present definition finds."""
        self.advance(now)
        span = Span(self.now - BACKFILLED, self.now)
        self._state.revisions.requests.append(Request(activity, span, replace_all=True))
        if activity in self._state.redefined:
            self._state.redefined[activity] = min(self._state.redefined[activity], span.start)
        self._live.relearn(abandon=True)
        self._live.changes.append(SaveDue(self.now))

    def mark(self, now: float, span: Span, mode: Mode | None) -> None:
        """Mark a past period as away or unusual, or as neither."""
        self.advance(now)
        span, modes = Span(span.start, min(span.end, self.now)), self._history.modes
        modes.forget(span, {Mode.AWAY, Mode.UNUSUAL})
        if mode:
            modes.add(mode.value, *span)
        else:
            modes.forget(span, {Mode.INCIDENT})
            self._history.notices.forget(span)
        self._live.rewritten()
        self._live.relearn()

    def forget(self, now: float, span: Span) -> None:
        """Erase a period of the past, and what was learned from it."""
        self.advance(now)
        gaps.forget(self._live, span)

    def retain(self, days: int) -> None:
        """Erase all but the newest days, counting those that are only on disk."""
        if self._history.keep_last(days):
            self._live.rewritten()

    # Learning, which the caller runs wherever it likes.

    @property
    def wanted(self) -> Sequence[Wanted]:
        """The pasts that the caller should read and pass to `backfill`."""
        return tuple(self._state.wanted)

    def backfill(self, past: RecordedPast) -> None:
        """Take an object's recorded past."""
        edits.backfill(self._live, past)

    @property
    def training_due(self) -> bool:
        """Whether the caller should `train` on what `begin_training` returns, and `adopt` that."""
        return self._state.training_due

    def begin_training(self, questions: int = QUESTIONS_A_DAY) -> TrainingInput:
        """Return what `train` needs. The engine carries on meanwhile."""
        state, live = self._state, self._live
        revisions = replace(state.revisions, requests=list(state.revisions.requests))
        asked = revisions if revisions.is_due(self.today) else None
        wanted = 0 if state.agenda.day == self.today.start else questions
        previous = self.model_to_keep or Model()
        live.training = TrainingInput(self.snapshot(), previous, asked, wanted)
        live.logged_meanwhile, state.training_due = [], False
        return live.training

    def abandon_training(self) -> None:
        """Take note that the training under way will give no result. It stays due."""
        self._state.training_due |= self._live.training is not None
        self._live.training = None

    def adopt(self, now: float, result: TrainingResult) -> None:
        """Swap in what was trained, unless what it was trained on has been changed or forgotten."""
        self.advance(now)
        state, live, given = self._state, self._live, result.trained_on
        if live.training is not given:
            return
        live.training, state.model_outdated = None, False
        live.model, live.routine_zone = result.model, given.snapshot.zone
        self._history.log.take_revised(result.log, live.logged_meanwhile)
        if given.revisions:
            state.revisions.take_revised(given.snapshot.now, len(given.revisions.requests))
        if given.questions:
            # With nothing to ask yet, as before a back-fill, a later training may choose.
            day = day_around(given.snapshot.now, self.zone).start if result.questions else 0.0
            state.agenda = Agenda(day, list(result.questions))
        live.refresh([*result.recent, *live.logged_meanwhile])
        live.changes += live.watch.upkeep.new_trends(self.now, result.model.care)
        live.publish()
        live.changes.append(SaveDue(self.now))

    # Saving and restoring.

    @property
    def model_to_keep(self) -> Model | None:
        """The model, unless it knows something that has been forgotten."""
        return None if self._state.model_outdated else self.model

    @property
    def changed_days(self) -> frozenset[int]:
        """The UTC days that have to be written."""
        return frozenset(self._history.changed_days)

    def mark_saved(self, saved: History) -> None:
        """Take note that the changed days have been written from a copy of the history."""
        self._history.mark_saved(saved)

    def save(self) -> dict[str, Any]:
        """Return the `EngineState` as plain values."""
        unfinished = {name: track.open for name, track in self._history.tracks.items()}
        state = replace(self._state, unfinished=unfinished)
        state.training_due |= self._live.training is not None
        saved: dict[str, Any] = plain.dump(state)
        return saved

    def load_day(self, day: int, loaded: History) -> None:
        """Add a day of the history, as `History.of_day` gave it."""
        if self._whole:
            loaded.forget_activities_but(self._live.activities)
        self._history.load_day(day, loaded)
        # An earlier day cannot change the figures of an activity that has been done since.
        self._live.tallies.recount_unless_done_after((day + 2) * DAY)

    def unload_days(self, stored: Mapping[int, Summary]) -> None:
        """Keep only the summaries of some days that are on disk."""
        self._history.unloaded |= stored
        for day in stored:
            self._history.unload_day(day)

    def load_corrections(self, corrections: Iterable[Correction]) -> None:
        """Take the corrections as they were saved."""
        self._history.log.corrections = tuple(corrections)
        self._live.tallies.recount()

    def finish_loading(self) -> None:
        """Take note that it has the days that it needs, and the user's definitions."""
        self._whole = True
        self._history.forget_activities_but(self._live.activities)
        self._live.rewritten()
