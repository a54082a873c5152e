"""The home as it is now: usage goes through recognition to the history, prediction and routine."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from datetime import tzinfo

from ..changes import (
    Change,
    Ended,
    LearningDue,
    LogRewritten,
    Predicted,
    SaveDue,
    Started,
    TallyChanged,
    UsageChanged,
)
from ..conditions import no_signs_of_life, unrecognised
from ..history import History, Mode
from ..history.attribution import Attribution
from ..history.dropouts import VANISHING_TIMEOUT, Dropouts, Transition
from ..learning.training import Model, TrainingInput
from ..localtime import day_around
from ..model import (
    NEVER,
    VISITOR,
    Correction,
    CorrectionKind,
    EndReason,
    Episode,
    Span,
    Usage,
)
from ..notices import Notices
from ..prediction import Predictor
from ..recognition import Recogniser, kind_of
from ..routine import Routine
from ..routine.rests import Rests
from .state import EngineState
from .statuses import Statuses
from .stuck import StuckFinder
from .tally import Tallies
from .watch import Watch

# The cause of a use that a schedule or a robot brought about.
NOBODY = "nobody"


class LiveState:
    """The engine's working parts. Only the modules of this package see it."""

    def __init__(self, state: EngineState, zone: tzinfo, model: Model) -> None:
        self.state, self.zone, self.model = state, zone, model
        # Habits are times of day in this zone, which follows `zone` at the next training.
        self.routine_zone = zone
        self.history, self.changes = History(), list[Change]()
        # The training whose result is awaited, and what has been logged since it began.
        self.training: TrainingInput | None = None
        self.logged_meanwhile: list[Episode] = []
        # During an edit, the usages of the new objects.
        self.incoming: Mapping[str, Usage] = {}
        for name, unfinished in state.unfinished.items():
            self.history.tracks[name].open.update(unfinished)
        self.dropouts = Dropouts(state.dropouts, self.history)
        self.notices = Notices(state.notices)
        self.statuses = Statuses(self.dropouts, self.notices)
        self.tallies = Tallies(self.history.log, day_around(state.now, zone))
        self.index_definitions()
        home = state.activities, zone
        self.recogniser = Recogniser(
            state.recogniser, *home, model.recognition, self.machines, state.objects, self._held
        )
        self.predictor = Predictor(state.predictor, *home, model.prediction)
        self.routine = Routine(state.routine, *home, model.routine)
        self.stuck = StuckFinder(state, self.history, self.dropouts)
        self.stuck.configure(model.recognition)
        self.watch = Watch(state, self.history, self.dropouts, self.notices)
        self.watch.configure(zone, model)
        self.watch.assess()
        self._was_out = self.watch.presence.is_out
        self.prediction = self.predictor.prediction
        self.statuses.assess(state.now, state.activities)
        self.rests.assess(state.now, zone, self._held)
        self.publish(self.activities)
        self.changes.clear()

    def index_definitions(self) -> None:
        """Derive the look-ups from the state's definitions."""
        state = self.state
        self.activities = {activity.id: activity for activity in state.activities}
        self.machines = no_signs_of_life(state.activities, state.objects)
        self._unrecognised = unrecognised(state.activities, state.objects)
        self._conditions = {key for a in state.activities for key in a.condition_objects}
        self.rests = Rests(state.activities, state.objects)
        self.attribution = Attribution(state.activities, state.objects)

    def advance(self, now: float) -> None:
        """Meet every deadline up to `now`, each at its own time."""
        state = self.state
        while self.next_deadline <= now:
            state.now = max(state.now, self.next_deadline)
            self._meet_deadlines(state.now)
        state.now = max(state.now, now)

    def observe(
        self, object_id: str, usage: Usage, cause: str | None, *, already: bool = False
    ) -> None:
        """Take an object's usage. A use that was `already` under way interrupts nothing."""
        now, dropouts = self.state.now, self.dropouts
        if cause or object_id in self.history.automated.open:
            usage = self._unless_automated(object_id, usage, cause)
        if not dropouts.is_news(object_id, usage):
            return
        before, wait = dropouts.usage(object_id), dropouts.awaited.get(object_id)
        transition = dropouts.record(now, object_id, usage)
        self.changes.append(UsageChanged(now, object_id, transition is Transition.BEGAN))
        if object_id in self.watch.presence.sensors.bodily:
            # A sensor that comes back from an outage has shown only that it is back.
            seen = not (already or cause or Usage.UNKNOWN in (before, usage))
            self.watch.take(object_id, usage, seen=seen)
        if object_id not in self._unrecognised:
            if wait and transition is Transition.ENDED_UNSEEN:
                self.follow(self.recogniser.lose(now, object_id, wait.start))
            elif transition is not Transition.NONE:
                self._recognise(object_id, usage, already=already)
        if object_id in self.attribution.visits and usage is Usage.IDLE:
            self._end_visit()
        if object_id in self._conditions:
            self.follow(self.recogniser.advance(now))
            if object_id in self.rests.objects:
                self._silence()
        if before is Usage.UNKNOWN or usage is Usage.UNKNOWN:
            self.assess_outages()
        self.publish()

    def lose(self, object_id: str, lost_at: float, *, dead: bool) -> None:
        """End a use as of when it was last known."""
        if dead:
            users = (
                a.id for a in self.state.activities if object_id in a.all_objects + a.only_with
            )
            self.state.bereft.update(key for key in users if key in self.recogniser.in_progress)
        self.follow(self.recogniser.lose(self.state.now, object_id, lost_at))
        self.watch.presence.seen.lose(object_id)

    def follow(self, episodes: Sequence[Episode], reason: EndReason = EndReason.FINISHED) -> None:
        """Pass the recogniser's starts and ends on."""
        if not episodes:
            return
        now, episodes = self.state.now, self._unless_at_home(episodes)
        self.predictor.follow(now, *episodes)
        for found in episodes:
            episode = self.attribution.named(found, self.history, now)
            started = episode.end == NEVER
            self.history.live.set(episode.activity, now, on=started)
            if episode.person != VISITOR:
                self.routine.follow(now, episode)
            if started:
                self.recogniser.name(episode)
                self.changes.append(Started(now, episode))
                self._tell_watch(episode)
            else:
                self._finish(episode, reason)

    def set_mode(self, mode: Mode, *, on: bool) -> None:
        """Enter or leave a time that teaches nothing, and in which the routine does not apply."""
        if on != (mode in self.history.modes.open):
            self.history.modes.set(mode.value, self.state.now, on=on)
            self.changes.append(SaveDue(self.state.now))
            self._silence()

    def _follow_presence(self) -> None:
        """Pass on a change in whether the home is empty."""
        presence = self.watch.presence
        if (is_out := presence.is_out) or Mode.AWAY in self.history.modes.open:
            self.set_mode(Mode.AWAY, on=presence.is_away)
        if is_out != self._was_out:
            self._silence()
        if is_out or not self.watch.outings.isdisjoint(self.recogniser.in_progress):
            for key in sorted(self.watch.ruled_out & self.recogniser.in_progress.keys()):
                self.follow(self.recogniser.end(self.state.now, key))

    def assess_outages(self) -> None:
        """Work out which activities cannot be watched."""
        self.changes += self.statuses.assess(self.state.now, self.state.activities)
        self._silence()
        self.publish(self.statuses.take_changed())

    def refresh(self, recent: Sequence[Episode] = ()) -> None:
        """Give every part the definitions, the zone and the model as they now are."""
        now, model, home = self.state.now, self.model, (self.state.activities, self.zone)
        self.tallies.today = day_around(now, self.zone)
        self.watch.configure(self.zone, model)
        self.stuck.configure(model.recognition)
        machines, objects = self.machines, self.state.objects
        self.follow(self.recogniser.configure(now, *home, model.recognition, machines, objects))
        self.predictor.configure(now, *home, model.prediction, recent)
        own = [episode for episode in recent if episode.person != VISITOR]
        self.routine.configure(now, home[0], self.routine_zone, model.routine, own)
        self.rewritten()
        self.assess_outages()

    def rewritten(self, activities: Iterable[str] | None = None) -> None:
        """Take note that the log is not what it was, for some activities or for any."""
        self.tallies.recount(activities)
        self.changes.append(LogRewritten(self.state.now))

    def relearn(self, *, abandon: bool = False) -> None:
        """Ask for a training. One under way is abandoned if its log could undo what has changed."""
        self.state.training_due = True
        self.training = None if abandon else self.training
        self.changes.append(LearningDue(self.state.now))

    def publish(self, also: Iterable[str] = ()) -> None:
        """Queue what the parts have changed, and set the next deadline."""
        now, changes, recogniser = self.state.now, self.changes, self.recogniser
        self._follow_presence()
        if (prediction := self.predictor.prediction) is not self.prediction:
            if prediction != self.prediction:
                changes.append(Predicted(now, prediction))
            self.prediction = prediction
        if keys := (*self.routine.take_changed(), *also):
            changes += self.statuses.publish(now, self.routine.statuses, keys)
        if self.notices.changes:
            changes += self.notices.changes
            self.notices.changes.clear()
        for key in self.tallies.follow(now, recogniser):
            changes.append(TallyChanged(now, key))
        self.next_deadline = min(
            recogniser.next_deadline,
            self.predictor.next_deadline,
            self.routine.next_deadline,
            self.dropouts.next_deadline,
            self.statuses.next_deadline,
            self.rests.next_deadline,
            self.watch.next_deadline,
            self.stuck.next_deadline,
            self.notices.next_deadline,
            self.tallies.next_deadline(now, recogniser.in_progress),
        )

    def _meet_deadlines(self, now: float) -> None:
        lost = self.dropouts.give_up(now)
        for key, lost_at in lost.items():
            self.lose(key, lost_at, dead=not self.dropouts.vanishes(key))
        stuck = self.stuck.find(self.recogniser) if self.stuck.next_deadline <= now else {}
        for key, ended_at in stuck.items():
            self.dropouts.stuck[key] = now
            self.changes.append(UsageChanged(now, key, fresh_use=False))
            self.lose(key, ended_at, dead=True)
        if self.recogniser.next_deadline <= now:
            self.follow(self.recogniser.advance(now))
        if self.predictor.next_deadline <= now:
            self.predictor.advance(now)
        if self.routine.next_deadline <= now:
            self.routine.advance(now)
        if self.watch.next_deadline <= now:
            self.watch.assess()
        if self.notices.next_deadline <= now:
            self.notices.advance(now)
        if self.tallies.today.end <= now:
            self.tallies.begin_day(day_around(now, self.zone))
            self.changes.append(LogRewritten(now))
            self.relearn()
        if lost or stuck or min(self.statuses.next_deadline, self.rests.next_deadline) <= now:
            self.assess_outages()
        self.publish()

    def _recognise(self, object_id: str, usage: Usage, *, already: bool) -> None:
        now = self.state.now
        if bereft := self.state.bereft:
            # Its other objects have taken over, so its end will be a real one.
            bereft -= {key for key in bereft if object_id in self.activities[key].all_objects}
        if usage is Usage.IN_USE:
            self.predictor.object_used(now, object_id)
            self.stuck.take_use(object_id)
        if already:
            self.follow(self.recogniser.find_in_use(now, object_id))
        else:
            self.follow(self.recogniser.observe(now, object_id, usage))

    def _end_visit(self) -> None:
        """Take what goes on after the visiting hours as the resident's."""
        for key, episode in list(self.recogniser.in_progress.items()):
            if episode.person == VISITOR and not self.recogniser.resting(key):
                own = self.attribution.named(episode, self.history, self.state.now)
                self.recogniser.name(own)
                self.routine.follow(self.state.now, own)

    def _held(self, object_id: str) -> Usage:
        """Return an object's usage for the conditions, which wait through a dropout."""
        if object_id in self.incoming:
            return self.incoming[object_id]
        awaited = object_id in self.dropouts.awaited
        return Usage.IN_USE if awaited else self.dropouts.usage(object_id)

    def _unless_automated(self, object_id: str, usage: Usage, cause: str | None) -> Usage:
        """Return idle for a use that would only show Habitus its own effect, or an empty home's."""
        history = self.history
        gone_for = self.state.now - history.outages.open.get(object_id, NEVER)
        if usage is Usage.IDLE or gone_for > VANISHING_TIMEOUT:
            history.automated.set(object_id, self.state.now, on=False)
        if usage is not Usage.IN_USE:
            return usage
        if cause and object_id not in history.uses.open and self._is_no_sign(object_id, cause):
            history.automated.set(object_id, self.state.now, on=True)
        return Usage.IDLE if object_id in history.automated.open else usage

    def _is_no_sign(self, object_id: str, cause: str) -> bool:
        activity = self.activities.get(cause)
        if activity and object_id in activity.all_objects:
            return True
        if object_id in self.machines:
            return False
        in_progress = map(self.activities.__getitem__, self.recogniser.in_progress)
        return Mode.AWAY in self.history.modes.open or any(
            kind_of(other).still and (other is activity or not other.hours) for other in in_progress
        )

    def _unless_at_home(self, episodes: Sequence[Episode]) -> Sequence[Episode]:
        """Take back the start of an outing while someone is at home, before it is announced."""
        starts = [e for e in episodes if e.end == NEVER and e.activity in self.watch.ruled_out]
        for start in starts:
            ended = self.recogniser.end(self.state.now, start.activity)
            others = (episode for episode in ended if episode.activity != start.activity)
            episodes = [*(episode for episode in episodes if episode is not start), *others]
        return episodes

    def _tell_watch(self, started: Episode) -> None:
        still = kind_of(self.activities[started.activity]).still
        used = set() if still else {key for key, _ in started.evidence}
        self.watch.take_start(started, used - self.machines)

    def _finish(self, episode: Episode, reason: EndReason) -> None:
        state, key = self.state, episode.activity
        if key in self.activities and not self._is_only_a_tail(episode):
            self.log(episode)
        if key in state.bereft and reason is EndReason.FINISHED:
            reason = EndReason.UNAVAILABLE
        self.changes.append(Ended(state.now, episode, reason))
        state.by_hand.discard(key)
        state.bereft.discard(key)

    def _is_only_a_tail(self, episode: Episode) -> bool:
        """Return whether nothing is left of an episode that was cut, but its end delay."""
        key = episode.activity
        return (
            episode.start == self.state.cut_at
            and not (kind_of(self.activities[key]).still or key in self.state.by_hand)
            and not self._was_used_since(key, episode.start)
        )

    def _was_used_since(self, activity: str, moment: float) -> bool:
        own = self.activities[activity].all_objects if activity in self.activities else ()
        uses = self.history.uses.between(moment, self.state.now)
        return any(use.key in own and use.end > moment for use in uses)

    def log(self, episode: Episode) -> None:
        """Write a finished episode into the history."""
        activity, log = episode.activity, self.history.log
        if activity in self.state.by_hand:
            # Hindsight knows only the objects, so what was done by hand is kept as a correction.
            # Its id comes out the same when the moment is gone over again after a crash.
            span = Span(episode.start, episode.end)
            name = f"{zlib.crc32(f'{activity}{episode.start}'.encode()):08x}"
            log.corrections = (
                *(made for made in log.corrections if made.id != name),
                Correction(name, CorrectionKind.MANUAL, span, (activity,), (episode,)),
            )
        log.add([episode])
        self.tallies.add(episode)
        if self.training:
            self.logged_meanwhile.append(episode)

    def _silence(self) -> None:
        modes, everything, awaited = self.history.modes.open, self.activities, self.dropouts.awaited
        resting = self.rests.assess(self.state.now, self.zone, self._held)
        self.predictor.rest(self.state.now, resting)
        self.watch.assess()
        self._was_out = self.watch.presence.is_out
        self.routine.silence(
            self.state.now,
            everything if modes.keys() - {Mode.BLIND} or self._was_out else resting,
            everything if Mode.BLIND in modes else self.statuses.unwatched,
            {a.id for a in everything.values() if awaited and awaited.keys() & a.all_objects},
            ()
            if Mode.PAUSED in modes
            else self.rests.only_out(self.state.now, self.zone, self._held),
        )
