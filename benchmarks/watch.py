"""Splice collapses into real homes, and measure how late and how often wrong the watch is.

python -m benchmarks.watch DATA [--held-out]
"""

import argparse
import random
from bisect import bisect
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks.care_fit import OTHERS, fit, read_watched, steps
from habitus.care import hazard
from habitus.changes import Raised
from habitus.evaluation.report import markdown_table
from habitus.formats.home import Home
from habitus.model import DAY, MINUTE, Interval, NoticeKind, Role
from habitus.replay import replay

SETTLING, SPACING = 7 * DAY, 5 * DAY
# A collapse indoors begins at a use shorter than this, and this long after any door to outside.
BRIEF = 10 * MINUTE
# A real silence this long deserves its notice.
EXCUSED = DAY / 2
FOLDS = 3
COLUMNS = ["Collapses", "Median", "90th", "At the door", "Worst", "Needless a week", "Worst home"]


class Trial(NamedTuple):
    """One home's delays in minutes, and its needless notices."""

    indoors: list[float]
    at_door: list[float]
    needless: int
    weeks: float


def raised(home: Home, uses: Sequence[Interval]) -> list[list[float]]:
    """Return the times of the notices, and of those and the check-ins."""
    changes = replay(uses, (), UTC, objects=home.objects).changes
    notices = [change.notice for change in changes if isinstance(change, Raised)]
    told = [notice.raised for notice in notices if notice.kind is not NoticeKind.CHECK_IN]
    return [told, [notice.raised for notice in notices]]


def try_home(home: Home, weights: dict[str, float]) -> list[Trial]:
    """Replay a home as it was and three times with collapses, without check-ins and with them."""
    hazard.WEIGHTS = weights
    starts, chance = [use.start for use in home.uses], random.Random(0)
    exits = [use.start for use in home.uses if home.objects[use.key].role is Role.EXIT]

    def delays(moments: list[float]) -> list[list[float]]:
        collapses: list[float] = []
        for moment in chance.sample(moments, len(moments)):
            in_time = starts[0] + SETTLING <= moment <= starts[-1] - 2 * DAY
            if in_time and all(abs(moment - other) > SPACING for other in collapses):
                collapses.append(moment)
        left = [use for use in home.uses if not any(c < use.start < c + DAY for c in collapses)]
        return [
            [min([DAY, *(time - c for time in times if time >= c)]) / MINUTE for c in collapses]
            for times in raised(home, left)
        ]

    def is_needless(time: float) -> bool:
        after = bisect(starts, time)
        return after < len(starts) and starts[after] - starts[after - 1] < EXCUSED

    brief = (use.start for use in home.uses if use.end - use.start < BRIEF)
    indoors = [start for start in brief if bisect(exits, start - BRIEF) == bisect(exits, start)]
    weeks = (starts[-1] - starts[0]) / (7 * DAY)
    spliced = map(delays, (indoors, indoors, exits))
    runs = zip(*spliced, raised(home, home.uses), strict=True)
    return [Trial(a + b, door, sum(map(is_needless, times)), weeks) for a, b, door, times in runs]


def pooled(trials: Sequence[Trial]) -> list[str]:
    """Return the figures of `COLUMNS`."""
    indoors = [delay for trial in trials for delay in trial.indoors]
    at_door = [delay for trial in trials for delay in trial.at_door]
    ninetieth = quantiles(indoors, n=10, method="inclusive")[-1]
    both = indoors + at_door
    whole = len(both), median(indoors), ninetieth, median(at_door), max(both)
    needless = sum(trial.needless for trial in trials) / sum(trial.weeks for trial in trials)
    worst = max(trial.needless / trial.weeks for trial in trials)
    return [*(f"{figure:.0f}" for figure in whole), f"{needless:.2f}", f"{worst:.2f}"]


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--held-out", action="store_true", help="fit the weights on other homes")
    options = parser.parse_args()
    cared_for = sorted((options.data / "care").iterdir())
    homes = [read_watched(path) for path in (*cared_for, *(options.data / o for o in OTHERS))]
    folds = [hazard.WEIGHTS] * FOLDS
    if options.held_out:
        rows = [list(steps(home)) for home in homes]
        folds = [fit([r for n, r in enumerate(rows) if n % FOLDS != f]) for f in range(FOLDS)]
    with ProcessPoolExecutor(2) as pool:
        found = list(pool.map(try_home, homes, (folds[n % FOLDS] for n in range(len(homes)))))
    told, asked = zip(*found[: len(cared_for)], strict=True)
    table = [["Notices", *pooled(told)], ["With check-ins", *pooled(asked)]]
    others = zip(OTHERS, found[len(cared_for) :], strict=True)
    table += ([Path(name).name, *pooled(trials[:1])] for name, trials in others)
    print(markdown_table(["", *COLUMNS], table))


if __name__ == "__main__":
    main()
