"""What each part of recognition earns, and whether its defaults carry over to a home left out.

python -m benchmarks.recognition_parts DATA {ablation,defaults}
"""

import argparse
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from habitus.evaluation.report import markdown_table
from habitus.spans import NO_SPANS

from .recognition import LabelledHome, print_table, read_homes

FIGURES = "Untaught, live", "Untaught, log", "Taught, live", "Taught, log"
# Each variant replaces these names of habitus.recognition.
WITHOUT: dict[str, dict[str, Any]] = {
    "Nothing": {},
    "Limits on objects left on": {"uses.patterns.left_on_limits": lambda *_: {}},
    "Places": {
        "segmentation.ordinary.Ordinary._visit_rules": lambda *_: None,
        "uses.places.Silences.exits_are_seen": False,
    },
    "Rejecting brief and minor bouts": {
        "segmentation.ordinary.NEVER_MINOR": -1,
        "segmentation.ordinary.MAIN_SHARE": 0,
    },
    "Rivals": {"offline.candidates.rivals": lambda *_: []},
    "Adding objects": {"segmentation.search.MOST_ADDED": 0},
    "The online classifier": {"training.fit_online": lambda p, *_: (p.online, NO_SPANS)},
    "The RBF network": {"online.classifier.NETWORK_SHARES": (0,)},
    "The offline classifier": {"offline.classifier.BoutClassifier.fit": lambda *_: None},
}
DEFAULTS: dict[str, dict[str, Any]] = {"As shipped": {}} | {
    f"`{name.rpartition('.')[2]}` = {value}": {name: value}
    for name, values in (
        ("segmentation.ordinary.RUN_ON", (30, 120)),
        ("segmentation.ordinary.MAIN_SHARE", (0.5, 0.8)),
    )
    for value in values
}


def measure(homes: Sequence[LabelledHome], replaced: dict[str, Any]) -> np.ndarray:
    """Return the four figures (columns) of each home (rows) in a variant."""
    with ExitStack() as stack:
        for name, value in replaced.items():
            stack.enter_context(patch(f"habitus.recognition.{name}", value))
        # Prediction never affects recognition, and takes most of a replay's time.
        stack.enter_context(patch("habitus.learning.training.train_prediction", lambda _, old: old))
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
    results = {name: measure(homes, replaced) for name, replaced in variants.items()}
    print_means("Removed" if variants is WITHOUT else "Defaults", results)
    if variants is DEFAULTS:
        print_left_out(homes, results)
    for folder in sorted(options.data.glob("motion/*/")) if variants is WITHOUT else ():
        home = [LabelledHome(folder)]
        print_means(
            folder.name, {name: measure(home, WITHOUT[name]) for name in ("Nothing", "Places")}
        )


if __name__ == "__main__":
    main()
