"""RF-ARP's third experiment (section 4.3): predict each labelled activity from those before."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import tzinfo
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..activity import Activity
from ..history import History, Snapshot
from ..history.corrections import confirmed_period
from ..model import NEVER, Episode, Interval, Span
from ..prediction.cases import Cases, gather
from ..prediction.context import REMEMBERED, Moments, Numbers, visits_of
from ..prediction.learning import PredictionModel, train_prediction, weighed
from ..prediction.lstm import fit_lstm
from ..prediction.mixture import mix
from ..prediction.numerics import Array
from ..prediction.reconstruction import reconstruct
from ..prediction.sequences import one_hot_steps

TRAINING_SHARE = 0.7
FEWEST_VISITS = 20


class PredictionScore(NamedTuple):
    """One method's accuracy in percent, averaged over the seeds."""

    method: str
    top1: float
    top2: float
    # The standard error over the cases, and the standard deviation over the seeds.
    top2_error: float
    top2_spread: float
    cases: int


def evaluate_prediction(
    labels: Sequence[Interval],
    uses: Sequence[Interval],
    zone: tzinfo,
    seeds: int = 5,
    activities: Sequence[Activity] = (),
) -> list[PredictionScore]:
    """Train on the first 70% of the visits, and predict each of the rest as the one before ends.

    No label is deleted. A label that is not among `activities` is taken to have no objects.
    """
    visits = visits_of(labels)
    if len(visits) < FEWEST_VISITS:
        raise ValueError(f"prediction needs {FEWEST_VISITS} labels or more, repeats apart")
    defined = {activity.id: activity for activity in activities}
    keys = sorted({label.key for label in labels})
    definitions = tuple(defined.get(key) or Activity(key, ()) for key in keys)
    split = int(TRAINING_SHARE * len(visits))
    whole = _snapshot(labels, uses, definitions, zone, max(visit.end for visit in visits))
    early = _snapshot(labels, uses, definitions, zone, visits[split].start)
    if (experience := gather(early)) is None:
        raise ValueError("prediction needs its labels to lie closer together in time")
    times = [min(before.end, visit.start) for before, visit in pairwise(visits[split - 1 :])]
    log = whole.history.log.between(-NEVER, NEVER)
    moments = reconstruct(whole, log, experience.vocabulary, times).moments
    came = np.array([keys.index(visit.key) for visit in visits[split:]])
    ranks = defaultdict(list)
    for seed in range(seeds):
        for method, forecast in _forecasts(early, experience.cases, moments, seed):
            order = np.argsort(-forecast, axis=1, kind="stable")
            ranks[method].append((order == came[:, None]).argmax(1))
    return [_score(method, np.array(found)) for method, found in ranks.items()]


def _snapshot(
    labels: Sequence[Interval],
    uses: Sequence[Interval],
    activities: tuple[Activity, ...],
    zone: tzinfo,
    now: float,
) -> Snapshot:
    """Return the home as it would be had the user confirmed every label up to `now`."""
    history = History()
    for key, start, end in uses:
        if start < now:
            history.uses.add(key, start, min(end, now))
    since, keys = min(label.start for label in labels), [activity.id for activity in activities]
    episodes = [Episode(*label) for label in labels]
    history.log.corrections = (confirmed_period("labels", Span(since, now), keys, episodes),)
    return Snapshot(now, since, zone, activities, history)


def _forecasts(
    early: Snapshot, cases: Cases, moments: Moments, seed: int
) -> Iterator[tuple[str, Array]]:
    count = len(early.activities)
    yield "Naive Bayes", _naive_bayes(cases.where(~cases.in_gap), moments, count)
    weights, _ = weighed(cases)
    outcomes = np.eye(count)[cases.activity] * weights[:, None]
    for steps in range(1, REMEMBERED + 1):
        known, asked = (
            one_hot_steps(m.visits[:, -steps:], count + 1) for m in (cases.moments, moments)
        )
        name = "LSTM, 1 step" if steps == 1 else f"LSTM, {steps} steps"
        yield name, fit_lstm(known, outcomes, count + 1, seed).probabilities(asked)
    learned = train_prediction(early, PredictionModel(), seed).learned
    if learned and learned.experts.sequences:
        scores = learned.experts.time_aware.scores(moments)
        sequences = learned.experts.sequences.chances(moments)
        yield "LSTMs with time and objects", sequences
        yield "Time-aware", scores
        yield "Mixture", mix(scores, sequences, *learned.record.choice())


def _naive_bayes(cases: Cases, moments: Moments, activities: int) -> Array:
    """Return P(next) P(current | next), the paper's baseline, with Laplace's smoothing."""
    counts = np.ones((activities + 1, activities))
    np.add.at(counts, (cases.moments.visits[:, -1], cases.activity), 1)
    prior = np.bincount(cases.activity, minlength=activities) + 1
    joint: Array = (counts / counts.sum(0) * prior)[moments.visits[:, -1]]
    return joint


def _score(method: str, ranks: Numbers) -> PredictionScore:
    """`ranks` holds, for each seed and case, how many activities were put before the right one."""
    top2, cases = 100.0 * (ranks < 2), ranks.shape[1]
    error = float(top2.mean(0).std(ddof=1) / np.sqrt(cases))
    top1 = 100 * float((ranks == 0).mean())
    return PredictionScore(
        method, top1, float(top2.mean()), error, float(top2.mean(1).std()), cases
    )
