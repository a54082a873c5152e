from datetime import UTC

from custom_components.habitus.core.engine import Engine
from custom_components.habitus.core.engine.downtime import catch_up, still_news
from custom_components.habitus.core.history import usage_events
from custom_components.habitus.core.model import ALL_TIME, DAY, Activity, Interval, Span, Usage

START = 1_800_000_000
ACTIVITIES = [Activity(name, (name,), end_delay=60) for name in ("tea", "bath", "radio", "bed")]


def resumed(uses, down, present):
    engine = Engine.new(START, ACTIVITIES, UTC)
    missed = list(usage_events(Interval(key, START + s, START + e) for key, s, e in uses))
    down = Span(START + down[0], START + down[1])
    list(catch_up(engine, [event for event in missed if event.time <= down.end], down, present))
    news = still_news(engine, engine.take_changes())
    return engine, [
        (type(change).__name__, change.episode.activity)
        for change in news
        if hasattr(change, "episode")
    ]


def test_only_what_is_still_true_and_was_never_told_is_announced():
    uses = [
        ("tea", 0, 10),
        ("bed", 0, DAY),
        ("bath", 90, 110),
        ("tea", 200, 210),
        ("radio", 300, DAY),
    ]
    engine, news = resumed(uses, (100, 400), {"bed": Usage.IN_USE, "radio": Usage.IN_USE})
    assert news == [("Ended", "bath"), ("Started", "radio")]
    assert len(engine.history.log.between(*ALL_TIME)) == 3


def test_days_of_downtime_are_nobodys_use():
    engine, news = resumed([("bed", 0, 9 * DAY)], (100, 3 * DAY), {"bed": Usage.IN_USE})
    assert news == [("Ended", "bed")]
    assert engine.history.uses.between(*ALL_TIME) == [("bed", START, START + 100)]
    assert engine.history.modes.between(*ALL_TIME) == [("blind", START + 100, START + 3 * DAY)]
