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
from ..model import DAY, MINUTE, NEVER, Correction, CorrectionKind
from ..spans import (
    NO_SPANS,
    Flags,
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
# A bout is kept if its probability is this share of the expected F1, or one half.
KEPT_FROM = 0.65
# More pseudo-labels a day than this suggest that an object has other uses.
FREQUENT = 3
NEARBY = 2 * MINUTE
# An answer also stands for the bouts that are clearer cases by up to these log odds.
REACH = 1.5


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
        self._labelled = touching(pseudo[activity], bouts)
        self._denied, self._found = np.zeros((2, len(bouts)), bool)
        self._denied[rows[~truths]] = True
        self._found[rows[truths & ~self._labelled[rows]]] = True
        self._odds = self._x @ self._weights
        self.probabilities = sigmoid(self._odds / TEMPERATURE)
        self.expected_score = _best_scores(self.probabilities[None]).item()

    @property
    def lesson(self) -> Lesson:
        """What recognition keeps of it."""
        weights = dict(zip(PRIOR, self._weights.round(3).tolist(), strict=True))
        keep_from, add_from = _thresholds(self._odds[None], self._denied, self._found)
        return Lesson(
            self.outlines.outline, weights, round(keep_from.item(), 3), round(add_from.item(), 3)
        )

    def value_of_verdicts(self, rows: Indices) -> Floats:
        """Return the F1 to be expected from learning whether each of some bouts was an episode."""
        asked, labelled = self.probabilities[rows, None], self._labelled
        covariance = self._x[rows] @ self._covariance @ self._x.T
        variance = covariance[np.arange(len(rows)), rows, None]
        # One Newton step for each answer.
        slopes = covariance / (1 + variance * asked * (1 - asked))
        own = rows[:, None] == np.arange(len(labelled))

        def kept(odds: Floats, denied: Flags, found: Flags) -> Flags:
            return odds >= np.where(labelled, *_thresholds(odds, denied, found))

        before, value = kept(self._odds[None], self._denied, self._found), np.zeros(len(rows))
        for truth, chance, denied, found in (
            (1, asked, self._denied, self._found | own & ~labelled),
            (0, 1 - asked, self._denied | own, self._found),
        ):
            odds = self._odds + (truth - asked) * slopes
            moved, after = sigmoid(odds / TEMPERATURE), kept(odds, denied, found)
            value += chance[:, 0] * (_scores(moved, after) - _scores(moved, before)).clip(0)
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
            outliner = Outliner(table, activity, spans, settings)
            found[activity] = bouts = outliner.bouts(lesson.outline)
            if len(bouts):
                weights = np.array([lesson.weights.get(name, 0.0) for name in PRIOR])
                scores = _features(table, activity, pseudo, bouts) @ weights
                least = np.where(touching(spans, bouts), lesson.keep_from, lesson.add_from)
                found[activity] = bouts[scores >= least]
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


def _thresholds(odds: Floats, denied: Flags, found: Flags) -> tuple[Floats, Floats]:
    """Return, in columns, the log odds from which each row's bouts are kept, and are added.

    A pseudo-label is overruled only by an answer about a bout that is nearly as clear a case.
    """
    probabilities = sigmoid(odds / TEMPERATURE)
    least = np.minimum(KEPT_FROM * _best_scores(probabilities), 0.99 * probabilities.max(axis=1))
    least = least.clip(0.01, 0.5)[:, None]
    best = TEMPERATURE * np.log(least / (1 - least))
    likeliest_denied = np.where(denied, odds, -NEVER).max(axis=1, keepdims=True)
    least_likely_found = np.where(found, odds, NEVER).min(axis=1, keepdims=True)
    return np.minimum(best, likeliest_denied + REACH), np.maximum(best, least_likely_found - REACH)


def _scores(probabilities: Floats, kept: Flags) -> Floats:
    """Return, for each row, the expected F1 of keeping these bouts."""
    scores: Floats = 2 * (probabilities * kept).sum(axis=1) / (probabilities + kept).sum(axis=1)
    return scores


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
    own = set(activity.objects)
    rivals = [o for o in pseudo if not own.isdisjoint(o.objects) and o != activity]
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
