"""The draft: what hindsight makes of unlabelled use. It teaches wherever the user has not."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..model import DAY, MINUTE, Activity, Correction
from ..spans import (
    Flags,
    Floats,
    Spans,
    between,
    following,
    joined,
    lengths,
    shared,
    spans_of,
    touching,
    typical,
    widened,
)
from .bouts import Cutter, silences
from .features import LOOKS, SHORTEST_ABSENCE, window
from .habits import BRIEF_USE, longest_pause, restless, tolerated, use_limits
from .model import FLICKER, MANY_OBJECTS, Timing
from .recording import Recording
from .target import corrected
from .tracker import rivals

# The longest pause within an episode: ordinarily, in work with many objects, and at the most.
PAUSE = 5 * MINUTE
PAUSE_WITH_MANY = 12.5 * MINUTE
LONGEST_PAUSE = 15 * MINUTE
PAUSE_SHARE = 0.3
# An activity goes on a little after its last use.
TRAIL = MINUTE
# A bout's substance is its seconds of use, plus these for each use and each distinct object.
PER_USE = 15
PER_OBJECT = 30
# The share of a full bout's substance below which it is a blip, and a size that never is one.
BLIP = 0.15
NO_BLIP = 5 * MINUTE
# Within its hours, the share of the day's and of the usual substance that a contested bout needs.
OF_THE_DAY = 0.65
OF_THE_USUAL = 0.3
# The share of bouts with several objects above which one brief use is incidental.
TOGETHER = 0.3
# The share of an activity's episodes that must have an object for it to be part of the activity.
BELONGS = 0.7
ENOUGH_BOUTS = 5


def draft(
    recording: Recording, activities: Sequence[Activity], yields_to: Mapping[str, frozenset[str]]
) -> dict[Activity, Spans]:
    """Return the likely episodes of each activity."""
    undefined = recording.others({key for activity in activities for key in activity.objects})
    contenders = {a.id: rivals(a, activities, yields_to.get(a.id, ())) for a in activities}
    alone = {
        activity.id: _absences(recording, activity)
        if activity.until_next
        else _occasions(recording, activity, bool(contenders[activity.id]), undefined)
        for activity in activities
    }
    episodes = {}
    for activity in activities:
        spans = alone[activity.id]
        for other in activities:
            if other in contenders[activity.id] or other.id in yields_to.get(activity.id, ()):
                spans = spans[~_explained(recording, activity, spans, other, alone[other.id])]
        episodes[activity] = spans
    return episodes


def taught_to_yield(
    recording: Recording,
    activity: Activity,
    drafts: Mapping[Activity, Spans],
    corrections: Sequence[Correction],
) -> frozenset[str]:
    """Return the activities such that the user mostly denies the episodes that they explain."""
    known, said = corrected(activity.id, corrections)
    spans = drafts[activity][touching(known, drafts[activity])]
    denied, found = ~touching(said, spans), set()
    for other, theirs in drafts.items():
        if other is not activity and not other.until_next:
            votes = denied[_explained(recording, activity, spans, other, theirs)]
            if votes.sum() >= 2 and votes.mean() > 0.5:
                found.add(other.id)
    return frozenset(found)


def _absences(recording: Recording, activity: Activity) -> Spans:
    """Return the long silences after the activity's objects, but those after coming back."""
    timing = Timing(use_limits(recording, activity), 0, restless(recording, activity))
    spans = silences(recording, activity, timing)
    usual = typical(lengths(spans))
    spans = spans[lengths(spans) >= np.clip(0.04 * usual, 2 * MINUTE, 20 * MINUTE)]
    if activity.hours:
        spans = joined(spans, min(LONGEST_PAUSE, 0.03 * usual))
        return spans[_greatest_of_the_day(recording, activity, spans, lengths(spans))]
    kept: list[list[float]] = []
    for start, end in spans.tolist():
        back = kept and start - kept[-1][1] < SHORTEST_ABSENCE
        if not back or end - start >= min(LOOKS[-1], kept[-1][1] - kept[-1][0]):
            kept.append([start, end])
    return spans_of(kept)


def _occasions(
    recording: Recording, activity: Activity, contested: bool, undefined: Sequence[str]
) -> Spans:
    """Return the bouts that have enough substance to be the activity."""
    limits = use_limits(recording, activity)
    if activity.end_delay is not None:
        timing = Timing(limits, activity.end_delay, None)
    else:
        held = recording.held(limits)
        pause = PAUSE_WITH_MANY if activity.hours and len(limits) >= MANY_OBJECTS else PAUSE
        usual = typical(lengths(joined(held, MINUTE)))
        pause = max(pause, min(LONGEST_PAUSE, PAUSE_SHARE * usual))
        pause = longest_pause(recording, limits, held, pause)
        timing = Timing(limits, pause, tolerated(recording, limits, held, pause))
    cutter = Cutter(recording, activity, timing)
    spans, closes = cutter.bouts(timing.delay)
    if not len(spans):
        return spans
    substance = _substance(recording, activity, spans, shared(cutter.held, spans))
    kept: Flags = np.ones(len(spans), bool)
    if activity.end_delay is None and len(spans) >= ENOUGH_BOUTS:
        kept = substance > min(BLIP * np.sort(substance)[int(0.75 * len(spans))], NO_BLIP)
    if activity.hours and contested:
        kept &= _greatest_of_the_day(recording, activity, spans, substance)
        kept &= substance >= OF_THE_USUAL * np.median(substance[kept]) if kept.any() else False
    if activity.end_delay is None:
        spans = _with_ends(recording, limits, spans, closes, undefined)
    return spans[kept]


def _substance(recording: Recording, activity: Activity, spans: Spans, busy: Floats) -> Floats:
    counts = recording.counts(spans, activity.objects)
    distinct = np.count_nonzero(counts, axis=1)
    substance: Floats = busy + PER_USE * counts.sum(axis=1) + PER_OBJECT * distinct
    if not activity.hours and len(spans) >= ENOUGH_BOUTS and np.mean(distinct > 1) >= TOGETHER:
        substance[(distinct <= 1) & (busy < BRIEF_USE / 2)] = 0
    return substance


def _greatest_of_the_day(
    recording: Recording, activity: Activity, spans: Spans, substance: Floats
) -> Flags:
    """Flag the bouts that compare with the greatest in the same day's hours."""
    opening, _ = window(activity)
    _, days = np.unique((recording.wall_clock(spans[:, 0]) - opening) // DAY, return_inverse=True)
    greatest = np.zeros(len(spans))
    np.maximum.at(greatest, days, substance)
    return substance >= OF_THE_DAY * greatest[days]


def _with_ends(
    recording: Recording,
    own: dict[str, float],
    spans: Spans,
    closes: Floats,
    undefined: Sequence[str],
) -> Spans:
    """Extend the bouts a little, or to the undefined object that habitually follows them."""
    rests = spans[:, 1]
    ends = np.minimum(closes, rests + TRAIL)
    if undefined and len(spans) >= ENOUGH_BOUTS:
        nexts = following(recording.onsets(recording.others(own)), rests)
        soon = nexts < rests + 20 * MINUTE
        for key in undefined:
            closed = soon & (following(recording.uses[key][:, 0], rests) == nexts)
            if closed.mean() >= BELONGS:
                ends[closed] = np.minimum(nexts, np.append(spans[1:, 0] - 1, np.inf))[closed]
    return between(spans[:, 0], np.maximum(ends, rests))


def _explained(
    recording: Recording, activity: Activity, spans: Spans, other: Activity, theirs: Spans
) -> Flags:
    """Flag the bouts that an episode of the other activity explains better."""
    none = np.zeros(len(spans), bool)
    if activity.hours or activity.until_next or not (len(spans) and len(theirs)):
        return none
    if set(activity.objects).isdisjoint(other.objects):
        # Stage 2 extends a definition: a tap that nearly every visit has is part of the visit.
        amid = touching(widened(theirs, -0.5, -0.5), spans[:, [0, 0]])
        if other.hours or amid.mean() < 0.5 or len(theirs) < ENOUGH_BOUTS:
            return none
        if (
            activity.end_delay is not None
            or np.median(lengths(recording.of(activity.objects))) > FLICKER
        ):
            return none
        share = recording.counts(theirs, activity.objects).any(axis=1).mean()
        return amid if share >= BELONGS and np.median(lengths(theirs)) < LONGEST_PAUSE else none
    if not other.hours:
        only_theirs = [key for key in other.objects if key not in activity.objects]
        theirs = theirs[recording.counts(theirs, only_theirs).any(axis=1)]
    only_mine = [key for key in activity.objects if key not in other.objects]
    covered = touching(theirs, spans) & (shared(theirs, spans) >= lengths(spans) / 2)
    explained: Flags = covered & ~recording.counts(spans, only_mine).any(axis=1)
    return explained
