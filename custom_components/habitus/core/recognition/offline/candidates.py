"""Each activity's candidate bouts. Those that the rules accept are its pseudo-labels."""

from collections.abc import Container, Sequence

from ...activity import Activity
from ...spans import Flags, Spans, lengths, shared, touching
from ..bouts import Bouts, Step
from ..labels import FEWEST_EPISODES, UNCORRECTED
from ..segmentation.kinds import kind_of
from ..segmentation.rivals import rivals
from ..uses.table import UseTable


class Candidates:
    """Segments each activity alone, and then lets one explain away the bouts of another."""

    def __init__(self, table: UseTable, activities: Sequence[Activity]) -> None:
        self._table, self._competing = table, [a for a in activities if not kind_of(a).still]
        self._alone = {
            a.id: kind_of(a).candidates(table, contested=bool(rivals(a, activities)))
            for a in activities
        }

    def of(self, activity: Activity, yields_to: Container[str]) -> Bouts:
        """Return the activity's bouts."""
        bouts = self._alone[activity.id]
        for other in rivals(activity, self._competing, yields_to):
            bouts = bouts.rejecting(self._explained(activity, other), Step.RIVAL, other.id)
        return bouts

    def taught_to_yield(self, activity: Activity, known: Spans, real: Spans) -> frozenset[str]:
        """Return the activities such that the user mostly denies the episodes that they explain."""
        spans, found = self._alone[activity.id].spans, set()
        ruled, confirmed = touching(known, spans), touching(real, spans)
        for other in self._competing if activity in self._competing and ruled.any() else ():
            if other is not activity:
                explained = self._explained(activity, other)
                against = confirmed[explained].sum() + UNCORRECTED * (~ruled)[explained].sum()
                if (ruled & ~confirmed)[explained].sum() > max(FEWEST_EPISODES - 1, against):
                    found.add(other.id)
        return frozenset(found)

    def _explained(self, activity: Activity, other: Activity) -> Flags:
        """Flag the accepted bouts that an episode of the other activity explains better."""
        own, theirs = self._alone[activity.id], self._alone[other.id].episodes
        spans, counts = own.spans, self._table.counts
        only_mine = [key for key in activity.objects if key not in other.objects]
        if len(only_mine) == len(activity.objects):
            # Stage 2 extends a definition: a tap that is mostly used amid visits is part of them.
            amid = touching(theirs, spans[:, [0, 0]]) & own.accepted
            return amid & bool(2 * amid.sum() > own.accepted.sum())
        if not other.hours:
            only_theirs = [key for key in other.objects if key not in activity.objects]
            theirs = theirs[counts(theirs, only_theirs).any(axis=1)]
        covered = touching(theirs, spans) & (shared(theirs, spans) >= lengths(spans) / 2)
        flags: Flags = covered & ~counts(spans, only_mine).any(axis=1) & own.accepted
        return flags & (not activity.hours)
