from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs
from sklearn.metrics import euclidean_distances

from custom_components.habitus.core.recognition.rbf import growing_kmeans, squared_distances


def grown(points, weights, size):
    return next(islice(growing_kmeans(points, weights), size - 1, None))


def test_distances_match_scikit_learn():
    first, second = np.split(np.random.default_rng(0).random((30, 5)), [20])
    expected = euclidean_distances(first, second, squared=True)
    assert squared_distances(first, second) == pytest.approx(expected)


@given(st.integers(0, 1000), st.integers(2, 25))
def test_scikit_learn_finds_nothing_to_improve(seed, size):
    random = np.random.default_rng(seed)
    points, weights = random.random((60, 4)), random.uniform(0.5, 3, 60)
    centres, distances = grown(points, weights, size)
    reference = KMeans(size, init=centres, n_init=1).fit(points, sample_weight=weights)
    assert centres == pytest.approx(reference.cluster_centers_)
    assert distances.argmin(axis=0).tolist() == reference.labels_.tolist()


@pytest.mark.parametrize("size", [6, 20, 60])
def test_error_is_close_to_that_of_ten_restarts(size):
    points, _ = make_blobs(300, 6, centers=6, random_state=0)
    error = grown(points, np.ones(300), size)[1].min(axis=0).sum()
    assert error < 1.1 * KMeans(size, n_init=10, random_state=0).fit(points).inertia_


def test_stops_at_the_number_of_distinct_points():
    assert len(list(growing_kmeans(np.tile(np.eye(3), (4, 1)), np.ones(12)))) == 3
