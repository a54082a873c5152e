"""What each part of recognition earns, and whether its defaults carry over to a home left out.

python -m benchmarks.recognition_parts DATA {ablation,defaults}
"""

import argparse
from collections.abc import Sequence
from dataclasses import fields
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np

from habitus.evaluation.report import markdown_table
from habitus.learning import revision, training
from habitus.recognition import Settings, recognise, train_recognition

from .recognition import LabelledHome, print_table, read_homes

FIGURES = "Untaught, live", "Untaught, log", "Taught, live", "Taught, log"
WITHOUT = {"Nothing": Settings()} | {
    f"`{setting.name}`": Settings(**{setting.name: False})
    for setting in fields(Settings)
    if setting.type is bool
}
FOR_MOTION = {
    "Nothing": Settings(),
    "`follow_places`": Settings(follow_places=False),
    "`live_trees` and `log_trees`": Settings(live_trees=False, log_trees=False),
}
DEFAULTS = {"As shipped": Settings()} | {
    f"`{name}` = {value}": Settings(**{name: value})
    for name, values in (
        ("run_on", (30, 120)),
        ("main_bout_share", (0.5, 0.8)),
        ("false_bout_cost", (0.1, 0.5)),
    )
    for value in values
}


def measure(homes: Sequence[LabelledHome], settings: Settings) -> np.ndarray:
    """Return the four figures (columns) of each home (rows) under the settings."""
    with (
        patch.object(training, "train_recognition", partial(train_recognition, settings=settings)),
        patch.object(revision, "recognise", partial(recognise, settings=settings)),
        # Prediction never affects recognition, and takes most of a replay's time.
        patch.object(training, "train_prediction", lambda snapshot, previous: previous),
    ):
        runs = ((home, home.replay(given)) for home in homes for given in ((), home.reviews))
        scores = [home.score(found)["score"] for home, run in runs for found in (run.live, run.log)]
    return np.reshape(scores, (len(homes), len(FIGURES)))


def print_means(heading: str, results: dict[str, np.ndarray]) -> None:
    """Print each variant's means over the homes."""
    rows = [[name, *(f"{x:.1f}" for x in found.mean(axis=0))] for name, found in results.items()]
    print(markdown_table([heading, *FIGURES], rows))


def print_left_out(homes: Sequence[LabelledHome], results: dict[str, np.ndarray]) -> None:
    """Print each home's figures under the variant that is best on the other homes."""
    figures = []
    for index, home in enumerate(homes):
        others = {name: np.delete(found, index, axis=0).mean() for name, found in results.items()}
        chosen = max(others, key=others.__getitem__)
        print(f"Without {home.name}: {chosen}")
        figures.append(results[chosen][index])
    print_table(homes, dict(zip(FIGURES, np.transpose(figures).tolist(), strict=True)))


def main() -> None:
    """Run one of the two studies."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("study", choices=("ablation", "defaults"))
    options = parser.parse_args()
    homes, variants = read_homes(options.data), WITHOUT if options.study == "ablation" else DEFAULTS
    results = {name: measure(homes, settings) for name, settings in variants.items()}
    print_means("Removed" if variants is WITHOUT else "Defaults", results)
    if variants is DEFAULTS:
        print_left_out(homes, results)
    for folder in sorted(options.data.glob("motion/*/")) if variants is WITHOUT else ():
        home = [LabelledHome(folder)]
        print_means(folder.name, {name: measure(home, s) for name, s in FOR_MOTION.items()})


if __name__ == "__main__":
    main()
