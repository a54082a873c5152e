"""The outlines that an activity's episodes may have, and how likely the user's word makes each."""

import math
from dataclasses import replace
from itertools import product

import numpy as np

from ..activity import Activity
from ..model import HOUR, MINUTE
from ..spans import Floats, Indices, Spans, between, joined, lengths, touching, widened
from .kinds import kind_of
from .lesson import Outline
from .model import FLICKER
from .settings import Settings
from .use_table import UseTable

PAUSES = (
    *((minutes * MINUTE, False) for minutes in (1, 3, 7, 15, 30)),
    *((minutes * MINUTE, True) for minutes in (7, 60)),
)
# Each with its prior weight.
BEFORE = {0: 1.0, MINUTE: 0.7, 3 * MINUTE: 0.45}
AFTER = {FLICKER: 1.0, MINUTE: 0.8, 3 * MINUTE: 0.4, 10 * MINUTE: 0.2, HOUR: 0.2}
# The stirrings that may lie between two silences of one episode.
STIRRINGS = (0, 3 * MINUTE, 7 * MINUTE, 15 * MINUTE)
# The prior probability that the pseudo-labels have the right outline. Visits to a place
# end when someone is seen to leave, so there is less to guess.
AS_LABELLED, AS_VISITED = 0.15, 0.8
# How fast the log likelihood of an outline falls with its F1 on one of the user's episodes.
SHARPNESS = 8.0
# The likelihood of a miss, where a match has 1. Any one episode may be unlike the others.
OUTLIERS = 0.03
# Outlines are compared on at most this many episodes.
COMPARED = 32


class Outliner:
    """Draws one activity's bouts in any outline."""

    def __init__(
        self, table: UseTable, activity: Activity, pseudo: Spans, settings: Settings
    ) -> None:
        self.activity, self.pseudo = activity, pseudo
        self._table, self._kind = table, kind_of(activity)
        self._rules = replace(self._kind.assumed().rules, limits=self._kind.limits(table, settings))
        self._others = table.others(activity.all_objects)
        self._pause = settings.pause if activity.end_delay is None else activity.end_delay
        self._run_on = settings.run_on if activity.end_delay is None else 0
        self._segmented: dict[tuple[float, bool], Spans] = {}
        self._latest: dict[tuple[float, bool], Floats] = {}

    def prior(self) -> dict[Outline | None, float]:
        """Return the outlines to consider, with their probabilities."""
        # The user's own end delay and conditions are not for answers to change.
        if self.activity.end_delay is not None or self.activity.is_gated:
            return {None: 1.0}
        pauses = [(gap, False) for gap in STIRRINGS] if self._kind.still else PAUSES
        afters = {0: 1.0} if self._kind.still else AFTER
        weights = {
            Outline(*pause, before, after): BEFORE[before] * afters[after]
            for pause, before, after in product(pauses, BEFORE, afters)
        }
        in_a_place = not self._table.motion.isdisjoint(self.activity.objects)
        share = AS_VISITED if in_a_place else AS_LABELLED
        scale = (1 - share) / math.fsum(weights.values())
        return {None: share} | {key: scale * weight for key, weight in weights.items()}

    def bouts(self, outline: Outline | None) -> Spans:
        """Return every bout. With no outline, they are the pseudo-labels and what those dropped."""
        if outline is None:
            if self._kind.still:
                dropped = self._segments(0, interrupted=False)
            else:
                dropped = self._segments(self._pause, interrupted=False)
                dropped = joined(widened(dropped, 0, self._run_on))
            spans = np.concatenate((self.pseudo, dropped[~touching(self.pseudo, dropped)]))
            return spans.take(spans[:, 0].argsort(kind="stable"), axis=0)
        starts, rests = self._segments(outline.pause, interrupted=outline.interrupted).T
        if (key := (outline.pause, outline.interrupted)) not in self._latest:
            nexts = self._table.next_onsets(self._others, rests)
            self._latest[key] = np.maximum(nexts, rests + FLICKER)
        ends = np.minimum(rests + outline.after, self._latest[key])
        return joined(between(starts - outline.before, ends))

    def _segments(self, pause: float, *, interrupted: bool) -> Spans:
        if (key := (pause, interrupted)) not in self._segmented:
            if self._kind.still:
                silences = self._kind.bouts(self._table, self._rules)
                self._segmented[key] = joined(silences[lengths(silences) > MINUTE], pause)
            else:
                tolerated = frozenset[str]() if interrupted else None
                rules = replace(self._rules, delay=pause, tolerated=tolerated)
                self._segmented[key] = self._kind.bouts(self._table, rules)
        return self._segmented[key]


class OutlinePosterior:
    """A committee of outlines, weighted by how well each draws the episodes that the user gave."""

    def __init__(self, outliner: Outliner, said: Spans) -> None:
        prior = outliner.prior()
        drawn = {outline: bouts for outline in prior if len(bouts := outliner.bouts(outline))}
        self._outlines, self._bouts = list(drawn), list(drawn.values())
        self.prior = np.array([prior[outline] for outline in drawn])
        fit = np.log(_likelihood(_spread(said), self.versions(_spread(said)))).sum(axis=1)
        weights = self.prior * np.exp(fit - fit.max())
        self.probabilities: Floats = weights / weights.sum()
        self._agreement = self._agree(outliner.pseudo if len(outliner.pseudo) else self._bouts[0])
        # The likeliest outline may be an extreme, so take the one with the best expected score.
        self._best = int((self.probabilities @ self._agreement).argmax()) if len(said) else 0
        self.outline, self.bouts = self._outlines[self._best], self._bouts[self._best]

    def versions(self, spans: Spans) -> Floats:
        """Return how each outline (first axis) draws each span (second axis)."""
        if not len(spans):
            return np.zeros((len(self._bouts), 0, 2))
        return np.array([bouts[closest(bouts, spans)] for bouts in self._bouts])

    def value_of_choice(self, versions: Spans, offered: Spans) -> float:
        """Return the score to be expected from learning which offered times fit a bout best."""
        likelihood = _likelihood(offered[:, None], versions)
        scores = (likelihood / likelihood.sum(axis=0) * self.probabilities) @ self._agreement
        return float(scores.max(axis=1).sum() - scores[:, self._best].sum())

    def _agree(self, episodes: Spans) -> Floats:
        """Return each outline's score if another were the truth, for seconds and for episodes."""
        starts, ends = self.versions(_spread(episodes)).T
        shared = np.zeros((len(self._bouts),) * 2)
        for start, end in zip(starts, ends, strict=True):
            shared += (np.minimum.outer(end, end) - np.maximum.outer(start, start)).clip(0)
        seconds = (ends - starts).sum(axis=0) + 0.001
        counts = np.array([touching(episodes, bouts).sum() for bouts in self._bouts]) + 0.1
        scores: Floats = shared / np.add.outer(seconds, seconds)
        scores += np.minimum.outer(counts, counts) / np.add.outer(counts, counts)
        return scores


def dice(one: Floats, other: Floats) -> Floats:
    """Return the F1 on seconds of pairs of spans, which lie along the last axis."""
    shared = np.minimum(one[..., 1], other[..., 1]) - np.maximum(one[..., 0], other[..., 0])
    total = one[..., 1] - one[..., 0] + other[..., 1] - other[..., 0]
    scores: Floats = (2 * shared + 0.001).clip(0) / (total + 0.001)
    return scores


def closest(bouts: Spans, spans: Spans) -> Indices:
    """Return the bout that shares most with each span, or else lies nearest to it."""
    ends, starts = np.minimum.outer(spans[:, 1], bouts[:, 1]), spans[:, :1]
    found: Indices = (ends - np.maximum(starts, bouts[:, 0])).argmax(axis=1)
    return found


def evenly(count: int, most: int) -> Indices:
    """Return up to `most` of `count` places, evenly spread."""
    return np.linspace(0, count - 1, min(count, most)).astype(np.intp)


def _likelihood(said: Floats, drawn: Floats) -> Floats:
    likelihood: Floats = OUTLIERS + np.exp(SHARPNESS * (dice(said, drawn) - 1))
    return likelihood


def _spread(spans: Spans) -> Spans:
    return spans[evenly(len(spans), COMPARED)]
