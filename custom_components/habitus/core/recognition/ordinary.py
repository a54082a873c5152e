"""An ordinary activity, which goes on while its objects are used."""

import math
from typing import override

import numpy as np

from ..localtime import opening_and_length, wall_times
from ..model import DAY, MINUTE, NEVER
from ..spans import (
    Flags,
    Floats,
    Spans,
    between,
    lengths,
    shared,
    typical,
)
from . import use_patterns
from .array_segmenter import ArraySegmenter
from .kind import Kind, Trials
from .labels import FEWEST_EPISODES, Labels
from .model import BoutRules, Cause, Classifier, Limits, Profile, Terms
from .settings import Settings
from .state import Bout
from .use_table import UseTable
from .visits import Visits

# It starts at once, unless a rival explains the use better.
PRIOR = Classifier({"bias": 2.0, "claimed": -3.0, "outdone": -3.0, "early": -3.0})
DELAYS = (5, 15, 30, 60, 120, 180, 300, 450, 600, 900, 1500, 2700, 5400)
# The score that a delay must gain for each e-fold step from the assumed one, over the episodes.
DELAY_PENALTY = 0.075
# Work that takes many objects, such as a meal, has longer pauses.
MANY_OBJECTS = 3
LONG_PAUSE = 12.5 * MINUTE
# Started by hand, it lasts at least this, unless its objects take over.
BY_HAND = 30 * MINUTE
# A bout's size is its seconds of use, plus these for each use and twice for each distinct object.
SIZE_OF_A_USE = 15
# The share of a full bout's size below which one is minor.
MINOR = 0.15
NEVER_MINOR = 5 * MINUTE
ENOUGH_BOUTS = 5


class Ordinary(Kind):
    """A bout closes an end delay after its last use, or when another object interrupts."""

    opens_on_release = False
    waits = competes = True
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
    def deadline(self, bout: Bout, rules: BoutRules) -> float:
        return bout.quiet + rules.patience

    @override
    def grace(self, rules: BoutRules) -> float:
        return rules.grace

    @override
    def active_until(self, bout: Bout) -> float:
        return bout.quiet

    @override
    def start_by_hand(self, now: float, bout: Bout, profile: Profile) -> None:
        if bout.quiet <= now:
            bout.quiet = bout.close = now + max(BY_HAND, profile.usual_duration)
            bout.by_hand = True

    @override
    def limits(self, table: UseTable, settings: Settings) -> Limits:
        learns = (
            settings.limit_left_on and self.activity.end_delay is None and not self._is_timed(table)
        )
        found = use_patterns.left_on_limits(table, self.activity) if learns else {}
        return super().limits(table, settings) | found

    @override
    def bouts(self, table: UseTable, rules: BoutRules) -> Spans:
        return ArraySegmenter(table, self.activity, rules).bouts(rules)[0]

    @override
    def trials(self, table: UseTable, labels: Labels, limits: Limits, settings: Settings) -> Trials:
        if self._is_timed(table):
            exact = BoutRules(limits, 0, None)
            yield exact, self.bouts(table, exact), 0
            if len(labels.said) < FEWEST_EPISODES:
                return
        if settings.follow_places and (visits := Visits.of(table, self.activity, limits)):
            yield from visits.trials()
        assumed = self.assumed().rules.delay
        own = {key: limits[key] for key in self.activity.objects}
        longest = 2 * use_patterns.longest_pause(table, own, LONG_PAUSE)
        tolerated = None
        if settings.search_interruptions and not use_patterns.is_crowded(table, own, LONG_PAUSE):
            tolerated = use_patterns.used_in_pauses(table, labels, limits)
        segmenter = ArraySegmenter(table, self.activity, BoutRules(limits, 0, tolerated))
        for delay in (delay for delay in DELAYS if delay <= longest):
            rules = BoutRules(limits, delay, tolerated)
            spans, closes = segmenter.bouts(rules)
            penalty = DELAY_PENALTY * abs(math.log(delay / assumed)) / (labels.count + 1)
            yield rules, between(spans[:, 0], closes), penalty

    @override
    def pseudo_labels(self, table: UseTable, settings: Settings, *, contested: bool) -> Spans:
        activity, limits = self.activity, self.limits(table, settings)
        if self._is_timed(table):
            return self.bouts(table, BoutRules(limits, 0, None))
        if settings.follow_places and (visits := Visits.of(table, activity, limits)):
            return self._stays(table, visits, settings, contested=contested)
        rules = self._unlabelled_rules(table, limits, settings)
        segmenter = ArraySegmenter(table, activity, rules)
        spans, closes = segmenter.bouts(rules)
        kept: Flags = np.ones(len(spans), bool)
        if len(spans) and settings.drop_minor_bouts:
            sizes = self._sizes(table, spans, shared(segmenter.held, spans))
            if activity.end_delay is None and len(spans) >= ENOUGH_BOUTS:
                full = np.sort(sizes)[int(0.75 * len(spans))]
                kept = _more_than(sizes, min(MINOR * full, NEVER_MINOR))
            if activity.hours and contested:
                kept &= self._main_bouts(table, spans, sizes, settings.main_bout_share)
        if activity.end_delay is None:
            ends = np.minimum(closes, spans[:, 1] + settings.run_on)
            if settings.extend_to_closing_object and len(spans) >= ENOUGH_BOUTS:
                ends = use_patterns.closing_uses(table, limits, spans, ends)
            spans = between(spans[:, 0], ends)
        return spans[kept]

    @override
    def terms(self, table: UseTable, rules: BoutRules, spans: Spans) -> list[Terms]:
        """Split each one's size, by which it was kept, among its objects and its stillness."""
        objects = list(rules.limits)
        sizes = np.transpose([shared(table.held({k: rules.limits[k]}), spans) for k in objects])
        causes: list[Cause] = [("used", key) for key in objects]
        if rules.place:
            causes.append(("stayed", None))
            sizes = np.column_stack(
                (sizes, lengths(spans) - shared(table.held(rules.limits), spans))
            )
        else:
            counts = table.counts(spans, objects)
            sizes += SIZE_OF_A_USE * (counts + 2 * (counts > 0))
        return [
            {c: size for c, size in zip(causes, row, strict=True) if size > 0}
            for row in sizes.tolist()
        ]

    def _stays(
        self, table: UseTable, visits: Visits, settings: Settings, *, contested: bool
    ) -> Spans:
        """Return the visits that were more than passing through."""
        spans, sizes = visits.spans_and_sizes()
        if not (len(spans) and settings.drop_minor_bouts):
            return spans
        kept = _more_than(sizes, min(MINOR * typical(sizes), NEVER_MINOR))
        if self.activity.hours and contested:
            kept &= self._main_bouts(table, spans, sizes, settings.main_bout_share)
        return spans[kept]

    def _is_timed(self, table: UseTable) -> bool:
        """Return whether its episodes are its one object's uses, as of an appliance's cycle."""
        first, *others = self.activity.all_objects
        return first in table.timed and not others and self.activity.end_delay is None

    def _unlabelled_rules(self, table: UseTable, limits: Limits, settings: Settings) -> BoutRules:
        if self.activity.end_delay is not None:
            return BoutRules(limits, self.activity.end_delay, None)
        pause = settings.pause
        if self.activity.hours and len(limits) >= MANY_OBJECTS:
            pause = LONG_PAUSE
        elif settings.bridge_silences:
            pause = use_patterns.longest_pause(table, limits, pause)
        if use_patterns.is_crowded(table, limits, pause):
            return BoutRules(limits, pause, None)
        return BoutRules(limits, pause, use_patterns.resumed_after(table, limits, pause))

    def _sizes(self, table: UseTable, spans: Spans, busy: Floats) -> Floats:
        counts = table.counts(spans, self.activity.objects)
        distinct = np.count_nonzero(counts, axis=1)
        sizes: Floats = busy + SIZE_OF_A_USE * (counts.sum(axis=1) + 2 * distinct)
        if not self.activity.hours and np.mean(distinct > 1) >= 2 * MINOR:
            # Where objects are often used together, a brief use of one is incidental.
            sizes[(distinct <= 1) & (busy < MINUTE / 2)] = 0
        return sizes

    def _main_bouts(self, table: UseTable, spans: Spans, sizes: Floats, share: float) -> Flags:
        """Flag the bouts that compare with the greatest in that day's hours, and with the usual."""
        opens, _ = opening_and_length(self.activity.hours)
        since_opening = wall_times(spans[:, 0], table.zone) - opens
        _, days = np.unique(since_opening // DAY, return_inverse=True)
        greatest = np.zeros(len(spans))
        np.maximum.at(greatest, days, sizes)
        main: Flags = sizes >= share * greatest[days]
        return main & (sizes >= 2 * MINOR * np.median(sizes[main]))


def _more_than(sizes: Floats, minor: float) -> Flags:
    """Flag the bouts that are not minor. Where all are alike, as under a fixed hold, none is."""
    larger: Flags = sizes > minor
    return larger if larger.any() else ~larger
