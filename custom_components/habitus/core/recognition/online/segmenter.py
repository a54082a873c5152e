"""RF-ARP stage 1, event by event: each activity's uses are merged into bouts, or cut apart.

Bouts do not depend on what the classifiers decide, so training replays them only once.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection
from datetime import tzinfo

from ...activity import Activity
from ...conditions import barred_until
from ...localtime import time_of_day
from ...model import NEVER, Usage
from ..model import FLICKER, Features, Profile
from ..segmentation.kinds import kind_of
from ..segmentation.rivals import rivals
from ..state import Bout, Memory, Use
from ..uses.places import departure
from .features import DECISION_POINTS, describe, remembered


class Segmenter(ABC):
    """Follows the bouts of all activities, by id. A subclass says what becomes of them."""

    def __init__(
        self,
        memory: Memory,
        profiles: Collection[Profile],
        zone: tzinfo,
        bystanders: frozenset[str],
    ) -> None:
        """Take the `bystanders`, which interrupt only the activities that have them as context."""
        self._memory = memory
        # Whether a bout may be waiting for its conditions with no time set to ask again.
        self._any_waiting = True
        self._arrange(profiles, zone, bystanders)
        self._schedule()

    @abstractmethod
    def _classify(self, now: float, key: str, bout: Bout) -> bool:
        """Take a bout at a decision point. Return whether it needs no further one."""

    def _closing(self, key: str, bout: Bout) -> None:  # noqa: B027
        """Take a bout as it closes."""

    def _arrange(
        self, profiles: Collection[Profile], zone: tzinfo, bystanders: frozenset[str]
    ) -> None:
        activities = [profile.definition for profile in profiles]
        self._zone, self._bystanders = zone, bystanders
        self._profiles = {profile.definition.id: profile for profile in profiles}
        self._kinds = {activity.id: kind_of(activity) for activity in activities}
        # Found when first needed, since comparing every pair would hold up an edit.
        self._rivals: dict[str, list[Activity]] = {}
        # By object: the activities that it carries, and those whose place it is a way out of.
        self._users: dict[str, list[str]] = {}
        self._exits: dict[str, list[str]] = {}
        for key, profile in self._profiles.items():
            for object_id in profile.rules.limits:
                self._users.setdefault(object_id, []).append(key)
            for object_id in profile.rules.place.exits if profile.rules.place else ():
                self._exits.setdefault(object_id, []).append(key)

    def _describe(self, now: float, key: str) -> Features:
        profile, clock = self._profiles[key], time_of_day(now, self._zone)
        if key not in self._rivals:
            activities = (other.definition for other in self._profiles.values())
            self._rivals[key] = rivals(profile.definition, activities, profile.yields_to)
        return describe(self._memory, self._kinds[key], profile, self._rivals[key], now, clock)

    def _take(self, now: float, object_id: str, usage: Usage, lost_at: float = NEVER) -> None:
        """Take an object's usage. A use that nobody saw end counts until `lost_at`."""
        if self._due <= now:
            self._meet_deadlines(now)
        if usage is Usage.IN_USE:
            self._take_use(now, object_id, interrupts=True)
        elif (use := self._memory.uses.get(object_id)) and use.until == NEVER:
            use.until = max(use.since, min(now, lost_at))
            for key in self._users.get(object_id, ()):
                if bout := self._memory.bouts.get(key):
                    self._retime(now, key, bout)
                elif self._kinds[key].still and lost_at == NEVER:
                    self._trigger(now, key, object_id)
        for key in self._exits.get(object_id, ()):
            if bout := self._memory.bouts.get(key):
                self._retime(now, key, bout)
        self._schedule()
        if self._due <= now:
            self._meet_deadlines(now)

    def _take_use(self, now: float, object_id: str, *, interrupts: bool) -> None:
        memory = self._memory
        use = memory.uses.get(object_id)
        fresh = use is None or now - use.until > FLICKER
        if use is None or fresh:
            memory.uses.pop(object_id, None)
            memory.uses[object_id] = use = Use(now)
            if interrupts:
                self._interrupt(now, object_id)
        use.until = NEVER
        for key in self._users.get(object_id, ()):
            if fresh and object_id not in self._profiles[key].definition.sustaining:
                memory.dismissed.discard(key)
                self._trigger(now, key, object_id)
            elif bout := memory.bouts.get(key):
                self._carry(now, key, bout, object_id)
            elif now < self._counts_until(key, object_id):
                self._trigger(now, key, object_id)

    def _interrupt(self, now: float, object_id: str) -> None:
        """Cut the bouts whose objects are at rest (section 3.2, figure 5b)."""
        is_bystander = object_id in self._bystanders
        for key, bout in self._memory.bouts.items():
            if bout.quiet + is_bystander * self._kinds[key].bystander_lag > now:
                continue
            rules = self._profiles[key].rules
            if object_id in rules.context if is_bystander else rules.interrupted_by(object_id):
                bout.close = min(bout.close, max(now, bout.quiet + self._kinds[key].grace(rules)))
                bout.interrupted = True

    def _trigger(self, now: float, key: str, object_id: str) -> None:
        """Open a bout with a use, or merge the use into the open one (figure 5a)."""
        kind, bouts = self._kinds[key], self._memory.bouts
        if object_id in kind.activity.sustaining or key in self._memory.dismissed:
            return
        bout, allowed = bouts.get(key), not kind.still or self._barred_until(now, key) == now
        returns = bout and kind.is_return(now - bout.start, allowed=allowed)
        if bout and returns and bout.quiet <= now and not bout.by_hand:
            self._close(now, key)
            bout = None
        if not allowed:
            return
        if bout is None:
            bout = bouts[key] = Bout(now, now)
            # A door that is shut carries nothing, and a sustaining object may be in use already.
            if kind.still or kind.activity.sustaining:
                self._retime(now, key, bout)
        bout.uses[object_id] = bout.uses.get(object_id, 0) + 1
        bout.by_hand = False
        self._carry(now, key, bout, object_id)
        barred_for_now = bout.eligible == NEVER and bout.next_decision < NEVER
        if not (bout.decided or barred_for_now):
            # It is a deadline, so that the activity's rivals take the same use first.
            bout.next_decision = now

    def _counts_until(self, key: str, object_id: str) -> float:
        """Return when an object's latest use ends, or stops counting for an activity."""
        if (use := self._memory.uses.get(object_id)) is None:
            return -NEVER
        return min(use.until, use.since + self._profiles[key].rules.limits[object_id])

    def _carry(self, now: float, key: str, bout: Bout, object_id: str) -> None:
        """Keep a bout going with one of its objects."""
        until = self._counts_until(key, object_id)
        if until >= now and not bout.by_hand:
            if now - bout.quiet > FLICKER:
                bout.idle += now - bout.quiet
            if object_id not in bout.uses:
                bout.uses[object_id] = 1
            if until > bout.quiet:
                bout.quiet = until
            bout.interrupted = False
            self._set_close(now, key, bout)

    def _retime(self, now: float, key: str, bout: Bout) -> None:
        """Work out when a bout closes from the latest use of each of its objects."""
        if bout.interrupted or bout.by_hand:
            return
        quiet, uses, rules = bout.start, self._memory.uses, self._profiles[key].rules
        for object_id, limit in rules.limits.items():
            if (use := uses.get(object_id)) and use.until > quiet and use.since + limit > quiet:
                quiet = min(use.until, use.since + limit)
        bout.quiet = quiet
        self._set_close(now, key, bout)

    def _set_close(self, now: float, key: str, bout: Bout) -> None:
        kind, rules = self._kinds[key], self._profiles[key].rules
        close = kind.deadline(bout, rules)
        if rules.place and bout.quiet < NEVER:
            left = departure(rules.place, bout.quiet, self._memory.uses)
            close = min(close, max(left, bout.quiet + kind.grace(rules)))
            # Only each exit's latest use is remembered, so a departure is kept once it is seen.
            bout.interrupted = left <= now
        bout.close = max(now, close)

    def _decide(self, now: float, key: str, bout: Bout) -> None:
        """Meet a decision point, unless its hours or weekdays bar the activity."""
        kind, waited = self._kinds[key], bout.eligible == NEVER and now > bout.start
        asked = min(now, bout.eligible) if kind.still else now
        if (free := self._barred_until(asked, key)) > asked:
            bout.next_decision = max(now, free)
            if kind.still:
                bout.eligible = NEVER
        elif waited and not (kind.still or self._is_in_use(now, key)):
            bout.next_decision = NEVER
        else:
            bout.eligible = min(bout.eligible, now)
            bout.decided = self._classify(now, key, bout)
            bout.next_decision = NEVER if bout.decided else _next_decision_point(bout, now)
        if bout.eligible == NEVER == bout.next_decision:
            self._any_waiting = True

    def _is_in_use(self, now: float, key: str) -> bool:
        """Return whether an object that can start the activity is in use."""
        profile = self._profiles[key]
        starting = profile.rules.starting(profile.definition)
        return any(now <= self._counts_until(key, object_id) for object_id in starting)

    def _barred_until(self, moment: float, key: str) -> float:
        activity = self._kinds[key].activity
        timed = activity.hours or activity.weekdays
        return barred_until(activity, moment, self._zone) if timed else moment

    def _close(self, now: float, key: str) -> None:
        memory, bout = self._memory, self._memory.bouts[key]
        bout.close, bout.quiet = now, min(bout.quiet, now)
        self._closing(key, bout)
        del memory.bouts[key]
        if effort := self._kinds[key].effort(bout):
            memory.last_bouts[key] = remembered(memory.last_bouts.get(key), bout, effort)

    def _meet_deadlines(self, now: float) -> None:
        bouts = self._memory.bouts
        while (moment := self._due) <= now:
            due = []
            for key, bout in list(bouts.items()):
                if bout.close <= moment:
                    self._close(moment, key)
                elif bout.next_decision <= moment:
                    due.append(key)
            for key in due:
                self._decide(moment, key, bouts[key])
            self._schedule()

    def _schedule(self) -> None:
        due = NEVER
        for bout in self._memory.bouts.values():
            if bout.close < due:
                due = bout.close
            if bout.next_decision < due:
                due = bout.next_decision
        self._due = due


def _next_decision_point(bout: Bout, now: float) -> float:
    for age in DECISION_POINTS:
        if bout.start + age > now + 0.001:
            return bout.start + age
    return NEVER
