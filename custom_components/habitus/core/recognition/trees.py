"""Extremely randomised trees (Geurts, Ernst and Wehenkel, 2006), for labels of 0 and 1."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import override

import numpy as np
from numpy.typing import NDArray

from ..spans import Flags, Floats, Indices

LEAF = -1
# A node whose share of ones is this near to 0 or 1 is not split.
PURE = 0.01
_TINY = 1e-12

type Singles = NDArray[np.float32]


@dataclass(frozen=True, slots=True, eq=False)
class Forest:
    """The nodes of all its trees, the roots first. A right child comes next after the left."""

    trees: int
    feature: NDArray[np.int16]
    # A row goes right if its feature is greater than this.
    cut: Singles
    left: NDArray[np.int32]
    # The weighted share of ones among the rows that reached the node.
    value: Singles

    @override
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Forest) and all(
            np.array_equal(getattr(self, name), getattr(other, name)) for name in self.__slots__
        )

    @override
    def __hash__(self) -> int:
        return hash(self.cut.tobytes())

    def votes(self, x: Floats) -> Floats:
        """Return each tree's probability (a column) for each row."""
        nodes = np.tile(np.arange(self.trees), len(x))
        moving = np.flatnonzero(self.feature[nodes] != LEAF)
        while len(moving):
            at = nodes[moving]
            at = self.left[at] + (x[moving // self.trees, self.feature[at]] > self.cut[at])
            nodes[moving] = at
            moving = moving[self.feature[at] != LEAF]
        return self.value[nodes].reshape(len(x), self.trees).astype(float)

    def probability(self, row: Sequence[float]) -> float:
        """Return the mean of one row's `votes`, without the overhead of numpy."""
        feature, cut, left, value = (
            self.feature.data,
            self.cut.data,
            self.left.data,
            self.value.data,
        )
        total = 0.0
        for root in range(self.trees):
            node = root
            while (column := feature[node]) != LEAF:
                node = left[node] + (row[column] > cut[node])
            total += value[node]
        return total / self.trees

    def contributions(self, row: Sequence[float]) -> dict[int, float]:
        """Return how far the splits on each column moved a row's probability from the roots'."""
        feature, cut, left, value = (
            self.feature.data,
            self.cut.data,
            self.left.data,
            self.value.data,
        )
        moved: dict[int, float] = defaultdict(float)
        for root in range(self.trees):
            node = root
            while (column := feature[node]) != LEAF:
                parent, node = node, left[node] + (row[column] > cut[node])
                moved[column] += (value[node] - value[parent]) / self.trees
        return moved


@dataclass(frozen=True, slots=True)
class ExtraTrees:
    """Grows a forest. All its trees grow together, a level at a time, so numpy does the work."""

    # The features that each node draws, with one random cut for each. It keeps the best.
    max_features: int = 5
    max_depth: int = 9
    min_samples_leaf: int = 3
    seed: int = 0

    def fit(self, x: Floats, y: Flags, sample_weight: Floats, seen: Flags) -> Forest:
        """Grow a tree for each row of `seen`, which flags the rows of `x` that it learns from."""
        random, (nodes, rows) = np.random.default_rng(self.seed), np.nonzero(seen)
        columns, count = np.ascontiguousarray(x.T, np.float32), len(seen)
        levels, grown = [], 0
        for depth in range(self.max_depth + 1):
            total = np.bincount(nodes, sample_weight[rows], count)
            value = np.bincount(nodes, (sample_weight * y)[rows], count) / (total + _TINY)
            mixed = ((value > PURE) & (value < 1 - PURE) & (depth < self.max_depth))[nodes]
            nodes, rows = nodes[mixed], rows[mixed]
            level = _Level(columns, nodes, rows, y[rows], sample_weight[rows], count)
            for _ in range(self.max_features):
                level.try_split(random, self.min_samples_leaf)
            split, grown = level.feature != LEAF, grown + count
            child = 2 * (split.cumsum() - 1)
            levels.append((level.feature, level.cut, split * (grown + child), value.round(3)))
            nodes, rows = nodes[split[nodes]], rows[split[nodes]]
            nodes = child[nodes] + (columns[level.feature[nodes], rows] > level.cut[nodes])
            if not (count := 2 * int(split.sum())):
                break
        feature, cut, left, value = map(np.concatenate, zip(*levels, strict=True))
        return Forest(
            len(seen),
            feature.astype(np.int16),
            cut,
            left.astype(np.int32),
            value.astype(np.float32),
        )


class _Level:
    """The nodes at one depth, the rows in each, and each one's best split so far."""

    def __init__(
        self, columns: Singles, nodes: Indices, rows: Indices, y: Flags, weights: Floats, count: int
    ) -> None:
        self._columns, self._nodes, self._rows, self._weights = columns, nodes, rows, weights
        # Each node has four cells: its left and right side, each with zeros and ones.
        self._cells, self._sizes = 4 * nodes + y, np.bincount(nodes, minlength=count)
        self._purity = self._purity_of(self._cells) + 1e-9
        self.feature, self.cut = np.full(count, LEAF), np.zeros(count, np.float32)

    def try_split(self, random: np.random.Generator, fewest: int) -> None:
        """Draw a feature and a cut for each node, and keep them where they are the best yet."""
        (features, length), count, nodes = self._columns.shape, len(self._sizes), self._nodes
        drawn = random.integers(features, size=count)
        values = self._columns.ravel()[(drawn * length)[nodes] + self._rows]
        low = np.zeros(count, np.float32)
        low[nodes] = values
        high = low.copy()
        np.minimum.at(low, nodes, values)
        np.maximum.at(high, nodes, values)
        cuts = (low + random.random(count) * (high - low)).round(3).astype(np.float32)
        right = values > cuts[nodes]
        purity, sent = self._purity_of(self._cells + 2 * right), np.bincount(nodes, right, count)
        better = (purity > self._purity) & (np.minimum(sent, self._sizes - sent) >= fewest)
        self._purity[better] = purity[better]
        self.feature[better], self.cut[better] = drawn[better], cuts[better]

    def _purity_of(self, cells: Indices) -> Floats:
        """Return a measure that rises as the weighted Gini impurity of the two sides falls."""
        sums = np.bincount(cells, self._weights, 4 * len(self._sizes)).reshape(-1, 2, 2)
        purity: Floats = (sums[:, :, 1] ** 2 / (sums.sum(axis=2) + _TINY)).sum(axis=1)
        return purity
