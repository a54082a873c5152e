"""Live recognition: a bout that the online classifier accepts is an episode."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import tzinfo
from functools import partial

from ...activity import Activity
from ...conditions import Requirement
from ...history.pages import next_millisecond
from ...model import MINUTE, NEVER, NO_OBJECTS, Episode, ObjectDefinition, Reason, Span, Usage
from ..gating.gates import Candidate, Gates
from ..model import Profile, RecognitionModel, context_of, strongest
from ..segmentation.kinds import kind_of, profile_of
from ..state import Bout, RecogniserState, Use
from .segmenter import Segmenter


class Recogniser(Segmenter):
    """Turns usage into the starts and ends of episodes, which each method returns."""

    next_deadline = NEVER

    def __init__(
        self,
        state: RecogniserState,
        activities: Sequence[Activity],
        zone: tzinfo,
        model: RecognitionModel,
        machines: frozenset[str] = frozenset(),
        objects: Mapping[str, ObjectDefinition] = NO_OBJECTS,
        usage: Callable[[str], Usage] = lambda _: Usage.IDLE,
    ) -> None:
        """Take `usage`, which conditions ask. The caller must `advance` when its answers change."""
        self.in_progress, self._lingering = state.episodes, state.lingering
        self._gate_state, self._usage = state.gates, usage
        self._gates = Gates(state.gates, activities, objects)
        self._changes: list[Episode] = []
        profiles = [profile_of(model, activity) for activity in activities]
        super().__init__(state.memory, profiles, zone, machines | context_of(objects))
        self._set_deadline()

    def observe(self, now: float, object_id: str, usage: Usage) -> Sequence[Episode]:
        """Take the start or the end of a use. Whoever calls bridges the outages."""
        self._take(now, object_id, usage)
        return self._report(now)

    def find_in_use(self, now: float, object_id: str) -> Sequence[Episode]:
        """Take a use that began at some earlier time, and so interrupts nothing now."""
        self._meet_deadlines(now)
        self._take_use(now, object_id, interrupts=False)
        self._schedule()
        return self.advance(now)

    def lose(self, now: float, object_id: str, lost_at: float) -> Sequence[Episode]:
        """End a use whose end nobody saw, as of the moment when it was last known."""
        self._take(now, object_id, Usage.IDLE, lost_at)
        return self._report(now)

    def advance(self, now: float) -> Sequence[Episode]:
        """Meet the deadlines up to `now`."""
        self._meet_deadlines(now)
        return self._report(now)

    def name(self, started: Episode) -> None:
        """Set the person of an episode that has just started, if that is still in progress."""
        if (episode := self.in_progress.get(started.activity)) and episode.start == started.start:
            self.in_progress[started.activity] = replace(episode, person=started.person)

    def in_use_since(self, object_id: str) -> float:
        """Return when an object's present use began, through any flicker or dropout, or NEVER."""
        use = self._memory.uses.get(object_id)
        return use.since if use and use.until == NEVER else NEVER

    def resting(self, activity: str) -> Span | None:
        """Return when an episode will have ended and when that is told, if nothing is used."""
        rest, (due, since) = self._rest(activity), self._gates.lapse(activity)
        if due < (rest.end if rest else NEVER):
            return Span(min(since, rest.start) if rest else since, due)
        return rest

    def cut(self, now: float, resumes: float) -> Sequence[Episode]:
        """Carry on with what is under way, but remember no time before `resumes` or after `now`."""
        memory = self._memory

        def clamped(moment: float) -> float:
            return moment if moment == NEVER else min(max(moment, resumes), now)

        self._gates.cut(clamped)
        memory.uses = {
            key: Use(clamped(use.since), clamped(use.until))
            for key, use in memory.uses.items()
            if use.until == NEVER or resumes < use.until <= now
        }
        memory.last_bouts = {k: b for k, b in memory.last_bouts.items() if resumes < b.end <= now}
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
                bout.next_decision = max(now, bout.next_decision + min(moved, 0))
                self._retime(now, key, bout)
        self._schedule()
        return self.advance(now)

    def start(self, now: float, activity: str) -> Sequence[Episode]:
        """Start an activity by hand. It lasts its usual time, unless its objects take over."""
        profile = self._profiles.get(activity)
        if profile and (activity not in self.in_progress or activity in self._lingering):
            self._memory.dismissed.discard(activity)
            bout = self._memory.bouts.setdefault(activity, Bout(now, now))
            bout.eligible, bout.next_decision, bout.decided = now, NEVER, True
            self._kinds[activity].start_by_hand(now, bout, profile)
            self._gates.overrule(activity)
            self._announce(activity, bout, now, by_hand=True)
            self._schedule()
        return self.advance(now)

    def end(self, now: float, activity: str) -> Sequence[Episode]:
        """End an activity by hand. It takes a fresh use to start it again."""
        if activity in self.in_progress:
            self._abandon(now, activity)
            self._memory.dismissed.add(activity)
            self._schedule()
        return self.advance(now)

    def configure(
        self,
        now: float,
        activities: Sequence[Activity],
        zone: tzinfo,
        model: RecognitionModel,
        machines: frozenset[str] = frozenset(),
        objects: Mapping[str, ObjectDefinition] = NO_OBJECTS,
    ) -> Sequence[Episode]:
        """Take new definitions or a new model. An episode lasts if its objects still carry it."""
        memory, before = self._memory, self._profiles
        profiles = [profile_of(model, activity) for activity in activities]
        bystanders = machines | context_of(objects)
        if (profiles, zone, bystanders) != (list(before.values()), self._zone, self._bystanders):
            self._arrange(profiles, zone, bystanders)
        self._gates = Gates(self._gate_state, activities, objects)
        for key, old in before.items():
            if not _carries_over(old, self._profiles.get(key), memory.bouts.get(key)):
                self._abandon(now, key)
                memory.last_bouts.pop(key, None)
                memory.dismissed.discard(key)
        for key, profile in self._profiles.items():
            redefined = key not in before or before[key].definition != profile.definition
            if bout := memory.bouts.get(key):
                timed = bout.quiet, bout.close
                self._retime(now, key, bout)
                if redefined and not bout.decided:
                    bout.next_decision = now
                elif not redefined and bout.close <= now:
                    # A training is no event in the home, so it ends nothing on the spot.
                    afresh = now, now + profile.rules.delay
                    bout.quiet, bout.close = timed if timed[1] < NEVER else afresh
            for object_id in profile.definition.objects if redefined else ():
                if key not in memory.bouts and now < self._counts_until(key, object_id):
                    self._trigger(now, key, object_id)
            is_unstarted = key not in self.in_progress and not profile.definition.is_gated
            if bout and bout.decided and is_unstarted:
                # The conditions that held it back have been taken away.
                bout.decided, bout.eligible, bout.next_decision = False, NEVER, now
        self._schedule()
        return self.advance(now)

    def _classify(self, now: float, key: str, bout: Bout) -> bool:
        if not self._profiles[key].online.accepts(self._describe(now, key)):
            return False
        # A gate decides on starts, and going on with a lingering episode is not one.
        if key not in self._gates.activities or key in self.in_progress:
            self._announce(key, bout, bout.eligible)
        return True

    def _announce(self, key: str, bout: Bout, start: float, *, by_hand: bool = False) -> None:
        self._lingering.pop(key, None)
        if key not in self.in_progress:
            profile = self._profiles[key]
            used = profile.evidence(bout.uses)
            episode = Episode(key, start, NEVER, used, reasons=(Reason("by_hand", None, 1.0),))
            if not by_hand:
                reasons = strongest(profile.credited(used))
                episode = replace(episode, confidence=profile.confidence, reasons=reasons)
            self.in_progress[key] = episode
            self._changes.append(episode)

    def _break_off(self, key: str, latest: float) -> None:
        """End an episode although its bout may go on."""
        end, _ = self._rest(key) or (NEVER, NEVER)
        self._lingering.pop(key, None)
        self._finish(key, min(latest, end))

    def _rest(self, key: str) -> Span | None:
        """Return what `resting` does, by the activity's own objects alone."""
        if lingering := self._lingering.get(key):
            return lingering
        bout, uses = self._memory.bouts[key], self._memory.uses
        in_use = any(uses[used].until == NEVER for used in bout.uses if used in uses)
        if in_use or self._kinds[key].active_until(bout) == bout.close:
            return None
        return Span(self._end_of(key, bout), bout.close)

    def _closing(self, key: str, bout: Bout) -> None:
        if key not in self.in_progress or not bout.decided:
            return
        profile, episode = self._profiles[key], self.in_progress[key]
        used = profile.evidence(bout.uses)
        self.in_progress[key] = replace(episode, evidence=used)
        lingering = self._kinds[key].lingering(profile.rules)
        if lingering is None:
            self._finish(key, self._end_of(key, bout))
        else:
            self._lingering[key] = Span(bout.close, bout.close + lingering)

    def _end_of(self, key: str, bout: Bout) -> float:
        profile = self._profiles[key]
        segmentation = profile.offline and profile.offline.segmentation
        end = bout.quiet + (segmentation.edges.after if segmentation else 0)
        if profile.definition.end_delay is None:
            # A touch stands for an activity that took a little longer.
            end = max(end, bout.eligible + MINUTE)
        return min(bout.close, end)

    def _abandon(self, now: float, key: str) -> None:
        self._memory.bouts.pop(key, None)
        self._lingering.pop(key, None)
        if key in self.in_progress:
            self._finish(key, now)

    def _finish(self, key: str, end: float) -> None:
        episode = self.in_progress.pop(key)
        self._changes.append(replace(episode, end=max(end, episode.start)))

    def _report(self, now: float) -> Sequence[Episode]:
        """End what has lingered long enough, set the deadline, and hand over the changes."""
        if self._lingering:
            for key in [key for key, span in self._lingering.items() if span.end <= now]:
                self._finish(key, self._lingering.pop(key).start)
        # A bout that is barred until an unknown time asks again after every change.
        if self._any_waiting:
            self._any_waiting = False
            for bout in self._memory.bouts.values():
                if bout.eligible == NEVER == bout.next_decision:
                    bout.next_decision = self._due = now
            self._meet_deadlines(now)
        if self._gates.activities:
            self._settle(now)
        self._set_deadline()
        if not self._changes:
            return ()
        changes, self._changes = self._changes, []
        return changes

    def _set_deadline(self) -> None:
        due = min(self._due, self._gates.next_deadline) if self._gate_state else self._due
        if self._lingering:
            due = min(due, *(span.end for span in self._lingering.values()))
        if due != self.next_deadline:
            self.next_deadline = next_millisecond(due)

    def _settle(self, now: float) -> None:
        """Start and end the episodes of the gated activities."""
        asked = partial(self._candidate, now), self.in_progress, self._fails
        for key, starts, as_of in self._gates.settle(now, *asked):
            if starts:
                self._announce(key, self._memory.bouts[key], as_of)
            else:
                self._break_off(key, as_of)

    def _candidate(self, now: float, key: str) -> Candidate | None:
        if (bout := self._memory.bouts.get(key)) is None or bout.eligible == NEVER:
            return None
        kind = self._kinds[key]
        starting = kind.still or self._is_in_use(now, key)
        return Candidate(bout.eligible, bout.decided, starting, now <= kind.active_until(bout))

    def _fails(self, requirement: Requirement) -> bool:
        if not requirement.on_activity:
            return self._usage(requirement.key) in requirement.fails_when
        usage = Usage.IN_USE if requirement.key in self.in_progress else Usage.IDLE
        return usage in requirement.fails_when


def _carries_over(old: Profile, new: Profile | None, bout: Bout | None) -> bool:
    if new is None:
        return False
    if new.definition == old.definition:
        return True
    if type(kind_of(new.definition)) is not type(kind_of(old.definition)):
        return False
    return bout is None or not bout.uses or any(used in new.rules.limits for used in bout.uses)
