import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from custom_components.habitus.core.prediction.logit import Features, Posterior, Prior, Ties
from custom_components.habitus.core.prediction.numerics import pooled, softmax

NO_TIES = Ties(*np.zeros((3, 0), np.intp), np.zeros(0))


def test_with_no_own_features_it_agrees_with_scikit_learn():
    dice = np.random.default_rng(0)
    inputs, weights = dice.standard_normal((150, 6)), dice.random(150)
    classes = (inputs[:, :3] + dice.standard_normal((150, 3))).argmax(1)
    features, nothing = Features(inputs, np.zeros((3, 150, 0)), NO_TIES), np.zeros(0)
    prior = Prior(np.full(6, 0.5), nothing, nothing, nothing)
    ours = Posterior(features, np.eye(3)[classes] * weights[:, None], prior).mode()
    theirs = LogisticRegression(alpha=4, fit_intercept=False, tol=1e-8).fit(
        inputs, classes, weights
    )
    assert softmax(ours.scores(features)) == pytest.approx(theirs.predict_proba(inputs), abs=0.003)


def test_tied_features_and_pooled_rows_give_the_same_model_as_written_out_ones():
    dice = np.random.default_rng(0)
    moments = np.sort(dice.integers(60, size=150))
    common, own = dice.standard_normal((60, 6))[moments], dice.standard_normal((3, 60, 1))
    own, factors = own[:, moments], dice.random((3, 6)) * (dice.random((3, 6)) < 0.4)
    outcomes = np.eye(3)[(common[:, :3] + dice.standard_normal((150, 3))).argmax(1)]
    prior = Prior(np.full(6, 0.5), np.array([0, 0.3]), np.ones(2), np.full(2, 0.2))
    written = Features(common, np.dstack([own, factors @ common.T]), NO_TIES)
    wanted = Posterior(written, outcomes, prior).mode().scores(written)
    classes, columns = factors.nonzero()
    ties = Ties(columns, classes, np.ones_like(classes), factors[classes, columns])
    rows, outcomes = pooled(outcomes, moments)
    tied = Features(common[rows], own[:, rows], ties)
    assert Posterior(tied, outcomes, prior).mode().scores(tied) == pytest.approx(wanted[rows])


def test_a_shared_weight_carries_over_to_a_class_that_was_never_seen():
    classes = np.arange(90) % 3
    own = np.eye(4)[classes].T[..., None]
    prior = Prior(np.ones(1), np.zeros(1), np.ones(1), np.full(1, 0.1))
    logit = Posterior(Features(np.zeros((90, 1)), own, NO_TIES), np.eye(4)[classes], prior).mode()
    unseen = Features(np.zeros((1, 1)), np.eye(4)[[3]].T[..., None], NO_TIES)
    assert softmax(logit.scores(unseen))[0, 3] > 0.8
