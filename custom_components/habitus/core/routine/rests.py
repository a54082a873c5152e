"""When nobody expects an activity: on its days off, and while its person or schedule is absent."""

from collections.abc import Callable, Iterable, Mapping
from datetime import tzinfo

from ..activity import Activity
from ..conditions import days_off, failing_spans, is_day_off, requirements
from ..history import Snapshot
from ..model import DAY, NEVER, ObjectDefinition, Span, Usage


class Rests:
    """Says which routines rest now. It derives everything, so it has nothing to save."""

    def __init__(
        self, activities: Iterable[Activity], objects: Mapping[str, ObjectDefinition]
    ) -> None:
        excuses = {a: [r for r in requirements(a, objects) if r.excuses] for a in activities}
        self._excuses = {a: found for a, found in excuses.items() if found or a.weekdays}
        self._all = {activity.id for activity in excuses}
        self.objects = {r.key for found in excuses.values() for r in found}
        self.next_deadline = NEVER

    def only_out(self, now: float, zone: tzinfo, usage: Callable[[str], Usage]) -> set[str]:
        """Return the activities that nothing excuses, unless it is that their person is out."""
        return self._all - {
            activity.id
            for activity, excuses in self._excuses.items()
            if is_day_off(activity, now, zone)
            or any(usage(r.key) in r.fails_when for r in excuses if r.key != activity.person)
        }

    def assess(self, now: float, zone: tzinfo, usage: Callable[[str], Usage]) -> set[str]:
        """Return the activities that are not expected, and note when a day off begins or ends."""
        week = Span(now, now + 7 * DAY)
        edges = (edge for a in self._excuses for span in days_off(a, week, zone) for edge in span)
        self.next_deadline = min((edge for edge in edges if edge > now), default=NEVER)
        return {
            activity.id
            for activity, excuses in self._excuses.items()
            if is_day_off(activity, now, zone) or any(usage(r.key) in r.fails_when for r in excuses)
        }


def past_rests(activity: Activity, snapshot: Snapshot, span: Span) -> list[tuple[float, float]]:
    """Return the times within a period when the activity was not expected."""
    found: list[tuple[float, float]] = list(days_off(activity, span, snapshot.zone))
    for requirement in requirements(activity, snapshot.objects):
        if requirement.excuses:
            found += map(tuple, failing_spans(requirement, snapshot.history, span).tolist())
    return found
