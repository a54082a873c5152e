"""What the engine offers as the next activity, and what it never does."""

from dataclasses import replace
from functools import cache

import pytest

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.changes import Predicted
from custom_components.habitus.core.engine import Engine, EngineState
from custom_components.habitus.core.history import usage_events
from custom_components.habitus.core.model import (
    HOUR,
    Interval,
    Nature,
    ObjectDefinition,
    Usage,
)
from custom_components.habitus.core.plain import load
from custom_components.habitus.core.prediction import (
    PredictionModel,
    Predictor,
    PredictorState,
    train_prediction,
)
from custom_components.habitus.core.prediction.context import visits_of
from custom_components.habitus.core.prediction.weekdays import days_without
from custom_components.habitus.core.replay import Replay, replay
from tests.core.prediction.household import (
    ACTIVITIES,
    BERLIN,
    DAY_PLAN,
    at,
    lived,
    play,
    run_until,
    snapshot,
)

KEYS = [activity.id for activity in ACTIVITIES]
FREE_DAY = [step for step in DAY_PLAN if step[0] != "work"]


def weeks(days, free=(5, 6)):
    return [
        e for day in range(days) for e in lived([day], FREE_DAY if day % 7 in free else DAY_PLAN)
    ]


def uses(episodes):
    return [Interval(f"{e.activity} thing", e.start, e.end) for e in episodes]


def with_work(**conditions):
    return [replace(a, **conditions) if a.id == "work" else a for a in ACTIVITIES]


def named(prediction):
    return {key for key, _ in prediction.ranking} if prediction else set()


def offered(run, first, last):
    """Return all that was shown at any moment of a period."""
    changes = [change for change in run.changes if isinstance(change, Predicted)]
    standing = [change for change in changes if change.time <= first][-1:]
    during = [change for change in changes if first < change.time < last]
    return set().union(*(named(change.prediction) for change in standing + during))


@cache
def fortnight():
    return replay(uses(weeks(15)), ACTIVITIES, BERLIN)


def test_work_is_not_offered_once_a_weekend_has_passed_without_it():
    assert "work" not in offered(fortnight(), at(11, 23), at(14, 0))
    assert "work" in offered(fortnight(), at(14, 0), at(14, 9))


def test_the_surest_routine_is_not_certain():
    changes = (change for change in fortnight().changes if isinstance(change, Predicted))
    assert max(c.prediction.ranking[0][1] for c in changes if c.prediction) == 0.95


def test_the_day_turns_at_midnight_even_with_no_training():
    episodes = weeks(12)
    model = train_prediction(snapshot(episodes, at(11, 23.5)), PredictionModel())
    predictor = Predictor(PredictorState(), ACTIVITIES, BERLIN, model)
    play(predictor, lived([11], [("wash", 22, 10), ("tea", 22.5, 10)], jitter=0))
    run_until(predictor, at(11, 23.99))
    assert predictor.next_deadline == at(12, 0)


@pytest.mark.parametrize(
    ("days", "free", "without_work"),
    [
        (6, (5, 6), []),
        (7, (5, 6), [5, 6]),
        (7, (2,), []),
        (14, (2,), [2]),
        (21, (6,), [6]),
        (7, (0, 1, 2, 3, 4), [0, 1, 2, 3, 4]),
    ],
)
def test_a_day_off_is_believed_once_it_is_no_accident(days, free, without_work):
    found = days_without(visits_of(weeks(days, free)), KEYS, BERLIN)
    assert found == [["work"] if day in without_work else [] for day in range(7)]


def test_a_definitions_days_off_hold_from_the_first():
    run = replay(uses(lived(4)), with_work(weekdays=(0, 1, 3)), BERLIN)
    assert "work" not in offered(run, at(2, 0), at(3, 0))
    assert "work" in offered(run, at(3, 0), at(3, 9))


def test_an_activity_is_not_offered_while_its_person_is_out_even_after_a_restart():
    objects = {"ada": ObjectDefinition(nature=Nature.CIRCUMSTANCE, person="ada")}
    run = Replay(Engine.new(at(0, 0), with_work(person="ada"), BERLIN, objects))
    run.engine.observe(at(0, 0), "ada", Usage.IN_USE)
    run.feed(usage_events(uses(lived(4)[:-4])))
    assert run.engine.prediction.ranking[0][0] == "work"

    run.engine.observe(at(3, 8), "ada", Usage.IDLE)
    assert "work" not in named(run.engine.prediction)
    engine = Engine(load(EngineState, run.engine.save()), BERLIN, run.engine.model)
    engine.advance(at(3, 8.6))
    assert "work" not in named(engine.prediction)
    engine.observe(at(3, 8.7), "ada", Usage.IN_USE)
    assert engine.prediction.ranking[0][0] == "work"


def test_the_order_of_the_definitions_changes_no_prediction():
    twin = Activity("breakfast", ("tea thing", "jam"), hours=(6 * HOUR, 9 * HOUR))
    activities = (*ACTIVITIES, twin, Activity("toil", ("work thing",)), Activity("read", ("book",)))
    first, second = (
        [c for c in replay(uses(lived(3)), order, BERLIN).changes if isinstance(c, Predicted)]
        for order in (activities, activities[::-1])
    )
    assert first == second != []
