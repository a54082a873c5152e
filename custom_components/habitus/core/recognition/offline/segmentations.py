"""Where episodes begin and end: a committee of segmentations, scored on the user's episodes."""

import math
from dataclasses import replace
from itertools import product

import numpy as np

from ...activity import Activity
from ...model import HOUR, MINUTE
from ...spans import Floats, Spans, between, closest, dice, joined, lengths
from ..labels import Labels
from ..model import FLICKER, BoutRules, Edges, Segmentation
from ..segmentation.kind import Kind
from ..segmentation.kinds import kind_of
from ..uses.table import UseTable

# The longest pause within an episode, and the other objects that may be used in it: all or none.
PAUSES = (
    *((minutes * MINUTE, None) for minutes in (1, 3, 7, 15, 30)),
    *((minutes * MINUTE, frozenset[str]()) for minutes in (7, 60)),
)
# Each with its prior weight.
BEFORE = {0: 1.0, 60: 0.7, 120: 0.5, 300: 0.2}
AFTER = {FLICKER: 1.0, 60: 0.8, 120: 0.4, 300: 0.25, 600: 0.2, HOUR: 0.2}
# The stirrings that may lie between two silences of one episode.
STIRRINGS = (0, 3 * MINUTE, 7 * MINUTE, 15 * MINUTE)
# The prior probability that the bouts are drawn rightly already. Visits to a place end when
# someone is seen to leave, so there is less to guess.
AS_DRAWN, AS_VISITED = 0.15, 0.8
# How fast a member's log likelihood falls with its F1 on one of the user's episodes.
SHARPNESS = 8.0
# The likelihood of a miss, where a match has 1. Any one episode may be unlike the others.
OUTLIERS = 0.03
# Members are compared on at most this many bouts.
COMPARED = 16
# The cost of a false bout. It is well under 1, as the classifier rejects most.
FALSE_BOUT_COST = 0.1


class Segments:
    """An activity's uses as some rules cut them, to be given any edges."""

    def __init__(self, table: UseTable, kind: Kind, rules: BoutRules) -> None:
        spans = kind.bouts(table, rules)
        self._spans = spans[lengths(spans) > MINUTE] if kind.still else spans
        rests = self._spans[:, 1]
        others = table.next_onsets(table.others(rules.limits), rests)
        self._latest = np.maximum(others, rests + FLICKER)

    def with_edges(self, edges: Edges) -> Spans:
        """Return the bouts."""
        ends = np.minimum(self._spans[:, 1] + edges.after, self._latest)
        return joined(between(self._spans[:, 0] - edges.before, ends), edges.gap)


class Committee:
    """The segmentations that an activity may have. None leaves its bouts as they are `drawn`."""

    def __init__(
        self, table: UseTable, activity: Activity, drawn: Spans, learned: BoutRules | None = None
    ) -> None:
        """Take the rules that corrections have taught, if they have."""
        kind, members = kind_of(activity), list[tuple[Segmentation | None, Spans, float]]()
        gaps, afters = (STIRRINGS, {0: 1.0}) if kind.still else ((0,), AFTER)
        for rules in _rules_to_try(table, kind, learned):
            segments = Segments(table, kind, rules)
            for before, after, gap in product(BEFORE, afters, gaps):
                edges, weight = Edges(before, after, gap), BEFORE[before] * afters[after]
                members.append((Segmentation(rules, edges), segments.with_edges(edges), weight))
        share = AS_DRAWN if table.motion.isdisjoint(activity.objects) else AS_VISITED
        others = math.fsum(weight for _, _, weight in members) or 1.0
        members.insert(0, (None, drawn, others * share / (1 - share)))
        self.members = [(member, bouts) for member, bouts, _ in members if len(bouts)]
        self.prior = np.array([weight for _, bouts, weight in members if len(bouts)])

    def versions(self, spans: Spans) -> Floats:
        """Return how each member (first axis) draws each span (second axis)."""
        return np.array([bouts[closest(bouts, spans)] for _, bouts in self.members])

    def best_expected(self, episodes: Spans) -> Segmentation | None:
        """Return the member with the best expected F1, given a few of the user's episodes."""
        likelihoods = OUTLIERS + np.exp(SHARPNESS * (dice(episodes, self.versions(episodes)) - 1))
        posterior = self.prior * (likelihoods / likelihoods.max(axis=0)).prod(axis=1)
        # The likeliest may be an extreme, so each is scored as if any other were the truth.
        drawn = self.members[0][1]
        versions = self.versions(drawn[:: len(drawn) // COMPARED + 1])
        scores = dice(versions[:, None], versions).mean(axis=2) @ posterior
        return self.members[int(scores.argmax()) if len(episodes) else 0][0]

    def best_scoring(self, labels: Labels) -> Segmentation | None:
        """Return the member that best reproduces whole days."""
        return max(self.members, key=lambda member: labels.score(member[1], FALSE_BOUT_COST))[0]


def _rules_to_try(table: UseTable, kind: Kind, learned: BoutRules | None) -> list[BoutRules]:
    # The user's own end delay is not for learning to change, nor what conditions cut for answers.
    if kind.activity.end_delay is not None or (kind.activity.is_gated and not learned):
        return []
    base = replace(kind.assumed().rules, limits=learned.limits if learned else kind.limits(table))
    paused = [replace(base, delay=delay, tolerated=others) for delay, others in PAUSES]
    return [*([base] if kind.still else paused), *([learned] if learned else [])]
