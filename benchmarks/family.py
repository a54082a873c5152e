"""Count false starts in the generated family home, untaught, through `habitus replay`.

python -m benchmarks.family [--seeds FIRST LAST] [--weeks N]
"""

import argparse
import csv
import io
import json
from collections.abc import Iterable, Mapping
from contextlib import redirect_stdout
from datetime import date, datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from unittest.mock import patch
from zoneinfo import ZoneInfo

from habitus import cli
from habitus.evaluation.report import markdown_table
from habitus.formats.objects import Described, objects_text
from habitus.learning import training
from simulation.family.definitions import DEFINITIONS, NAMES
from simulation.family.entities import ENTITIES
from simulation.family.life import Life, live
from simulation.family.sensors import report

from . import score

ZONE = ZoneInfo("Europe/Berlin")
# The clocks go back in the third week.
FIRST_DAY = date(2026, 10, 5)


def _without(*fields: str) -> dict[str, dict[str, Any]]:
    return {
        key: {field: value for field, value in form.items() if field not in fields}
        for key, form in DEFINITIONS.items()
    }


VARIANTS = {
    "As defined": DEFINITIONS,
    "Without end delay": _without("end_delay"),
    "Without end delay or At least": _without("end_delay", "at_least"),
    "Objects alone": {key: {"objects": form["objects"]} for key, form in DEFINITIONS.items()},
}


class Tally(NamedTuple):
    """How one activity's live sensor did."""

    episodes: int
    # Seconds from the start of each episode that it found to its turning on.
    delays: list[float]
    # Times on that overlap no true episode, and those within an episode that it had found already.
    false_starts: int
    restarts: int
    # Seconds for which it was on outside the true episodes.
    wrongly_on: float


def tally(true: list[score.Span], found: list[score.Span]) -> Tally:
    """Compare the times when a sensor was on with the true episodes."""
    pairs = score.overlaps(true, found)
    firsts = {episode: on for _, episode, on in reversed(pairs)}
    delays = [found[on][0] - true[episode][0] for episode, on in firsts.items()]
    touching = {on for *_, on in pairs}
    restarts = len(touching - set(firsts.values()))
    wrongly_on = sum(end - start for start, end in found) - sum(shared for shared, *_ in pairs)
    return Tally(len(true), delays, len(found) - len(touching), restarts, wrongly_on)


def write_home(folder: Path, life: Life, seed: int) -> None:
    """Write the history download, and what Home Assistant knows of its entities."""
    defined = {key for form in DEFINITIONS.values() for key in form["objects"]}
    with (folder / "history.csv").open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(("entity_id", "state", "last_changed"))
        for key, series in report(life, seed).items():
            # Habitus follows no reading that is in no definition.
            if not key.startswith("sensor.") or key in defined:
                rows.writerows(
                    (key, s, datetime.fromtimestamp(t, ZONE).isoformat()) for t, s in series
                )
    described = {e.id: Described(e.device_class, e.unit, e.area) for e in ENTITIES}
    (folder / "objects.json").write_text(objects_text(described), encoding="utf-8")


def replayed(folder: Path, definitions: Mapping[str, Any]) -> score.Spans:
    """Return when each activity's sensor was on."""
    (folder / "definitions.json").write_text(json.dumps(definitions), encoding="utf-8")
    options = [f"--{name}={folder / name}.json" for name in ("definitions", "objects")]
    options += (f"--time-zone={ZONE}", f"--out={folder}")
    # Prediction takes much of a replay's time, and has no bearing on these sensors.
    unpredicted = patch.object(training, "train_prediction", lambda _, previous: previous)
    with redirect_stdout(io.StringIO()), unpredicted:
        if cli.main(["replay", f"{folder}/history.csv", *options]):
            raise RuntimeError("The replay failed")
    spans: score.Spans = {key: [] for key in definitions}
    for row in score.read_rows(folder / "live.csv"):
        start, end = (datetime.fromisoformat(row[edge]).timestamp() for edge in ("start", "end"))
        spans[row["activity"]].append((start, end))
    return spans


def trial(seed: int, weeks: int, definitions: Mapping[str, Any]) -> dict[str, Tally]:
    """Return each activity's tally in one family's life, from its first minute."""
    life = live(FIRST_DAY, 7 * weeks, ZONE, seed)
    with TemporaryDirectory() as folder:
        write_home(Path(folder), life, seed)
        found = replayed(Path(folder), definitions)
    labels = life.labels()
    return {key: tally([e[1:] for e in labels if e.key == key], found[key]) for key in found}


def _row(name: str, tallies: Iterable[Tally], weeks: int) -> list[str]:
    episodes, delays, false_starts, restarts, wrongly_on = zip(*tallies, strict=True)
    all_weeks, found = weeks * len(episodes), [delay for home in delays for delay in home]
    return [
        name,
        f"{sum(episodes) / all_weeks:.1f}",
        f"{sum(false_starts) / all_weeks:.2f}",
        f"{max(false_starts) / weeks:.2f}",
        f"{sum(restarts) / all_weeks:.2f}",
        f"{sum(wrongly_on) / 3600 / all_weeks:.1f}",
        f"{100 * len(found) / sum(episodes):.0f}",
        f"{median(found) / 60:.1f}" if found else "",
    ]


def main() -> None:
    """Print a table for each variant of the definitions."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs=2, default=(10, 14), metavar=("FIRST", "LAST"))
    parser.add_argument("--weeks", type=int, default=6)
    options = parser.parse_args()
    header = ["Activity", "True a week", "False starts a week", "In the worst home"]
    header += ["Restarts a week", "Hours wrongly on a week", "Recall (%)", "Median delay (min)"]
    for title, definitions in VARIANTS.items():
        seeds = range(options.seeds[0], options.seeds[1] + 1)
        homes = [trial(seed, options.weeks, definitions) for seed in seeds]
        rows = [_row(name, (h[key] for h in homes), options.weeks) for key, name in NAMES.items()]
        print(f"## {title}\n\n{markdown_table(header, rows)}\n", flush=True)


if __name__ == "__main__":
    main()
