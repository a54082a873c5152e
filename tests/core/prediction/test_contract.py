"""What every model, and every live part that runs one, must do."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.habitus.core import plain
from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.history import Mode
from custom_components.habitus.core.model import DAY, HOUR, NEVER, Episode
from custom_components.habitus.core.prediction import (
    PredictionModel,
    Predictor,
    PredictorState,
    train_prediction,
)
from custom_components.habitus.core.prediction.cases import gather
from custom_components.habitus.core.routine import (
    Routine,
    RoutineModel,
    RoutineProgress,
    train_routine,
)
from tests.core.prediction.household import (
    ACTIVITIES,
    BERLIN,
    at,
    defined,
    live_changes,
    lived,
    play,
    reloaded,
    run_until,
    snapshot,
)

NOW = at(12, 6.75)
HOME = snapshot(lived(12), NOW)


@dataclass(frozen=True)
class Kind:
    model: type
    train: Callable
    state: type
    part: type
    shown: Callable
    named: Callable

    def running(self, model, activities=ACTIVITIES):
        state = self.state()
        part = self.part(state, activities, BERLIN, self.model())
        part.configure(NOW, activities, BERLIN, model, HOME.history.log.between(NOW - 8 * DAY, NOW))
        return part, state


KINDS = {
    "prediction": Kind(
        PredictionModel,
        lambda home: train_prediction(home, PredictionModel()),
        PredictorState,
        Predictor,
        lambda part: (part.prediction, part.hit_rate, part.next_deadline),
        lambda part: {key for key, _ in part.prediction.ranking} if part.prediction else set(),
    ),
    "routine": Kind(
        RoutineModel,
        train_routine,
        RoutineProgress,
        Routine,
        lambda part: (dict(part.statuses), part.next_deadline),
        lambda part: {key for key, status in part.statuses.items() if status.expected},
    ),
}


@pytest.fixture(scope="module", params=KINDS)
def kind(request):
    return KINDS[request.param]


@pytest.fixture(scope="module")
def model(kind):
    return kind.train(HOME)


def test_training_is_deterministic_and_survives_storage(kind, model):
    assert model != kind.model()
    assert plain.dump(kind.train(HOME)) == plain.dump(model) == plain.dump(reloaded(model))


def test_an_empty_history_teaches_nothing(kind):
    assert kind.train(snapshot([], NOW)) == kind.model()
    assert kind.train(snapshot(lived(12), NOW, activities=())) == kind.model()


def test_with_nothing_learned_it_says_nothing_and_sets_no_deadline(kind):
    part, _ = kind.running(kind.model())
    play(part, lived([12]))
    assert (kind.named(part), part.next_deadline) == (set(), NEVER)


def test_names_do_not_matter(kind, model):
    episodes = [Episode(e.activity.upper(), e.start, e.end) for e in lived(12)]
    activities = defined(*(activity.id.upper() for activity in ACTIVITIES))
    renamed = kind.train(snapshot(episodes, NOW, activities))
    assert json.dumps(plain.dump(renamed)).lower() == json.dumps(plain.dump(model)).lower()


def test_a_deleted_activity_is_never_named(kind, model):
    rest = tuple(activity for activity in ACTIVITIES if activity.id != "tea")
    for trained in (model, kind.train(snapshot(lived(12), NOW, rest))):
        part, _ = kind.running(trained, rest)
        seen = set()
        today = [episode for episode in lived([12]) if episode.activity != "tea"]
        play(part, today, lambda _, part=part, seen=seen: seen.update(kind.named(part)))
        assert seen == {activity.id for activity in rest}


def test_an_activity_added_in_mid_history_is_learned(kind, model):
    more = (*ACTIVITIES, *defined("read"))
    part, _ = kind.running(model, more)
    play(part, [Episode("read", at(12, 20), at(12, 21))])
    assert "read" not in kind.named(part)

    episodes = lived(20) + lived(range(12, 20), [("read", 20, 60)])
    part.configure(
        at(20, 6.75), more, BERLIN, kind.train(snapshot(episodes, at(20, 6.75), more)), []
    )
    play(part, lived([20])[:4])
    assert "read" in kind.named(part)


STEPS = st.lists(
    st.tuples(
        st.sampled_from([0, 5, 400, HOUR, 9 * HOUR]),
        st.sampled_from(["toggle", "toggle", "signal", "configure"]),
        st.sampled_from([activity.id for activity in ACTIVITIES]),
    ),
    max_size=25,
)


@given(STEPS)
def test_a_restart_at_any_moment_changes_nothing(kind, model, steps):
    steady, _ = kind.running(model)
    restarted, state = kind.running(model)
    stored, now, started, zone = reloaded(model), NOW, {}, BERLIN
    for pause, action, key in steps:
        now, state = now + pause, reloaded(state)
        restarted = kind.part(state, ACTIVITIES, zone, stored)
        assert kind.shown(restarted) == kind.shown(steady)
        if action == "toggle":
            episode = Episode(key, started.pop(key), now) if key in started else Episode(key, now)
            started |= {key: now} if episode.end == NEVER else {}
        elif action == "configure" and key == "tea":
            zone = UTC
        for part, its_model in (steady, model), (restarted, stored):
            run_until(part, now)
            if action == "toggle":
                part.follow(now, episode)
            elif action == "configure":
                part.configure(now, ACTIVITIES, zone, its_model, [])
            elif isinstance(part, Routine):
                part.silence(now, frozenset({key, "tea"} - {"tea" * (pause < HOUR)}))
            else:
                part.object_used(now, f"{key} thing")
            assert part.next_deadline > now
        assert kind.shown(restarted) == kind.shown(steady)


@settings(max_examples=25)
@given(
    st.lists(st.tuples(st.integers(0, 2), st.floats(0, 11), st.sampled_from([0, 60, DAY]))),
    st.lists(st.tuples(st.sampled_from(Mode), st.floats(-1, 11), st.floats(0, 12)), max_size=2),
    st.booleans(),
)
def test_any_history_gives_a_model_that_runs(kind, rows, modes, live):
    activities = (Activity("0", ()), Activity("1", ("x",), hours=(DAY - HOUR, HOUR)), *defined("2"))
    episodes = [Episode(str(key), at(0, 24 * day), at(0, 24 * day) + s) for key, day, s in rows * 2]
    spans = [(mode, at(0, 24 * day), at(0, 24 * (day + days))) for mode, day, days in modes]
    model = reloaded(kind.train(snapshot(episodes, NOW, activities, modes=spans, live=live)))
    part, state = kind.running(model, activities)
    play(part, [Episode("1", NOW + HOUR, NOW + DAY)])
    assert reloaded(state) == state


def test_training_sees_what_the_live_predictor_saw():
    experience = gather(HOME)
    state = PredictorState()
    predictor = Predictor(state, ACTIVITIES, BERLIN, PredictionModel())
    changes, moments = live_changes(lived(12))[::-1], experience.cases.moments
    for index, asked in enumerate(experience.cases.asked):
        while changes[-1][0] < asked:
            now, episode = changes.pop()
            if episode.end == NEVER:
                predictor.object_used(now, f"{episode.activity} thing")
            predictor.follow(now, episode)
        row = experience.vocabulary.row(state.context, asked, moments.wall[index])
        assert all((live == column[index]).all() for live, column in zip(row, moments, strict=True))
