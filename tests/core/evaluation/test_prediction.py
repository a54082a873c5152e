import random

import pytest

from custom_components.habitus.core.evaluation.prediction import evaluate_prediction
from custom_components.habitus.core.model import Interval
from tests.core.prediction.household import ACTIVITIES, BERLIN, lived


def scores(episodes):
    labels = [Interval(e.activity, e.start, e.end) for e in episodes]
    uses = [Interval(f"{key} thing", start, end) for key, start, end in labels]
    return {s.method: s for s in evaluate_prediction(labels, uses, BERLIN, 2, ACTIVITIES)}


def test_longer_memory_beats_naive_bayes_where_the_current_activity_is_ambiguous():
    found = scores(lived(20))
    assert {score.cases for score in found.values()} == {36}
    assert found["Naive Bayes"].top1 == found["LSTM, 1 step"].top1 == pytest.approx(100 * 5 / 6)
    for method in ("LSTM, 2 steps", "LSTM, 5 steps", "LSTMs with time and objects", "Mixture"):
        assert found[method][1:4] == (100, 100, 0)


def test_nothing_of_the_answer_leaks_into_the_question():
    dice, keys = random.Random(0), [activity.id for activity in ACTIVITIES]
    plan = [(dice.choice(keys), number / 2, 20) for number in range(500)]
    for score in scores(lived(1, plan, jitter=0)).values():
        assert 2 < score.top2_error < 5
        assert abs(score.top2 - 40) < 3 * score.top2_error


def test_too_few_labels_are_refused():
    with pytest.raises(ValueError, match="20 labels"):
        scores(lived(3))
