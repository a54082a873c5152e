"""Score the next-activity sensor on labelled homes, through the engine that Home Assistant runs.

python -m benchmarks.prediction DATA
"""

import argparse
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median

from habitus.changes import Ended, Predicted, Started
from habitus.model import DAY, MINUTE, NEVER, Interval, Prediction
from habitus.prediction.context import SAME_VISIT, visits_of
from habitus.replay import Replay

from .recognition import LABELLED_DAYS, LabelledHome, print_table, read_homes

BINS = 10


class Sensor:
    """The next-activity sensor through one replay, beside the home's labels."""

    def __init__(self, home: LabelledHome, run: Replay) -> None:
        self.home, self.run = home, run
        self.changes = [change for change in run.changes if isinstance(change, Predicted)]
        labels = (Interval(key, *span) for key, spans in home.truth.items() for span in spans)
        self.visits = visits_of(labels)

    def shown(self, moment: float) -> Prediction | None:
        """Return the prediction that stood just before a moment."""
        index = bisect_left(self.changes, moment, key=lambda change: change.time)
        return self.changes[index - 1].prediction if index else None

    def verdicts(self, first: float, last: float = NEVER) -> Iterator[tuple[int, float]]:
        """Yield each next visit's rank, as the referee judges it, and the highest probability."""
        for before, visit in pairwise(self.visits):
            if first <= visit.start < last:
                prediction = self.shown(min(before.end, visit.start))
                ranking = prediction.ranking if prediction else (("", 0.0),)
                keys = [key for key, _ in ranking[:2]]
                yield keys.index(visit.key) if visit.key in keys else 2, ranking[0][1]

    def start_errors(self) -> dict[str, list[float]]:
        """Return the minutes by which each estimate missed, at each scored live start and end.

        A usual gap is the median of the true waits so far. It stands in for a missing estimate.
        """
        errors: dict[str, list[float]] = defaultdict(list)
        waits: dict[object, list[tuple[float, float]]] = defaultdict(list)
        for change in self.run.changes:
            if not isinstance(change, Started | Ended) or not (start := self._next_start(change)):
                continue
            now, kinds = change.time, (type(change), (type(change), change.episode.activity))
            past = [[wait for known, wait in waits[kind] if known < now] for kind in kinds]
            if now >= self.home.scored_from:
                prediction, usual = self.shown(now + 0.001), now + median(past[0])
                estimates = {
                    "Expected start": (prediction and prediction.expected_start) or usual,
                    "Usual gap": usual,
                    "Usual gap for that activity": now + median(past[1] or past[0]),
                }
                for name, estimate in estimates.items():
                    errors[name].append(abs(estimate - start) / MINUTE)
            for kind in kinds:
                waits[kind].append((start, start - now))
        return errors

    def _next_start(self, change: Started | Ended) -> float | None:
        index = bisect_right(self.visits, change.time, key=lambda visit: visit.start)
        for key, start, _ in self.visits[index:]:
            # A sensor may turn on just before its own label begins.
            own = isinstance(change, Started) and key == change.episode.activity
            if not own or start - change.time >= SAME_VISIT:
                return start
        return None


def calibration_error(verdicts: Sequence[tuple[int, float]]) -> float:
    """Return the mean distance between the probability shown and the share right, in ten bins."""
    surplus: dict[int, float] = defaultdict(float)
    for rank, probability in verdicts:
        surplus[min(round(100 * probability) // BINS, BINS - 1)] += probability - (rank == 0)
    return sum(map(abs, surplus.values())) / len(verdicts)


def figures(sensor: Sensor) -> dict[str, float]:
    """Return one home's figures."""
    first = sensor.home.scored_from
    day_three = first - (LABELLED_DAYS - 2) * DAY
    found: dict[str, float] = {}
    for name, period in ("", (first, NEVER)), (", days 3 and 4", (day_three, day_three + 2 * DAY)):
        ranks = [rank for rank, _ in sensor.verdicts(*period)]
        found |= {f"top{n}{name}": 100 * fmean(rank < n for rank in ranks) for n in (1, 2)}
        found.setdefault("Cases", len(ranks))
    found |= {f"{name}, min": median(errors) for name, errors in sensor.start_errors().items()}
    changes = sum(change.time >= first for change in sensor.changes)
    return found | {"Changes a day": changes * DAY / (sensor.run.engine.now - first)}


def print_figures(homes: Sequence[LabelledHome]) -> None:
    """Print the figures taught and untaught."""
    for title in "Taught", "Untaught":
        rows, verdicts = defaultdict(list), []
        for home in homes:
            sensor = Sensor(home, home.replay(home.reviews if title == "Taught" else ()))
            verdicts += sensor.verdicts(home.scored_from)
            for name, figure in figures(sensor).items():
                rows[name].append(figure)
        print(f"{title}. Calibration error over all cases: {calibration_error(verdicts):.3f}\n")
        print_table(homes, rows)


def main() -> None:
    """Print tables for the homes with objects, and for those with motion sensors."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    print_figures(read_homes(data))
    if motion := sorted(data.glob("motion/*/")):
        print_figures([LabelledHome(folder) for folder in motion])


if __name__ == "__main__":
    main()
