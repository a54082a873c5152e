"""Count every kind of notice in real homes of one, and splice slow changes into their days.

python -m benchmarks.care DATA [notices | trends]
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC
from pathlib import Path

import numpy as np

from habitus.care.days import Days, Subject, measure_days
from habitus.care.trends import BASELINE, WEEK, shifts_in
from habitus.changes import Raised, SensorsQuiet, Shifted
from habitus.evaluation.report import markdown_table
from habitus.formats.home import Home, read_home_folder
from habitus.history import Snapshot
from habitus.model import DAY, HOUR, Interval, Measure, NoticeKind
from habitus.replay import Replay, replay
from habitus.spans import Floats

HOMES = ("motion/casas_a", "homes/ordonez_b", "homes/ordonez_a", "homes/kasteren_a", "homes/mit_1")
SETTLING = 7 * DAY
DRAWS = 100
# The meals of these homes, which only the splicing knows by name.
MEALS = ("breakfast", "lunch", "dinner")


def run(home: Home, uses: Sequence[Interval]) -> Replay:
    """Replay a home untaught."""
    return replay(uses, home.activities, UTC, objects=home.objects)


def scored_weeks(home: Home) -> tuple[float, float, float]:
    """Return the first and last moments that are scored, and the weeks between them."""
    first, last = home.uses[0].start + SETTLING, home.uses[-1].start
    return first, last, (last - first) / (7 * DAY)


def notices(home: Home) -> list[str]:
    """Return each kind's notices a week in the home as it was, all of which count as false."""
    first, last, weeks = scored_weeks(home)
    kinds: Counter[str] = Counter()
    for change in (c for c in run(home, home.uses).changes if first <= c.time <= last):
        if isinstance(change, Raised) and change.notice.kind is not NoticeKind.CHECK_IN:
            kinds[change.notice.kind] += 1
        kinds["trend"] += isinstance(change, Shifted)
        kinds["quiet"] += isinstance(change, SensorsQuiet)
    shown = (*(kind for kind in NoticeKind if kind is not NoticeKind.CHECK_IN), "trend", "quiet")
    return [f"{count / weeks:.2f}" for count in (*map(kinds.__getitem__, shown), kinds.total())]


def more_trips(days: Days, chance: np.random.Generator) -> dict[Subject, Floats]:
    """Add the trips of another night to each."""
    if (trips := days.values.get(key := ((), Measure.NIGHT_TRIPS))) is None or not np.nansum(trips):
        return {}
    return {key: trips + chance.choice(trips[~np.isnan(trips)], len(trips))}


def less_cooking(days: Days, chance: np.random.Generator) -> dict[Subject, Floats]:
    """Leave out each meal with a chance of a half."""
    changed: dict[Subject, Floats] = {}
    meals = sorted({a for a, _ in days.values if len(a) == 1 and a[0].endswith(MEALS)})
    for activity in meals:
        counts, seconds = (days.values[activity, m] for m in (Measure.COUNT, Measure.DURATION))
        kept = chance.binomial(np.nan_to_num(counts).astype(int), 1 / 2) + 0 * counts
        changed[activity, Measure.COUNT] = kept
        changed[activity, Measure.DURATION] = seconds * kept / np.maximum(counts, 1)
    for group, measure in days.values:
        if len(group) > 1 and any((key,) in meals for key in group):
            parts = [changed.get(((k,), measure), days.values[(k,), measure]) for k in group]
            changed[group, measure] = np.sum(parts, axis=0)
    return changed


def later_rising(days: Days, chance: np.random.Generator) -> dict[Subject, Floats]:
    """Add an hour."""
    key = (), Measure.RISING
    return {key: days.values[key] + HOUR} if key in days.values else {}


def drawn(real: Days, count: int, chance: np.random.Generator) -> Days:
    """Return more days than the home has, each a real one of the same kind: weekday or weekend."""
    dates = [real.dates[-1] + (real.dates[1] - real.dates[0]) * ahead for ahead in range(count)]
    weekend = np.array([day.weekday() >= 5 for day in real.dates])
    rows = [chance.choice(np.flatnonzero(weekend == (day.weekday() >= 5))) for day in dates]
    return Days(dates, [real.kinds[r] for r in rows], {k: v[rows] for k, v in real.values.items()})


def nightly_marks(days: Days, snapshot: Snapshot, nights: range) -> Iterator[set[str]]:
    """Yield what is marked after each of some days."""
    for end in nights:
        seen = Days(
            days.dates[:end], days.kinds[:end], {k: v[:end] for k, v in days.values.items()}
        )
        yield {shift.identity for shift in shifts_in(seen, snapshot)}


def trends(home: Home) -> list[str]:
    """Return the share of each change that is marked within three weeks, and the false marks."""
    engine = run(home, home.uses).engine
    snapshot = engine.snapshot()
    real = measure_days(snapshot, engine.witnesses, int((snapshot.now - snapshot.since) // DAY) - 1)
    return marked(real, snapshot)


def marked(real: Days, snapshot: Snapshot) -> list[str]:
    """Return what `trends` does, from the home's own days."""
    chance = np.random.default_rng(0)
    before, cells = BASELINE + 3 * WEEK, []
    # Looking once a week finds no more than the nightly training does.
    weekly = range(before + WEEK, before + 3 * WEEK + 1, WEEK)
    for splice, sign in (more_trips, "up"), (less_cooking, "down"), (later_rising, "up"):
        found = []
        for _ in range(DRAWS):
            days = drawn(real, before + 3 * WEEK, chance)
            spliced = {
                key: np.concatenate((days.values[key][:before], values[before:]))
                for key, values in splice(days, chance).items()
            }
            marks = set().union(*nightly_marks(replace(days, values=spliced), snapshot, weekly))
            found += [any(mark.endswith(sign) for mark in marks)] if spliced else []
        cells.append(f"{np.mean(found):.0%}" if found else "not measured")
    trips = real.values.get(((), Measure.NIGHT_TRIPS))
    false = []
    for _ in range(DRAWS // 5):
        days = drawn(real, before + 30, chance)
        standing, *later = nightly_marks(days, snapshot, range(before, before + 31))
        false.append(len(set().union(*later) - standing))
    return ["" if trips is None else f"{np.nanmean(trips):.1f}", *cells, f"{np.mean(false):.2f}"]


TABLES = {
    "notices": (
        notices,
        ["Still", "Not back", "Out all night", "Overdue", "Long", "Trend", "Sensors", "All"],
    ),
    "trends": (
        trends,
        ["Up in the night", "That doubled", "Cooking halved", "Rising later", "False a month"],
    ),
}


def main() -> None:
    """Print the tables."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("tables", nargs="*", choices=TABLES)
    options = parser.parse_args()
    homes = {Path(name).name: read_home_folder(options.data / name) for name in HOMES}
    for name in options.tables or TABLES:
        measure, columns = TABLES[name]
        rows = ([key, *measure(home)] for key, home in homes.items())
        print(markdown_table(["", *columns], rows), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
