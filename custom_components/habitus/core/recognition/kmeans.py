"""k-means that grows one centre at a time, each size starting from the solution before it."""

from itertools import count

import numpy as np

from ..spans import Floats, Indices

# Lloyd's algorithm settles in a few rounds from a warm start. This bounds the rare slow case.
MAX_ROUNDS = 30
# Squared distances below this are rounding error.
COINCIDENT = 1e-9


def squared_distances(first: Floats, second: Floats) -> Floats:
    """Return the squared distance from each row of `first` to each row of `second`."""
    return _distances(first, -2 * second.T, np.vecdot(second, second))


def _distances(rows: Floats, doubled: Floats, norms: Floats) -> Floats:
    distances: Floats = rows @ doubled
    distances += np.vecdot(rows, rows)[:, None]
    distances += norms
    return np.maximum(distances, 0, out=distances)


class GrowingKMeans:
    """A weighted k-means solution of each size in turn. It uses no random numbers."""

    def __init__(self, points: Floats, weights: Floats, capacity: int) -> None:
        self.size = 1
        self._points, self._weights = points, weights
        self._weighted = points * weights[:, None]
        self._doubled, self._norms = -2 * points.T, np.vecdot(points, points)
        # Rows from `size` on are not yet in use.
        self.centres = np.empty((capacity, points.shape[1]))
        self.distances = np.empty((capacity, len(points)))
        self.centres[0] = self._weighted.sum(axis=0) / weights.sum()
        self.distances[:1] = squared_distances(self.centres[:1], points)
        self.nearest: Indices = np.zeros(len(points), np.intp)
        self._gaps = self.distances[0].copy()

    def grow(self) -> Indices:
        """Add a centre and return those that are new or moved: none if there can be no more."""
        if self.size == len(self.centres) or self._gaps.max() < COINCIDENT:
            return np.empty(0, np.intp)
        moved = np.zeros(self.size + 1, bool)
        moving = np.array([self.size])
        self.centres[self.size] = self._points[self._seed()]
        self.size += 1
        for rounds in count():
            moved[moving] = True
            self.distances[moving] = _distances(self.centres[moving], self._doubled, self._norms)
            if rounds == MAX_ROUNDS or not len(moving := self._reassign(moving)):
                break
            members = moving[:, None] == self.nearest
            self.centres[moving] = members @ self._weighted / (members @ self._weights)[:, None]
        return moved.nonzero()[0]

    def _seed(self) -> int:
        """Return the worst served point of the cluster with the most error."""
        errors = self._gaps * self._weights
        worst = np.bincount(self.nearest, errors).argmax()
        return int(np.where(self.nearest == worst, errors, -1).argmax())

    def _reassign(self, moved: Indices) -> Indices:
        """Give each point to its nearest centre, and return the centres whose members changed."""
        # A point can change sides only if a centre that moved is its own or has come nearer.
        touched = np.zeros(self.size, bool)
        touched[moved] = True
        nearer = self.distances[moved].min(axis=0) < self._gaps
        unsure = (touched[self.nearest] | nearer).nonzero()[0]
        before, after = self.nearest[unsure], self.distances[: self.size, unsure].argmin(axis=0)
        self.nearest[unsure], self._gaps[unsure] = after, self.distances[after, unsure]
        if not len(switched := (before != after).nonzero()[0]):
            return np.empty(0, np.intp)
        touched[:] = False
        touched[before[switched]] = touched[after[switched]] = True
        return np.nonzero(touched * np.bincount(self.nearest, minlength=self.size))[0]
