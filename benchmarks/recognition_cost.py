"""Time recognition's calls during a replay of one home, untaught and taught.

python -m benchmarks.recognition_cost [DATA/homes/NAME]

With no home, it times one training of the large generated home, with a week confirmed.
"""

import argparse
from collections import defaultdict
from contextlib import ExitStack
from datetime import UTC
from pathlib import Path
from time import thread_time
from unittest.mock import patch

import numpy as np

from habitus.activity import Activity
from habitus.evaluation.report import markdown_table
from habitus.history import History, Snapshot
from habitus.learning import revision, training
from habitus.model import DAY, Interval
from habitus.recognition import Recogniser, RecognitionModel
from habitus.replay import confirmed_days
from simulation.household import large_household

from .recognition import LABELLED_DAYS, LabelledHome

LARGE_DAYS = 22

CALLS = (
    (Recogniser, "observe"),
    (Recogniser, "advance"),
    (Recogniser, "configure"),
    (training, "train_recognition"),
    (revision, "recognise"),
)


def timed(function, seconds: list[float]):
    """Return the function, made to note the CPU time of each call."""

    def call(*arguments):
        began = thread_time()
        result = function(*arguments)
        seconds.append(thread_time() - began)
        return result

    return call


def time_large_home() -> None:
    """Print the CPU time of learning, and of going over two days with hindsight."""
    home, first = large_household(), 20_000 * DAY
    life, history = home.live(first, first + LARGE_DAYS * DAY, UTC), History()
    for use in life.uses:
        history.uses.add(*use)
    activities = tuple(Activity(habit.id, habit.objects) for habit in home.habits)
    labels = [Interval(*episode) for episode in life.episodes]
    history.log.corrections = tuple(confirmed_days(labels, activities, UTC, LABELLED_DAYS))
    snapshot, seconds = Snapshot(first + LARGE_DAYS * DAY, first, UTC, activities, history), []
    model = timed(training.train_recognition, seconds)(snapshot, RecognitionModel())
    timed(revision.recognise, seconds)(snapshot, model, snapshot.now - 2 * DAY)
    print("Training: {:.1f} s. Hindsight: {:.1f} s.".format(*seconds))


def main() -> None:
    """Print the number and the CPU time of the calls."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("home", type=Path, nargs="?")
    if (folder := parser.parse_args().home) is None:
        time_large_home()
        return
    home, rows = LabelledHome(folder), []
    for mode, corrections in ("untaught", ()), ("taught", home.reviews):
        times = defaultdict(list)
        with ExitStack() as stack:
            for owner, name in CALLS:
                stack.enter_context(
                    patch.object(owner, name, timed(getattr(owner, name), times[name]))
                )
            home.replay(corrections)
        for name, seconds in times.items():
            mean, most = (f"{1000 * figure(seconds):.3f}" for figure in (np.mean, np.max))
            rows.append([f"`{name}`, {mode}", len(seconds), mean, most, f"{sum(seconds):.2f}"])
    print(markdown_table(["Call", "Calls", "Mean (ms)", "Longest (ms)", "Total (s)"], rows))


if __name__ == "__main__":
    main()
