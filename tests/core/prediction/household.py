"""Small homes with a known routine, and a driver that stands in for the engine."""

import json
import random
from datetime import date, timedelta
from zoneinfo import ZoneInfo

from custom_components.habitus.core import plain
from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.history import History, Snapshot
from custom_components.habitus.core.localtime import at_time_of_day
from custom_components.habitus.core.model import HOUR, MINUTE, NEVER, Episode

BERLIN = ZoneInfo("Europe/Berlin")
MONDAY = date(2026, 1, 5)
# Activity, hour and minutes. What follows a wash depends on the time of day.
DAY_PLAN = (
    ("wash", 7, 10),
    ("tea", 7.5, 10),
    ("work", 9, 420),
    ("cook", 18, 30),
    ("wash", 22, 10),
    ("sleep", 22.5, 480),
)


def defined(*keys):
    return tuple(Activity(key, (f"{key} thing",)) for key in keys)


ACTIVITIES = defined("wash", "tea", "work", "cook", "sleep")


def at(day, hour, first=MONDAY, zone=BERLIN):
    return at_time_of_day(first + timedelta(days=day), hour * HOUR, zone)


def lived(days, plan=DAY_PLAN, *, jitter=5, first=MONDAY, zone=BERLIN, seed=0):
    """Return the episodes of some days, each up to `jitter` minutes early or late."""
    dice = random.Random(seed)
    episodes = []
    for day in range(days) if isinstance(days, int) else days:
        for key, hour, minutes in plan:
            start = at(day, hour, first, zone) + dice.randint(-jitter, jitter) * MINUTE
            episodes.append(Episode(key, start, start + minutes * MINUTE))
    return episodes


def snapshot(episodes, now, activities=ACTIVITIES, zone=BERLIN, *, modes=(), live=True):
    history = History()
    finished = [episode for episode in episodes if episode.end <= now]
    history.log.add(finished)
    for episode in finished:
        history.uses.add(f"{episode.activity} thing", episode.start, episode.end)
        if live:
            history.live.add(episode.activity, episode.start, episode.end)
    for mode, start, end in modes:
        history.modes.add(mode.value, start, end)
    return Snapshot(now, min((e.start for e in finished), default=now), zone, activities, history)


def reloaded(value):
    return plain.load(type(value), json.loads(json.dumps(plain.dump(value), allow_nan=False)))


def live_changes(episodes):
    """Return the time and the episode of each start and end, as the recogniser reports them."""
    starts = [(e.start, Episode(e.activity, e.start)) for e in episodes]
    return sorted(starts + [(e.end, e) for e in episodes], key=lambda c: (c[0], c[1].end == NEVER))


def run_until(part, moment, watch=lambda now: None):
    """Meet each deadline up to a moment, as the engine does."""
    while (deadline := part.next_deadline) <= moment:
        part.advance(deadline)
        assert part.next_deadline > deadline
        watch(deadline)


def play(part, episodes, watch=lambda now: None):
    for now, episode in live_changes(episodes):
        run_until(part, now, watch)
        part.follow(now, episode)
        watch(now)
