"""A greedy search for the objects, end delay and interruptions that reproduce the labels."""

from dataclasses import replace

import numpy as np

from ...model import DAY
from ...spans import lengths, widened
from ..labels import FEWEST_EPISODES, Labels
from ..model import BoutRules, Limits
from ..uses.table import UseTable
from ..weights import HIGH_PASS, MARGIN
from .kind import Kind

# The cost of a false bout. It is under 1, as the classifier stops most.
FALSE_BOUT_COST = 0.2
# The score that another object must gain, given many episodes. Another limit needs half of it.
GAIN = 0.02
# An object may be added if this share of its uses lie in the user's episodes.
SPECIFIC = 0.25
MOST_ADDED = 4


def search_rules(table: UseTable, kind: Kind, labels: Labels) -> BoutRules:
    """Return the best rules. A fixed end delay leaves nothing to learn."""

    def best(limits: Limits, cost: float = FALSE_BOUT_COST) -> tuple[float, BoutRules]:
        trials = kind.trials(table, labels, limits)
        scored = ((labels.score(spans, cost) - penalty, rules) for rules, spans, penalty in trials)
        return max(scored, key=lambda pair: pair[0])

    limits = kind.limits(table)
    if kind.activity.end_delay is not None or not labels.count:
        return replace(kind.assumed().rules, limits=limits)
    score, rules = best(limits)
    if len(labels.volunteered) < FEWEST_EPISODES:
        return rules
    gain = GAIN + 0.2 / len(labels.volunteered)
    for limit in kind.trial_limits:
        if (trial := best(dict.fromkeys(limits, limit)))[0] > score + gain / 2:
            score, rules = trial
    # A new object's false bouts cost less still, as the classifier can tell them by that object.
    limits, cost = rules.limits, FALSE_BOUT_COST / 4
    candidates = _candidates(table, labels, limits)
    score = best(limits, cost)[0] if candidates else score
    for key in candidates:
        if (trial := best(limits | {key: kind.added_limit}, cost))[0] > score + gain:
            score, limits = trial[0], trial[1].limits
    return rules if limits == rules.limits else best(limits)[1]


def _candidates(table: UseTable, labels: Labels, own: Limits) -> list[str]:
    """Return the other objects that most of the user's episodes have (equation 2)."""
    others = table.others(own)
    counts = table.counts(widened(labels.volunteered, MARGIN, MARGIN), others)
    watched = lengths(labels.known).sum()
    if labels.taught < 1:
        watched = len(np.unique(labels.known // DAY)) * DAY
    overall = np.array([len(table.uses[key]) for key in others]) * watched / table.duration
    shares = (counts > 0).mean(axis=0) * (counts.sum(axis=0) >= SPECIFIC * overall)
    order = np.argsort(-shares, kind="stable")[:MOST_ADDED]
    return [others[index] for index in order if shares[index] >= HIGH_PASS]
