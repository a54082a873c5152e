"""Time recognition's calls during a replay of one home, untaught and taught.

python -m benchmarks.recognition_cost DATA/homes/NAME
"""

import argparse
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from time import thread_time
from unittest.mock import patch

import numpy as np

from habitus.evaluation.report import markdown_table
from habitus.learning import revision, training
from habitus.recognition import Recogniser

from .recognition import LabelledHome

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


def main() -> None:
    """Print the number and the CPU time of the calls."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("home", type=Path)
    home, rows = LabelledHome(parser.parse_args().home), []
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
