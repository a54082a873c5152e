"""What the routine remembers of each activity.

An activity is silenced while it is not expected or cannot be seen.
"""

from dataclasses import dataclass, field

from ..model import NEVER, Span
from ..plain import stored_as
from .habits import LONG_SILENCE
from .schedule import TimeWindow

NO_SPAN = Span(-NEVER, -NEVER)


@dataclass(slots=True)
class ActivityState:
    """One activity's routine state."""

    # When it was first followed, or one of its time windows was last excused.
    counted_from: float
    # When it last ended, and when the episode in progress was announced.
    done: float = -NEVER
    started: float | None = None
    # The seconds of long silences, which do not count as waiting for it.
    unwatched: float = 0.0
    awaited: TimeWindow | None = None
    # The usual time of the last window missed. It stays missed, however relearning moves it.
    missed: float = -NEVER
    silent_since: float | None = None
    # The last long silence, which excuses the windows that it overlapped.
    excuse: Span = NO_SPAN
    # While it is overdue: when the next window takes over, so that it can be missed in its turn.
    overdue_until: float | None = None
    # When it last became overdue, if it has not been done since.
    noticed: float = -NEVER
    running_long: bool = False
    # Since when it has not been expected, and whether that has overlapped its episode.
    excused_since: float | None = None
    episode_excused: bool = False
    # Its episode is in progress only because an object that has dropped out is waited for.
    in_doubt: bool = False
    # The latest episode that ran long. For a day, only one twice as long is reported.
    overran: Span = NO_SPAN
    # For the user's own limits: when its latest episode began, and its next deadline.
    began: float = -NEVER
    due: float = NEVER
    # The latest time in which deadlines did not apply. They still do while its person is out.
    waiver: Span = NO_SPAN

    @property
    def withdrawn_at(self) -> float:
        """When its notices are withdrawn, if it goes on not being expected."""
        return NEVER if self.excused_since is None else self.excused_since + LONG_SILENCE

    def mark_done(self, moment: float) -> None:
        """Take note that it has happened, which ends any wait for it."""
        self.done, self.unwatched = max(self.done, moment), 0.0
        self.overdue_until, self.noticed = None, -NEVER

    def waive(self, now: float, *, on: bool) -> None:
        """Begin or end a time without deadlines. A short one waives nothing."""
        since, until = self.waiver
        if on and until < NEVER:
            self.waiver = Span(now, NEVER)
        elif not on and until == NEVER:
            self.waiver = Span(since, now) if now >= since + LONG_SILENCE else NO_SPAN

    def forget(self, span: Span) -> None:
        """Remember no time within the span, and expect nothing that may have happened in it."""
        self.counted_from, self.done, self.began, self.missed, self.noticed = map(
            span.erased, (self.counted_from, self.done, self.began, self.missed, self.noticed)
        )
        self.started, self.silent_since, self.excused_since, self.overdue_until = (
            moment and span.erased(moment)
            for moment in (self.started, self.silent_since, self.excused_since, self.overdue_until)
        )
        self.excuse, self.overran, self.waiver = (
            Span(*map(span.erased, kept)) for kept in (self.excuse, self.overran, self.waiver)
        )
        # These two lie in the past during a silence. The next ones are derived from the habit.
        if span.start <= self.due < span.end:
            self.due = NEVER
        if self.awaited and span.start <= self.awaited.usual < span.end:
            self.awaited = None


@dataclass(slots=True)
class RoutineProgress:
    """The routine state of every activity."""

    activities: dict[str, ActivityState] = field(
        default_factory=dict, metadata=stored_as("standings")
    )
