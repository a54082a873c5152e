"""Weighted k-means of each size in turn, each starting from the solution before it."""

from collections.abc import Iterator

import numpy as np

from ..spans import Floats

# Lloyd's algorithm settles in a few rounds from a warm start. This bounds the rare slow case.
MAX_ROUNDS = 30
# Squared distances below this are rounding error.
COINCIDENT = 1e-9


def squared_distances(first: Floats, second: Floats) -> Floats:
    """Return the squared distance from each row of `first` to each row of `second`."""
    norms = np.vecdot(first, first)[:, None] + np.vecdot(second, second)
    distances: Floats = np.maximum(norms - 2 * first @ second.T, 0)
    return distances


def growing_kmeans(points: Floats, weights: Floats) -> Iterator[tuple[Floats, Floats]]:
    """Yield the centres, and a row of squared distances to the points for each. None is random."""
    centres, nearest = np.average(points, 0, weights)[None], np.zeros(len(points), np.intp)
    distances = squared_distances(centres, points)
    while True:
        yield centres, distances
        if (gaps := distances.min(axis=0)).max() < COINCIDENT:
            return
        # The next centre starts at the worst served point of the cluster with the most error.
        worst = np.bincount(nearest, gaps * weights).argmax()
        seed = points[[np.where(nearest == worst, gaps * weights, -1).argmax()]]
        centres = np.vstack((centres, seed))
        distances = np.vstack((distances, squared_distances(seed, points)))
        for _ in range(MAX_ROUNDS):
            before, nearest = nearest, distances.argmin(axis=0)
            if not (switched := before != nearest).any():
                break
            moved = np.intersect1d(np.append(before[switched], nearest[switched]), nearest)
            members = (moved[:, None] == nearest) * weights
            centres[moved] = members @ points / members.sum(axis=1, keepdims=True)
            distances[moved] = squared_distances(centres[moved], points)
