"""What each activity's routine sensor shows: its status, unless that cannot be judged."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from ..activity import Activity
from ..changes import (
    Change,
    RoutineChanged,
    SourcesChanged,
    Unmonitored,
    VisibilityChanged,
)
from ..conditions import precedence
from ..history.dropouts import Dropouts
from ..model import DAY, HOUR, MINUTE, NEVER, Fault, NoticeKind, RoutineState, RoutineStatus, Usage
from ..notices import Notices

# An activity is unmonitored when all its objects have been dead for longer than a restart takes.
UNMONITORED_AFTER = 10 * MINUTE
# An object needs attention when it has been dead this long: sooner if an activity has no other.
ATTENTION_AFTER = DAY
URGENT_ATTENTION_AFTER = HOUR

_NOTICES = {
    RoutineState.OVERDUE: NoticeKind.OVERDUE,
    RoutineState.RUNNING_LONG: NoticeKind.RUNNING_LONG,
}


class Statuses:
    """Derives everything from the outages, so it has nothing of its own to save."""

    def __init__(self, dropouts: Dropouts, notices: Notices) -> None:
        self.shown: dict[str, RoutineStatus] = {}
        self.faults: dict[str, Fault] = {}
        # Those of the whole home, which its host reports.
        self.home_faults: set[Fault] = set()
        # Activities that unknown objects hide, and those of them where the objects are dead.
        self.hidden: dict[str, list[str]] = {}
        self.unwatched: set[str] = set()
        self.dead_objects: set[str] = set()
        self.next_deadline = NEVER
        self._dropouts, self._notices = dropouts, notices
        self._unmonitored: set[str] = set()
        self._changed: set[str] = set()

    def assess(self, now: float, activities: Sequence[Activity]) -> list[Change]:
        """Work out what the outages hide."""
        dropouts, deadlines = self._dropouts, [NEVER]

        def has_come(moment: float) -> bool:
            deadlines.append(moment if moment > now else NEVER)
            return moment <= now

        # For each hidden activity, the groups of unknown objects that it cannot start without.
        hidden: dict[str, list[tuple[str, ...]]] = {}
        any_unknown = dropouts.unknown or dropouts.awaited or dropouts.stuck
        for activity in precedence(activities) if any_unknown else ():
            needs = [activity.objects, *((key,) for key in activity.only_with)]
            needs = [n for n in needs if all(dropouts.usage(key) is Usage.UNKNOWN for key in n)]
            needs += (need for key in activity.only_while for need in hidden.get(key, ()))
            if needs:
                hidden[activity.id] = list(dict.fromkeys(needs))
        dead_from = {key: min(map(dropouts.dead_from, needs)) for key, needs in hidden.items()}
        self.unwatched = {key for key, time in dead_from.items() if has_come(time)}
        unmonitored = {key for key, t in dead_from.items() if has_come(t + UNMONITORED_AFTER)}
        self._changed, self._unmonitored = unmonitored ^ self._unmonitored, unmonitored
        named = {key for a in activities for key in a.all_objects + a.only_with + a.not_with}
        dead = {
            key
            for key in named.intersection(dropouts.unknown)
            if has_come(dropouts.dead_from([key]) + ATTENTION_AFTER)
        }
        for need in (need for needs in hidden.values() for need in needs):
            if has_come(dropouts.dead_from(need) + URGENT_ATTENTION_AFTER):
                dead.update(need)
        # One that is stuck has a repair of its own.
        dead -= dropouts.stuck.keys()
        changes: list[Change] = [
            VisibilityChanged(now, k) for k in sorted(self.hidden.keys() ^ hidden.keys())
        ]
        if dead != self.dead_objects:
            changes.append(SourcesChanged(now))
        self.hidden = {key: list(dict.fromkeys(chain(*needs))) for key, needs in hidden.items()}
        self.dead_objects, self.next_deadline = dead, min(deadlines)
        return changes

    def take_changed(self) -> list[str]:
        """Return the activities that the last assess found newly unmonitored, or no longer so."""
        changed, self._changed = self._changed, set()
        return sorted(changed)

    def publish(
        self, now: float, routine_statuses: Mapping[str, RoutineStatus], activities: Iterable[str]
    ) -> Iterator[Change]:
        """Show the routine's statuses, and yield what that changes."""
        for key in activities:
            before, fault_before = self.shown.pop(key, RoutineStatus()), self.faults.pop(key, None)
            if (status := routine_statuses.get(key)) is None:
                self._notices.clear(now, key)
                continue
            blind = key in self._unmonitored
            fault = Fault.OBJECTS_UNAVAILABLE if blind else min(self.home_faults, default=None)
            after = status
            # With its objects alive, a notice still stands on the habit that was last learned.
            if blind or (fault and status.state not in _NOTICES):
                after = replace(status, state=RoutineState.UNMONITORED)
            self.shown[key] = after
            if after != before:
                yield RoutineChanged(now, key, before, after)
            if (kind := _NOTICES.get(status.state)) is None:
                self._notices.clear(now, key)
            elif (notice := self._notices.of(key)) is None or notice.kind is not kind:
                self._notices.raise_(now, kind, key)
            if fault:
                self.faults[key] = fault
                if fault_before is None:
                    yield Unmonitored(now, key, fault)
