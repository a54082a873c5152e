import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from custom_components.habitus.core.logistic import BinaryPosterior


def test_the_binary_fit_agrees_with_scikit_learn():
    dice = np.random.default_rng(0)
    x, weights = dice.standard_normal((150, 4)), dice.random(150)
    y = (x[:, 0] + dice.standard_normal(150) > 0).astype(float)
    ours = BinaryPosterior(x, y, weights, np.zeros(4), np.full(4, 4.0)).maximise(np.ones(4))
    theirs = LogisticRegression(alpha=4, fit_intercept=False, tol=1e-8).fit(x, y, weights)
    assert ours == pytest.approx(theirs.coef_[0], abs=0.003)


def test_a_feature_that_never_occurs_keeps_its_prior_mean():
    x, mean = np.array([[1.0, 0.0]] * 20), np.array([2.0, -3.0])
    seen, unseen = BinaryPosterior(x, np.zeros(20), np.ones(20), mean, np.ones(2)).maximise(mean)
    assert seen < 0
    assert unseen == -3
