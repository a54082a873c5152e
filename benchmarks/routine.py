"""Remove or stretch regular activities in labelled homes, and count the routine's notices.

python -m benchmarks.routine DATA [--recognised] [--no-presence]
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np

from habitus.activity import Activity
from habitus.evaluation.report import markdown_table
from habitus.history import History, Mode, Snapshot
from habitus.model import DAY, HOUR, MINUTE, NEVER, Episode, RoutineState, Span
from habitus.routine import Routine, RoutineModel, RoutineProgress, train_routine
from habitus.spans import Spans, between, joined, lengths, meets, shared, spans_of

from . import score
from .recognition import LABELLED_DAYS, LabelledHome, by_activity, read_homes

STRETCH = 3
# A day is spent at home unless the home was empty for this long.
DAY_AWAY = 20 * HOUR
MOST_DAYS = 0.9
# A steady activity happens every other day, and usually lasts this long or more.
STEADY_SHARE = 0.5
SHORTEST = 5 * MINUTE
KINDS = (
    "Removed, done every day",
    "Removed, done nine days in ten",
    "Stretched, steady length",
    "Stretched, done nine days in ten",
)


class Notice(NamedTuple):
    """A status entering overdue or running long."""

    time: float
    state: RoutineState


@dataclass(frozen=True)
class Life:
    """One activity as the routine meets it: its sensor, its log and the home's absences."""

    activity: Activity
    live: Sequence[Span]
    log: Sequence[Span]
    away: Sequence[Span]
    midnights: Sequence[float]
    # Models by midnight. Those up to `altered_from` are shared with the untouched life.
    models: dict[float, RoutineModel] = field(default_factory=dict)
    altered_from: float = NEVER

    def notices(self, first: float, last: float) -> list[Notice]:
        """Run the routine from the first day, retrained nightly. Return a period's notices."""
        routine = Routine(RoutineProgress(), [self.activity], UTC, RoutineModel())
        states = [
            Notice(now, routine.statuses[self.activity.id].state)
            for now in self._run(routine, last)
        ]
        raised = RoutineState.OVERDUE, RoutineState.RUNNING_LONG
        changes = (after for before, after in pairwise(states) if after.state != before.state)
        return [change for change in changes if change.state in raised and change.time >= first]

    def altered(self, day: float, factor: float) -> Life:
        """Return this life with the episodes that start on a day stretched, or removed by 0."""

        def alter(spans: Sequence[Span]) -> list[Span]:
            kept = [span for span in spans if not day <= span.start < day + DAY]
            changed = [(s, s + factor * (e - s)) for s, e in spans if day <= s < day + DAY]
            return as_list(union(kept + changed if factor else kept))

        live, log = alter(self.live), alter(self.log)
        # Nobody can have left while the stretched activity went on.
        longer = union(span for span in log if span not in self.log)
        away = [span for span in self.away if not meets(longer, *np.array(span))]
        return replace(self, live=live, log=log, away=away, altered_from=day)

    def _run(self, routine: Routine, last: float) -> Iterator[float]:
        """Drive the routine, and yield the time after each call."""
        key = self.activity.id
        events: list[tuple[float, Episode | frozenset[str] | None]] = [
            (t, None) for t in self.midnights
        ]
        for start, end in self.live:
            events += (start, Episode(key, start)), (end, Episode(key, start, end))
        for start, end in self.away:
            events += (start, frozenset([key])), (end, frozenset())
        for now, event in [*sorted(events, key=lambda pair: pair[0]), (NEVER, None)]:
            while (deadline := routine.next_deadline) <= min(now, last):
                routine.advance(deadline)
                yield deadline
            if now >= last:
                return
            if event is None:
                recent = [Episode(key, *span) for span in self.log if span.end <= now]
                routine.configure(now, [self.activity], UTC, self._model(now), recent)
            elif isinstance(event, Episode):
                routine.follow(now, event)
            else:
                routine.silence(now, event)
            yield now

    def _model(self, now: float) -> RoutineModel:
        if now <= self.altered_from and now in self.models:
            return self.models[now]
        history, key = History(), self.activity.id
        history.log.add(Episode(key, *span) for span in self.log if span.end <= now)
        for track, name, spans in (
            (history.live, key, self.live),
            (history.modes, Mode.AWAY, self.away),
        ):
            for start, end in spans:
                if start <= now:
                    track.add(name, start, min(now, end))
        model = train_routine(Snapshot(now, self.midnights[0], UTC, (self.activity,), history))
        if now <= self.altered_from:
            self.models[now] = model
        return model


def union(spans: Iterable[Sequence[float]]) -> Spans:
    """Return the spans in order, made one where they meet."""
    return joined(spans_of(spans))


def as_list(spans: Spans) -> list[Span]:
    """Return an array's spans."""
    return [Span(*span) for span in spans.tolist()]


def absences(home: LabelledHome) -> tuple[set[str], Spans]:
    """Stand in for presence detection: return the activities that empty the home, and when.

    They continue until something else is used, at any hour, and usually last over an hour.
    """
    keys, spans = set(), list[tuple[float, float]]()
    starts = np.sort([use.start for use in home.uses])
    for activity in home.activities:
        labels = home.truth.get(activity.id)
        open_ended = activity.until_next and activity.hours is None
        if open_ended and labels and median(end - start for start, end in labels) > HOUR:
            keys.add(activity.id)
            for start, end in labels:
                # Another resident may have stayed in.
                edges = [start, *starts[(starts > start) & (starts < end)].tolist(), end]
                spans += (gap for gap in pairwise(edges) if gap[1] - gap[0] > HOUR)
    return keys, union(spans)


def is_steady(labels: Spans) -> bool:
    """Return whether a short day's longest episode, stretched, outlasts a long day's."""
    days = labels[:, 0] // DAY
    longest = [lengths(labels)[days == day].max() for day in np.unique(days)]
    short, usual, long = np.quantile(longest, [0.1, 0.5, 0.9])
    return bool(long < STRETCH * short and usual >= SHORTEST)


def trials(
    life: Life, labels: Spans, days: Iterable[float], factor: float
) -> Iterator[float | None]:
    """Alter each day in turn. Yield the notice's delay after the true start or end, or None."""
    wanted = RoutineState.RUNNING_LONG if factor else RoutineState.OVERDUE
    for day in days:
        today = as_list(labels[(labels[:, 0] >= day) & (labels[:, 0] < day + DAY)])
        later = labels[labels[:, 0] >= day + DAY, 0]
        if not today or not (factor or len(later)):
            continue
        last = max(s + factor * (e - s) for s, e in today) + SHORTEST if factor else later[0]
        notices = life.altered(day, factor).notices(today[0].start, last)
        if (time := next((time for time, state in notices if state == wanted), None)) is None:
            yield None
        elif factor:
            yield time - [span for span in today if span.start <= time][-1].end
        else:
            yield time - today[0].start


@dataclass
class Outcome:
    """The delays of each kind of trial, and the notices with nothing altered."""

    delays: dict[str, list[float | None]] = field(default_factory=lambda: defaultdict(list))
    false: list[Notice] = field(default_factory=list)
    weeks: float = 0

    def add(
        self, home: LabelledHome, live: score.Spans, log: score.Spans, *, presence: bool
    ) -> None:
        """Run all of a home's trials."""
        last = max(end for spans in home.truth.values() for _, end in spans)
        midnights = np.arange(home.scored_from - LABELLED_DAYS * DAY, last, DAY)
        outings, away = absences(home)
        whole = midnights[1:-1]
        days = whole[shared(away, between(whole, whole + DAY)) < DAY_AWAY]
        chosen = days[days >= home.scored_from].tolist()
        self.weeks += (last - home.scored_from) / (7 * DAY)
        for activity in home.activities:
            key = activity.id
            shown, logged = (as_list(union(s.get(key, ()))) for s in (live, log))
            life = Life(activity, shown, logged, as_list(away) * presence, midnights.tolist())
            self.false += life.notices(home.scored_from, last)
            if key in outings or key not in home.truth:
                continue
            labels = union(labelled(home)[key])
            share = meets(labels, days, days + DAY).mean()
            steady = share >= STEADY_SHARE and is_steady(labels)
            tests = (
                (share == 1, 0),
                (share >= MOST_DAYS, 0),
                (steady, STRETCH),
                (share >= MOST_DAYS, STRETCH),
            )
            for kind, (regular, factor) in zip(KINDS, tests, strict=True):
                self.delays[kind] += trials(life, labels, chosen, factor) if regular else ()

    def cells(self) -> dict[str, str]:
        """Return the figures as text."""
        cells = {}
        for kind in KINDS:
            flagged = [delay for delay in self.delays[kind] if delay is not None]
            cells[kind] = f"{len(flagged)}/{len(self.delays[kind])}"
            if flagged:
                share = len(flagged) / len(self.delays[kind])
                cells[kind] += f", {share:.0%}, {median(flagged) / HOUR:.1f} h"
        for state in RoutineState.OVERDUE, RoutineState.RUNNING_LONG:
            count = sum(notice.state == state for notice in self.false)
            cells[f"False {state.replace('_', ' ')} a week"] = f"{count / self.weeks:.1f}"
        return cells


def labelled(home: LabelledHome) -> score.Spans:
    """Return the labels, with those a minute apart joined as the referee joins them."""
    return {key: score.merged(spans, score.SAME_EPISODE_GAP) for key, spans in home.truth.items()}


def main() -> None:
    """Print the share flagged, the median delay and the false notices."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument(
        "--recognised", action="store_true", help="follow a taught replay, not the labels"
    )
    parser.add_argument(
        "--no-presence", action="store_true", help="never tell it that the home is empty"
    )
    options = parser.parse_args()
    columns, total = {}, Outcome()
    for home in read_homes(options.data):
        live = log = labelled(home)
        if options.recognised:
            run = home.replay(home.reviews)
            live, log = by_activity(run.live), by_activity(run.log)
        outcome = Outcome()
        for each in outcome, total:
            each.add(home, live, log, presence=not options.no_presence)
        columns[home.name] = outcome.cells()
    columns["All"] = total.cells()
    rows = ([name, *(cells[name] for cells in columns.values())] for name in columns["All"])
    print(markdown_table(["", *columns], rows))


if __name__ == "__main__":
    main()
