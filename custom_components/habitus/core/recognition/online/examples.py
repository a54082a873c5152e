"""Replaying past use through the segmenter, to collect what the classifiers would have seen."""

import math
from array import array
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import count

import numpy as np

from ...model import DAY, Usage
from ...spans import NO_SPANS, Floats, Spans, joined
from ..model import Features, Profile
from ..state import Bout, Memory
from ..uses.table import UseTable
from .segmenter import Segmenter

DECISIONS_PER_BOUT = 8
MOST_FEATURES = 64
# No more than this many of an object's uses a day are replayed.
REPLAYED_A_DAY = 250


class Examples:
    """Rows of features, stored sparsely, each with the time and the bout that it describes."""

    def __init__(self, columns: defaultdict[str, int]) -> None:
        """Take the numbers of the features' names, which all activities share."""
        self.times: list[float] = []
        self.bouts: list[Bout] = []
        self._columns = columns
        self._indices, self._values, self._sizes = array("H"), array("f"), array("H")

    def add(self, now: float, bout: Bout, features: Features) -> None:
        """Append a row."""
        self.times.append(now)
        self.bouts.append(bout)
        self._indices.extend(map(self._columns.__getitem__, features))
        self._values.fromlist(list(features.values()))
        self._sizes.append(len(features))

    def dense(self, required: Sequence[str]) -> tuple[list[str], Floats]:
        """Return the names and values of the required features and then of the commonest."""
        indices, values = np.array(self._indices), np.array(self._values)
        # Of equally common ones, that which came up first is taken.
        seen, firsts = np.unique(indices, return_index=True)
        ranked = seen[np.lexsort((firsts, -np.bincount(indices, values)[seen]))]
        commonest = map(list(self._columns).__getitem__, ranked[:MOST_FEATURES].tolist())
        names = list(dict.fromkeys([*required, *commonest]))[:MOST_FEATURES]
        numbers = [self._columns[name] for name in names]
        places = np.full(len(self._columns), len(names))
        places[numbers] = np.arange(len(names))
        matrix = np.zeros((len(self.times), len(names) + 1))
        matrix[np.repeat(np.arange(len(self.times)), self._sizes), places[indices]] = values
        return names, matrix[:, :-1]


def collect(table: UseTable, profiles: Collection[Profile]) -> dict[str, Examples]:
    """Return the first decision points of each activity's bouts."""
    most = REPLAYED_A_DAY * math.ceil(table.duration / DAY)
    uses = {key: _thinned(spans, most) for key, spans in table.uses.items()}
    return Collector(table, profiles).replay(uses, table.now)


class Collector(Segmenter):
    """Notes what the online classifier would have seen."""

    def __init__(self, table: UseTable, profiles: Collection[Profile]) -> None:
        super().__init__(Memory(), profiles, table.zone, table.machines | table.context)
        columns = defaultdict[str, int](count().__next__)
        self._examples = {key: Examples(columns) for key in self._profiles}

    def replay(self, uses: Mapping[str, Spans], now: float) -> dict[str, Examples]:
        """Take each object's uses. A bout that is still open closes at `now`."""
        keys, times = list(uses), np.concatenate([NO_SPANS, *uses.values()]).ravel()
        owners = np.repeat(np.arange(len(keys)), [spans.size for spans in uses.values()])
        ends = np.arange(len(times)) % 2
        # At one moment, earlier uses end first. Then come the starts, and the ends of pulses.
        order = np.lexsort((np.where(ends, np.where(times > np.roll(times, 1), 0, 2), 1), times))
        for moment, owner, is_end in zip(
            *(a[order].data for a in (times, owners, ends)), strict=True
        ):
            if moment < now or not is_end:
                self._take(moment, keys[owner], Usage.IDLE if is_end else Usage.IN_USE)
        self._meet_deadlines(now)
        for bout in self._memory.bouts.values():
            bout.close = now
        return self._examples

    def _classify(self, now: float, key: str, bout: Bout) -> bool:
        found = self._examples[key]
        found.add(now, bout, self._describe(now, key))
        return len(found.bouts) >= DECISIONS_PER_BOUT and found.bouts[-DECISIONS_PER_BOUT] is bout


def _thinned(uses: Spans, most: int) -> Spans:
    """Close the shortest pauses of a chattering object."""
    pauses = uses[1:, 0] - uses[:-1, 1]
    return joined(uses, np.sort(pauses)[-most] + 0.001) if len(uses) > most else uses
