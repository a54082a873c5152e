"""The CPU time of the predictor and the routine, on a recorded home and a large simulated one.

python -m benchmarks.prediction_cost DATA/homes/aras_b [--lstms]
"""

import argparse
import json
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

from habitus import plain
from habitus.activity import Activity
from habitus.evaluation.report import markdown_table
from habitus.formats.home import read_home_folder
from habitus.history import History, Snapshot
from habitus.model import DAY, Episode, Interval
from habitus.prediction import PredictionModel, Predictor, PredictorState, train_prediction
from habitus.prediction.mixture import Record
from habitus.routine import Routine, RoutineModel, RoutineProgress, train_routine
from simulation.household import large_household

START = datetime(2026, 11, 2, tzinfo=UTC).timestamp()
SIMULATED_DAYS = 14


class Trial:
    """Both parts, following a home's labels as if they were its recognition."""

    def __init__(self, activities: Sequence[Activity], since: float) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.model = PredictionModel()
        self._activities, self._since, self._history = tuple(activities), since, History()
        self._predictor = Predictor(PredictorState(), activities, UTC, self.model)
        self._routine = Routine(RoutineProgress(), activities, UTC, RoutineModel())

    def timed[T](self, name: str, call: Callable[..., T], *arguments: object) -> T:
        """Return what a call returns, and note its CPU time."""
        began = time.thread_time()
        result = call(*arguments)
        self.seconds[name].append(time.thread_time() - began)
        return result

    def advance(self, now: float) -> None:
        """Meet the deadlines up to a time."""
        for name, part in ("A forecast", self._predictor), ("A routine step", self._routine):
            while part.next_deadline <= now:
                self.timed(name, part.advance, part.next_deadline)

    def use(self, now: float, use: Interval) -> None:
        """Begin a use."""
        self._history.uses.add(*use)
        self.timed("A use", self._predictor.object_used, now, use.key)

    def follow(self, now: float, episode: Episode) -> None:
        """Start or end an episode."""
        if episode.end == now:
            self._history.log.add([episode])
        self.timed("A forecast", self._predictor.follow, now, episode)
        self.timed("A routine step", self._routine.follow, now, episode)

    def train(self, now: float, _: None) -> None:
        """Train both parts and adopt their models."""
        snapshot = Snapshot(now, self._since, UTC, self._activities, self._history)
        self.model = self.timed("Training the prediction", train_prediction, snapshot, self.model)
        habits = self.timed("Training the routine", train_routine, snapshot)
        recent, home = self._history.log.between(now - 8 * DAY, now), (self._activities, UTC)
        self.timed(
            "Adopting the prediction", self._predictor.configure, now, *home, self.model, recent
        )
        self.timed("Adopting the routine", self._routine.configure, now, *home, habits, recent)


def measure(
    activities: Sequence[Activity], uses: Sequence[Interval], labels: Sequence[Interval]
) -> dict[str, str]:
    """Return the mean time of each kind of call, and the size of the last model."""
    first, last = int(uses[0].start // DAY * DAY), int(uses[-1].start)
    trial = Trial(activities, first)
    events: list[tuple[float, Callable[..., None], object]] = [
        (u.start, trial.use, u) for u in uses
    ]
    events += ((midnight, trial.train, None) for midnight in range(first + DAY, last + DAY, DAY))
    for key, start, end in labels:
        events += (
            (start, trial.follow, Episode(key, start)),
            (end, trial.follow, Episode(key, start, end)),
        )
    for now, call, argument in sorted(events, key=lambda event: event[0]):
        trial.advance(now)
        call(now, argument)
    found = {name: f"{1000 * fmean(times):.3f} ms" for name, times in sorted(trial.seconds.items())}
    return found | {"The stored model": f"{len(json.dumps(plain.dump(trial.model))) // 1000} kB"}


def main() -> None:
    """Print both homes' figures."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("home", type=Path)
    parser.add_argument("--lstms", action="store_true", help="as if they had earned a share")
    options = parser.parse_args()
    if options.lstms:
        patch.object(Record, "choice", return_value=(0.5, 1.0)).start()
    folder = options.home
    home, large = read_home_folder(folder), large_household()
    defined = {activity.id for activity in home.activities}
    real = measure(home.activities, home.uses, [x for x in home.labels if x.key in defined])
    life = large.live(START, START + SIMULATED_DAYS * DAY, UTC)
    uses, labels = ([Interval(*stretch) for stretch in part] for part in life)
    simulated = measure([Activity(habit.id, habit.objects) for habit in large.habits], uses, labels)
    rows = ((name, real[name], simulated[name]) for name in real)
    print(markdown_table(["Mean", folder.name, "50 activities, simulated"], rows))


if __name__ == "__main__":
    main()
