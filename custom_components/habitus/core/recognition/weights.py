"""RF-ARP stage 2: how much each object says of each activity (section 3.3)."""

from collections.abc import Mapping
from itertools import compress

import numpy as np

from ..activity import Activity
from ..spans import Spans, between, following, preceding, widened
from .labels import FEWEST_EPISODES, Labels
from .use_table import UseTable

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


def companions(table: UseTable, own: Activity, episodes: Spans, bouts: Spans) -> frozenset[str]:
    """Return the other objects that come into use within most episodes, not just after them."""
    starts, ends = episodes.T
    # An episode runs on past its last bout, and what is used then only follows it.
    ends = np.minimum(ends, following(bouts[:, 1], preceding(bouts[:, 0], ends - 0.001)))
    others = table.others(own.objects + own.sustaining)
    used = table.counts(between(starts, ends - 0.001), others) > 0
    return frozenset(compress(others, used.sum(axis=0) >= HIGH_PASS * max(1, len(episodes))))
