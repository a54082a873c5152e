"""RF-ARP stage 2: how much each object says of each activity (section 3.3)."""

from collections.abc import Mapping

import numpy as np

from ..spans import widened
from .labels import FEWEST_EPISODES, Labels
from .uses.table import UseTable

# Episodes are extended by this, to take in the objects that are used on the way in and out.
MARGIN = 30
# The z of equation 2.
HIGH_PASS = 0.5


def object_weights(table: UseTable, labels: Mapping[str, Labels]) -> dict[str, dict[str, float]]:
    """Return the tf-idf weight of each object that belongs to each activity, heaviest first."""
    objects = list(table.uses)
    counts = np.zeros((len(labels), len(objects)))
    for row, found in zip(counts, labels.values(), strict=True):
        if len(found.episodes) >= FEWEST_EPISODES:
            extended = widened(found.episodes, MARGIN, MARGIN)
            row[:] = np.count_nonzero(table.counts(extended, objects), axis=0)
    # Equation 2.
    counts[counts < HIGH_PASS * counts.max(axis=1, keepdims=True, initial=0)] = 0
    # Equations 3 to 6. Adding one keeps some weight for an object that every activity uses.
    frequency = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    rarity = np.log((1 + len(labels)) / np.maximum(np.count_nonzero(counts, axis=0), 1))
    return {
        key: {objects[i]: float(row[i]) for i in np.argsort(-row, kind="stable") if row[i]}
        for key, row in zip(labels, frequency * rarity, strict=True)
    }
