"""Choosing the objects, end delay and interruptions that reproduce an activity's target."""

import math
from dataclasses import replace
from functools import partial
from itertools import compress
from typing import NamedTuple

import numpy as np

from ..model import DAY, MINUTE, NEVER, Activity
from ..spans import between, joined, lengths, touching, widened
from .bouts import Cutter, silences
from .draft import PAUSE_WITH_MANY
from .habits import BRIEF_USE, longest_pause, use_limits
from .model import Profile, Timing
from .recording import Recording
from .target import Target
from .weights import FEWEST_EPISODES, HIGH_PASS, MARGIN

DELAYS = (5, 15, 30, 60, 120, 180, 300, 450, 600, 900, 1500, 2700, 5400)
LINGERINGS = (0, 180, 420, 900)
# The gate will stop most false bouts, so here they cost only a part.
MISS_COST = 0.2
# A new object brings many false bouts, but the gate can tell them by that object.
BOLD_MISS_COST = 0.05
# The score that a delay must gain for each e-fold step from the assumed one, given four episodes.
CAUTION = 0.015
# The score that another object or limit must gain.
GAIN = 0.02
# An object interrupts if it comes after the episodes this many times more often than within them.
AFTER_TO_WITHIN = 4
# An object may be added if this share of its uses lie in the user's episodes.
SPECIFIC = 0.25
MOST_ADDED = 4


class _Trial(NamedTuple):
    score: float
    timing: Timing


def learn_timing(recording: Recording, activity: Activity, target: Target) -> Timing:
    """Return the best timing. A fixed end delay leaves nothing to learn."""
    limits = use_limits(recording, activity)
    if activity.end_delay is not None or not len(target.episodes):
        return replace(Profile.assumed(activity).timing, limits=limits)
    attempt = partial(
        _try_silences if activity.until_next else _try_delays, recording, activity, target
    )
    best = attempt(limits, MISS_COST)
    if len(target.said) < FEWEST_EPISODES:
        return best.timing
    gain = GAIN + 0.2 / len(target.said)
    for limit in () if activity.until_next else (30, 5 * MINUTE, NEVER):
        trial = attempt(dict.fromkeys(limits, limit), MISS_COST)
        best = trial if trial.score > best.score + gain / 2 else best
    bold = plain = attempt(best.timing.limits, BOLD_MISS_COST)
    for key in _candidates(recording, target, limits):
        added = {key: 0.0 if activity.until_next else BRIEF_USE}
        trial = attempt(bold.timing.limits | added, BOLD_MISS_COST)
        bold = trial if trial.score > bold.score + gain else bold
    return (best if bold is plain else attempt(bold.timing.limits, MISS_COST)).timing


def _candidates(recording: Recording, target: Target, own: dict[str, float]) -> list[str]:
    """Return the other objects that most of the user's episodes have (equation 2)."""
    others = recording.others(own)
    counts = recording.counts(widened(target.said, MARGIN, MARGIN), others)
    days = (
        len(np.unique(target.known // DAY))
        if target.taught < 1
        else lengths(target.known).sum() / DAY
    )
    overall = (
        np.array([len(recording.uses[key]) for key in others]) * days * DAY / recording.duration
    )
    shares = (counts > 0).mean(axis=0) * (counts.sum(axis=0) >= SPECIFIC * overall)
    order = np.argsort(-shares, kind="stable")[:MOST_ADDED]
    return [others[index] for index in order if shares[index] >= HIGH_PASS]


def _try_delays(
    recording: Recording,
    activity: Activity,
    target: Target,
    limits: dict[str, float],
    miss_cost: float,
) -> _Trial:
    assumed = Profile.assumed(activity).timing.delay
    own = {key: limits[key] for key in activity.objects}
    longest = 2 * longest_pause(recording, own, recording.held(own), PAUSE_WITH_MANY)
    delays = [delay for delay in DELAYS if delay <= longest]
    doubt = CAUTION * abs(np.log(np.array(delays) / assumed)) / (target.count / 5 + 0.2)
    trials = []
    for tolerated in _tolerated(recording, target, limits), None:
        timing = Timing(limits, assumed, tolerated)
        cutter = Cutter(recording, activity, timing)
        found = (between(spans[:, 0], closes) for spans, closes in map(cutter.bouts, delays))
        scores = [target.score(spans, miss_cost) for spans in found]
        # A lucky delay between two poor ones is no better than its neighbours.
        smooth = np.convolve([scores[0], *scores, scores[-1]], (0.25, 0.5, 0.25), "valid") - doubt
        score = smooth.max() - (0.005 if tolerated is None else 0)
        trials.append(_Trial(score, replace(timing, delay=delays[smooth.argmax()])))
    return max(trials, key=lambda trial: trial.score)


def _tolerated(recording: Recording, target: Target, own: dict[str, float]) -> frozenset[str]:
    """Return the other objects that are used in the pauses of episodes, not just after them."""
    held, (starts, ends) = recording.held(own), target.episodes.T
    slack = np.minimum(MARGIN, 0.2 * (ends - starts))
    marks = np.array([starts + 2 * slack, ends - slack, ends + 5 * MINUTE])
    found = set()
    for key in recording.others(own):
        uses = recording.uses[key]
        onsets = uses[~touching(held, uses[:, [0, 0]]), 0]
        within, after = (np.diff(onsets.searchsorted(marks), axis=0) > 0) @ target.weights
        if AFTER_TO_WITHIN * within > after:
            found.add(key)
    return frozenset(found)


def _try_silences(
    recording: Recording,
    activity: Activity,
    target: Target,
    limits: dict[str, float],
    miss_cost: float,
) -> _Trial:
    others = recording.others(limits)
    within = target.weights @ (
        recording.counts(widened(target.episodes, -MINUTE, -MINUTE), others) > 0
    )
    usual = (frozenset(compress(others, within > share * target.count)) for share in (1, 0.4, 0.1))
    # Coming home ends an absence at once, unless the user has shown otherwise.
    lingers = activity.hours or len(target.said) >= FEWEST_EPISODES
    trials = []
    for tolerated in dict.fromkeys(usual):
        timing = Timing(limits, 0, tolerated)
        spans = silences(recording, activity, timing)
        spans = spans[lengths(spans) > MINUTE]
        for delay in LINGERINGS if lingers else (0,):
            score = target.score(joined(widened(spans, -MINUTE, delay)), miss_cost)
            doubt = CAUTION * math.sqrt(delay / 300) + GAIN * bool(tolerated)
            trials.append(_Trial(score - doubt, replace(timing, delay=delay)))
    return max(trials, key=lambda trial: trial.score)
