"""Bring a restored engine up to the present, with no false start or end."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from ..changes import (
    Alarmed,
    Change,
    Ended,
    LifeResumed,
    Noticed,
    Started,
    Unmonitored,
    UsageChanged,
)
from ..history import Mode
from ..learning.revision import BACKFILLED
from ..model import CausedEvent, Span, Usage, UsageEvent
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
    notices: dict[tuple[type, str], Change] = {}
    untold = False
    for change in changes:
        match change:
            case Started(_, episode):
                started[episode.activity] = change
            case Ended(_, episode):
                if episode.activity not in started:
                    news.append(change)
            case Noticed(_, activity, status):
                if activity in engine.statuses and status.state is engine.statuses[activity].state:
                    notices[Noticed, activity] = change
            case Unmonitored(_, activity):
                if activity in engine.faults:
                    notices[Unmonitored, activity] = change
            case Alarmed(_, alarm):
                if alarm is engine.life:
                    notices[Alarmed, ""] = change
                else:
                    untold = True
            case LifeResumed():
                news += [] if untold or (Alarmed, "") in notices else [change]
            case UsageChanged():
                news.append(change._replace(fresh_use=False))
            case _:
                news.append(change)
    running = (change for key, change in started.items() if key in engine.in_progress)
    return [*news, *running, *notices.values()]
