"""RF-ARP stage 2: how much each object says of each activity (section 3.3)."""

from collections.abc import Mapping
from itertools import compress

import numpy as np

from ..model import Activity
from ..spans import Spans, between, meets, preceding, widened
from .recording import Recording

# Episodes are extended by this, to take in the objects that are used on the way in and out.
MARGIN = 30
# The z of equation 2.
HIGH_PASS = 0.5
FEWEST_EPISODES = 3


def object_weights(
    recording: Recording, episodes: Mapping[str, Spans]
) -> dict[str, dict[str, float]]:
    """Return the tf-idf weight of each object that belongs to each activity, heaviest first."""
    objects = list(recording.uses)
    counts = np.zeros((len(episodes), len(objects)))
    for row, spans in zip(counts, episodes.values(), strict=True):
        if len(spans) >= FEWEST_EPISODES:
            extended = widened(spans, MARGIN, MARGIN)
            row[:] = np.count_nonzero(recording.counts(extended, objects), axis=0)
    # Equation 2.
    counts[counts < HIGH_PASS * counts.max(axis=1, keepdims=True, initial=0)] = 0
    # Equations 3 to 6. Adding one keeps some weight for an object that every activity uses.
    frequency = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    rarity = np.log((1 + len(episodes)) / np.maximum(np.count_nonzero(counts, axis=0), 1))
    return {
        activity: {
            objects[index]: float(row[index])
            for index in np.argsort(-row, kind="stable")[: np.count_nonzero(row)]
        }
        for activity, row in zip(episodes, frequency * rarity, strict=True)
    }


def companions(recording: Recording, activity: Activity, episodes: Spans) -> frozenset[str]:
    """Return the other objects that come into use within most episodes, not just after them."""
    defined = activity.objects + activity.sustaining
    starts, ends = episodes.T
    if not activity.until_next:
        # An episode runs on past its last use, and what is used then only follows it.
        last_used = preceding(np.sort(recording.of(defined)[:, 1]), ends)
        held = recording.held(dict.fromkeys(defined, np.inf))
        ends = np.where((last_used < starts) | meets(held, ends, ends), ends, last_used)
    others = recording.others(defined)
    used = recording.counts(between(starts, ends - 0.001), others) > 0
    return frozenset(compress(others, used.sum(axis=0) >= HIGH_PASS * max(1, len(episodes))))
