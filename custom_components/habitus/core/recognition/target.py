"""What an activity should have been: the user's word where there is one, else the draft."""

from collections.abc import Iterable

import numpy as np

from ..model import DAY, MINUTE, Correction, Span
from ..spans import Floats, Spans, joined, lengths, shared, spans_of, touching
from ..track import outside
from .recording import Recording

# The weight of a week of the draft against the user's word, and how each reviewed day lowers it.
DRAFT_WEIGHT = 0.5
DRAFT_FADES = 0.1
PATTERN = 3


class Target:
    """Episodes to reproduce, weighted by how well they are known."""

    def __init__(
        self, recording: Recording, activity: str, drafted: Spans, corrections: Iterable[Correction]
    ) -> None:
        self.known, self.said = corrected(activity, corrections)
        days = float(lengths(self.known).sum()) / DAY
        # From 0 to 1: how far the user has ruled on whole days, and not just on mistakes.
        self.taught = min(1.0, days / 3)
        per_week = min(1, 7 * DAY / recording.duration)
        self.draft_weight = DRAFT_WEIGHT * per_week / (1 + DRAFT_FADES * days) ** 2
        # One correction may be an exception. It takes a few, or a whole day, to make a pattern.
        count = len(self.known)
        self.has_pattern = days >= 0.9 or count >= PATTERN
        self._word_weight = min(1, max(days, self.draft_weight + (count - 1) / (count + 1)))
        overruled = touching(self.said, drafted) | (
            touching(self.known, drafted) & (2 * shared(self.known, drafted) >= lengths(drafted))
        )
        if len(self.said) >= 5 and self.taught == 1:
            # The draft can mistake something left on for hours of the activity.
            overruled |= lengths(drafted) > 3 * lengths(self.said).max()
        self.episodes = joined(np.concatenate((drafted[~overruled], self.said)))
        self.weights = self.weigh(self.episodes)
        self.count = float(self.weights.sum())
        self.seconds = float(self.weights @ lengths(self.episodes))

    def weigh(self, spans: Spans) -> Floats:
        """Return how much it matters to be right about each span."""
        return np.where(touching(self.known, spans), self._word_weight, self.draft_weight)

    def score(self, found: Spans, miss_cost: float = 1.0) -> float:
        """Return the mean of F1 on seconds and on episodes, counting false ones at `miss_cost`."""
        if not len(found) or not len(self.episodes):
            return 0.0
        first = self.episodes[:, 1].searchsorted(found[:, 0])
        hit = self.episodes[:, 0].searchsorted(found[:, 1], "right") > first
        weights = self.weigh(found) * np.where(hit, 1.0, miss_cost)
        matched = np.zeros(len(self.episodes), bool)
        matched[first[hit]] = True
        seconds = self.seconds + weights @ lengths(found)
        on_time = weights @ shared(self.episodes, found) / max(seconds, 1)
        return float(on_time + self.weights @ matched / (self.count + weights.sum()))


def corrected(activity: str, corrections: Iterable[Correction]) -> tuple[Spans, Spans]:
    """Return the times that the user has ruled on, and their episodes. The later word wins."""
    known: list[Span] = []
    said: list[Span] = []
    for correction in corrections:
        if activity in correction.activities:
            known.append(correction.span)
            said = [part for span in said for part in outside(*span, correction.span)]
            said += (Span(e.start, e.end) for e in correction.episodes if e.activity == activity)
    return joined(spans_of(known)), joined(spans_of(said), MINUTE)
