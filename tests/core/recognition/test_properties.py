"""What holds for any home."""

import json
from dataclasses import replace
from datetime import UTC
from zoneinfo import ZoneInfo

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.habitus.core import plain
from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.history.corrections import confirmed_period
from custom_components.habitus.core.model import DAY, HOUR, NEVER, Episode, Span, Usage
from custom_components.habitus.core.recognition import (
    RecogniserState,
    RecognitionModel,
    recognise,
    train_recognition,
)
from custom_components.habitus.core.recognition.model import BoutRules, Classifier, Place
from custom_components.habitus.core.recognition.online.examples import Collector
from custom_components.habitus.core.recognition.segmentation.arrays import ArraySegmenter
from custom_components.habitus.core.recognition.segmentation.kinds import kind_of
from custom_components.habitus.core.recognition.uses.table import UseTable
from tests.core.recognition.homes import MIDNIGHT, Live, at, snapshot, use

OBJECTS = st.sampled_from("abcde")
ACTIVITIES = st.lists(
    st.builds(
        Activity,
        id=st.sampled_from("XYZ"),
        objects=st.lists(st.sampled_from("abc"), min_size=1, unique=True).map(tuple),
        sustaining=st.sampled_from([(), ("d",)]),
        hours=st.sampled_from([None, (HOUR, 3 * HOUR), (23 * HOUR, HOUR)]),
        until_next=st.booleans(),
        end_delay=st.sampled_from([None, None, 0.0, 200.0]),
        not_while=st.lists(st.sampled_from("XYZ"), max_size=2).map(tuple),
        only_while=st.sampled_from([(), (), (), ("X",), ("Y",)]),
        not_with=st.sampled_from([(), (), ("e",)]),
        only_with=st.sampled_from([(), (), ("c",)]),
        at_least=st.sampled_from([0.0, 0.0, 100.0]),
        weekdays=st.sampled_from([(), (), (0, 1, 4), (5,)]),
        person=st.sampled_from([None, None, "d"]),
    ),
    min_size=1,
    unique_by=lambda activity: activity.id,
)
GAPS = st.sampled_from([0, 0.001, 4, 40, 400, 4000, 40000])
MODELS = st.sampled_from([0, 0, 1, 2, 3, 4, 5])
STEPS = st.lists(
    st.tuples(
        GAPS,
        st.tuples(st.just("see"), OBJECTS, st.just(Usage.IDLE))
        | st.tuples(st.just("lose"), OBJECTS)
        | st.tuples(st.just("cut"), GAPS)
        | st.tuples(st.just("see"), OBJECTS, st.just(Usage.IN_USE))
        | st.tuples(st.sampled_from(["start", "end"]), st.sampled_from("XYZ"))
        | st.tuples(st.just("train"), MODELS)
        | st.tuples(st.just("redefine"), ACTIVITIES),
    ),
    min_size=15,
    max_size=50,
)
PLACES = st.none() | st.builds(
    Place,
    hold=st.sampled_from([0, 20, 90]),
    exits=st.dictionaries(OBJECTS, st.sampled_from([0, 20, 200, NEVER])),
    stay=st.sampled_from([150, 5000]),
)


@st.composite
def uses(draw):
    """Draw uses whose edges never coincide."""
    rows = draw(st.lists(st.tuples(OBJECTS, GAPS, st.sampled_from([1, 30, 700, 9000])), min_size=8))
    starts = MIDNIGHT + np.cumsum([int(gap) + 1.013 for _, gap, _ in rows])
    return [use(row[0], round(t, 3), row[2]) for row, t in zip(rows, starts.tolist(), strict=True)]


def fickle_classifier(seed):
    """Return a classifier of random weights, which starts episodes at any decision point."""
    names = ["bias", "sin", "two objects", "lasted 15", "lasted 60", "lasted 600", "near e"]
    return Classifier(dict(zip(names, np.random.default_rng(seed).normal(0, 2, 7), strict=True)))


def model_of(activities, seed):
    """Return a model with a place and a classifier for each activity, or with 0 an empty one."""
    profiles = {}
    for activity in activities if seed else ():
        profile = kind_of(activity).assumed()
        own = tuple(profile.rules.limits)
        others = tuple(key for key in "abcde" if key not in own)
        limits, place = dict.fromkeys(own, NEVER), Place(20, dict.fromkeys(others, 30), 900)
        profiles[activity.id] = replace(
            profile,
            rules=BoutRules(limits, 15, None, place) if seed % 2 else profile.rules,
            online=fickle_classifier(seed) if seed > 1 else profile.online,
        )
    return RecognitionModel(profiles)


def drive(activities, steps, seed, *, restarting):
    live, now = Live(*activities, model=model_of(activities, seed)), MIDNIGHT
    for gap, (action, *arguments) in steps:
        now += gap
        if action == "see":
            live.see(now, *arguments)
        elif action == "cut":
            live.call(action, now, now - arguments[0])
        elif action == "lose":
            live.call(action, now, *arguments, now - 300)
        elif action == "redefine":
            live.redefine(now, *arguments[0])
        elif action == "train":
            live.model = model_of(live.activities, *arguments)
            live.redefine(now, *live.activities)
        else:
            live.call(action, now, *arguments)
        assert live.recogniser.next_deadline > now
        if restarting:
            live.restart(
                plain.load(RecogniserState, json.loads(json.dumps(plain.dump(live.state))))
            )
    for key in "abcde":
        live.call("lose", now, key, now)
    return live.wait(at(1000, 0))


@given(ACTIVITIES, STEPS, MODELS)
def test_a_restart_at_any_moment_changes_nothing(activities, steps, model):
    steady, restarted = (drive(activities, steps, model, restarting=r) for r in (False, True))
    assert steady.changes == restarted.changes


@settings(max_examples=250)
@given(ACTIVITIES, STEPS, MODELS)
def test_every_start_has_one_end_even_if_all_sensors_die(activities, steps, model):
    live = drive(activities, steps, model, restarting=False)
    for key in "XYZ":
        changes = [(now, episode) for now, episode in live.changes if episode.activity == key]
        for (on, started), (off, ended) in zip(changes[::2], changes[1::2], strict=True):
            assert started.start <= on <= off < started.end == NEVER
            assert started.reasons
            assert started.start <= ended.start <= ended.end <= off
            assert started.start == ended.start or any(step[0] == "cut" for _, step in steps)


@settings(max_examples=600)
@given(
    ACTIVITIES,
    uses(),
    st.sampled_from([0, 15, 120, 900]),
    st.sampled_from([None, frozenset(), frozenset("c")]),
    st.sampled_from([NEVER, 60]),
    st.sampled_from([frozenset(), frozenset("e")]),
    st.sampled_from([UTC, ZoneInfo("Australia/Adelaide"), ZoneInfo("America/St_Johns")]),
    PLACES,
    st.sampled_from([frozenset(), frozenset("e")]),
)
def test_the_array_form_cuts_the_bouts_that_the_segmenter_does(
    activities, found, delay, tolerated, limit, machines, zone, place, context
):
    activity, kind = activities[0], kind_of(activities[0])
    home = snapshot([], found, days=90, zone=zone, machines=machines)
    table, profile = UseTable.for_hindsight(home, MIDNIGHT), kind.assumed()
    limits = profile.rules.limits | {
        "a": min(limit, profile.rules.limits.get("a", kind.added_limit))
    }
    if place and activity.until_next:
        limits = dict.fromkeys(limits, NEVER)
    if place:
        place = replace(place, exits={k: v for k, v in place.exits.items() if k not in limits})
    rules = BoutRules(limits, delay, tolerated, place, context & machines)
    examples = Collector(table, [replace(profile, rules=rules)]).replay(table.uses, table.now)
    decided = {id(bout): bout for bout in examples[activity.id].bouts}.values()
    bouts = [bout for bout in decided if bout.eligible < NEVER]
    assert [[b.eligible, kind.active_until(b)] for b in bouts] == kind.bouts(table, rules).tolist()
    if not activity.until_next:
        _, closes = ArraySegmenter(table, activity, rules).bouts(rules)
        assert [bout.close for bout in bouts] == closes.tolist()


@given(ACTIVITIES, uses(), st.integers(0, 5))
def test_any_home_trains_and_gives_a_sound_log(activities, found, every):
    truth = [Episode("X", u.start, u.end) for u in found[::every]] if every else []
    corrections = [confirmed_period("", Span(at(0, 0), at(4, 0)), "XYZ", truth)] if every else []
    home = snapshot(activities, found, corrections)
    model = train_recognition(home, RecognitionModel())
    assert plain.load(RecognitionModel, json.loads(json.dumps(plain.dump(model)))) == model
    latest = {}
    for episode in recognise(home, model, MIDNIGHT):
        assert latest.get(episode.activity, 0) <= episode.start <= episode.end
        assert episode.end < home.now or episode.end == NEVER
        assert episode.evidence
        assert episode.reasons
        assert 0 < episode.confidence < 1
        latest[episode.activity] = episode.end


@settings(max_examples=60)
@given(uses(), st.integers(2, 5))
def test_conditions_hold_whatever_the_classifier_says(found, seed):
    timed = Activity("X", ("a", "b"), hours=(0, 6 * HOUR))
    gated = Activity("Y", ("c", "d"), not_while=("X",))
    live = Live(timed, gated, model=model_of([timed, gated], seed)).play(*found)
    for on, off in live.on("X"):
        assert on % DAY < 6 * HOUR
        assert not any(max(on, start) < min(off, end) for start, end in live.on("Y"))
