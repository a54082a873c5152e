"""Lay the user's corrections over recognised episodes, at a cost that their number does not set."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, compress, count
from operator import attrgetter, is_not
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..model import DAY, Correction, CorrectionKind, Episode, Span
from .track import outside

_START = attrgetter("start")


def shared_length(old: Sequence[Correction], new: Sequence[Correction]) -> int:
    """Return how many corrections at the head of two lists are the same objects."""
    return next(compress(count(), map(is_not, old, new, strict=False)), min(len(old), len(new)))


class Corrections(NamedTuple):
    """The corrections, oldest first, and their spans to search by. It never changes."""

    made: tuple[Correction, ...] = ()
    spans: NDArray[np.float64] = np.zeros((0, 2))

    def replaced_by(self, made: tuple[Correction, ...]) -> Corrections:
        """Return other corrections, which mostly begin with these."""
        kept = shared_length(self.made, made)
        added = np.fromiter(chain.from_iterable(c.span for c in made[kept:]), float)
        return Corrections(made, np.concatenate([self.spans[:kept], added.reshape(-1, 2)]))

    def touching(self, start: float, end: float) -> list[Correction]:
        """Return those that touch a period, oldest first."""
        return (
            [self.made[place] for place in self._places(start, end).tolist()] if self.made else []
        )

    def bearing_on(self, start: float, end: float) -> list[Correction]:
        """Return those too that lead on from them for a day, as they may continue an episode."""
        first, last = start - DAY, end + DAY
        while self.made and len(spans := self.spans[self._places(start, end)]):
            reach = max(first, min(start, spans.min())), min(last, max(end, spans.max()))
            if reach == (start, end):
                break
            start, end = reach
        return self.touching(start, end)

    def _places(self, start: float, end: float) -> NDArray[np.intp]:
        return np.flatnonzero((self.spans[:, 1] >= start) & (self.spans[:, 0] <= end))


class Overlay:
    """One activity's episodes by start, as the corrections so far have left them."""

    def __init__(self) -> None:
        self.episodes: list[Episode] = []
        self._longest = 0.0

    def add(self, episodes: Iterable[Episode]) -> None:
        """Take more episodes."""
        for episode in episodes:
            insort(self.episodes, episode, key=_START)
            self._longest = max(self._longest, episode.duration)

    def clear_for(self, correction: Correction) -> None:
        """Take away what a correction overrules."""
        span, episodes = correction.span, self.episodes
        # The second is for what rounding takes off a duration.
        first = bisect_left(episodes, span.start - self._longest - 1, key=_START)
        last = bisect_right(episodes, span.end, key=_START)
        if met := [e for e in episodes[first:last] if e.end >= span.start]:
            episodes[first:last] = [e for e in episodes[first:last] if e.end < span.start]
            self.add(part for episode in met for part in _left_of(episode, correction))


def cut_out(episode: Episode, span: Span) -> list[Episode]:
    """Return the parts of an episode that lie outside the span."""
    parts = outside(episode.start, episode.end, span)
    return [replace(episode, start=part.start, end=part.end) for part in parts]


def _left_of(episode: Episode, correction: Correction) -> list[Episode]:
    span = correction.span
    shared = min(episode.end, span.end) - max(episode.start, span.start)
    overhang_stays = (
        episode.confirmed
        or correction.kind is CorrectionKind.CONFIRM_DAY
        # Relearning moves an episode's edges. It is still the episode that the user
        # corrected, so its overhang must not come back as a sliver.
        or 2 * shared < min(episode.duration, span.end - span.start)
        or episode.duration > 3 * (span.end - span.start)
    )
    return cut_out(episode, span) if overhang_stays else []
