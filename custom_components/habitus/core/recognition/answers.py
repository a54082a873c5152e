"""Learning from a few answers: each one relabels the unlabelled bouts that resemble it.

Bayesian logistic regression on a few features of whole bouts says which of them are episodes,
and `outlines.py` says where they begin and end. The result takes the pseudo-labels' place.
"""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from ..activity import Activity
from ..localtime import wall_times
from ..logistic import BinaryPosterior, sigmoid
from ..model import DAY, MINUTE, Correction, CorrectionKind
from ..spans import (
    NO_SPANS,
    Floats,
    Indices,
    Spans,
    joined,
    lengths,
    shared,
    spans_of,
    touching,
    widened,
)
from .kinds import kind_of
from .labels import corrected
from .lesson import Lesson
from .outlines import OutlinePosterior, Outliner, closest
from .settings import Settings
from .use_table import UseTable

type PseudoLabels = Mapping[Activity, Spans]

# The mean and the standard deviation of each feature's weight, before any answer.
PRIOR = {
    "bias": (1.6, 1.5),
    "dropped": (-1.5, 0.7),
    "frequent": (-1.0, 0.7),
    "size": (0.6, 0.9),
    "middling": (0.0, 0.7),
    "objects": (1.0, 0.8),
    "amid rarer": (-1.5, 1.0),
    "amid rival": (-0.5, 1.0),
    "bustle": (-0.7, 1.0),
    "sin": (0.0, 0.6),
    "cos": (0.0, 0.6),
}
# Log odds are divided by this, since the weights themselves are uncertain.
TEMPERATURE = 1.4
# A bout is kept if its probability is this share of the expected F1, or even.
KEPT_FROM = 0.65
# More pseudo-labels a day than this suggest that an object has other uses.
FREQUENT = 3
NEARBY = 2 * MINUTE


class Belief:
    """What the user's word so far makes of one activity's bouts, and what more would be worth."""

    def __init__(
        self,
        table: UseTable,
        activity: Activity,
        pseudo: PseudoLabels,
        corrections: Sequence[Correction],
        settings: Settings,
    ) -> None:
        """Take an activity that has bouts, as `has_bouts` says."""
        # A mistake that the user came across is no fair sample. An answer or a whole day is.
        answers = [c for c in corrections if c.asked and activity.id in c.activities]
        days, _ = corrected(
            activity.id, (c for c in corrections if c.kind is CorrectionKind.CONFIRM_DAY)
        )
        _, said = corrected(activity.id, corrections)
        # A relabelled episode has the times of what it was taken for.
        timed = [*days.tolist(), *(c.span for c in answers if c.kind is not CorrectionKind.RELABEL)]
        outliner = Outliner(table, activity, pseudo[activity], settings)
        seen = touching(outliner.bouts(None), said) & touching(joined(spans_of(timed)), said)
        self.outlines = OutlinePosterior(outliner, said[seen])
        self.bouts = bouts = self.outlines.bouts
        self._x = _features(table, activity, pseudo, bouts)
        asked = spans_of(e for c in answers for e in _stretches(c))
        asked, within = asked[touching(bouts, asked)], np.flatnonzero(touching(days, bouts))
        rows = np.concatenate((closest(bouts, asked), within))
        truths = touching(said, np.concatenate((asked, bouts[within])))
        self._weights, self._covariance = _fit(self._x[rows], truths.astype(float))
        self.probabilities = sigmoid(self._x @ self._weights / TEMPERATURE)
        self.expected_score = _best_scores(self.probabilities[None]).item()
        least = min(KEPT_FROM * self.expected_score, 0.5, 0.99 * self.probabilities.max())
        self._threshold = TEMPERATURE * math.log(least / (1 - least))
        self._kept = self.probabilities >= least if answers else touching(pseudo[activity], bouts)

    @property
    def lesson(self) -> Lesson:
        """What recognition keeps of it."""
        weights = dict(zip(PRIOR, self._weights.round(3).tolist(), strict=True))
        return Lesson(self.outlines.outline, weights, round(self._threshold, 3))

    def value_of_verdicts(self, rows: Indices) -> Floats:
        """Return the F1 to be expected from learning whether each of some bouts was an episode."""
        p, asked = self.probabilities, self.probabilities[rows, None]
        covariance = self._x[rows] @ self._covariance @ self._x.T
        variance = covariance[np.arange(len(rows)), rows, None]
        # One Newton step, as it moves the probabilities.
        slopes = covariance / (1 + variance * asked * (1 - asked)) * p * (1 - p) / TEMPERATURE
        value = np.zeros(len(rows))
        for chance, error in (asked, 1 - asked), (1 - asked, -asked):
            moved = (p + error * slopes).clip(0.01, 0.99)
            unchanged = 2 * (moved @ self._kept) / (moved.sum(axis=1) + self._kept.sum())
            value += chance[:, 0] * (_best_scores(moved) - unchanged)
        return value


def has_bouts(table: UseTable, activity: Activity, pseudo: Spans, settings: Settings) -> bool:
    """Return whether there is any use of an activity to form a belief about."""
    return bool(len(pseudo) or len(Outliner(table, activity, pseudo, settings).bouts(None)))


def lessons_of(
    table: UseTable, pseudo: PseudoLabels, corrections: Sequence[Correction], settings: Settings
) -> dict[str, Lesson]:
    """Return a lesson for each activity that the user has answered a question about."""
    answered = {key for made in corrections if made.asked for key in made.activities}
    return {
        activity.id: Belief(table, activity, pseudo, corrections, settings).lesson
        for activity, spans in pseudo.items()
        if activity.id in answered and has_bouts(table, activity, spans, settings)
    }


def relabelled(
    table: UseTable, pseudo: PseudoLabels, lessons: Mapping[str, Lesson | None], settings: Settings
) -> dict[Activity, Spans]:
    """Return the pseudo-labels as the lessons have them."""
    found = dict(pseudo)
    for activity, spans in pseudo.items():
        if lesson := lessons.get(activity.id):
            found[activity] = bouts = Outliner(table, activity, spans, settings).bouts(
                lesson.outline
            )
            if len(bouts):
                weights = np.array([lesson.weights.get(name, 0.0) for name in PRIOR])
                scores = _features(table, activity, pseudo, bouts) @ weights
                found[activity] = bouts[scores >= lesson.threshold]
    return found


def _stretches(answer: Correction) -> Spans:
    return spans_of([(e.start, e.end) for e in answer.episodes] or [answer.span])


def _fit(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """Return the most probable weights, and their covariance by Laplace's approximation."""
    mean, deviation = np.array(list(PRIOR.values())).T
    precision = deviation**-2
    weights = np.asarray(BinaryPosterior(x, y, np.ones(len(y)), mean, precision).maximise(mean))
    p = sigmoid(x @ weights)
    hessian = (x.T * np.maximum(p * (1 - p), 0.1)) @ x + np.diag(precision)
    return weights.astype(float), np.linalg.inv(hessian)


def _best_scores(probabilities: Floats) -> Floats:
    """Return, for each row, the expected F1 of keeping the best number of its likeliest bouts."""
    hits = (-np.sort(-probabilities)).cumsum(axis=1)
    scores: Floats = (2 * hits / (hits[:, -1:] + np.arange(1, hits.shape[1] + 1))).max(axis=1)
    return scores


def _features(table: UseTable, activity: Activity, pseudo: PseudoLabels, bouts: Spans) -> Floats:
    """Describe each bout (a row) against the activity's usual, in the order of `PRIOR`."""
    labelled, counts = touching(pseudo[activity], bouts), table.counts(bouts, activity.objects)
    distinct = np.count_nonzero(counts, axis=1)

    def standardised(values: Floats) -> Floats:
        usual = values[labelled] if labelled.sum() >= FREQUENT else values
        scores: Floats = ((values - np.median(usual)) / (usual.std() + 0.3)).clip(-2.5, 2)
        return scores

    def amid(others: Sequence[Activity]) -> Floats:
        theirs = joined(np.concatenate([NO_SPANS, *(pseudo[other] for other in others)]))
        return shared(theirs, bouts) / (lengths(bouts) + 1)

    seconds = lengths(bouts)
    if not kind_of(activity).still:
        busy = shared(table.held(dict.fromkeys(activity.objects, MINUTE)), bouts)
        seconds = seconds / 2 + busy + 15 * counts.sum(axis=1) + 30 * (distinct - 1)
    size = standardised(np.log(np.maximum(seconds, 0) + 30))
    rivals = [o for o in pseudo if o != activity and set(o.objects) & set(activity.objects)]
    rarer = [o for o in rivals if len(pseudo[o]) <= len(pseudo[activity])]
    around = table.counts(widened(bouts, NEARBY, NEARBY), table.others(activity.objects))
    bustle = np.log1p(np.count_nonzero(around, axis=1))
    angles = wall_times(bouts[:, 0], table.zone) * math.tau / DAY
    a_day = (labelled.sum() + 1) * DAY / table.duration
    columns = {
        "bias": 1.0,
        "dropped": ~labelled,
        "frequent": max(math.log(a_day / FREQUENT), 0),
        "size": size,
        "middling": np.exp(-(size**2)) - 0.5,
        "objects": standardised(np.log(distinct + 0.5)),
        "amid rarer": amid([other for other in rarer if other.hours or not activity.hours]),
        "amid rival": amid(rivals),
        "bustle": bustle - bustle.mean(),
        "sin": np.sin(angles) - np.sin(angles).mean(),
        "cos": np.cos(angles) - np.cos(angles).mean(),
    }
    return np.column_stack([np.broadcast_to(columns[name], len(bouts)) for name in PRIOR])
