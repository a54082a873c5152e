from datetime import UTC

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.changes import Ended, Started
from custom_components.habitus.core.engine import Engine
from custom_components.habitus.core.engine.downtime import catch_up, go_over, still_news
from custom_components.habitus.core.history import usage_events
from custom_components.habitus.core.model import ALL_TIME, DAY, Interval, Span, Usage

START = 1_800_000_000
ACTIVITIES = [Activity(name, (name,), end_delay=60) for name in ("tea", "bath", "radio", "bed")]


def resumed(uses, told_until, gap, usages):
    engine, gap = Engine.new(START, ACTIVITIES, UTC), Span(START + gap[0], START + gap[1])
    events = list(usage_events(Interval(key, START + s, START + e) for key, s, e in uses))
    told = [event for event in events if event.time <= START + told_until]
    list(go_over(engine, told, START + told_until))
    engine.take_changes()
    list(catch_up(engine, [e for e in events[len(told) :] if e.time <= gap.start], gap, usages))
    news = [c for c in still_news(engine, engine.take_changes()) if isinstance(c, Started | Ended)]
    return engine, [(type(change).__name__, change.episode.activity) for change in news]


def test_only_what_is_still_true_and_was_never_told_is_announced():
    uses = [("bed", 0, DAY), ("bath", 90, 110), ("tea", 200, 210), ("radio", 300, DAY)]
    engine, news = resumed(uses, 100, (300, 400), {"bed": Usage.IN_USE, "radio": Usage.IN_USE})
    assert news == [("Ended", "bath"), ("Started", "radio")]
    assert len(engine.history.log.between(*ALL_TIME)) == 2


def test_days_of_downtime_are_nobodys_use_and_tell_of_no_change():
    engine, news = resumed([("bed", 0, 9 * DAY)], 100, (100, 3 * DAY), {"bed": Usage.IN_USE})
    assert news == []
    assert [(e.start, e.end) for e in engine.history.log.between(*ALL_TIME)] == [
        (START, START + 100)
    ]
    assert engine.in_progress["bed"].start == START + 3 * DAY
    assert engine.history.uses.between(START + 101, START + 3 * DAY - 1) == []
    assert engine.history.modes.between(*ALL_TIME) == [("blind", START + 100, START + 3 * DAY)]
