"""Labels, episodes and predictions."""

import logging
from collections.abc import Iterable, Sequence
from datetime import tzinfo
from itertools import groupby
from pathlib import Path

from ..changes import Alarmed, Change, Noticed, Predicted, Shifted
from ..model import Episode, Interval
from .files import InputError, listed, located
from .intervals import END, START, Names, interval_row, read_spans
from .table import Layout, as_text, open_table, table_text
from .times import Clock, time_text

_LOGGER = logging.getLogger(__name__)

LABELS = Layout({"activity": ("label",), "start": START, "end": END})


def read_labels(path: Path, activities: Sequence[str], clock: Clock) -> list[Interval]:
    """Return labels in order, spelled as in `activities`. With no zone, offsets are dropped."""
    names = Names(activities)
    with open_table(path, LABELS) as table:
        spans, _ = read_spans(table, list(table), clock, keep_wall_clock=clock.zone is None)
    labels = sorted(
        (Interval(names[row[0]], *span) for row, span in spans),
        key=lambda label: (label.start, label.end, label.key),
    )
    found = {label.key for label in labels}
    if activities and found.isdisjoint(activities):
        raise InputError(path, "has no label of a defined activity")
    if activities and (undefined := sorted(found.difference(activities))):
        _LOGGER.warning(
            "%s", located(path, f"ignored the undefined activities {listed(undefined)}")
        )
    return labels


def episodes_text(episodes: Iterable[Episode | Interval], zone: tzinfo | None) -> str:
    """Return finished episodes as the file that `read_labels` reads back."""
    intervals = (
        Interval(item.activity, item.start, item.end) if isinstance(item, Episode) else item
        for item in episodes
    )
    ordered = sorted(intervals, key=lambda interval: interval.start)
    return table_text(LABELS.required, (interval_row(interval, zone) for interval in ordered))


def predictions_text(changes: Iterable[Change], zone: tzinfo | None) -> str:
    """Return a row for each time that the two likeliest next activities changed."""
    predicted = (change for change in changes if isinstance(change, Predicted))
    rows = ((time_text(next(run).time, zone), *best) for best, run in groupby(predicted, _best_two))
    return table_text(("time", "first", "second"), rows)


def notices_text(changes: Iterable[Change], zone: tzinfo | None) -> str:
    """Return a row for each notice, when it was raised."""
    rows = (
        (time_text(change.time, zone), *said) for change in changes if (said := _notice(change))
    )
    return table_text(("time", "kind", "activity"), rows)


def _notice(change: Change) -> tuple[str, str] | None:
    match change:
        case Noticed(_, activity, status):
            return status.state, as_text(activity)
        case Alarmed(_, alarm):
            return alarm, ""
        case Shifted(_, shift):
            return f"trend_{shift.measure}", " + ".join(map(as_text, shift.activities))
    return None


def _best_two(change: Predicted) -> list[str]:
    ranking = change.prediction.ranking if change.prediction else ()
    return [*(as_text(activity) for activity, _ in ranking[:2]), "", ""][:2]
