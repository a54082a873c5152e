"""The labels that training fits: the user's word where there is one, else the pseudo-labels."""

from collections.abc import Iterable

import numpy as np

from ..history.track import outside
from ..model import DAY, MINUTE, Correction, Span
from ..spans import NO_SPANS, Flags, Floats, Spans, joined, lengths, shared, spans_of, touching

# One correction may be an exception. It takes this many, or a whole day, to make a pattern.
FEWEST_EPISODES = 3
# How fast each corrected day lowers the weight of the pseudo-labels.
PSEUDO_LABELS_FADE = 0.1
# Pseudo-labels that answers have mended weigh this much more.
ANSWERED_GAIN = 2


class Labels:
    """One activity's episodes, with sample weights for how well each is known."""

    def __init__(
        self,
        pseudo: Spans,
        pseudo_weight: float,
        known: Spans,
        said: Spans,
        answers: Spans = NO_SPANS,
    ) -> None:
        """Take the user's word, and the `known` spans that are answers to questions."""
        # Answers are about odd cases and have rough times. They teach by mending the pseudo-labels.
        self.known, self.said = known, said[~touching(answers, said)]
        days, count = float(lengths(known).sum()) / DAY, len(known)
        # From 0 to 1: how far the user has ruled on whole days, and not just on mistakes.
        self.taught = min(1.0, days / FEWEST_EPISODES)
        self.has_pattern = days >= 0.9 or count - len(answers) >= FEWEST_EPISODES
        pseudo_weight *= ANSWERED_GAIN if len(answers) else 1
        self.pseudo_weight = pseudo_weight / (1 + PSEUDO_LABELS_FADE * days) ** 2
        self._known_weight = min(1, max(days, self.pseudo_weight + (count - 1) / (count + 1)))
        mostly_known = touching(known, pseudo) & (2 * shared(known, pseudo) >= lengths(pseudo))
        overruled = touching(said, pseudo) | mostly_known
        if len(said) >= FEWEST_EPISODES and self.taught == 1:
            # A pseudo-label can mistake something left on for hours of the activity.
            overruled |= lengths(pseudo) > 3 * lengths(said).max()
        self.episodes = joined(np.concatenate((pseudo[~overruled], said)))
        self.weights = self.weigh(self.episodes)
        self.count = float(self.weights.sum())
        self.seconds = float(self.weights @ lengths(self.episodes))

    def weigh(self, spans: Spans) -> Floats:
        """Return the sample weight of each span."""
        return np.where(touching(self.known, spans), self._known_weight, self.pseudo_weight)

    def score(self, found: Spans, false_cost: float = 1.0) -> float:
        """Return the mean of F1 on seconds and on episodes, counting false ones at `false_cost`."""
        if not len(found) or not len(self.episodes):
            return 0.0
        first = self.episodes[:, 1].searchsorted(found[:, 0])
        hit = self.episodes[:, 0].searchsorted(found[:, 1], "right") > first
        weights = self.weigh(found) * np.where(hit, 1.0, false_cost)
        matched = np.zeros(len(self.episodes), bool)
        matched[first[hit]] = True
        seconds = self.seconds + weights @ lengths(found)
        on_time = weights @ shared(self.episodes, found) / max(seconds, 1)
        return float(on_time + self.weights @ matched / (self.count + weights.sum()))


def only_answered(activity: str, corrections: Iterable[Correction], known: Spans) -> Spans:
    """Return those of the `known` times that the user has ruled on only when asked."""
    unasked = (c.span for c in corrections if not c.asked and activity in c.activities)
    return known[~touching(joined(spans_of(unasked)), known)]


def corrected(activity: str, corrections: Iterable[Correction]) -> tuple[Spans, Spans]:
    """Return the times that the user has ruled on, and their episodes. The later word wins."""
    made = [correction for correction in corrections if activity in correction.activities]
    known = spans_of(correction.span for correction in made)
    episodes = [(n, e) for n, c in enumerate(made) for e in c.episodes if e.activity == activity]
    said, places = spans_of((e.start, e.end) for _, e in episodes), [n for n, _ in episodes]
    # Only an episode that touches more than its own correction can have been overruled.
    touched = np.sort(known[:, 0]).searchsorted(said[:, 1], "right")
    touched -= np.sort(known[:, 1]).searchsorted(said[:, 0])
    doubted = touched > _overlap(known[places], said)
    left = spans_of(
        part
        for row in np.flatnonzero(doubted).tolist()
        for part in _outside_all(said[row], known[places[row] + 1 :])
    )
    return joined(known), joined(np.concatenate((said[~doubted], left)), MINUTE)


def _overlap(one: Floats, other: Floats) -> Flags:
    """Flag the pairs of spans, which lie along the last axis, that touch."""
    return (one[..., 0] <= other[..., 1]) & (other[..., 0] <= one[..., 1])


def _outside_all(span: Floats, holes: Spans) -> list[Span]:
    parts = [Span(*span.tolist())]
    for hole in holes[_overlap(holes, span)].tolist():
        parts = [part for whole in parts for part in outside(*whole, Span(*hole))]
    return parts
