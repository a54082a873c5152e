"""The questions of one day, and the corrections that their answers make."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from ..history import History, Mode
from ..history.corrections import edit, replacement
from ..history.log import Log, within
from ..model import MINUTE, NEVER, Correction, CorrectionKind, Episode, Span

QUESTIONS_A_DAY = 3
LONGEST_UNSEEN = 30 * MINUTE


@dataclass(frozen=True, slots=True)
class Question:
    """Did this activity happen in this span? The answer's correction gets the same id."""

    id: str
    activity: str
    span: Span
    # It was an episode of the log, and not a stretch of use that the log had left out.
    logged: bool
    objects: tuple[str, ...] = ()
    # The other activities that it may have been, likeliest first.
    instead: tuple[str, ...] = ()
    # The other times that it may have had, in order.
    times: tuple[Span, ...] = ()
    # The other activities that the log has for most of its time. `Agenda.open` fills this in.
    logged_as: tuple[str, ...] = ()

    @property
    def extent(self) -> Span:
        """All the time that it tells of."""
        spans = self.span, *self.times
        return Span(min(span.start for span in spans), max(span.end for span in spans))


class Result(StrEnum):
    """What came of an answer."""

    CONFIRMED = "confirmed"
    TRIMMED = "trimmed"
    RELABELLED = "relabelled"
    DELETED = "deleted"
    ADDED = "added"
    # No, to a stretch of use that was not in the log.
    DISMISSED = "dismissed"
    SKIPPED = "skipped"
    ALREADY_ANSWERED = "already_answered"
    GONE = "gone"


@dataclass(slots=True)
class Agenda:
    """The questions that were chosen for one day. None is added to them, whatever happens."""

    # When that day begins.
    day: float = 0.0
    questions: list[Question] = field(default_factory=list)
    skipped: set[str] = field(default_factory=set)

    def open(self, today: Span, history: History) -> list[Question]:
        """Return those that still wait for an answer, less what they may no longer offer."""
        found = []
        for question in self.questions if self.day == today.start else ():
            closed = list(settled_times(history, question.activity, question.extent))
            if question.id not in self.skipped and is_clear(question.span, closed):
                times = tuple(span for span in question.times if is_clear(span, closed))
                logged_as = _logged_as(history.log, question)
                found.append(replace(question, times=times, logged_as=logged_as))
        return found

    def forget(self, span: Span) -> None:
        """Erase the questions that tell of a period."""
        self.questions = [q for q in self.questions if is_clear(q.extent, [span])]
        self.skipped &= {question.id for question in self.questions}

    def forget_activities_but(self, defined: Container[str]) -> None:
        """Erase what the questions tell of the other activities."""
        self.questions = [
            replace(question, instead=tuple(key for key in question.instead if key in defined))
            for question in self.questions
            if question.activity in defined
        ]


def _logged_as(log: Log, question: Question) -> tuple[str, ...]:
    start, end = question.span
    parts = within(log.between(start, end), question.span)
    covering = (part.activity for part in parts if 2 * part.duration > end - start)
    return tuple(key for key in covering if key != question.activity)


def settled_times(history: History, activity: str, period: Span) -> Iterator[Span]:
    """Yield the times around a period about which the user is not to be asked."""
    for mode, start, end in history.modes.between(*period):
        # A night's sleep goes on through a restart.
        if mode != Mode.AWAY and (mode != Mode.BLIND or end - start > LONGEST_UNSEEN):
            yield Span(start, end)
    corrections = history.log.corrections_touching(*period)
    yield from (made.span for made in corrections if activity in made.activities)
    yield Span(history.live.open.get(activity, NEVER), NEVER)


def is_clear(span: Span, closed: Sequence[Span]) -> bool:
    """Return whether a span touches none of the others."""
    return all(other.end < span.start or span.end < other.start for other in closed)


def answered(
    log: Log, question: Question, truth: Episode | None
) -> tuple[Result, list[Correction]]:
    """Return what it means that the stretch in question was this episode, or none."""
    # A training may have redrawn the log since. The answer is about what they were shown.
    shown = Episode(question.activity, *question.span)
    if logged := log.between(*question.span, {question.activity}):
        shown = replace(logged[0], start=shown.start, end=shown.end)
    if truth is None:
        result = Result.DELETED if logged else Result.DISMISSED
        made = [replacement(question.id, CorrectionKind.DELETE, shown, None)]
    elif truth.activity != question.activity:
        result = Result.RELABELLED
        made = edit(log, question.id, CorrectionKind.RELABEL, shown, truth)
    else:
        new = replace(shown, start=truth.start, end=truth.end)
        result, kind = Result.ADDED, CorrectionKind.ADD
        if logged and new == shown:
            result, kind = Result.CONFIRMED, CorrectionKind.CONFIRM
        elif logged:
            result, kind = Result.TRIMMED, CorrectionKind.TRIM
        apart = is_clear(question.span, [Span(new.start, new.end)])
        # One span for two times that lie apart would take in the episodes between them.
        pairs = [(shown, None), (None, new)] if apart else [(shown, new)]
        made = [replacement(question.id, kind, *pair) for pair in pairs]
    return result, [replace(part, asked=True) for part in made]
