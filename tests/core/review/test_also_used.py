"""What Routines offers to add to an activity."""

import random
from dataclasses import replace

import pytest

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.model import HOUR, ObjectDefinition
from custom_components.habitus.core.review import also_used
from tests.core.recognition.homes import at, daily, logged, snapshot, use

TEA = Activity("tea", ("kettle",))
TEAS = daily("kettle", 8, 600) + daily("kettle", 16, 600)
MUGS = daily("mug", 8, after=60) + daily("mug", 16)


def offers(uses, *activities, **options):
    home = snapshot(activities, uses, **options)
    home.history.log.add([e for a in activities for e in logged(home, a.id) if e.end < home.now])
    return also_used(home)[activities[0].id]


def test_an_object_that_goes_with_an_activity_is_offered():
    assert offers(TEAS + MUGS + daily("iron", 12), TEA) == ["mug"]


@pytest.mark.parametrize("after", [5, 40, 600])
def test_an_object_that_only_follows_an_activity_is_not(after):
    uses = daily("bed", 0, 7 * HOUR) + daily("towel", 7, after=after) + daily("lamp", 0, after=90)
    assert offers(uses, Activity("sleep", ("bed",))) == ["lamp"]


def test_nor_the_object_that_ends_an_absence():
    away = Activity("away", ("door",), until_next=True)
    assert offers(daily("door", 8) + daily("kettle", 17), away) == []


@pytest.mark.parametrize("seed", range(3))
def test_nor_one_that_is_used_as_often_at_those_hours_otherwise(seed):
    rng = random.Random(seed)
    hall = [use("hall", at(day, rng.uniform(6, 18))) for day in range(10) for _ in range(150)]
    assert offers(TEAS + MUGS + hall, TEA) == ["mug"]


def test_nor_one_that_a_condition_names():
    assert offers(TEAS + MUGS, replace(TEA, only_with=("mug",))) == []


def test_nor_one_that_is_used_only_while_a_condition_holds_the_activity_back():
    uses = TEAS + daily("sofa", 8, 600) + daily("mug", 16, after=60)
    assert offers(uses, replace(TEA, only_with=("sofa",))) == []
    assert offers(uses, TEA) == ["mug", "sofa"]


@pytest.mark.parametrize(
    ("room", "offered"), [("kitchen", ["mug"]), (None, ["mug"]), ("study", [])]
)
def test_nor_one_of_another_room(room, offered):
    objects = {"kettle": ObjectDefinition(area="kitchen"), "mug": ObjectDefinition(area=room)}
    assert offers(TEAS + MUGS, TEA, objects=objects) == offered


@pytest.mark.parametrize(("owner", "offered"), [("ann", ["mug"]), ("ben", [])])
def test_nor_one_of_another_persons_activity(owner, offered):
    uses = [*TEAS, *MUGS, use("ann", at(0, 0), 240 * HOUR)]
    theirs = Activity("coffee", ("mug",), person=owner)
    assert offers(uses, replace(TEA, person="ann"), theirs) == offered
