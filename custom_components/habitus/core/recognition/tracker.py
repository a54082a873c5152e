"""RF-ARP stage 1, event by event: each activity's uses are merged into bouts, or cut apart.

Bouts do not depend on what the gates decide, so learning can replay them once and judge later.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from datetime import timedelta, tzinfo

from ..localtime import at_time_of_day, local_date, time_of_day
from ..model import DAY, MINUTE, NEVER, Activity, Usage
from .exclusion import precedence
from .features import LOOKS, describe, remembered, within_hours
from .memory import Bout, Memory, Use
from .model import FLICKER, PASSAGE, Features, Profile

# "Until something else is used" must end some day, even if every other sensor has died.
LONGEST_SILENCE = 30 * DAY


class Tracker(ABC):
    """Follows the bouts of all activities. A subclass says what becomes of them."""

    def __init__(
        self, memory: Memory, profiles: Collection[Profile], zone: tzinfo, machines: frozenset[str]
    ) -> None:
        self._memory, self._machines = memory, machines
        self._arrange(profiles, zone)
        self._schedule()

    @abstractmethod
    def _judge(self, now: float, profile: Profile, bout: Bout) -> bool:
        """Look at a bout within its hours. Return whether that settles it."""

    @abstractmethod
    def _closing(self, profile: Profile, bout: Bout) -> None:
        """Take leave of a bout."""

    def _is_excluded(self, now: float, profile: Profile, bout: Bout) -> bool:
        """Return whether the bout must wait for another activity to end."""
        return False

    def _arrange(self, profiles: Collection[Profile], zone: tzinfo) -> None:
        activities = [profile.definition for profile in profiles]
        self._zone = zone
        self._profiles = {profile.definition.id: profile for profile in profiles}
        self._concerned: dict[str, list[Profile]] = {}
        for profile in self._profiles.values():
            for object_id in profile.timing.limits:
                self._concerned.setdefault(object_id, []).append(profile)
        self._rivals = {
            key: rivals(profile.definition, activities, profile.yields_to)
            for key, profile in self._profiles.items()
        }
        self._ranks = precedence(activities)

    def _describe(self, now: float, activity: Activity) -> Features:
        clock = time_of_day(now, self._zone)
        return describe(self._memory, activity, self._rivals[activity.id], now, clock)

    def _take(self, now: float, object_id: str, usage: Usage, lost_at: float = NEVER) -> None:
        """Take an object's usage. A use that nobody saw end counts until `lost_at`."""
        if self._due <= now:
            self._meet_deadlines(now)
        use = self._memory.uses.get(object_id)
        if usage is Usage.IN_USE:
            self._take_use(now, object_id, use)
        elif use is not None and use.until == NEVER:
            use.until = max(use.since, min(now, lost_at))
            self._take_release(now, object_id, seen=lost_at == NEVER)
        self._schedule()
        if self._due <= now:
            self._meet_deadlines(now)

    def _take_use(self, now: float, object_id: str, use: Use | None) -> None:
        memory = self._memory
        fresh = use is None or now - use.until > FLICKER
        if use is None or fresh:
            memory.uses.pop(object_id, None)
            memory.uses[object_id] = use = Use(now)
            if object_id not in self._machines:
                self._interrupt(now, object_id)
        use.until = NEVER
        for profile in self._concerned.get(object_id, ()):
            activity = profile.definition
            if fresh and object_id not in activity.sustaining:
                memory.dismissed.discard(activity.id)
                self._trigger(now, profile, object_id)
            elif bout := memory.bouts.get(activity.id):
                self._carry(now, profile, bout, object_id)
            else:
                self._resume(now, profile, object_id)

    def _take_release(self, now: float, object_id: str, *, seen: bool) -> None:
        memory = self._memory
        for profile in self._concerned.get(object_id, ()):
            activity = profile.definition
            if bout := memory.bouts.get(activity.id):
                self._retime(now, profile, bout)
            elif (
                activity.until_next
                and seen
                and object_id not in activity.sustaining
                and activity.id not in memory.dismissed
            ):
                # Shutting a door that stood open may begin a night or an absence too.
                self._trigger(now, profile, object_id)

    def _interrupt(self, now: float, object_id: str) -> None:
        """Cut the bouts whose objects are at rest (section 3.2, figure 5b)."""
        for key, bout in self._memory.bouts.items():
            profile = self._profiles[key]
            if bout.quiet <= now and profile.timing.interrupted_by(object_id):
                patience = 0 if profile.definition.until_next else FLICKER
                bout.close = min(bout.close, max(now, bout.quiet + patience))
                bout.interrupted = True

    def _trigger(self, now: float, profile: Profile, object_id: str) -> None:
        """Open a bout with a use, or merge the use into the open one (figure 5a)."""
        activity, bouts = profile.definition, self._memory.bouts
        bout = bouts.get(activity.id)
        if activity.until_next:
            allowed = within_hours(activity, time_of_day(now, self._zone))
            if (
                bout
                and not bout.by_hand
                and bout.quiet <= now
                and is_return(activity, now - bout.start, in_hours=allowed)
            ):
                self._close(now, profile)
                bout = None
            if not allowed:
                return
        if bout is None:
            bout = bouts[activity.id] = Bout(now, now, now + _patience(profile))
            # A sustaining object may be in use already.
            self._retime(now, profile, bout)
        bout.uses[object_id] = bout.uses.get(object_id, 0) + 1
        bout.by_hand = False
        self._carry(now, profile, bout, object_id)
        awaits_hours = bout.eligible == NEVER and bout.look < NEVER
        if not (bout.decided or awaits_hours):
            # Not yet: its rivals must take the same use first.
            bout.look = now

    def _resume(self, now: float, profile: Profile, object_id: str) -> None:
        """Open a bout for a use that is under way and still counts."""
        activity, use = profile.definition, self._memory.uses[object_id]
        if (
            now < min(use.until, use.since + profile.timing.limits[object_id])
            and not activity.until_next
            and object_id not in activity.sustaining
            and activity.id not in self._memory.dismissed
        ):
            self._trigger(now, profile, object_id)

    def _carry(self, now: float, profile: Profile, bout: Bout, object_id: str) -> None:
        """Keep a bout going with one of its objects."""
        until = self._memory.uses[object_id].since + profile.timing.limits[object_id]
        if until >= now and not bout.by_hand:
            if now - bout.quiet > FLICKER:
                bout.idle += now - bout.quiet
            bout.uses.setdefault(object_id, 1)
            bout.interrupted = False
            bout.quiet = max(bout.quiet, until)
            bout.close = bout.quiet + _patience(profile)

    def _retime(self, now: float, profile: Profile, bout: Bout) -> None:
        """Work out when a bout closes, after one of its objects was put down."""
        if bout.interrupted or bout.by_hand:
            return
        quiet, uses = bout.start, self._memory.uses
        for object_id, limit in profile.timing.limits.items():
            if (use := uses.get(object_id)) and use.until > quiet:
                quiet = max(quiet, min(use.until, use.since + limit))
        bout.quiet, bout.close = quiet, max(now, quiet + _patience(profile))

    def _look(self, now: float, profile: Profile, bout: Bout) -> None:
        activity = profile.definition
        hours = None if activity.until_next else activity.hours
        if hours and not within_hours(activity, time_of_day(now, self._zone)):
            bout.look = self._next_time(now, hours[0])
            return
        if self._is_excluded(now, profile, bout):
            bout.eligible = bout.look = NEVER
            return
        bout.eligible = min(bout.eligible, now)
        bout.decided = self._judge(now, profile, bout)
        later = (moment for seconds in LOOKS if (moment := bout.start + seconds) > now + 0.001)
        bout.look = NEVER if bout.decided else next(later, NEVER)

    def _next_time(self, now: float, clock: float) -> float:
        today = local_date(now, self._zone)
        days = today, today + timedelta(days=1)
        moments = (at_time_of_day(day, clock, self._zone) for day in days)
        return next((moment for moment in moments if moment > now), now + MINUTE)

    def _close(self, now: float, profile: Profile) -> None:
        memory, activity = self._memory, profile.definition
        bout = memory.bouts[activity.id]
        bout.close, bout.quiet = now, min(bout.quiet, now)
        self._closing(profile, bout)
        del memory.bouts[activity.id]
        if past := remembered(memory.past.get(activity.id), activity, bout):
            memory.past[activity.id] = past

    def _meet_deadlines(self, now: float) -> None:
        while (moment := self._due) <= now:
            bouts = self._memory.bouts
            for key in [key for key, bout in bouts.items() if bout.close <= moment]:
                self._close(moment, self._profiles[key])
            due = [key for key, bout in bouts.items() if bout.look <= moment]
            for key in sorted(due, key=self._ranks.__getitem__):
                self._look(moment, self._profiles[key], bouts[key])
            self._schedule()

    def _schedule(self) -> None:
        due = NEVER
        for bout in self._memory.bouts.values():
            if bout.close < due or bout.look < due:
                due = min(bout.close, bout.look)
        self._due = due


def rivals(
    activity: Activity, activities: Sequence[Activity], yields_to: Collection[str] = ()
) -> list[Activity]:
    """Return the other activities that may explain away the use of one of its objects.

    One that has all of its objects would silence it, and so may do that only once taught to.
    """
    own = set(activity.objects)
    return [
        other
        for other in activities
        if other.id != activity.id and not other.until_next and not own.isdisjoint(other.objects)
        if other.id in yields_to
        or not own.issubset(other.objects + other.sustaining)
        or _take_turns(activity, other)
    ]


def _take_turns(one: Activity, other: Activity) -> bool:
    """Return whether they differ only in hours that do not overlap, as two meals do."""
    if not (one.hours and other.hours and set(one.objects) == set(other.objects)):
        return False
    return not (within_hours(one, other.hours[0]) or within_hours(other, one.hours[0]))


def is_return(activity: Activity, silence: float, *, in_hours: bool) -> bool:
    """Return whether using its own object ends an activity that lasts until something is used."""
    return not in_hours or (activity.hours is None and silence > PASSAGE)


def _patience(profile: Profile) -> float:
    """Return how long an uninterrupted bout outlasts the use of its objects."""
    activity = profile.definition
    if activity.until_next:
        return DAY if activity.hours else LONGEST_SILENCE
    return profile.timing.delay
