"""Recognition in progress: a bout that passes its gate is an episode."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import tzinfo

from ..model import MINUTE, NEVER, Activity, Episode, Span, Usage
from .memory import Bout, Memory, Use
from .model import Profile, RecognitionModel
from .tracker import LONGEST_SILENCE, Tracker

# An activity that is started by hand lasts at least this, unless its objects say otherwise.
BY_HAND = 30 * MINUTE
# A touch stands for an activity that took a little longer.
SHORTEST_EPISODE = MINUTE


@dataclass(slots=True)
class RecogniserState:
    """All that the recogniser must remember."""

    memory: Memory = field(default_factory=Memory)
    episodes: dict[str, Episode] = field(default_factory=dict)
    # For episodes that outlast their bouts: when the bout closed, and when they end.
    lingering: dict[str, Span] = field(default_factory=dict)


class Recogniser(Tracker):
    """Turns usage into the starts and ends of episodes, which each method returns."""

    def __init__(
        self,
        state: RecogniserState,
        activities: Sequence[Activity],
        zone: tzinfo,
        model: RecognitionModel,
        machines: frozenset[str] = frozenset(),
    ) -> None:
        self.in_progress = state.episodes
        self._lingering = state.lingering
        self._changes: list[Episode] = []
        super().__init__(state.memory, [model.profile(a) for a in activities], zone, machines)
        self._report(-NEVER)

    def observe(self, now: float, object_id: str, usage: Usage) -> Sequence[Episode]:
        """Take the start or the end of a use. Whoever calls bridges the outages."""
        self._take(now, object_id, usage)
        return self._report(now)

    def lose(self, now: float, object_id: str, lost_at: float) -> Sequence[Episode]:
        """End a use whose end nobody saw, as of the moment when it was last known."""
        self._take(now, object_id, Usage.IDLE, lost_at)
        return self._report(now)

    def resting(self, activity: str) -> Span | None:
        """Return when an episode will have ended and when that is told, if nothing is used."""
        if lingering := self._lingering.get(activity):
            return lingering
        bout, profile = self._memory.bouts[activity], self._profiles[activity]
        if profile.definition.until_next or bout.by_hand:
            return None
        uses = self._memory.uses
        if any(uses[key].until == NEVER for key in bout.uses if key in uses):
            return None
        return Span(_end_of(profile, bout), bout.close)

    def cut(self, now: float, resumes: float) -> Sequence[Episode]:
        """Carry on with what is under way, but remember no time before `resumes` or after `now`."""
        memory = self._memory

        def clamped(moment: float) -> float:
            return moment if moment == NEVER else min(max(moment, resumes), now)

        memory.uses = {
            key: Use(clamped(use.since), clamped(use.until))
            for key, use in memory.uses.items()
            if use.until == NEVER or resumes < use.until <= now
        }
        memory.past = {key: past for key, past in memory.past.items() if resumes < past.end <= now}
        for key, episode in self.in_progress.items():
            self.in_progress[key] = replace(episode, start=clamped(episode.start))
        for key, (end, told) in self._lingering.items():
            self._lingering[key] = Span(clamped(end), clamped(end) + told - end)
        for key, bout in memory.bouts.items():
            if (start := clamped(bout.start)) != bout.start:
                # Its objects do not time a bout that was started by hand or interrupted.
                moved = start - bout.start
                bout.quiet, bout.close = bout.quiet + moved, bout.close + moved
                bout.start, bout.eligible, bout.idle = start, clamped(bout.eligible), 0.0
                bout.look = NEVER if bout.decided else now
                self._retime(now, self._profiles[key], bout)
        self._schedule()
        return self.advance(now)

    def advance(self, now: float) -> Sequence[Episode]:
        """Meet the deadlines up to `now`."""
        self._meet_deadlines(now)
        return self._report(now)

    def start(self, now: float, activity: str) -> Sequence[Episode]:
        """Start an activity by hand. It lasts its usual time, unless its objects take over."""
        profile = self._profiles.get(activity)
        if profile and (activity not in self.in_progress or activity in self._lingering):
            self._memory.dismissed.discard(activity)
            bout = self._memory.bouts.setdefault(activity, Bout(now, now))
            bout.eligible, bout.look, bout.decided = now, NEVER, True
            if profile.definition.until_next:
                # There is time to fetch a coat before other uses count as coming back.
                bout.quiet, bout.close = now + MINUTE, now + LONGEST_SILENCE
                bout.by_hand = True
            elif bout.quiet <= now:
                bout.quiet = bout.close = now + max(BY_HAND, profile.usual_duration)
                bout.by_hand = True
            self._announce(profile, bout)
            self._schedule()
        return self._report(now)

    def end(self, now: float, activity: str) -> Sequence[Episode]:
        """End an activity by hand. It takes a fresh use to start it again."""
        if activity in self.in_progress:
            self._abandon(now, activity)
            self._memory.dismissed.add(activity)
            self._schedule()
        return self._report(now)

    def configure(
        self,
        now: float,
        activities: Sequence[Activity],
        zone: tzinfo,
        model: RecognitionModel,
        machines: frozenset[str] = frozenset(),
    ) -> Sequence[Episode]:
        """Take new definitions or a new model. An episode lasts if its objects still carry it."""
        memory, before, self._machines = self._memory, self._profiles, machines
        self._arrange([model.profile(activity) for activity in activities], zone)
        for key, old in before.items():
            if not _carries_over(old, self._profiles.get(key), memory.bouts.get(key)):
                self._abandon(now, key)
                memory.past.pop(key, None)
                memory.dismissed.discard(key)
        for key, profile in self._profiles.items():
            if bout := memory.bouts.get(key):
                self._retime(now, profile, bout)
            if key not in before or before[key].definition != profile.definition:
                self._take_up(now, profile)
        self._schedule()
        return self.advance(now)

    def _take_up(self, now: float, profile: Profile) -> None:
        """Apply a new definition to what is going on."""
        activity, memory = profile.definition, self._memory
        for object_id in activity.objects:
            if object_id in memory.uses and activity.id not in memory.bouts:
                self._resume(now, profile, object_id)
        if (bout := memory.bouts.get(activity.id)) and not bout.decided:
            bout.look = now

    def _is_excluded(self, now: float, profile: Profile, bout: Bout) -> bool:
        activity = profile.definition
        return activity.id not in self.in_progress and any(
            other in self.in_progress for other in activity.not_while
        )

    def _reconsider(self, now: float, ended: str) -> None:
        """Look again at the bouts that an episode excluded, if their objects are still in use."""
        uses = self._memory.uses
        for key, bout in self._memory.bouts.items():
            profile = self._profiles.get(key)
            if profile and ended in profile.definition.not_while and bout.eligible == NEVER:
                activity, limits = profile.definition, profile.timing.limits
                if activity.until_next or any(
                    now < min(uses[used].until, uses[used].since + limits[used])
                    for used in activity.objects
                    if used in uses
                ):
                    bout.look = now
                    self._due = min(self._due, now)

    def _judge(self, now: float, profile: Profile, bout: Bout) -> bool:
        passed = profile.gate.passes(self._describe(now, profile.definition))
        if passed:
            self._announce(profile, bout)
        return passed

    def _announce(self, profile: Profile, bout: Bout) -> None:
        key = profile.definition.id
        self._lingering.pop(key, None)
        if key not in self.in_progress:
            episode = Episode(key, bout.eligible, NEVER, profile.evidence(bout.uses))
            self.in_progress[key] = episode
            self._changes.append(episode)

    def _closing(self, profile: Profile, bout: Bout) -> None:
        if not bout.decided:
            return
        key = profile.definition.id
        self.in_progress[key] = replace(self.in_progress[key], evidence=profile.evidence(bout.uses))
        if profile.definition.until_next:
            self._lingering[key] = Span(bout.close, bout.close + profile.timing.delay)
        else:
            self._finish(bout.close, key, _end_of(profile, bout))

    def _abandon(self, now: float, key: str) -> None:
        self._memory.bouts.pop(key, None)
        self._lingering.pop(key, None)
        if key in self.in_progress:
            self._finish(now, key, now)

    def _finish(self, now: float, key: str, end: float) -> None:
        episode = self.in_progress.pop(key)
        self._changes.append(replace(episode, end=max(end, episode.start)))
        self._reconsider(now, key)

    def _report(self, now: float) -> Sequence[Episode]:
        """End what has lingered long enough, set the deadline, and hand over the changes."""
        for key, span in list(self._lingering.items()) if self._lingering else ():
            if span.end <= now:
                self._finish(now, key, self._lingering.pop(key).start)
        self._meet_deadlines(now)
        due = self._due
        for span in self._lingering.values():
            due = min(due, span.end)
        self.next_deadline = due if due == NEVER else _next_millisecond(due)
        if not self._changes:
            return ()
        changes, self._changes = self._changes, []
        return changes


def _end_of(profile: Profile, bout: Bout) -> float:
    end = bout.quiet + profile.edges.trail
    if profile.definition.end_delay is None:
        end = max(end, bout.eligible + SHORTEST_EPISODE)
    return min(bout.close, end)


def _next_millisecond(moment: float) -> float:
    """Round up to the engine's resolution, so that a deadline has passed when it is met."""
    count = math.floor(moment * 1000)
    return count / 1000 if count / 1000 >= moment else (count + 1) / 1000


def _carries_over(old: Profile, new: Profile | None, bout: Bout | None) -> bool:
    if new is None or new.definition.until_next != old.definition.until_next:
        return False
    if bout is None or new.definition == old.definition:
        return True
    return not bout.uses or any(used in new.timing.limits for used in bout.uses)
