"""Scored replays of generated households."""

from collections import defaultdict
from datetime import UTC
from functools import cache

import pytest

from benchmarks.score import score_spans
from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.model import HOUR, Episode, Interval, ObjectDefinition
from custom_components.habitus.core.recognition import (
    RecognitionModel,
    recognise,
    train_recognition,
)
from simulation.household import large_household
from simulation.trial_homes import TRIAL_HOMES
from tests.core.recognition.homes import Live, at, reviews, snapshot

LEARNED_DAYS, ALL_DAYS = 10, 20
# Live and log, by home and by whether its first week is confirmed. Each is the measured score
# less about two points.
FLOORS = {
    ("crowded", False): (83, 81),
    ("crowded", True): (94, 95),
    ("sparse", False): (85, 83),
    ("sparse", True): (93, 92),
    ("shared objects", False): (67, 68),
    ("shared objects", True): (91, 93),
    ("left on", False): (64, 65),
    ("left on", True): (85, 85),
    ("pairs", True): (84, 70),
    ("rounds", False): (64, 69),
    ("rounds", True): (85, 93),
    ("rooms", False): (96, 98),
    ("rooms", True): (96, 96),
}


@cache
def lived(name):
    home = TRIAL_HOMES[name]
    activities = [
        Activity(
            habit.id,
            habit.objects,
            hours=tuple(int(hour * HOUR) for hour in home.hours.get(habit.id, ())) or None,
            until_next=habit.id in home.until_next,
        )
        for habit in home.habits
        if habit.objects
    ]
    life = home.live(at(0, 0), at(ALL_DAYS, 0))
    defined = {activity.id for activity in activities}
    truth = [Episode(*episode) for episode in life.episodes if episode.key in defined]
    sensors = {use.key: ObjectDefinition(device_class="motion") for use in life.uses if home.motion}
    return activities, [Interval(*use) for use in life.uses], truth, sensors


def by_activity(episodes):
    spans = defaultdict(list)
    for episode in episodes:
        spans[episode.activity].append((episode.start, episode.end))
    return spans


def scores(name, taught):
    """Train on the first days, and return the live and the log score of the later ones."""
    activities, uses, truth, sensors = lived(name)
    corrections, first = reviews(activities, truth) if taught else (), at(LEARNED_DAYS, 0)
    early = snapshot(activities, uses, corrections, LEARNED_DAYS, objects=sensors)
    model = train_recognition(early, RecognitionModel())
    live = Live(*activities, model=model).play(*(use for use in uses if use.start >= first))
    log = recognise(
        snapshot(activities, uses, corrections, ALL_DAYS, objects=sensors), model, first
    )
    found = {activity.id: live.on(activity.id) for activity in activities}, by_activity(log)
    return [score_spans(by_activity(truth), spans, first)["score"] for spans in found]


@pytest.mark.parametrize(("name", "taught"), FLOORS)
def test_each_household_reaches_its_floors(name, taught):
    live, log = scores(name, taught)
    assert live >= FLOORS[name, taught][0]
    assert log >= FLOORS[name, taught][1]


def test_in_a_home_where_much_goes_on_at_once_episodes_stay_whole():
    home = large_household()
    activities = [Activity(habit.id, habit.objects) for habit in home.habits]
    past, later = home.live(at(0, 0), at(7, 0), UTC), home.live(at(7, 0), at(8, 0), UTC)
    early = snapshot(activities, [Interval(*use) for use in past.uses], days=7)
    live = Live(*activities, model=train_recognition(early, RecognitionModel()))
    live.play(*(Interval(*use) for use in later.uses))
    found = {activity.id: live.on(activity.id) for activity in activities}
    truth = by_activity(Episode(*episode) for episode in later.episodes)
    assert score_spans(truth, found, at(7, 0))["episode_f1"] >= 85
