import numpy as np
import pytest

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.model import HOUR
from custom_components.habitus.core.prediction.cases import gather
from custom_components.habitus.core.prediction.context import last_object
from custom_components.habitus.core.prediction.logit import Logit
from custom_components.habitus.core.prediction.rhythm import fit_rhythm, slots_of
from custom_components.habitus.core.prediction.time_aware import OWN_PRIORS, Design
from tests.core.prediction.household import ACTIVITIES, at, lived, snapshot

BEDTIME = Activity("sleep", ("sleep thing", "wash thing"), hours=(22 * HOUR, 7 * HOUR))
DEFINED = (*ACTIVITIES[:-1], BEDTIME)
EXPERIENCE = gather(snapshot(lived(9), at(9, 0), DEFINED))
CASES = EXPERIENCE.cases
OUTCOMES = np.eye(len(DEFINED))[CASES.activity]
ALL = np.ones(len(CASES), bool)


def test_the_tables_give_the_scores_of_the_regression():
    dice, design, moments = (
        np.random.default_rng(0),
        Design(DEFINED, EXPERIENCE.vocabulary),
        CASES.moments,
    )
    rhythm, _ = fit_rhythm(CASES, OUTCOMES, ALL)
    slots, unconfirmed = slots_of(moments.wall), dice.random(len(CASES))
    lifts = rhythm.profile[slots], rhythm.precedents.lifts(slots, moments.visits)
    logit = Logit(dice.normal(size=(sum(design.widths), 5)), dice.normal(size=(5, 3, 1)))
    wanted = logit.scores(design.features(CASES, lifts, unconfirmed))
    assert design.folded(logit, rhythm).scores(moments, unconfirmed) == pytest.approx(
        wanted, abs=0.02
    )


def test_the_tied_features_are_those_that_their_names_say():
    design, moments, none = Design(DEFINED, EXPERIENCE.vocabulary), CASES.moments, 0 * OUTCOMES
    common, _, ties = design.features(CASES, (none, none), np.zeros(len(CASES)))
    own = np.zeros((len(OWN_PRIORS), len(DEFINED), len(CASES)))
    np.add.at(own, (ties.own, ties.classes), ties.factor[:, None] * common.T[ties.common])
    found = {name: feature.T for name, feature in zip(OWN_PRIORS, own, strict=True)}
    objects, count = list(EXPERIENCE.vocabulary.objects), len(DEFINED)
    members = np.array([[key in each.objects for each in DEFINED] for key in [*objects, ""]])
    ended, used = moments.ages[:, :count].clip(0), moments.ages[:, count:]
    wanted = {
        "has the last object": members[last_object(moments.ages, count)],
        "is last": moments.visits[:, [-1]] == np.arange(count),
        "is before last": moments.visits[:, [-2]] == np.arange(count),
        "in progress": ended == 0,
        "latest episode": np.exp(-ended / 120),
        "recent episode": np.exp(-ended / 1200),
        "earlier episode": np.exp(-ended / (3 * HOUR)),
        "done within its hours": np.exp(-ended / (3 * HOUR)) * [bool(a.hours) for a in DEFINED],
        "recent use": np.exp(-used / 120) @ members[:-1] / members.sum(0) ** 0.5,
        "earlier use": np.exp(-used / 1200) @ members[:-1] / members.sum(0) ** 0.5,
    }
    assert list(wanted) == list(OWN_PRIORS)[3:]
    for name, feature in wanted.items():
        assert found[name] == pytest.approx(feature.astype(float), abs=1e-5), name


def test_no_case_is_told_its_own_outcome():
    changed = CASES.where(ALL)
    changed.activity[[40, 42]] = changed.activity[[42, 40]]
    assert changed.activity[40] != CASES.activity[40]
    _, before = fit_rhythm(CASES, OUTCOMES, ALL)
    _, after = fit_rhythm(changed, np.eye(len(DEFINED))[changed.activity], ALL)
    for old, new in zip(before, after, strict=True):
        assert new[40] == pytest.approx(old[40], abs=1e-4)
        assert new[41:] != pytest.approx(old[41:], abs=1e-4)
