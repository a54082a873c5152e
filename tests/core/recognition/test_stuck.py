"""A use that outlasts belief stops counting, live and in the log, until the sensor changes."""

import random
from dataclasses import replace
from datetime import UTC

import pytest

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.changes import Ended, Started
from custom_components.habitus.core.history import Snapshot
from custom_components.habitus.core.model import (
    ALL_TIME,
    DAY,
    HOUR,
    MINUTE,
    Distrust,
    EndReason,
    Interval,
    Nature,
    ObjectDefinition,
    Role,
    Usage,
)
from custom_components.habitus.core.recognition import RecognitionModel, recognise
from tests.core.care.flat import Flat, at, use

WASHING = Activity("washing", ("sensor",))
KINDS = {
    "motion": ObjectDefinition(device_class="motion", nature=Nature.OCCUPIED),
    "contact": ObjectDefinition(device_class="door"),
    "classless": ObjectDefinition(),
    "lamp": ObjectDefinition(role=Role.NONE),
    "bed": ObjectDefinition(role=Role.REST, nature=Nature.OCCUPIED),
    "machine": ObjectDefinition(role=Role.NONE, nature=Nature.MACHINE),
}
OTHERS = {
    "hall": ObjectDefinition(device_class="motion", context=True),
    "door": ObjectDefinition(device_class="door", role=Role.EXIT, context=True),
}


def bustle(first, last):
    return [use("hall", time) for time in range(round(first) + 600, round(last), 30 * MINUTE)]


def home(kind, days=6, activity=WASHING):
    """Return a home whose sensor has been used for some minutes at a time, at 09:00 of next day."""
    chance = random.Random(0)
    visits = [
        use("sensor", at(day, hour), chance.choice([2, 3, 5, 11]))
        for day in range(days)
        for hour in range(8, 20, 2)
    ]
    flat = Flat(activity, objects=OTHERS | {"sensor": KINDS[kind]})
    flat.live(visits + [u for day in range(days) for u in bustle(at(day, 7.1), at(day, 21))])
    flat.run_until(at(days, 9))
    flat.engine.observe(at(days, 9), "sensor", Usage.IN_USE)
    flat.collect()
    return flat


def hours_on(flat):
    spans = flat.engine.history.live.between(*ALL_TIME)
    return max(min(span.end, flat.engine.now) - span.start for span in spans) / HOUR


@pytest.mark.parametrize("activity", [WASHING, replace(WASHING, end_delay=60)])
@pytest.mark.parametrize("kind", ["motion", "contact", "classless"])
def test_it_stops_counting_when_life_goes_on_elsewhere_and_is_cut_from_the_log(kind, activity):
    flat = home(kind, activity=activity).live(bustle(at(6, 9), at(6, 21)))
    assert (hours_on(flat) < 2, flat.engine.distrusted) == (True, {"sensor": Distrust.STUCK})
    assert flat.told(Ended)[-1].reason is EndReason.UNAVAILABLE
    assert ("washing" in flat.engine.hidden, list(flat.engine.dead_objects)) == (True, [])
    for until in at(6, 22), at(9, 1):
        flat.run_until(until)
        (last,) = (episode for episode in flat.log if episode.end > at(6, 9))
        assert (last.start, last.duration < 15 * MINUTE) == (at(6, 9), True)


@pytest.mark.parametrize("upset", ["restart", "dropout", "downtime", "edit"])
def test_it_stays_stuck_until_it_changes_and_then_counts_again(upset):
    flat = home("contact").live(bustle(at(6, 9), at(6, 14))).restarted()
    engine = flat.engine
    if upset == "dropout":
        engine.observe(at(6, 15), "sensor", Usage.UNKNOWN)
        engine.observe(at(6, 17), "sensor", Usage.IN_USE)
    elif upset == "downtime":
        engine.skip(at(7, 8), {"sensor": Usage.IN_USE})
    elif upset == "edit":
        engine.configure(
            at(6, 15), [replace(WASHING, end_delay=90)], UTC, engine.snapshot().objects
        )
    flat.run_until(at(8, 9))
    assert (flat.told(Started), list(engine.distrusted)) == ([], ["sensor"])
    assert len([episode for episode in flat.log if episode.start >= at(6, 9)]) == 1
    engine.observe(at(8, 9), "sensor", Usage.IDLE)
    flat.live([use("sensor", at(8, 10), 3)])
    assert (len(flat.told(Started)), engine.distrusted, engine.hidden) == (1, {}, {})


def test_going_out_is_evidence_enough():
    flat = home("motion").live([use("door", at(6, 9, 4))])
    flat.run_until(at(6, 18))
    assert hours_on(flat) < 1.25


def test_on_the_first_day_a_motion_sensor_is_doubted_after_four_hours():
    assert 4 <= hours_on(home("motion", days=0).live(bustle(at(0, 9), at(0, 23)))) < 4.25


@pytest.mark.parametrize(("kind", "lived_in"), [("motion", False), ("lamp", True), ("bed", True)])
def test_what_may_be_true_is_believed_for_long_but_never_for_a_day(kind, lived_in):
    flat = home(kind).live(bustle(at(6, 9), at(6, 23)) * lived_in)
    flat.run_until(at(20, 0))
    assert 19 < hours_on(flat) < 24
    assert max(episode.duration for episode in flat.log) < HOUR


def test_a_machine_may_run_for_days():
    flat = home("machine").live(bustle(at(6, 9), at(9, 9)))
    assert (list(flat.engine.in_progress), flat.engine.distrusted) == (["washing"], {})


def test_uses_that_take_turns_do_not_last_a_day_either():
    doors = dict.fromkeys(("left", "right"), ObjectDefinition())
    uses = [use(("left", "right")[n % 2], at(0, 8 + 10 * n), 10 * 60 + 1) for n in range(4)]
    assert hours_on(Flat(Activity("it", tuple(doors), end_delay=60), objects=doors).live(uses)) < 24


def test_a_use_that_stuck_in_the_recorded_past_is_cut_too():
    history = home("motion").engine.history
    history.uses.add("sensor", at(2, 21), at(3, 7.9))
    for used in bustle(at(2, 21), at(2, 23)):
        history.uses.add(*used)
    objects = OTHERS | {"sensor": KINDS["motion"]}
    past = Snapshot(at(6, 8), at(0, 0), UTC, (WASHING,), history, objects=objects)
    assert max(e.duration for e in recognise(past, RecognitionModel(), at(0, 0))) < 15 * MINUTE


@pytest.mark.parametrize("hold", [60, 180, 290])
@pytest.mark.parametrize("jitter", [0, 1])
def test_a_fixed_hold_that_makes_all_visits_alike_silences_none(hold, jitter):
    chance, uses = random.Random(1), []
    for time in (
        at(day, hour, chance.uniform(0, 20)) for day in range(5) for hour in range(8, 20, 2)
    ):
        visit = Interval("sensor", time + 10, time + 10 + hold + jitter * chance.random())
        uses += use("hall", time, 0.15), visit, use("hall", time + chance.uniform(40, 55), 0.15)
    flat = Flat(WASHING, objects=OTHERS | {"sensor": KINDS["motion"]}).live(uses)
    flat.run_until(flat.engine.now + DAY)
    assert len(flat.told(Started)) == len(flat.log) == 30
    assert min(episode.duration for episode in flat.log) >= 15
