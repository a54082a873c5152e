import numpy as np
import pytest

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.model import DAY, HOUR
from custom_components.habitus.core.prediction.cases import gather
from custom_components.habitus.core.prediction.logit import Logit
from custom_components.habitus.core.prediction.time_aware import LEAD, SLOT, Design
from tests.core.prediction.household import ACTIVITIES, at, lived, snapshot

BEDTIME = Activity("sleep", ("sleep thing", "wash thing"), hours=(22 * HOUR, 7 * HOUR))
DEFINED = (*ACTIVITIES[:-1], BEDTIME)
EXPERIENCE = gather(snapshot(lived(9), at(9, 0), DEFINED))
CASES = EXPERIENCE.cases
DESIGN = Design(DEFINED, EXPERIENCE.vocabulary)


def test_the_tables_give_the_scores_of_the_regression():
    dice = np.random.default_rng(0)
    logit = Logit(dice.normal(size=(sum(DESIGN.widths), 5)), dice.normal(size=2))
    wanted = logit.scores(DESIGN.features(CASES))
    assert DESIGN.folded(logit).all_scores(CASES.moments) == pytest.approx(wanted, abs=0.02)


def test_the_own_features_are_those_that_their_names_say():
    moments, has_hours = CASES.moments, np.array([bool(a.hours) for a in DEFINED])
    outside, done = DESIGN.features(CASES).own.T
    slot = moments.wall % DAY // SLOT * SLOT
    by_day = (slot >= 7 * HOUR) & (slot < 22 * HOUR - LEAD)
    assert (outside == by_day[:, None] * has_hours).all()
    ended = moments.ages[:, : len(DEFINED)].clip(0)
    assert done == pytest.approx(np.exp(-ended / (3 * HOUR)) * has_hours, abs=1e-5)


def test_a_visit_is_opened_by_the_first_of_its_own_objects():
    objects = list(EXPERIENCE.vocabulary.objects)
    keys = list(EXPERIENCE.vocabulary.activities)
    opened = {(keys[a], objects[o]) for a, o in zip(CASES.activity, CASES.opener, strict=True)}
    assert opened == {(key, f"{key} thing") for key in keys}
