import json
from dataclasses import replace
from datetime import date
from pathlib import Path
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from custom_components.habitus.core import plain
from custom_components.habitus.core.history import Mode
from custom_components.habitus.core.model import (
    DAY,
    MINUTE,
    NEVER,
    Correction,
    CorrectionKind,
    Episode,
    Span,
)
from custom_components.habitus.core.prediction import (
    PredictionModel,
    Predictor,
    PredictorState,
    train_prediction,
)
from custom_components.habitus.core.prediction.cases import MOST_OBJECTS, MOST_VISITS, gather
from custom_components.habitus.core.prediction.mixture import Record
from tests.core.prediction.household import (
    ACTIVITIES,
    BERLIN,
    DAY_PLAN,
    MONDAY,
    at,
    defined,
    live_changes,
    lived,
    play,
    reloaded,
    run_until,
    snapshot,
)


def trained(home, model=None):
    predictor = Predictor(PredictorState(), home.activities, home.zone, PredictionModel())
    model = model or train_prediction(home, PredictionModel())
    recent = home.history.log.between(home.now - 8 * DAY, home.now)
    predictor.configure(home.now, home.activities, home.zone, model, recent)
    return predictor


def predictions_at_ends(predictor, episodes):
    found = []
    for now, episode in live_changes(episodes):
        run_until(predictor, now - 1)
        if episode.end == now:
            found.append(predictor.prediction)
        else:
            predictor.object_used(now, f"{episode.activity} thing")
        predictor.follow(now, episode)
    return found


def firsts(predictions):
    return [prediction.ranking[0][0] for prediction in predictions]


FOLLOWERS = ["tea", "work", "cook", "wash", "sleep", "wash"]


@pytest.mark.parametrize("live", [True, False], ids=["watched", "back-filled"])
def test_on_day_three_it_knows_what_follows_at_each_time_of_day(live):
    predictor = trained(snapshot(lived(2), at(2, 6.75), live=live))
    assert firsts(predictions_at_ends(predictor, lived([2]))) == FOLLOWERS


def test_it_predicts_from_the_log_before_anything_has_happened_live():
    assert trained(snapshot(lived(8), at(7, 7.3), live=False)).prediction.ranking[0][0] == "tea"


def test_it_grows_surer_with_the_weeks():
    def confidence(days):
        found = predictions_at_ends(trained(snapshot(lived(days), at(days, 6.75))), lived([days]))
        return min(prediction.ranking[0][1] for prediction in found)

    assert confidence(2) + 0.15 < confidence(35) >= 0.85


def test_a_toss_up_is_given_even_odds():
    episodes = []
    for day, choice in enumerate("tcctctttccctcttcctct"):
        plan = [("wash", 7, 10), ("tea" if choice == "t" else "cook", 8, 10), ("work", 9, 400)]
        episodes += lived([day], plan, seed=day)
    (found,) = predictions_at_ends(trained(snapshot(episodes, at(20, 6))), lived([20])[:1])
    chances = dict(found.ranking)
    assert 0.25 <= chances["tea"] <= 0.75
    assert 0.85 <= chances["tea"] + chances["cook"] <= 1


def test_the_objects_used_tell_what_comes_next():
    episodes, hinted = [], []
    for day, choice in enumerate("tcctctttccctcttcctct"):
        episodes += lived([day], [("wash", 7, 10), ("tea" if choice == "t" else "cook", 8, 10)])
        hinted.append((f"door {choice}", episodes[-2].end - MINUTE))
    home = snapshot(episodes, at(20, 6))
    for door, time in hinted:
        home.history.uses.add(door, time, time + 5)
    for door, wanted in ("door t", "tea"), ("door c", "cook"):
        predictor = trained(home)
        predictor.follow(at(20, 7), Episode("wash", at(20, 7)))
        before = predictor.prediction
        predictor.object_used(at(20, 7.1), door)
        assert predictor.prediction is before
        run_until(predictor, at(20, 7.11))
        assert predictor.prediction.ranking[0][0] == wanted


def test_an_old_habit_fades():
    changed = [("wash", 7, 10), ("cook", 7.5, 10), *DAY_PLAN[2:]]
    episodes, model = lived(30) + lived(range(30, 40), changed), PredictionModel()
    for day in (30, 32, 34, 36, 38, 40):
        model = train_prediction(home := snapshot(episodes, at(day, 6.75)), model)
    assert firsts(predictions_at_ends(trained(home, model), lived([40], changed)))[0] == "cook"


def test_reviewed_days_count_for_more_than_what_was_only_recognised():
    mistaken = [("wash", 7, 10), ("cook", 7.5, 10), *DAY_PLAN[2:]]
    home = snapshot(lived(7) + lived(range(7, 16), mistaken), at(16, 6.75))

    def chance_of_tea():
        return dict(predictions_at_ends(trained(home), lived([16]))[0].ranking)["tea"]

    unconfirmed = chance_of_tea()
    review = Correction("week", CorrectionKind.CONFIRM_DAY, Span(at(0, 0), at(7, 0)), ())
    home.history.log.corrections = (review,)
    assert chance_of_tea() >= unconfirmed + 0.15


@pytest.mark.parametrize(
    ("mode", "learned"),
    [(Mode.PAUSED, False), (Mode.INCIDENT, False), (Mode.AWAY, True)],
)
def test_paused_time_is_not_learned(mode, learned):
    home = snapshot(lived(10), at(10, 6.75), modes=[(mode, at(3, 0), at(6, 0))])
    starts = gather(home).cases.start
    assert ((starts > at(3, 0)) & (starts < at(6, 0))).any() == learned


@pytest.mark.parametrize(
    "first", [MONDAY, date(2026, 3, 15), date(2026, 10, 11)], ids=["winter", "spring", "autumn"]
)
def test_order_and_starts_follow_the_wall_clock_when_it_changes(first):
    predictor = trained(snapshot(lived(14, first=first), at(14, 6.9, first)))
    today = lived([14], first=first, jitter=0)
    found = predictions_at_ends(predictor, today)
    assert firsts(found) == FOLLOWERS
    for prediction, following in zip(found, today[1:], strict=False):
        assert prediction.expected_start == pytest.approx(following.start, abs=15 * MINUTE)


def test_a_corrected_zone_changes_no_prediction():
    home = snapshot(lived(14), at(14, 6.75))
    predictor, moved = trained(home), replace(home, zone=ZoneInfo("Asia/Tokyo"))
    model = train_prediction(moved, train_prediction(home, PredictionModel()))
    predictor.configure(home.now, ACTIVITIES, moved.zone, model, [])
    assert firsts(predictions_at_ends(predictor, lived([14]))) == FOLLOWERS


def test_the_sensor_does_not_tick():
    predictor = trained(snapshot(lived(14), at(14, 6.75)))
    shown = [predictor.prediction]

    def watch(_):
        if predictor.prediction is not shown[-1]:
            assert predictor.prediction != shown[-1]
            shown.append(predictor.prediction)

    play(predictor, lived([14]), watch)
    assert len(DAY_PLAN) < len(shown) <= 4 * len(DAY_PLAN)
    run_until(predictor, at(16, 8))
    assert predictor.next_deadline == NEVER


def test_the_hit_rate_counts_recent_visits():
    predictor = trained(snapshot(lived(14), at(14, 6.75)))
    assert predictor.hit_rate is None
    predictions_at_ends(predictor, lived([14]))
    assert predictor.hit_rate == 1
    predictions_at_ends(predictor, [Episode("cook", at(15, 7), at(15, 7.1))])
    assert predictor.hit_rate == 0.85
    predictions_at_ends(predictor, [Episode("cook", at(15, 7.12), at(15, 7.2))])
    assert predictor.hit_rate == 0.85


def test_a_visit_in_passing_does_not_count_towards_the_hit_rate():
    predictor = trained(snapshot(lived(14), at(14, 6.75)))
    predictions_at_ends(predictor, lived([14]))
    (wash,) = lived([15])[:1]
    predictor.follow(wash.start - 30, Episode("cook", wash.start - 30))
    assert predictor.hit_rate == 0.85
    predictor.follow(wash.start - 20, Episode("cook", wash.start - 30, wash.start - 20))
    assert firsts([predictor.prediction]) == ["wash"]
    predictor.follow(wash.start, Episode("wash", wash.start))
    assert predictor.hit_rate == 1


def test_a_machine_that_no_activity_is_made_of_is_neither_learned_nor_news():
    home = replace(snapshot(lived(8), at(8, 6)), machines=frozenset({"fridge", "tea thing"}))
    home.history.uses.add("fridge", at(7, 1), at(7, 2))
    predictor = trained(home)
    deadline = predictor.next_deadline
    predictor.object_used(home.now, "fridge")
    assert predictor.next_deadline == deadline
    predictor.object_used(home.now, "tea thing")
    assert predictor.next_deadline < deadline


def test_idle_lstms_are_tried_again_each_week_and_earning_ones_trained_each_night():
    model, trainings = PredictionModel(), []
    for day in range(8, 17):
        model = train_prediction(snapshot(lived(day), at(day, 0)), model)
        trainings.append(model.learned.experts.sequences.until)
        model = with_share(model, earned=False)
    assert len(set(trainings)) == 2

    model = train_prediction(snapshot(lived(17), at(17, 0)), with_share(model, earned=True))
    assert model.learned.experts.sequences.until > at(16, 0)


def test_lstms_that_have_earned_a_share_predict_live():
    home = snapshot(lived(14), at(14, 6.75))
    model = reloaded(with_share(train_prediction(home, PredictionModel()), earned=True))
    found = predictions_at_ends(trained(home, model), lived([14]))
    assert firsts(found) == FOLLOWERS
    assert found != predictions_at_ends(trained(home, with_share(model, earned=False)), lived([14]))


def with_share(model, *, earned):
    likelihoods = np.zeros_like(model.learned.record.log_likelihoods)
    likelihoods[-3 if earned else 2] = 1000
    return PredictionModel(replace(model.learned, record=Record(likelihoods)))


def test_a_state_of_an_earlier_release_serves_with_no_model():
    folder = Path(__file__).parents[2] / "shell/stored/version_2/habitus"
    engine = json.loads((folder / "state").read_text())["data"]["engine"]
    state, now = plain.load(PredictorState, engine["predictor"]), engine["now"]
    activities, model = defined(*(a["id"] for a in engine["activities"])), PredictionModel()
    predictor = Predictor(state, activities, BERLIN, model)
    predictor.follow(now, Episode(activities[0].id, now))
    predictor.configure(now, activities, BERLIN, model, [])
    assert state.context.began[-1] == now


def test_a_busy_home_is_learned_from_a_bounded_window():
    keys = [f"activity {number}" for number in range(100)]
    plan = [(key, number / 5, 5) for number, key in enumerate(keys)]
    experience = gather(snapshot(lived(30, plan, jitter=0), at(30, 0), defined(*keys), BERLIN))
    assert len(experience.vocabulary.objects) == MOST_OBJECTS
    assert (~experience.cases.in_gap).sum() == MOST_VISITS - 1
