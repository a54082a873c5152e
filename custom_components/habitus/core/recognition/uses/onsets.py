"""The moments when a home's objects came into use, in one order."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from ...spans import Floats, Indices, Spans, meets


class Onsets:
    """The starts of each object's uses, merged."""

    def __init__(self, uses: Mapping[str, Spans]) -> None:
        times = np.concatenate([np.zeros(0), *(spans[:, 0] for spans in uses.values())])
        sizes, order = [len(spans) for spans in uses.values()], times.argsort()
        self._numbers = {key: number for number, key in enumerate(uses)}
        self._times, self._owners = times[order], np.repeat(np.arange(len(uses)), sizes)[order]

    def of(self, objects: Iterable[str]) -> Floats:
        """Return the onsets of some objects, in order."""
        wanted = np.zeros(len(self._numbers), bool)
        wanted[[self._numbers[key] for key in objects if key in self._numbers]] = True
        found: Floats = self._times[wanted[self._owners]]
        return found

    def counts(self, spans: Spans, objects: Sequence[str], but: Spans) -> Indices:
        """Count each object's (a column) onsets in each span (a row), outside the spans `but`."""
        firsts = self._times.searchsorted(spans[:, 0])
        sizes = np.maximum(self._times.searchsorted(spans[:, 1], "right") - firsts, 0)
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
