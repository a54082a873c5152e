"""Each cause is tested with its counterfactual: without it, the same use is an episode."""

import random
from dataclasses import replace
from datetime import UTC
from functools import partial

import pytest

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.engine import Engine
from custom_components.habitus.core.history.corrections import replacement
from custom_components.habitus.core.model import (
    HOUR,
    MINUTE,
    CorrectionKind,
    Episode,
    Usage,
)
from custom_components.habitus.core.recognition import (
    RecognitionModel,
    Step,
    recognise,
    train_recognition,
)
from custom_components.habitus.core.review import Hold, Obstacle, why_not
from tests.core.recognition.homes import MIDNIGHT, at, daily, reviews, snapshot, use

TEA, OUT = Activity("tea", ("kettle",)), Activity("out", ("door",), until_next=True)
MORNINGS, ODD = daily("kettle", 8, 4 * MINUTE), at(8, 15)
WHOLE_USE = use("kettle", ODD, 4 * MINUTE)


def ask(activities, uses, corrections=(), key="kettle", moment=ODD, **options):
    """Return the first activity's obstacle, in a home whose log is what hindsight finds."""
    home = snapshot(activities, uses, corrections, **options)
    model = train_recognition(home, RecognitionModel())
    home.history.log.add(e for e in recognise(home, model, MIDNIGHT) if e.end < home.now)
    found = why_not(home, model, {}, key, moment)
    return next((obstacle for obstacle in found if obstacle.activity == activities[0].id), None)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"hours": (6 * HOUR, 11 * HOUR)}, Obstacle("tea", Hold.HOURS)),
        # The eighth day is a Saturday.
        ({"weekdays": (0, 1, 2, 3, 4)}, Obstacle("tea", Hold.DAYS)),
        ({"weekdays": (5,), "hours": (6 * HOUR, 11 * HOUR)}, Obstacle("tea", Hold.HOURS)),
        ({"at_least": 600}, Obstacle("tea", Step.AT_LEAST, seconds=600)),
        ({"only_with": ("radio", "mug")}, Obstacle("tea", Step.ONLY_WHILE, ("mug",))),
        ({"not_with": ("radio", "mug")}, Obstacle("tea", Step.NOT_WHILE, ("radio",))),
        ({"only_while": ("music", "out")}, Obstacle("tea", Step.ONLY_WHILE, ("out",))),
        ({"not_while": ("music", "out")}, Obstacle("tea", Step.NOT_WHILE, ("music",))),
        ({"person": "ann", "at_least": 60}, Obstacle("tea", Step.PERSON, ("ann",))),
        ({"objects": ("mug",), "sustaining": ("kettle",)}, Obstacle("tea", Hold.SUSTAINING)),
        ({"only_with": ("radio",), "weekdays": (5,), "at_least": 60}, None),
    ],
)
def test_the_definition(fields, expected):
    uses = [*MORNINGS, WHOLE_USE, use("radio", ODD - HOUR, 2 * HOUR)]
    assert ask([replace(TEA, **fields), Activity("music", ("radio",)), OUT], uses) == expected


def test_a_brief_use():
    uses = [*daily("kettle", 8, 20 * MINUTE), use("kettle", ODD, 7)]
    assert ask([TEA], uses) == Obstacle("tea", Step.TOO_BRIEF, seconds=7)
    assert ask([TEA], [*uses, WHOLE_USE]) is None


def test_a_lesser_bout_within_a_meals_hours():
    meal = Activity("meal", ("kettle", "hob"), hours=(14 * HOUR, 20 * HOUR))
    activities = [meal, Activity("snack", ("kettle", "tin"))]
    dinners = daily("hob", 18, 15 * MINUTE)
    uses = [use("kettle", ODD, 6 * MINUTE), *dinners]
    assert ask(activities, uses) == Obstacle("meal", Step.MINOR)
    assert ask(activities, [found for found in uses if found != dinners[8]]) is None


def test_only_the_rival_that_explained_it():
    drink = Activity("drink", ("kettle", "glass"))
    others = Activity("cooking", ("kettle", "hob")), Activity("baking", ("kettle", "oven"))
    uses = [*MORNINGS, WHOLE_USE]
    assert ask([drink, *others], uses) is None
    uses.append(use("hob", ODD - MINUTE, 10 * MINUTE))
    assert ask([drink, *others], uses) == Obstacle("drink", Step.RIVAL, ("cooking",))


def test_an_object_that_was_left_on():
    uses = [*daily("kettle", 8, 10), use("kettle", ODD, 3 * HOUR)]
    assert ask([TEA], uses) is None
    assert ask([TEA], uses, moment=ODD + HOUR) == Obstacle("tea", Hold.LEFT_ON, seconds=1200)


def test_the_users_own_correction():
    deleted = replacement("1", CorrectionKind.DELETE, Episode("tea", ODD, ODD + 300), None)
    assert ask([TEA], [*MORNINGS, WHOLE_USE], [deleted]) == Obstacle("tea", Hold.CORRECTED)


def test_the_classifiers_doubt_and_what_answers_taught():
    afternoons = daily("kettle", 15, 4 * MINUTE)
    uses = [*MORNINGS, *afternoons]
    assert ask([TEA], uses) is None
    days = reviews([TEA], [Episode("tea", *found[1:]) for found in MORNINGS])
    assert ask([TEA], uses, days) == Obstacle("tea", Step.DOUBTED)
    answers = [
        replace(replacement(str(n), CorrectionKind.DELETE, episode, None), asked=True)
        for n, episode in enumerate(Episode("tea", *found[1:]) for found in afternoons[:4])
    ]
    assert ask([TEA], uses, answers) == Obstacle("tea", Step.DOUBTED)


def test_an_absence():
    uses = [*daily("door", 9), *daily("door", 17), *daily("kettle", 17, after=40)]
    uses += use("door", at(8, 20)), use("kettle", at(8, 20, 50))
    found = [ask([OUT, TEA], uses, key="door", moment=at(8, hour)) for hour in (9, 17, 20)]
    came_back, brief = Obstacle("out", Step.CAME_BACK), Obstacle("out", Step.TOO_BRIEF, seconds=45)
    assert found == [None, came_back, brief]
    early = replace(OUT, hours=(5 * HOUR, 8 * HOUR))
    assert ask([early], uses, key="door", moment=at(8, 9)) == Obstacle("out", Hold.HOURS)


def test_a_log_that_an_earlier_model_made_and_a_use_that_may_go_on():
    home = snapshot([TEA], [*daily("kettle", 8, 20 * MINUTE), use("kettle", at(10, 0, -20))])
    asked = partial(why_not, home, RecognitionModel(), {}, "kettle")
    assert asked(at(8, 8)) == [Obstacle("tea", Hold.SETTLED)]
    assert asked(at(10, 0, -20)) == [Obstacle("tea", Hold.UNDECIDED)]
    assert asked(at(8, 12)) == []


@pytest.mark.parametrize("field", ["only_with", "not_with"])
def test_an_object_that_is_only_a_condition_is_said_to_be_one(field):
    uses = [*MORNINGS, WHOLE_USE, use("mug", ODD, 600)]
    assert ask([replace(TEA, **{field: ("mug",)})], uses, key="mug") == Obstacle(
        "tea", Hold.CONDITION
    )


def test_each_moment_of_a_long_use_has_the_condition_that_failed_then():
    tea = replace(TEA, only_with=("mug",), not_with=("radio",))
    uses = [use("kettle", ODD, 3 * HOUR), use("mug", ODD + HOUR, 2 * HOUR)]
    uses.append(use("radio", ODD + 2 * HOUR, HOUR))
    assert [ask([tea], uses, moment=ODD + hours * HOUR) for hours in (0.5, 1.5, 2.5)] == [
        Obstacle("tea", Step.ONLY_WHILE, ("mug",)),
        None,
        Obstacle("tea", Step.NOT_WHILE, ("radio",)),
    ]


def test_nothing_held_back_a_use_that_began_an_episode_before_its_sensor_came_on():
    engine = Engine.new(MIDNIGHT, [replace(TEA, at_least=300)], UTC)
    engine.observe(at(0, 1), "kettle", Usage.IN_USE)
    engine.advance(at(0, 2))
    asked = engine.snapshot(), RecognitionModel(), engine.in_progress, "kettle"
    assert why_not(*asked, at(0, 1)) == []


def test_an_episode_in_progress_and_an_automations_use():
    engine = Engine.new(MIDNIGHT, [TEA], UTC)
    engine.observe(at(0, 1), "kettle", Usage.IN_USE, cause="tea")
    engine.observe(at(0, 2), "kettle", Usage.IDLE)
    engine.observe(at(0, 3), "kettle", Usage.IN_USE)
    asked = engine.snapshot(), RecognitionModel(), engine.in_progress, "kettle"
    assert [[found.key for found in why_not(*asked, at(0, hour))] for hour in (1.5, 2.5, 3)] == [
        [Hold.AUTOMATED],
        [],
        [],
    ]


@pytest.mark.parametrize("seed", range(3))
def test_in_a_random_home_no_cause_is_given_that_the_definition_lacks(seed):
    rng = random.Random(seed)
    activities = [
        OUT,
        Activity("meal", ("a", "b"), ("c",), (7 * HOUR, 13 * HOUR)),
        Activity("snack", ("a", "c"), at_least=100),
        Activity("chore", ("b",), not_while=("meal",), weekdays=(0, 4, 5)),
    ]
    uses = [
        use(
            rng.choice(["a", "b", "c", "door"]),
            round(at(0, 96 * rng.random())),
            4 ** rng.randrange(6),
        )
        for _ in range(200)
    ]
    home = snapshot(activities, uses, days=5)
    model = train_recognition(home, RecognitionModel())
    home.history.log.add(e for e in recognise(home, model, MIDNIGHT) if e.end < home.now)
    general = {Step.TOO_BRIEF, Hold.LEFT_ON, Hold.UNDECIDED}
    possible = {
        "out": {Step.CAME_BACK},
        "meal": {Hold.HOURS, Hold.SUSTAINING, Step.MINOR},
        "snack": {Step.AT_LEAST, Step.RIVAL},
        "chore": {Step.NOT_WHILE, Hold.DAYS},
    }
    found = [o for key, start, _ in uses[:25] for o in why_not(home, model, {}, key, start)]
    assert len({obstacle.key for obstacle in found}) >= 4
    for obstacle in found:
        assert obstacle.key in general | possible[obstacle.activity]
        assert obstacle.key is not Step.RIVAL or obstacle.causes
