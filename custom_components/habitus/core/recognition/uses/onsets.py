"""The moments when a home's objects came into use, in one order.

Each activity asks about all the other objects. Here that costs what the answer holds, and not a
pass over each object.
"""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from ...model import NEVER
from ...spans import Floats, Indices, Spans, meets


class Onsets:
    """The starts of each object's uses, merged."""

    def __init__(self, uses: Mapping[str, Spans]) -> None:
        times = np.concatenate([np.zeros(0), *(spans[:, 0] for spans in uses.values())])
        sizes, order = [len(spans) for spans in uses.values()], times.argsort()
        self._numbers = {key: number for number, key in enumerate(uses)}
        # The last stands for there being no more.
        self._times = np.append(times[order], NEVER)
        self._owners = np.repeat(np.arange(len(uses)), sizes)[order]
        self._places = dict(zip(uses, np.split(order.argsort(), np.cumsum(sizes)), strict=False))

    def following(self, objects: Collection[str], times: Floats) -> Floats:
        """Return the first onset of any of many objects at or after each time, or NEVER."""
        if not objects:
            return np.full(len(times), NEVER)
        ignored = (self._places[key] for key in self._places.keys() - objects)
        skipped = np.sort(np.concatenate([np.zeros(0, np.intp), *ignored]))
        places = self._times.searchsorted(times)
        # Go from a place among all onsets to its rank among the wanted ones, and back.
        ranks = places - skipped.searchsorted(places)
        passed = (skipped - np.arange(len(skipped))).searchsorted(ranks, "right")
        found: Floats = self._times[ranks + passed]
        return found

    def counts(self, spans: Spans, objects: Sequence[str], but: Spans) -> Indices:
        """Count each object's (a column) onsets in each span (a row), outside the spans `but`."""
        firsts = self._times[:-1].searchsorted(spans[:, 0])
        sizes = np.maximum(self._times[:-1].searchsorted(spans[:, 1], "right") - firsts, 0)
        rows = np.repeat(np.arange(len(spans)), sizes)
        places = np.arange(len(rows)) + (firsts + sizes - sizes.cumsum())[rows]
        if len(but):
            kept = ~meets(but, self._times[places], self._times[places])
            rows, places = rows[kept], places[kept]
        # The other objects go in one more column, and those never used take one more number.
        width, unused = len(objects) + 1, len(self._numbers)
        columns = np.full(unused + 1, len(objects))
        columns[[self._numbers.get(key, unused) for key in objects]] = np.arange(len(objects))
        cells = rows * width + columns[self._owners[places]]
        return np.bincount(cells, minlength=len(spans) * width).reshape(-1, width)[:, :-1]
