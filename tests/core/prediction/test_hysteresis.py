from hypothesis import given
from hypothesis import strategies as st

from custom_components.habitus.core.model import HOUR, MINUTE, Prediction
from custom_components.habitus.core.prediction.hysteresis import with_hysteresis

SHOWN = Prediction((("a", 0.45), ("b", 0.4), ("c", 0.15)), 2 * HOUR)
CHANCES = st.dictionaries(st.sampled_from("abcde"), st.floats(0.001, 1), min_size=1)


def test_small_movements_change_nothing():
    assert with_hysteresis(SHOWN, {"a": 0.42, "b": 0.425, "c": 0.155}, 2.4 * HOUR, 0) is SHOWN


def test_a_new_leader_is_shown():
    found = with_hysteresis(SHOWN, {"a": 0.39, "b": 0.46, "c": 0.15}, 2 * HOUR + 1, 0)
    assert found == Prediction((("b", 0.45), ("a", 0.4), ("c", 0.15)), 2 * HOUR + MINUTE)


def test_the_start_is_held_more_loosely_while_it_is_far_off():
    chances = dict(SHOWN.ranking)
    assert with_hysteresis(SHOWN, chances, 2.4 * HOUR, 1.9 * HOUR) == Prediction(
        SHOWN.ranking, 2.4 * HOUR
    )


def test_a_certainty_that_an_earlier_release_showed_is_withdrawn():
    assert with_hysteresis(Prediction((("a", 1.0),)), {"a": 1}, None, 0).ranking == (("a", 0.95),)


@given(CHANCES, CHANCES)
def test_what_is_shown_is_always_a_fair_ranking(before, after):
    shown = with_hysteresis(with_hysteresis(None, before, None, 0), after, None, 0)
    keys, probabilities = zip(*shown.ranking, strict=True)
    assert set(keys) <= after.keys()
    assert list(probabilities) == sorted(probabilities, reverse=True)
    assert probabilities[0] < 1
    assert sum(probabilities) <= 1 + 1e-9
    assert abs(probabilities[0] - max(after.values()) / sum(after.values())) <= 0.15
    assert with_hysteresis(shown, after, None, 0) is shown
