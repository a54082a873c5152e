"""Whatever a home throws at the engine, it stays consistent and can be restored."""

import json
from itertools import pairwise
from zoneinfo import ZoneInfo

from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.habitus.core import plain
from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.changes import Ended, Started
from custom_components.habitus.core.engine import Engine, EngineState
from custom_components.habitus.core.history import History, Mode
from custom_components.habitus.core.history.corrections import replacement
from custom_components.habitus.core.learning.training import Model, train
from custom_components.habitus.core.model import (
    DAY,
    HOUR,
    NEVER,
    CorrectionKind,
    Episode,
    Span,
    Usage,
)

ZONE = ZoneInfo("Europe/Amsterdam")
# The day before the clocks go back.
START = 1792821600.0
ACTIVITIES = (
    Activity("tea", ("kettle", "cup"), sustaining=("motion",)),
    Activity("breakfast", ("cup", "fridge"), hours=(6 * HOUR, 11 * HOUR)),
    Activity("snack", ("fridge",), end_delay=90),
    Activity("out", ("door",), until_next=True),
    Activity("sleep", ("bed",), hours=(21 * HOUR, 9 * HOUR)),
)
IDS = st.sampled_from([activity.id for activity in ACTIVITIES])
OBJECTS = st.sampled_from(["kettle", "cup", "fridge", "door", "bed", "motion", "stranger"])
GAPS = st.sampled_from([0, 0, 0.001, 0.4, 7, 95, 1300, 4 * HOUR, 15 * HOUR])
USE = st.tuples(st.just("observe"), OBJECTS, st.sampled_from([*Usage, Usage.IN_USE, Usage.IDLE]))
OTHER = st.one_of(
    st.tuples(st.just("late"), OBJECTS, st.sampled_from(Usage), st.sampled_from([1, 9 * DAY])),
    st.tuples(st.just("clock"), st.sampled_from([-9000 * DAY, -2 * HOUR, -60, 3 * DAY, 900 * DAY])),
    st.tuples(st.just("configure"), st.sets(IDS), st.sampled_from([ZONE, ZoneInfo("Asia/Tokyo")])),
    st.tuples(st.sampled_from(["start", "end", "correct"]), IDS),
    st.tuples(st.just("mode"), st.sampled_from([Mode.PAUSED, Mode.AWAY]), st.booleans()),
    st.tuples(st.just("forget"), st.sampled_from([0, HOUR])),
)
STEPS = st.lists(st.tuples(GAPS, st.one_of(USE, USE, USE, OTHER)), min_size=15, max_size=60)
ONLY_USE = st.lists(st.tuples(GAPS, USE), min_size=15, max_size=60)


def through_json(value):
    return json.loads(json.dumps(value, allow_nan=False))


def restored(engine):
    state = plain.load(EngineState, through_json(engine.save()))
    twin = Engine(state, engine.zone, plain.load(Model, through_json(plain.dump(engine.model))))
    for day in engine.history.days:
        twin.load_day(day, History.of_day(day, through_json(engine.history.dump_day(day))))
    twin.load_corrections(engine.corrections)
    return twin


def apply(engine, now, step):
    defined = [activity.id for activity in engine.activities]
    match step:
        case "observe", key, usage:
            engine.observe(now, key, usage)
        case "late", key, usage, lateness:
            engine.observe(now - lateness, key, usage)
        case "configure", dropped, zone:
            engine.configure(now, [a for a in ACTIVITIES if a.id not in dropped], zone)
        case ("start" | "end") as by_hand, key if key in defined:
            getattr(engine, by_hand)(now, key)
        case "correct", key if key in defined:
            added = Episode(key, now - HOUR, now - 60)
            made = replacement(str(now), CorrectionKind.ADD, None, added)
            engine.correct(now, (*engine.corrections, made))
        case "mode", mode, on:
            engine.set_mode(now, mode, on=on)
        case "forget", ago:
            engine.forget(now, Span(now - ago - 5 * HOUR, now - ago))


def run(steps, between=lambda engine: engine):
    engine, now, changes = Engine.new(START, ACTIVITIES, ZONE), START, []
    for gap, step in steps:
        now = max(now + gap + (step[1] if step[0] == "clock" else 0), 400 * DAY)
        engine.advance(now)
        apply(engine, now, step)
        if engine.training_due:
            engine.adopt(now, train(engine.begin_training()))
        changes += engine.take_changes()
        assert engine.next_deadline > engine.now
        engine = between(engine)
    return engine, changes


def log_of(engine):
    return engine.history.log.between(-NEVER, NEVER)


@given(STEPS)
def test_starts_and_ends_alternate_and_match_what_is_shown(steps):
    engine, changes = run(steps)
    on = set()
    for change in changes:
        if isinstance(change, Started):
            assert change.episode.activity not in on
            on.add(change.episode.activity)
        elif isinstance(change, Ended):
            on.remove(change.episode.activity)
            assert change.episode.start <= change.episode.end <= change.time
    defined = {activity.id for activity in engine.activities}
    assert on == set(engine.in_progress) == set(engine.history.live.open) <= defined
    assert set(engine.statuses) == defined
    assert not engine.prediction or {key for key, _ in engine.prediction.ranking} <= defined


@settings(max_examples=25)
@given(STEPS)
def test_saving_and_restoring_anywhere_changes_nothing(steps):
    (straight, changes), (resumed, resumed_changes) = run(steps), run(steps, restored)
    assert resumed_changes == changes
    assert log_of(resumed) == log_of(straight)


@given(ONLY_USE)
def test_duplicate_events_change_nothing(steps):
    doubled = [again for gap, step in steps for again in ((gap, step), (0, step))]
    assert run(doubled)[1] == run(steps)[1]


@given(ONLY_USE)
def test_episodes_of_one_activity_never_overlap_in_the_log(steps):
    log = log_of(run(steps)[0])
    for activity in ACTIVITIES:
        own = [episode for episode in log if episode.activity == activity.id]
        assert all(before.end <= after.start for before, after in pairwise(own))


@given(ONLY_USE, st.sampled_from([Usage.IDLE, Usage.UNKNOWN]))
def test_nothing_stays_on_once_its_objects_are_idle_or_dead(steps, finally_):
    last = [(0, ("observe", key, finally_)) for key in ("kettle", "cup", "fridge", "bed", "motion")]
    engine, _ = run([*steps, *last, (DAY, ("clock", 0))])
    assert set(engine.in_progress) <= {"out"}


@given(st.lists(st.floats(0.01, 20), min_size=50, max_size=200))
def test_a_chattering_sensor_makes_one_episode(gaps):
    usages = [Usage.IN_USE, Usage.IDLE] * 100
    _, changes = run(
        [(gap, ("observe", "kettle", u)) for gap, u in zip(gaps, usages, strict=False)]
    )
    assert [c.episode.activity for c in changes if isinstance(c, Started)] == ["tea"]


def test_a_clock_that_leaps_erases_nothing_and_does_not_stall_the_engine():
    tea = [(0, ("observe", "kettle", Usage.IN_USE)), (120, ("observe", "kettle", Usage.IDLE))]
    there_and_back = [(HOUR, ("clock", 900 * DAY)), (0, ("clock", -900 * DAY))]
    engine, _ = run([*tea, *there_and_back, *tea, (HOUR, ("clock", 0))])
    engine.retain(31)
    assert [round((episode.start - START) / HOUR) for episode in log_of(engine)] == [0, 1]
