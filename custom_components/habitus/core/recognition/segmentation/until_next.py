"""An activity that lasts until something else is used, such as being out."""

from dataclasses import replace
from typing import override

import numpy as np

from ...activity import Activity
from ...model import DAY, HOUR, MINUTE, NEVER
from ...presence.sensors import is_outing
from ...presence.whereabouts import DEFAULT_LAG, PASSAGE
from ...spans import (
    Flags,
    Spans,
    between,
    first_outside,
    following,
    joined,
    lengths,
    preceding,
    spans_of,
    touching,
    typical,
    widened,
)
from ..bouts import Bouts, Step
from ..labels import FEWEST_EPISODES, Labels
from ..model import BoutRules, Classifier, Limits, Profile
from ..state import Bout
from ..uses.patterns import used_within
from ..uses.places import Silences, departures
from ..uses.table import UseTable
from .kind import FULL_EFFORT, Kind, Trials

# It starts after a minute of silence, or half an hour if someone has just come back.
PRIOR = Classifier({"bias": -2.0, "lasted 60": 3.0, "returned": -4.0, "lasted 1800": 4.0})
DELAYS = (0, 180, 420, 900)
SHORTEST_ABSENCE = 3 * MINUTE
LONG_OUTING = 12 * HOUR
# It must end some day, even if every other sensor has died.
LONGEST_ABSENCE = 30 * DAY


class UntilNext(Kind):
    """A bout is the silence after a use. Its objects mark moments, however long they stay open."""

    still = True

    def __init__(self, activity: Activity) -> None:
        super().__init__(activity)
        self.return_window = 0 if activity.hours else SHORTEST_ABSENCE
        self.bystander_lag = 0 if activity.hours else DEFAULT_LAG
        self._longest = DAY if activity.hours else LONGEST_ABSENCE

    @override
    def assumed(self) -> Profile:
        activity = self.activity
        limits = dict.fromkeys(activity.objects, 0.0) | dict.fromkeys(activity.sustaining, NEVER)
        return Profile(activity, BoutRules(limits, activity.end_delay or 0.0, frozenset()), PRIOR)

    @override
    def deadline(self, bout: Bout, rules: BoutRules) -> float:
        return max(bout.quiet, bout.start + self._longest)

    @override
    def grace(self, rules: BoutRules) -> float:
        return 0

    @override
    def active_until(self, bout: Bout) -> float:
        return bout.close

    @override
    def start_by_hand(self, now: float, bout: Bout, profile: Profile) -> None:
        # There is time to fetch a coat before other uses count as coming back.
        bout.quiet, bout.close, bout.by_hand = now + PASSAGE, now + LONGEST_ABSENCE, True

    @override
    def is_return(self, age: float, *, allowed: bool) -> bool:
        return not allowed or (self.activity.hours is None and age > PASSAGE)

    @override
    def lingering(self, rules: BoutRules) -> float:
        return rules.delay

    @override
    def effort(self, bout: Bout) -> float:
        return FULL_EFFORT if bout.close - bout.start >= SHORTEST_ABSENCE else 0

    @override
    def bouts(self, table: UseTable, rules: BoutRules) -> Spans:
        edges = table.of(rules.starting(self.activity)).ravel()
        order = edges.argsort(kind="stable")
        edges, releases = edges[order], order % 2 == 1
        held = table.held({key: limit for key, limit in rules.limits.items() if limit})
        late = table.onsets(rules.context)
        late = late[late - preceding(edges, late) < self.bystander_lag]
        onsets = table.onsets(table.interrupters(rules))
        onsets = onsets[~np.isin(onsets, late)]
        onsets = onsets[first_outside(held, onsets) == onsets]
        deadlines = np.minimum(first_outside(held, edges + self._longest), table.now)
        ends = np.minimum(following(onsets, edges + 0.001), deadlines)
        may_close = ~releases & ((first_outside(held, edges) == edges) | np.isin(edges, held[:, 0]))
        unbarred = first_outside(table.barred(self.activity), edges) == edges
        if rules.place:
            left = departures(table, rules.place, held[:, 1])
            left = left[left < following(held[:, 0], held[:, 1])]
            ends = np.minimum(ends, following(left, edges))
        found: list[list[float]] = []
        columns = (column.tolist() for column in (edges, ends, releases, may_close, unbarred))
        for edge, end, release, closes, allowed in zip(*columns, strict=True):
            if found and (found[-1][1] > edge or (release and found[-1][1] == edge)):
                if not (closes and self.is_return(edge - found[-1][0], allowed=allowed)):
                    continue
                found[-1][1] = edge
            if allowed and end > edge:
                found.append([edge, end])
        return spans_of(found)

    @override
    def trials(self, table: UseTable, labels: Labels, limits: Limits) -> Trials:
        # Coming home ends an absence at once, unless the user has shown otherwise.
        lingers = self.activity.hours or len(labels.volunteered) >= FEWEST_EPISODES
        limits = limits | self.assumed().rules.limits
        likeliest = self._likeliest_rules(table, limits)
        context = frozenset() if likeliest.place else likeliest.context
        strict = BoutRules(limits, 0, frozenset(), context=context)
        for rules in (strict, likeliest) if likeliest != strict else (strict,):
            spans = self.bouts(table, rules)
            # The sensor comes on only after a silence.
            spans = spans[lengths(spans) > PASSAGE]
            for delay in DELAYS if lingers else (0,):
                penalty = 0.03 * delay / DELAYS[-1]
                yield replace(rules, delay=delay), joined(widened(spans, -PASSAGE, delay)), penalty

    @override
    def candidates(self, table: UseTable, *, contested: bool) -> Bouts:
        rules = self._likeliest_rules(table, self.assumed().rules.limits)
        spans = self.bouts(table, rules)
        brief = float(np.clip(0.04 * typical(lengths(spans)), 2 * MINUTE, 20 * MINUTE))
        bouts = Bouts.of(spans).rejecting(lengths(spans) < brief, Step.TOO_BRIEF)
        if self.activity.hours:
            # Someone who was seen to leave a place was really up.
            nights = Bouts.of(joined(bouts.episodes, 0.75 * brief))
            return bouts if rules.place else bouts.redrawn(nights)
        if is_outing(self.activity, table.exits):
            # Whoever left, somebody is still in bed or in a chair.
            felt = touching(joined(table.of(table.rests)), spans[:, [0, 0]] + PASSAGE)
            bouts = bouts.rejecting(felt, Step.SOMEONE_HOME)
        else:
            # Whoever stays out for half a day is not behind any other door.
            left = following(table.onsets(table.exits), spans[:, 0])
            ends = np.where(spans[:, 1] > left + LONG_OUTING, left, spans[:, 1])
            bouts = replace(bouts, spans=between(spans[:, 0], ends))
        return bouts.rejecting(self._returns(bouts), Step.CAME_BACK)

    def _returns(self, bouts: Bouts) -> Flags:
        """Flag the silences just after coming back, which are no absences unless they are long."""
        flags, left, back = np.zeros(len(bouts.spans), bool), -NEVER, -NEVER
        for row in np.flatnonzero(bouts.accepted).tolist():
            start, end = bouts.spans[row].tolist()
            if start - back < self.return_window and end - start < min(30 * MINUTE, back - left):
                flags[row] = True
            else:
                left, back = start, end
        return flags

    def _likeliest_rules(self, table: UseTable, limits: Limits) -> BoutRules:
        activity = self.activity
        starting = limits.keys() - set(activity.sustaining)
        if activity.hours and starting <= table.motion:
            silences = Silences(table, dict.fromkeys(limits, NEVER))
            if silences.exits_are_seen:
                place = replace(silences.place(), stay=self._longest)
                return silences.rules(place, table.barred(activity))
        if is_outing(activity, table.exits):
            # Anyone at all ends an absence, also by a sensor that no definition names.
            signs = (table.context & table.signs) - table.pets
            return BoutRules(limits, 0, table.pets, context=signs)
        return BoutRules(limits, 0, used_within(table, activity, PASSAGE))
