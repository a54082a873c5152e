import numpy as np
import pytest

from custom_components.habitus.core.model import DAY
from custom_components.habitus.core.prediction.mixture import Record, mix

CAME = np.arange(200) % 4
RIGHT = 0.1 + 0.6 * np.eye(4)[CAME]
VAGUE = np.full((200, 4), 0.25)


def record(time_aware, sequences, before=None):
    return (before or Record()).extended(np.log(time_aware), sequences, CAME, np.ones(200))


def test_the_model_with_the_better_record_gets_the_weight():
    assert record(RIGHT, VAGUE).choice()[0] == Record().choice()[0] == 0
    assert record(VAGUE, RIGHT).choice()[0] > 0.8


def test_an_old_record_gives_way_to_a_new_one():
    old = record(RIGHT, VAGUE, record(RIGHT, VAGUE, record(RIGHT, VAGUE)))
    assert record(VAGUE, RIGHT, old).choice()[0] < 0.5
    assert record(VAGUE, RIGHT, old.faded(60 * DAY)).choice()[0] > 0.8


def test_overconfidence_is_calibrated_away():
    half_right = np.where(np.arange(200) < 100, CAME, (CAME + 1) % 4)
    boastful = 0.1 + 0.6 * np.eye(4)[half_right]
    calibrated = mix(np.log(boastful), boastful, *record(boastful, boastful).choice())
    assert calibrated.sum(1) == pytest.approx(1)
    assert calibrated.max(1) == pytest.approx(0.5, abs=0.07)
