import math

import pytest

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.evaluation import rf_arp
from custom_components.habitus.core.model import Interval

ACTIVITIES = [Activity("cook", ("pan", "knife")), Activity("call", ("phone",))]


def intervals(*rows):
    return [Interval(*row) for row in rows]


def test_first_stage_merges_until_something_else_is_used():
    uses = intervals(("pan", 0, 2), ("knife", 50, 52), ("phone", 60, 70), ("pan", 80, 90))
    log = rf_arp.first_stage(uses, ACTIVITIES)
    assert log == [("cook", 0, 52), ("call", 60, 70), ("cook", 80, 90)]


def test_first_stage_lets_activities_overlap():
    uses = intervals(("pan", 0, 100), ("phone", 10, 20), ("knife", 30, 40))
    assert rf_arp.first_stage(uses, ACTIVITIES) == [("cook", 0, 100), ("call", 10, 20)]


def test_an_object_between_two_episodes_counts_for_both():
    uses = intervals(("pan", 0, 2), ("tap", 5, 6), ("phone", 9, 10), ("bed", 20, 30))
    log = rf_arp.first_stage(uses, [*ACTIVITIES, Activity("sleep", ("bed",))])
    weights = rf_arp.tf_idf(rf_arp.extended(log), uses)
    assert {name: set(row) for name, row in weights.items()} == {
        "pan": {"cook"},
        "tap": {"cook", "call"},
        "phone": {"call"},
        "bed": {"sleep"},
    }


def test_weights_follow_equations_2_to_6():
    log = intervals(*(("cook", t, t + 9) for t in (0, 10, 20)), ("call", 30, 39))
    starts = {"pan": [0, 1, 10, 20], "lamp": [2, 12, 31], "salt": [3], "phone": [30]}
    uses = [Interval(name, t, t) for name, times in starts.items() for t in times]
    assert rf_arp.tf_idf(log, uses) == {
        "pan": {"cook": pytest.approx(3 / 5 * math.log(2))},
        "phone": {"call": pytest.approx(1 / 2 * math.log(2))},
    }


@pytest.mark.parametrize(
    ("merge", "expected"),
    [
        (False, [("cook", 0, 6), ("wash", 5, 6), ("cook", 20, 30), ("call", 40, 41)]),
        (True, [("cook", 0, 30), ("wash", 5, 6), ("call", 40, 41)]),
    ],
)
def test_second_stage_ends_every_activity_of_an_object_put_down(merge, expected):
    weights = {"pan": {"cook": 1}, "tap": {"cook": 0.1, "wash": 0.5}, "phone": {"call": 1}}
    uses = intervals(("pan", 0, 10), ("tap", 5, 6), ("pan", 20, 30), ("phone", 40, 41))
    assert rf_arp.second_stage(uses, weights, merge=merge) == expected


def test_confusion_follows_equations_7_and_8():
    labels = intervals(("cook", 0, 10), ("cook", 20, 30), ("call", 40, 50), ("call", 60, 70))
    log = intervals(("call", 0, 9), ("cook", 9, 10), ("call", 21, 22), ("call", 45, 55))
    matrix = rf_arp.confusion(labels, log)
    assert matrix.counts == dict.fromkeys(
        [("cook", "cook"), ("cook", "call"), ("call", "call"), ("call", None)], 1
    )
    assert (matrix.precision, matrix.recall, matrix.stray) == (0.75, 0.5, 2)
