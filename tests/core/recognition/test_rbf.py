import json
import subprocess
import sys

import numpy as np
import pytest
from sklearn.datasets import make_blobs
from sklearn.linear_model import Ridge
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.preprocessing import minmax_scale

from custom_components.habitus.core import plain
from custom_components.habitus.core.evaluation.methods import RBFNetwork
from custom_components.habitus.core.recognition.rbf import (
    Network,
    NetworkSearch,
    squared_distances,
    unit_sensitivities,
)

POINTS, CLASSES = make_blobs(90, 5, centers=3, cluster_std=2.5, random_state=0)
X, Y = minmax_scale(POINTS), np.array(["cook", "read", "wash"])[CLASSES]
TARGETS, ONES = np.eye(3)[CLASSES], np.ones(90)


def measured_sensitivity(network, x, q):
    """Estimate by Monte Carlo the variance of the outputs around each row.

    That is what equation 7 gives: it drops from equation 5 the square of their mean shift.
    """
    noise = np.random.default_rng(1).uniform(-q, q, (40, *x.shape))
    outputs = [network.outputs(moved) for moved in x + noise]
    return np.var(outputs, axis=0, ddof=1).sum(axis=1).mean()


def test_weights_and_error_of_every_size_match_scikit_learn():
    weights = np.random.default_rng(0).uniform(0.5, 2, len(X))
    candidates = list(NetworkSearch(ridge=0.05).candidates(X, TARGETS, weights))
    assert [len(found.network.centres) for found in candidates] == list(range(3, 91))
    for network, error, _ in candidates:
        hidden = rbf_kernel(X, network.centres, gamma=0.5 / network.width**2)
        reference = Ridge(0.05, fit_intercept=False).fit(hidden, TARGETS, weights)
        assert network.weights == pytest.approx(reference.coef_.T, abs=1e-7)
        squares = np.square(reference.predict(hidden) - TARGETS).sum(axis=1)
        assert error == pytest.approx(np.average(squares, weights=weights))


@pytest.mark.parametrize(("inputs", "width"), [(20, 1.5), (50, 2.0), (100, 3.0)])
@pytest.mark.parametrize("q", [0.02, 0.1])
def test_sensitivity_of_a_unit_matches_monte_carlo(inputs, width, q):
    random = np.random.default_rng(inputs)
    x, centre = random.random((300, inputs)), random.random((1, inputs))
    share = np.full(300, 1 / 300)
    (term,) = unit_sensitivities(squared_distances(centre, x), share, width, q, inputs)
    measured = measured_sensitivity(Network(centre, np.ones((1, 1)), width), x, q)
    # The log-normal estimate of the activation improves with the number of inputs.
    assert term == pytest.approx(measured, rel=0.2 if inputs < 50 else 0.1)


def test_sensitivity_is_equation_5_when_q_is_small():
    random = np.random.default_rng(0)
    x, centre = random.random((5000, 50)), random.random((1, 50))
    network, moved = Network(centre, np.ones((1, 1)), 2.0), x + random.uniform(-0.01, 0.01, x.shape)
    (term,) = unit_sensitivities(squared_distances(centre, x), np.full(5000, 1 / 5000), 2, 0.01, 50)
    measured = np.square(network.outputs(moved) - network.outputs(x)).mean()
    assert term == pytest.approx(measured, rel=0.1)


def test_sensitivity_of_a_network_matches_monte_carlo_on_average_over_signs():
    # Equation 7 leaves out the products of different units, which cancel over random signs.
    random = np.random.default_rng(0)
    x = random.random((200, 40))
    targets = np.eye(2)[random.integers(2, size=200)]
    *_, found = NetworkSearch(max_units=8).candidates(x, targets, np.ones(200))
    weights = np.tile(found.network.weights, 200) * random.choice([-1, 1], (8, 400))
    network = Network(found.network.centres, weights, found.network.width)
    assert found.sensitivity == pytest.approx(measured_sensitivity(network, x, 0.1) / 200, rel=0.15)


def fitted(x=X, targets=TARGETS, weights=None, **settings):
    weights = np.ones(len(x)) if weights is None else weights
    return NetworkSearch(**settings).best(x, targets, weights).network


def test_keeps_the_smallest_bound():
    bounds = [found.bound for found in NetworkSearch(ridge=0.001).candidates(X, TARGETS, ONES)]
    assert len(fitted(ridge=0.001).centres) == 3 + np.argmin(bounds)


def test_lgem_prefers_a_smaller_network_than_training_error_does():
    with_lgem, without = (fitted(q=q, ridge=0.001) for q in (0.1, 0))
    assert len(with_lgem.centres) < len(without.centres) / 2


def test_classifies_unseen_rows():
    assert RBFNetwork().fit(X[:60], Y[:60]).score(X[60:], Y[60:]) > 0.9


def test_classes_may_overlap():
    x = np.tile([[0.0, 0], [0, 1], [1, 0], [1, 1]], (20, 1))
    assert (fitted(x, x, q=0).outputs(x) > 0.5).tolist() == x.tolist()


def test_a_weight_is_a_repeat():
    counts = np.random.default_rng(0).integers(3, size=len(X))
    repeated = fitted(X.repeat(counts, axis=0), TARGETS.repeat(counts, axis=0))
    assert fitted(weights=counts).outputs(X) == pytest.approx(repeated.outputs(X))


@pytest.mark.parametrize("cap", [1, 2, 7])
def test_search_stops_at_the_cap(cap):
    *_, last = NetworkSearch(max_units=cap).candidates(X, TARGETS, ONES)
    assert len(last.network.centres) == cap


def test_identical_rows_give_the_commonest_class():
    assert RBFNetwork().fit(np.ones((3, 2)), ["a", "b", "b"]).predict([[1, 1]]).tolist() == ["b"]


def test_fitted_network_is_plain_and_repeatable():
    network = fitted()
    assert network == fitted() != Network()
    for original in (network, Network()):
        assert plain.load(Network, json.loads(json.dumps(plain.dump(original)))) == original


def test_recognition_does_not_import_scikit_learn():
    program = "import sys, habitus.recognition; assert 'sklearn' not in sys.modules"
    subprocess.run([sys.executable, "-c", program], check=True)
