"""Pseudo-labels: the likely episodes in unlabelled use. They teach wherever the user has not."""

from collections.abc import Container, Sequence

from ..activity import Activity
from ..spans import Flags, Spans, lengths, shared, touching
from .kinds import kind_of
from .labels import FEWEST_EPISODES
from .rivals import rivals
from .settings import Settings
from .use_table import UseTable

# Users correct only mistakes, so an episode that they left alone counts this much as confirmed.
UNCORRECTED = 0.1


class PseudoLabeller:
    """Labels each activity alone, and then lets one explain away the bouts of another."""

    def __init__(self, table: UseTable, activities: Sequence[Activity], settings: Settings) -> None:
        self._table = table
        self._others = [a for a in activities if kind_of(a).competes and settings.explain_away]
        self._alone = {
            a.id: kind_of(a).pseudo_labels(table, settings, contested=bool(rivals(a, activities)))
            for a in activities
        }

    def episodes(self, activity: Activity, yields_to: Container[str]) -> Spans:
        """Return the activity's likely episodes."""
        spans = self._alone[activity.id]
        for other in rivals(activity, self._others, yields_to):
            spans = spans[~self._explained(activity, spans, other)]
        return spans

    def taught_to_yield(self, activity: Activity, known: Spans, said: Spans) -> frozenset[str]:
        """Return the activities such that the user mostly denies the episodes that they explain."""
        spans, found = self._alone[activity.id], set()
        ruled, confirmed = touching(known, spans), touching(said, spans)
        for other in self._others if activity in self._others and ruled.any() else ():
            if other is not activity:
                explained = self._explained(activity, spans, other)
                against = confirmed[explained].sum() + UNCORRECTED * (~ruled)[explained].sum()
                if (ruled & ~confirmed)[explained].sum() > max(FEWEST_EPISODES - 1, against):
                    found.add(other.id)
        return frozenset(found)

    def _explained(self, activity: Activity, spans: Spans, other: Activity) -> Flags:
        """Flag the bouts that an episode of the other activity explains better."""
        theirs, counts = self._alone[other.id], self._table.counts
        only_mine = [key for key in activity.objects if key not in other.objects]
        if len(only_mine) == len(activity.objects):
            # Stage 2 extends a definition: a tap that is mostly used amid visits is part of them.
            amid = touching(theirs, spans[:, [0, 0]])
            return amid & bool(2 * amid.sum() > len(spans))
        if not other.hours:
            only_theirs = [key for key in other.objects if key not in activity.objects]
            theirs = theirs[counts(theirs, only_theirs).any(axis=1)]
        covered = touching(theirs, spans) & (shared(theirs, spans) >= lengths(spans) / 2)
        flags: Flags = covered & ~counts(spans, only_mine).any(axis=1) & (not activity.hours)
        return flags
