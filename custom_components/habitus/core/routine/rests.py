"""When nobody expects an activity: on its days off, and while its person or schedule is absent."""

from collections.abc import Callable, Iterable, Mapping
from datetime import tzinfo

import numpy as np

from ..activity import Activity
from ..conditions import days_off, failing_spans, is_day_off, requirements
from ..history import Snapshot
from ..model import DAY, NEVER, ObjectDefinition, Span, Usage
from ..spans import Spans, joined, spans_of


class Rests:
    """Says which activities are not expected now. It has no state to save."""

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
        return self._all - self._resting(now, zone, usage, by_person=False)

    def assess(self, now: float, zone: tzinfo, usage: Callable[[str], Usage]) -> set[str]:
        """Return the activities that are not expected, and note when a day off begins or ends."""
        week = Span(now, now + 7 * DAY)
        edges = (edge for a in self._excuses for span in days_off(a, week, zone) for edge in span)
        self.next_deadline = min((edge for edge in edges if edge > now), default=NEVER)
        return self._resting(now, zone, usage, by_person=True)

    def _resting(
        self, now: float, zone: tzinfo, usage: Callable[[str], Usage], *, by_person: bool
    ) -> set[str]:
        return {
            a.id
            for a, excuses in self._excuses.items()
            if is_day_off(a, now, zone)
            or any(usage(r.key) in r.fails_when for r in excuses if by_person or r.key != a.person)
        }


def past_rests(activity: Activity, snapshot: Snapshot, span: Span) -> Spans:
    """Return the times within a period when the activity was not expected."""
    excuses = (r for r in requirements(activity, snapshot.objects) if r.excuses)
    failing = (failing_spans(excuse, snapshot.history, span) for excuse in excuses)
    return joined(np.concatenate((spans_of(days_off(activity, span, snapshot.zone)), *failing)))
