"""Fit the weights of the watch's hazard model, and print them for `core/care/hazard.py`.

python -m benchmarks.care_fit DATA
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC
from pathlib import Path

import numpy as np

from habitus.care.hazard import AGES, LONGEST_SILENCE, STEP, features
from habitus.care.model import onset_of, train_care
from habitus.formats.home import Home, read_home
from habitus.formats.times import Clock
from habitus.history import History, Snapshot
from habitus.logistic import BinaryPosterior
from habitus.model import DAY, Span
from habitus.presence import learn_traits, sensors_of, silences

# Few of the cared-for homes have a bed or a chair with a sensor, so the labelled ones join them.
OTHERS = (
    "homes/ordonez_a",
    "homes/ordonez_b",
    "homes/kasteren_a",
    "homes/aras_b",
    "motion/casas_a",
)
PRIOR_PRECISION = 3.0
ROUNDS = 10

# The features of each step that a silence reached, and whether it ended in that step.
type Rows = list[tuple[dict[str, np.ndarray], np.ndarray]]


def read_watched(folder: Path) -> Home:
    """Read a home with nothing defined."""
    (usage,) = folder.glob("usage.csv*")
    named = folder / "entities.json"
    return read_home(
        usage, None, None, Clock(), {}, named if named.exists() else folder / "objects.json"
    )


def steps(home: Home) -> Iterator[tuple[dict[str, np.ndarray], np.ndarray]]:
    """Yield each silence's steps, with the features that the days before it gave."""
    history, first, last = History(), home.uses[0].start, home.uses[-1].start
    for use in home.uses:
        history.uses.add(*use)
    whole = Snapshot(last, first, UTC, (), history, objects=home.objects)
    for midnight in np.arange(first // DAY * DAY, last, DAY).tolist():
        snapshot = replace(whole, now=midnight)
        sensors = sensors_of((), home.objects, learn_traits(snapshot))
        earlier = silences(snapshot, sensors, Span(first - DAY, midnight))
        limits = train_care(snapshot, sensors, earlier).limits
        for still in silences(whole, sensors, Span(midnight - DAY, midnight + 2 * DAY)):
            length = still.end - still.start
            if midnight <= still.start < min(last, midnight + DAY) and length < LONGEST_SILENCE:
                situation = still.posture, still.place
                onset = onset_of(history, sensors, limits, still.start, situation, UTC)
                found = features(limits.silences, onset)
                count = int(length // STEP)
                reached = {name: (value + 0 * AGES)[:count] for name, value in found.items()}
                yield reached, np.arange(count) == count - 1


def fit(homes: Sequence[Rows]) -> dict[str, float]:
    """Return the most probable weights, given some homes' steps."""
    rows = [row for home in homes for row in home]
    names = list(rows[0][0])
    x = np.column_stack([np.concatenate([found[name] for found, _ in rows]) for name in names])
    y = np.concatenate([ended for _, ended in rows]).astype(float)
    weights = np.zeros(len(names))
    posterior = BinaryPosterior(x, y, np.ones(len(y)), weights, weights + PRIOR_PRECISION)
    for _ in range(ROUNDS):
        weights = posterior.maximise(weights, 1e-4)
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def main() -> None:
    """Print the weights."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    folders = [*sorted((data / "care").iterdir()), *(data / name for name in OTHERS)]
    for name, weight in fit([list(steps(read_watched(folder))) for folder in folders]).items():
        print(f'    "{name}": {weight},')


if __name__ == "__main__":
    main()
