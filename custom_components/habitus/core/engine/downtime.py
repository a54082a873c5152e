"""Bring a restored engine up to the present, with no false start or end."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from ..changes import (
    Change,
    Cleared,
    DoorOpened,
    Ended,
    Raised,
    Reminded,
    Started,
    Unmonitored,
    UsageChanged,
)
from ..history import Mode
from ..learning.revision import BACKFILLED
from ..model import CausedEvent, NoticeKind, Span, Usage, UsageEvent
from .engine import Engine
from .gaps import RESTART


def go_over(
    engine: Engine, events: Iterable[UsageEvent | CausedEvent], until: float
) -> Iterator[None]:
    """Feed events, and then advance. Yield often, so that the caller can pause."""
    for event in events:
        yield from _pass_time(engine, event.time)
        engine.observe(*event)
        yield
    yield from _pass_time(engine, until)


def catch_up(
    engine: Engine, missed: Sequence[UsageEvent], gap: Span, usages: Mapping[str, Usage]
) -> Iterator[None]:
    """Feed what was recorded while the engine was stopped, before and after a gap in the record."""
    # Entities turn unavailable while Home Assistant stops and starts, which says nothing of them.
    told = [e for e in missed if e.usage is not Usage.UNKNOWN or e.time < gap.start - RESTART]
    if gap.start - engine.now > RESTART:
        engine.set_mode(engine.now, Mode.BLIND, on=True)
    yield from go_over(engine, [event for event in told if event.time <= gap.start], gap.start)
    engine.skip(gap.end, usages)
    engine.set_mode(engine.now, Mode.BLIND, on=False)
    yield from go_over(engine, [event for event in told if event.time > gap.start], engine.now)


def _pass_time(engine: Engine, until: float) -> Iterator[None]:
    while until - BACKFILLED <= (deadline := engine.next_deadline) < until:
        engine.advance(deadline)
        yield
    engine.advance(max(until, engine.now))


def still_news(engine: Engine, changes: Iterable[Change]) -> list[Change]:
    """Return the changes that are worth announcing late: not those that came and went."""
    news: list[Change] = []
    started: dict[str, Change] = {}
    latest: dict[tuple[type, str], Change] = {}
    standing = {notice.id for notice in engine.notices}
    untold: set[str] = set()
    for change in changes:
        match change:
            case Started(_, episode):
                started[episode.activity] = change
            case Ended(_, episode):
                if episode.activity not in started:
                    news.append(change)
            case Raised(_, notice) | Reminded(_, notice) | DoorOpened(_, notice):
                is_repeat = isinstance(change, Reminded) and (Raised, notice.id) in latest
                if notice.id in standing and not is_repeat:
                    latest[type(change), notice.id] = change
                # A night out follows a notice that people may have had, and need the end of.
                elif isinstance(change, Raised) and notice.kind is not NoticeKind.OUT_ALL_NIGHT:
                    untold.add(notice.id)
            case Cleared(_, notice):
                if notice.id not in untold:
                    news.append(change)
            case Unmonitored(_, activity):
                if activity in engine.faults:
                    latest[Unmonitored, activity] = change
            case UsageChanged():
                news.append(change._replace(fresh_use=False))
            case _:
                news.append(change)
    running = (change for key, change in started.items() if key in engine.in_progress)
    return [*news, *running, *latest.values()]
