"""Labels, episodes and predictions."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import tzinfo
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from ..changes import Change, Predicted, Raised, Shifted
from ..model import Episode, Interval
from .files import InputError, listed, quoted, warn
from .intervals import END, START, Names, interval_row, read_spans
from .table import Layout, Row, Table, as_text, open_table, table_text
from .times import Clock, time_text

LABELS = Layout({"activity": ("label",), "start": START, "end": END}, {"confirmed": ()})
# A spreadsheet translates true and false, but leaves yes and no alone.
_CONFIRMED = {"": True, "yes": True, "true": True, "no": False, "false": False}


class Labels(NamedTuple):
    """Episodes in order. Those of an export that nobody confirmed are Habitus's own guesses."""

    confirmed: list[Interval]
    unconfirmed: list[Interval]


def read_labels(path: Path, activities: Sequence[str], clock: Clock) -> Labels:
    """Return labels spelled as in `activities`. With no zone, offsets are dropped."""
    names, labels = Names(activities), Labels([], [])
    with open_table(path, LABELS) as table:
        spans, _ = read_spans(table, _checked(table), clock, keep_wall_clock=clock.zone is None)
    for (name, confirmed), span in spans:
        kept = labels.confirmed if _CONFIRMED[confirmed.lower()] else labels.unconfirmed
        kept.append(Interval(names[name], *span))
    for kept in labels:
        kept.sort(key=lambda label: (label.start, label.end, label.key))
    if labels.unconfirmed:
        message = f"left out {len(labels.unconfirmed)} episodes that nobody has confirmed"
        warn(path, message)
    found = {label.key for kept in labels for label in kept}
    if activities and found.isdisjoint(activities):
        raise InputError(path, "has no label of a defined activity")
    if activities and (undefined := sorted(found.difference(activities))):
        warn(path, f"ignored the undefined activities {listed(undefined)}")
    return labels


def labels_text(episodes: Iterable[Episode], zone: tzinfo | None) -> str:
    """Return finished episodes as labels, marking those that the user gave."""
    rows = (
        [*interval_row(Interval(e.activity, e.start, e.end), zone), "yes" if e.confirmed else "no"]
        for e in sorted(episodes, key=lambda episode: episode.start)
    )
    return table_text([*LABELS.required, *LABELS.optional], rows)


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


def _checked(table: Table) -> Iterator[Row]:
    for line, row in table:
        if row[3].lower() not in _CONFIRMED:
            raise table.error(line, f"confirmed is {quoted(row[3])}, which is neither yes nor no")
        yield line, row


def _notice(change: Change) -> tuple[str, str] | None:
    match change:
        case Raised(_, notice):
            return notice.kind, as_text(notice.activity or "")
        case Shifted(_, shift):
            return f"trend_{shift.measure}", " + ".join(map(as_text, shift.activities))
    return None


def _best_two(change: Predicted) -> list[str]:
    ranking = change.prediction.ranking if change.prediction else ()
    return [*(as_text(activity) for activity, _ in ranking[:2]), "", ""][:2]
