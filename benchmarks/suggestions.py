"""Score what a home gets with nothing defined, through `habitus replay --suggest`.

python -m benchmarks.suggestions DATA [--only PART ...]
"""

import argparse
import csv
import io
import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from habitus import cli
from habitus.evaluation.report import markdown_table
from habitus.formats.home import read_home
from habitus.formats.objects import Described, objects_text
from habitus.formats.suggested import accepted
from habitus.formats.times import Clock
from habitus.learning import training
from simulation.diaries import merged
from simulation.family.life import ADULTS, Life, live
from simulation.family.untidy import APART, UNTIDY, untidy_report

from . import score
from .family import FIRST_DAY, ZONE, tally

PAST_DAYS = 7
WRITTEN = "Written definitions instead"
TURN, BETWEEN_TURNS = timedelta(seconds=10), timedelta(minutes=25)
# The kinds that a care home should get, and the sensors of which each needs one.
NEEDS = {
    "sleeping": {"bedroom motion"},
    "meal": {"kitchen motion", "fridge"},
    "bathroom": {"bathroom motion"},
    "out": {"front door", "back door"},
}

type Rows = list[dict[str, str]]
# A home's uses, its labels and its entities.
type Files = tuple[Rows, Rows, dict[str, Any]]


def replay(usage: Path, objects: Path, out: Path, *options: str) -> None:
    """Run the command, without the prediction, which has no bearing on these figures."""
    unpredicted = patch.object(training, "train_prediction", lambda _, previous: previous)
    with redirect_stdout(io.StringIO()), unpredicted:
        if cli.main(["replay", str(usage), f"--objects={objects}", f"--out={out}", *options]):
            raise RuntimeError("The replay failed")


def _read(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def _write(path: Path, rows: Rows) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0].keys())
        writer.writeheader()
        writer.writerows(rows)


def _by_kind(path: Path, kinds: dict[str, str | None]) -> score.Spans:
    united = defaultdict(list)
    for activity, spans in score.read_spans(path).items():
        if kind := kinds.get(activity):
            united[kind] += spans
    return united


def _without_names(uses: Rows, labels: Rows, entities: dict[str, Any]) -> Files:
    ids = {key: f"x{number}" for number, key in enumerate(entities)}
    hidden = {ids[key]: facts | {"name": None} for key, facts in entities.items()}
    return [row | {"object": ids[row["object"]]} for row in uses], labels, hidden


def _five_hours_later(uses: Rows, labels: Rows, entities: dict[str, Any]) -> Files:
    def later(row: dict[str, str]) -> dict[str, str]:
        moved = {e: datetime.fromisoformat(row[e]) + timedelta(hours=5) for e in ("start", "end")}
        return row | {edge: moment.isoformat() for edge, moment in moved.items()}

    return list(map(later, uses)), list(map(later, labels)), entities


def _with_chattering_beds(uses: Rows, labels: Rows, entities: dict[str, Any]) -> Files:
    """Make each bed feel only its sleeper's lying down, turning and getting up."""
    random, felt = Random(0), []
    for row in uses:
        facts = entities[row["object"]]
        if (facts["device_class"], facts["area"]) != ("occupancy", "bedroom"):
            felt.append(row)
            continue
        moment, end = (datetime.fromisoformat(row[edge]) for edge in ("start", "end"))
        while moment < end:
            felt.append(row | {"start": moment, "end": min(end, moment + TURN)})
            moment += 2 * TURN + random.expovariate(1) * BETWEEN_TURNS
        felt.append(row | {"start": end, "end": end + TURN})
    return felt, labels, entities


VARIANTS: dict[str, Callable[[Rows, Rows, dict[str, Any]], Files]] = {
    "As recorded": lambda *files: files,
    WRITTEN: lambda *files: files,
    "Every name hidden": _without_names,
    "Five hours later": _five_hours_later,
    "Beds feel only turning": _with_chattering_beds,
}


def scores(home: Path, variant: str) -> dict[str, dict[str, float]]:
    """Return each labelled kind's score from the eighth day, live and in the log."""
    uses, labels = (score.read_rows(home / f"{name}.csv") for name in ("usage", "activities"))
    uses, labels, entities = VARIANTS[variant](uses, labels, _read(home / "entities.json"))
    defining = f"--definitions={home}/definitions.json" if variant == WRITTEN else "--suggest"
    with TemporaryDirectory() as name:
        folder = Path(name)
        _write(folder / "usage.csv", uses)
        _write(folder / "labels.csv", labels)
        (folder / "entities.json").write_text(json.dumps(entities), encoding="utf-8")
        replay(folder / "usage.csv", folder / "entities.json", folder, defining)
        truth = _by_kind(folder / "labels.csv", _read(home / "kinds.json"))
        kinds = _read((home if variant == WRITTEN else folder) / "kinds.json")
        found = {output: _by_kind(folder / f"{output}.csv", kinds) for output in ("live", "log")}
    first = (
        min(score.seconds(row["start"]) for row in labels) // score.DAY + PAST_DAYS
    ) * score.DAY
    return {
        output: {
            kind: score.score_spans({kind: truth[kind]}, spans, first)["score"] for kind in truth
        }
        for output, spans in found.items()
    }


def print_scores(data: Path, variants: Iterable[str]) -> None:
    """Print live and log scores for each home that says what its entities are."""
    homes = [path.parent for path in sorted(data.glob("*/*/entities.json"))]
    rows = []
    for variant in variants:
        found = [scores(home, variant) for home in homes]
        means = [[fmean(one[output].values()) for output in ("live", "log")] for one in found]
        means.append([fmean(column) for column in zip(*means, strict=True)])
        if not rows:
            kinds = sorted({kind for one in found for kind in one["log"]})
            each = [[kind, *(str(one["log"].get(kind, "")) for one in found)] for kind in kinds]
            print(markdown_table(["Log", *(home.name for home in homes)], each), end="\n\n")
        rows.append([variant, *(f"{live:.1f} / {log:.1f}" for live, log in means)])
    print(markdown_table(["Live / log", *(home.name for home in homes), "Mean"], rows), end="\n\n")


def print_care(data: Path) -> None:
    """Print how many care homes get each kind, of those that have a sensor for it."""
    rows = []
    for hidden in False, True:
        had, got, whole = defaultdict(int), defaultdict(int), 0
        for folder in sorted((data / "care").iterdir()):
            home = read_home(
                folder / "usage.csv.gz", None, None, Clock(), {}, folder / "objects.json"
            )
            wanted = {kind for kind, keys in NEEDS.items() if keys & {u.key for u in home.uses}}
            if hidden:
                unnamed = {k: one._replace(name="x") for k, one in home.described.items()}
                ids = {key: f"x{number}" for number, key in enumerate(unnamed)}
                uses = [use._replace(key=ids[use.key]) for use in home.uses]
                home = replace(home, uses=uses, described={ids[k]: v for k, v in unnamed.items()})
            kinds = set(accepted(home).kinds.values())
            whole += wanted <= kinds
            for kind in wanted:
                had[kind] += 1
                got[kind] += kind in kinds
        cells = (f"{got[kind]} of {had[kind]}" for kind in NEEDS)
        rows.append(["Every name hidden" if hidden else "As recorded", *cells, str(whole)])
    print(markdown_table(["Care homes", *NEEDS, "All that they can"], rows), end="\n\n")


def write_untidy_home(folder: Path, life: Life, seed: int) -> None:
    """Write the history download, and what Home Assistant knows of its entities."""
    changes = [
        {
            "entity_id": key,
            "state": state,
            "last_changed": datetime.fromtimestamp(t, ZONE).isoformat(),
        }
        for key, series in untidy_report(life, seed).items()
        for t, state in series
    ]
    _write(folder / "history.csv", changes)
    described = {
        e.id: Described(e.device_class, e.unit, e.area, name=f"{e.device} {e.name}".strip())
        for e in UNTIDY
    }
    (folder / "entities.json").write_text(objects_text(described), encoding="utf-8")


def print_family(seeds: Iterable[int], weeks: int = 3) -> None:
    """Print what the untidy family home gets, and how its sensors do after the first week."""
    rows = []
    for seed in seeds:
        life = live(FIRST_DAY, 7 * weeks, ZONE, seed)
        with TemporaryDirectory() as name:
            folder = Path(name)
            write_untidy_home(folder, life, seed)
            replay(
                folder / "history.csv",
                folder / "entities.json",
                folder,
                "--suggest",
                f"--time-zone={ZONE}",
            )
            forms, on = _read(folder / "definitions.json"), defaultdict(list)
            for row in score.read_rows(folder / "live.csv"):
                edges = (datetime.fromisoformat(row[edge]).timestamp() for edge in ("start", "end"))
                on[row["activity"]].append(tuple(edges))
        joined = sum(
            len(one & set(form["objects"])) > 1 for form in forms.values() for one in APART
        )
        truths = {
            "Going out": _nobody_at_home(life),
            "Everyone in bed": [e[1:] for e in life.labels() if e.key == "everyone_in_bed"],
            "Doing laundry": [run[1:] for run in life.running("wash")],
        }
        cells = []
        for title, true in truths.items():
            counted = tally(
                [s for s in true if s[1] > life.start + PAST_DAYS * score.DAY], on[title]
            )
            wrong = counted.false_starts + counted.restarts
            cells.append(f"{len(counted.delays)} of {counted.episodes}, and {wrong} more")
        rows.append([str(seed), str(len(forms)), str(joined), *cells])
    print(markdown_table(["Seed", "Activities", "Merged", *truths], rows), end="\n\n")


def _nobody_at_home(life: Life) -> list[score.Span]:
    """Return when both adults were out. The child is never left alone for long."""
    one, other = (merged(life.doing("away", who=[who])) for who in ADULTS)
    both = ((max(a.start, b.start), min(a.end, b.end)) for a in one for b in other)
    return [(start, end) for start, end in both if start < end]


def main() -> None:
    """Print a table for each part."""
    parts = "scores", "variants", "care", "family"
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--seeds", type=int, nargs="+", default=(10, 11, 12))
    options = parser.parse_args()
    if "scores" in options.only or "variants" in options.only:
        print_scores(options.data, VARIANTS if "variants" in options.only else ["As recorded"])
    if "care" in options.only:
        print_care(options.data)
    if "family" in options.only:
        print_family(options.seeds)


if __name__ == "__main__":
    main()
