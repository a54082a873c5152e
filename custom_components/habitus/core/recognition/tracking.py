"""Trees that say from moment to moment whether an activity is going on, learned from whole days.

They read what the rules and the classifier found, and are kept only if they do better.
"""

import math
from collections.abc import Iterable, Mapping
from heapq import nlargest
from itertools import product

import numpy as np

from ..activity import Activity
from ..model import DAY, HOUR, MINUTE, NEVER
from ..spans import (
    NO_SPANS,
    Flags,
    Floats,
    Spans,
    first_outside,
    joined,
    lengths,
    shared,
    spans_of,
    touching,
    widened,
    without,
)
from .labels import Labels
from .model import Profile, Terms, Trees
from .reasons import tree_terms
from .recency import Recencies
from .trees import ExtraTrees
from .use_table import UseTable

TREES = 30
# Each tree is kept from the days of one fold, on which it is then scored.
FOLDS = 5
FEWEST_DAYS, FEWEST_EPISODES = 3, 5
# Only a correction this long says that the activity did not happen between its episodes.
WHOLE_DAY = 20 * HOUR
# This bounds the time that training and each event take.
MOST_TRACKED = 16
OTHER_OBJECTS = 8
# A forest is fitted to a sample of this many rows, and none to objects that chatter beyond that.
SAMPLE, MOST_ROWS = 4000, 50_000
# The probabilities to try for starting an episode, and for keeping it going.
ON_AT, OFF_BELOW = (0.5, 0.65, 0.8), (0.15, 0.3, 0.45)
# The score that the trees must gain on held-out days, over the root of the episodes.
PENALTY = 0.05
# In the log, episodes this close together are one.
SEAM = 30


class Tracking:
    """One activity's bouts and what the other rules found in them, live or with hindsight."""

    def __init__(
        self, table: UseTable, profile: Profile, bouts: Spans, found: Spans, *, ahead: bool
    ) -> None:
        self._table, self._profile, self._ahead = table, profile, ahead
        self._bouts, self._found = bouts, found

    def fitted(self, labels: Labels, baseline: Spans) -> Trees | None:
        """Return trees if they beat the `baseline` episodes on days that they did not see."""
        days, said = _confirmed(labels)
        own, others = tuple(self._profile.rules.limits), self._telling(days, said)
        recencies = Recencies(self._table, own, others, self._bouts, self._found)
        stretches = recencies.stretches(days, ahead=self._ahead)
        y = 2 * shared(said, stretches) > lengths(stretches)
        if len(stretches) > MOST_ROWS or y.all() or not y.any():
            return None
        x = recencies.features(stretches[:, 0], ahead=self._ahead)
        # Seconds count towards the score, but so do the brief stretches in which an episode starts.
        weights = np.sqrt(np.minimum(lengths(stretches), HOUR))
        weights[y] *= math.sqrt(np.clip(weights[~y].sum() / weights[y].sum(), 1, 20))
        folds = np.unique(stretches[:, 0] // DAY, return_inverse=True)[1] % FOLDS
        held_out = folds == np.arange(TREES)[:, None] % FOLDS
        sampled = np.random.default_rng(0).random(held_out.shape) < SAMPLE / len(x)
        forest = ExtraTrees().fit(x, y, weights, sampled & ~held_out)
        unseen = (forest.votes(x) * held_out.T).sum(axis=1) / held_out.sum(axis=0)
        truth = Labels(NO_SPANS, 1, days, said)
        trials = [Trees(own, others, forest, *levels) for levels in product(ON_AT, OFF_BELOW)]
        scores = [truth.score(self._episodes(trial, stretches, unseen)) for trial in trials]
        gain = max(scores) - truth.score(_clipped(joined(baseline), days))
        return trials[np.argmax(scores)] if gain > PENALTY / math.sqrt(len(said)) else None

    def episodes(self, trees: Trees) -> tuple[Spans, list[Terms]]:
        """Return the episodes that the trees find, and what counted where they were surest."""
        recencies = Recencies(self._table, trees.own, trees.others, self._bouts, self._found)
        stretches = recencies.stretches(spans_of([(-NEVER, self._table.now)]), ahead=self._ahead)
        x = recencies.features(stretches[:, 0], ahead=self._ahead)
        probabilities = trees.forest.votes(x).mean(axis=1)
        episodes = self._episodes(trees, stretches, probabilities)
        bounds = stretches[:, 0].searchsorted(episodes).tolist()
        surest = (x[first + probabilities[first:last].argmax()] for first, last in bounds)
        return episodes, [tree_terms(trees, row.tolist()) for row in surest]

    def _episodes(self, trees: Trees, stretches: Spans, probabilities: Floats) -> Spans:
        """Turn on where the trees are sure and a start is allowed, and off where they doubt."""
        moments = stretches[:, 0]
        starts: Flags = probabilities >= trees.on_at
        starts &= first_outside(self._table.barred(self._profile.definition), moments) == moments
        if not self._ahead:
            starts &= first_outside(self._bouts, moments) > moments
        turns = starts | (probabilities < trees.off_below)
        turns[1:] |= moments[1:] > stretches[:-1, 1]
        latest = np.maximum.accumulate(np.where(turns, np.arange(len(turns)), 0))
        episodes = joined(stretches[starts[latest]], self._ahead * SEAM)
        return episodes[touching(self._bouts, episodes)]

    def _telling(self, days: Spans, said: Spans) -> tuple[str, ...]:
        """Return the other objects that are most particular to the episodes and their edges."""
        table = self._table
        others = table.others(self._profile.rules.limits, context=True)
        near = table.counts(widened(said, MINUTE, MINUTE), others)
        worth = (
            (near > 0).mean(axis=0)
            * near.sum(axis=0)
            / (table.counts(days, others).sum(axis=0) + 1)
        )
        return tuple(others[index] for index in np.argsort(-worth, kind="stable")[:OTHER_OBJECTS])


def _confirmed(labels: Labels) -> tuple[Spans, Spans]:
    """Return the whole days that the user has ruled on, and their episodes."""
    days = labels.known[lengths(labels.known) >= WHOLE_DAY]
    return days, _clipped(labels.said, days)


def worth_tracking(activities: Iterable[Activity], labels: Mapping[str, Labels]) -> list[str]:
    """Return the activities with the most to learn from. A fixed end delay leaves trees no say."""
    counts = {}
    for key in (activity.id for activity in activities if activity.end_delay is None):
        days, said = _confirmed(labels[key])
        if len(said) >= FEWEST_EPISODES and lengths(days).sum() >= FEWEST_DAYS * WHOLE_DAY:
            counts[key] = len(said)
    return nlargest(MOST_TRACKED, counts, key=counts.__getitem__)


def _clipped(spans: Spans, periods: Spans) -> Spans:
    return without(spans, without(spans, periods))
