"""An ordinary activity, which goes on while its objects are used."""

import math
from dataclasses import replace
from typing import override

import numpy as np

from ...localtime import opening_and_length, wall_times
from ...model import DAY, MINUTE, NEVER
from ...spans import Flags, Floats, Spans, between, shared, typical
from ..bouts import Bouts, Step
from ..labels import FEWEST_EPISODES, Labels
from ..model import BoutRules, Classifier, Limits, Profile
from ..uses import patterns
from ..uses.places import Silences
from ..uses.table import UseTable
from .arrays import ArraySegmenter
from .kind import Kind, Trials

# It starts at once, unless a rival explains the use better.
PRIOR = Classifier({"bias": 2.0, "claimed": -3.0, "outdone": -3.0, "early": -3.0})
DELAYS = (5, 15, 30, 60, 120, 180, 300, 450, 600, 900, 1500, 2700, 5400)
# The score that a delay must gain for each e-fold step from the assumed one, over the episodes.
DELAY_PENALTY = 0.075
# Work that takes many objects, such as a meal, has longer pauses.
MANY_OBJECTS = 3
PAUSE, LONG_PAUSE = 5 * MINUTE, 12.5 * MINUTE
# A touch stands for an activity that took this much longer.
RUN_ON = MINUTE
# The share of the day's greatest bout that another in the same hours needs to be a meal.
MAIN_SHARE = 0.65
# A bout's size is its seconds of use, plus these for each use and twice for each distinct object.
SIZE_OF_A_USE = 15
# The share of a full bout's size below which one is minor.
MINOR = 0.15
NEVER_MINOR = 5 * MINUTE
ENOUGH_BOUTS = 5
VISIT_DELAYS = (0, 15, 30, 60, 120, 300)
# Someone who is back in a place this soon has only fetched something.
ERRAND = MINUTE
# A motion sensor that holds for no longer than this sees every movement.
QUICK_HOLD = 30


class Ordinary(Kind):
    """A bout closes an end delay after its last use, or when another object interrupts."""

    added_limit = MINUTE
    trial_limits = (30, 5 * MINUTE, NEVER)

    @override
    def assumed(self) -> Profile:
        activity, delay = self.activity, self.activity.end_delay
        if delay is None:
            delay = 3 * MINUTE if len(activity.objects) >= MANY_OBJECTS else MINUTE
        limits = dict.fromkeys(activity.objects + activity.sustaining, NEVER)
        return Profile(activity, BoutRules(limits, delay, None), PRIOR)

    @override
    def limits(self, table: UseTable) -> Limits:
        learns = self.activity.end_delay is None and not self._is_timed(table)
        found = patterns.left_on_limits(table, self.activity) if learns else {}
        return super().limits(table) | found

    @override
    def bouts(self, table: UseTable, rules: BoutRules) -> Spans:
        return ArraySegmenter(table, self.activity, rules).bouts(rules)[0]

    @override
    def trials(self, table: UseTable, labels: Labels, limits: Limits) -> Trials:
        if self._is_timed(table):
            exact = BoutRules(limits, 0, None)
            yield exact, self.bouts(table, exact), 0
            if len(labels.volunteered) < FEWEST_EPISODES:
                return
        if visits := self._visit_rules(table, limits):
            yield from self._with_delays(table, visits, dict.fromkeys(VISIT_DELAYS, 0.0))
        usual, cost = self.assumed().rules.delay, DELAY_PENALTY / (labels.count + 1)
        own = {key: limits[key] for key in self.activity.objects}
        longest = 2 * patterns.longest_pause(table, own, LONG_PAUSE)
        is_crowded = patterns.resumed_after(table, own, LONG_PAUSE) is None
        tolerated = None if is_crowded else patterns.used_in_pauses(table, labels, limits)
        penalties = {d: cost * abs(math.log(d / usual)) for d in DELAYS if d <= longest}
        yield from self._with_delays(table, BoutRules(limits, 0, tolerated), penalties)

    @override
    def candidates(self, table: UseTable, *, contested: bool) -> Bouts:
        activity, limits = self.activity, self.limits(table)
        if self._is_timed(table):
            return Bouts.of(self.bouts(table, BoutRules(limits, 0, None)))
        if (visits := self._visit_rules(table, limits)) and visits.place:
            spans, sizes = self._visits_and_sizes(table, visits, visits.place.hold)
            full = typical(sizes)
        else:
            spans, sizes = self._spans_and_sizes(table, limits)
            is_known = activity.end_delay is None and len(spans) >= ENOUGH_BOUTS
            full = np.sort(sizes)[int(0.75 * len(spans))] if is_known else -NEVER
        brief = sizes <= min(MINOR * full, NEVER_MINOR)
        # Where all are alike, as under a fixed hold, none is too brief.
        bouts = Bouts.of(spans).rejecting(brief & ~brief.all(), Step.TOO_BRIEF)
        if activity.hours and contested and len(spans):
            return bouts.rejecting(~self._main_bouts(table, spans, sizes), Step.MINOR)
        return bouts

    def _with_delays(self, table: UseTable, base: BoutRules, penalties: dict[int, float]) -> Trials:
        segmenter = ArraySegmenter(table, self.activity, base)
        for delay, penalty in penalties.items():
            spans, closes = segmenter.bouts(rules := replace(base, delay=delay))
            yield rules, between(spans[:, 0], closes), penalty

    def _visit_rules(self, table: UseTable, limits: Limits) -> BoutRules | None:
        """Return the rules of its place, if a motion sensor starts it and its end delay is free."""
        if self.activity.end_delay is not None or table.motion.isdisjoint(self.activity.objects):
            return None
        silences = Silences(table, limits)
        return silences.rules(silences.place())

    def _visits_and_sizes(
        self, table: UseTable, rules: BoutRules, hold: float
    ) -> tuple[Spans, Floats]:
        """Return each visit up to its last movement, and the seconds of it spent in the place."""
        segmenter = ArraySegmenter(table, self.activity, rules)
        # A sensor is blind for much of its hold, so no visit is known to be shorter than that.
        blind = max(0, hold - QUICK_HOLD) / 2

        def until_last_seen(delay: float) -> Spans:
            starts, rests = segmenter.bouts(replace(rules, delay=delay))[0].T
            return between(starts, np.maximum(starts + blind, rests - hold))

        visits = until_last_seen(max(0, ERRAND - hold))
        return visits, shared(until_last_seen(0), visits)

    def _spans_and_sizes(self, table: UseTable, limits: Limits) -> tuple[Spans, Floats]:
        rules = self._unlabelled_rules(table, limits)
        segmenter = ArraySegmenter(table, self.activity, rules)
        spans, closes = segmenter.bouts(rules)
        sizes = self._sizes(table, spans, shared(segmenter.held, spans))
        if self.activity.end_delay is not None:
            return spans, sizes
        ends = np.minimum(closes, spans[:, 1] + RUN_ON)
        if len(spans) >= ENOUGH_BOUTS:
            ends = patterns.closing_uses(table, limits, spans, ends)
        return between(spans[:, 0], ends), sizes

    def _is_timed(self, table: UseTable) -> bool:
        """Return whether its episodes are its one object's uses, as of an appliance's cycle."""
        first, *others = self.activity.all_objects
        return first in table.timed and not others and self.activity.end_delay is None

    def _unlabelled_rules(self, table: UseTable, limits: Limits) -> BoutRules:
        if self.activity.end_delay is not None:
            return BoutRules(limits, self.activity.end_delay, None)
        if self.activity.hours and len(limits) >= MANY_OBJECTS:
            pause = LONG_PAUSE
        else:
            pause = patterns.longest_pause(table, limits, PAUSE)
        return BoutRules(limits, pause, patterns.resumed_after(table, limits, pause))

    def _sizes(self, table: UseTable, spans: Spans, busy: Floats) -> Floats:
        counts = table.counts(spans, self.activity.objects)
        distinct = np.count_nonzero(counts, axis=1)
        sizes: Floats = busy + SIZE_OF_A_USE * (counts.sum(axis=1) + 2 * distinct)
        if not self.activity.hours and (distinct > 1).sum() >= 2 * MINOR * len(spans):
            # Where objects are often used together, a brief use of one is incidental.
            sizes[(distinct <= 1) & (busy < MINUTE / 2)] = 0
        return sizes

    def _main_bouts(self, table: UseTable, spans: Spans, sizes: Floats) -> Flags:
        """Flag the bouts that compare with the greatest in that day's hours, and with the usual."""
        opens, _ = opening_and_length(self.activity.hours)
        since_opening = wall_times(spans[:, 0], table.zone) - opens
        _, days = np.unique(since_opening // DAY, return_inverse=True)
        greatest = np.zeros(len(spans))
        np.maximum.at(greatest, days, sizes)
        main: Flags = sizes >= MAIN_SHARE * greatest[days]
        return main & (sizes >= 2 * MINOR * np.median(sizes[main]))
