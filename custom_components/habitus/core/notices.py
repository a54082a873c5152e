"""The life of every notice, the watch's and the routine's: raised, reminded, answered, cleared."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from hashlib import blake2s

from .changes import Answered, Change, Cleared, Raised, Reminded
from .model import HOUR, MINUTE, NEVER, Answer, Notice, NoticeKind, Sign

# The first reminder comes after this long. Each wait is then a quarter of the notice's age.
FIRST_REMINDER = 15 * MINUTE
REMINDER_SHARE = 0.25
LONGEST_REMINDER = 12 * HOUR


@dataclass(slots=True)
class NoticesState:
    """The notices that stand, by activity. The watch's is under the empty string."""

    standing: dict[str, Notice] = field(default_factory=dict)
    reminders: dict[str, float] = field(default_factory=dict)


class Notices:
    """Holds at most one notice for each activity, and one for the watch."""

    def __init__(self, state: NoticesState) -> None:
        self._standing, self._reminders = state.standing, state.reminders
        self.changes: list[Change] = []

    @property
    def next_deadline(self) -> float:
        """The time of the next reminder."""
        return min(self._reminders.values()) if self._reminders else NEVER

    @property
    def all(self) -> tuple[Notice, ...]:
        """The notices that stand."""
        return tuple(self._standing.values())

    def of(self, activity: str | None) -> Notice | None:
        """Return the notice that stands for an activity, or with None for the watch."""
        return self._standing.get(activity or "")

    def raise_(
        self,
        now: float,
        kind: NoticeKind,
        activity: str | None = None,
        *,
        unwatched: bool = False,
        called_for: bool = False,
    ) -> Notice:
        """Raise a notice, in the place of any that stands for the same subject."""
        # The id comes out the same when the moment is gone over again after a crash.
        name = blake2s(f"{kind} {activity} {now}".encode(), digest_size=6).hexdigest()
        notice = Notice(name, kind, now, activity, unwatched=unwatched, called_for=called_for)
        self._standing[activity or ""] = notice
        self._schedule(now, notice)
        self.changes.append(Raised(now, notice))
        return notice

    def advance(self, now: float) -> None:
        """Give the reminders that are due."""
        for key in [key for key, due in self._reminders.items() if due <= now]:
            self._schedule(now, self._standing[key])
            self.changes.append(Reminded(now, self._standing[key]))

    def answer(self, now: float, notice: Notice, answer: Answer) -> None:
        """Stop the reminders. An answer that all is well also takes the notice away."""
        key = notice.activity or ""
        self._reminders.pop(key, None)
        if answer is Answer.ALL_WELL:
            del self._standing[key]
        elif notice.answered:
            return
        else:
            self._standing[key] = replace(notice, answered=True)
        self.changes.append(Answered(now, notice, answer))

    def clear(
        self,
        now: float,
        activity: str | None,
        sign: Sign | None = None,
        since: float | None = None,
        door: str | None = None,
    ) -> None:
        """Take away the notice of a subject, if one stands, since its cause is over."""
        self._reminders.pop(activity or "", None)
        if notice := self._standing.pop(activity or "", None):
            self.changes.append(Cleared(now, notice, sign, since, door))

    def retime(self, now: float, kept: Callable[[float], float]) -> None:
        """Replace every time that is remembered."""
        for key, notice in self._standing.items():
            self._standing[key] = replace(notice, raised=kept(notice.raised))
        for key, due in self._reminders.items():
            self._reminders[key] = min(due, _next_reminder(now, self._standing[key]))

    def _schedule(self, now: float, notice: Notice) -> None:
        if notice.kind is not NoticeKind.CHECK_IN:
            self._reminders[notice.activity or ""] = _next_reminder(now, notice)


def _next_reminder(now: float, notice: Notice) -> float:
    wait = max(FIRST_REMINDER, REMINDER_SHARE * (now - notice.raised))
    return now + round(min(wait, LONGEST_REMINDER))
