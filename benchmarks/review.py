"""Score three answers a day on labelled homes, against none and against random questions.

python -m benchmarks.review DATA [--later DAYS ...]
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from datetime import UTC
from pathlib import Path
from statistics import fmean, median
from typing import Any
from unittest.mock import patch

from habitus.evaluation.report import markdown_table
from habitus.formats.home import read_home_folder
from habitus.model import DAY
from habitus.replay import replay
from habitus.review import QUESTIONS_A_DAY, choice
from habitus.simulated_user import SimulatedUser

from . import score
from .recognition import LABELLED_DAYS, by_activity

FIGURES = "Live score", "Log score", "Median delay to a start (s)", "False starts a day"


@contextmanager
def random_questions() -> Iterator[None]:
    """Value the same candidates at random. They are still spread over the activities."""
    rng, candidates = random.Random(0), choice.candidates

    def shuffled(*arguments: Any) -> list[choice.Candidate]:
        return [found._replace(value=rng.random()) for found in candidates(*arguments)]

    with patch.multiple(choice, candidates=shuffled, LEAST_VALUE=0):
        yield


def figures(folder: Path, a_day: int, later: int) -> list[float]:
    """Replay a home less its first `later` days, and return the `FIGURES`."""
    home = read_home_folder(folder)
    first = (min(label.start for label in home.labels) // DAY + later) * DAY
    uses = [use for use in home.uses if not later or use.start >= first]
    labels = [label for label in home.labels if label.start >= first]
    user = SimulatedUser(labels, UTC, LABELLED_DAYS, a_day)
    run = replay(uses, home.activities, UTC, objects=home.objects, user=user)
    defined = {activity.id for activity in home.activities}
    truth = by_activity(label for label in labels if label.key in defined)
    live, since = by_activity(run.live), first + LABELLED_DAYS * DAY
    scores = [
        score.score_spans(truth, found, since)["score"] for found in (live, by_activity(run.log))
    ]
    return [*scores, *starts(truth, live, since)]


def starts(truth: score.Spans, live: score.Spans, since: float) -> tuple[float, float]:
    """Return the median delay to a true episode's first start, and the starts a day in none."""
    last, delays, false = max(end for spans in truth.values() for _, end in spans), [], 0
    for key, spans in live.items():
        wanted = score.clipped(
            score.merged(truth.get(key, []), score.SAME_EPISODE_GAP), since, last
        )
        given = score.clipped(score.merged(spans, 0), since, last)
        pairs = score.overlaps(wanted, given)
        firsts = {true: found for _, true, found in reversed(pairs)}
        delays += (max(0, given[found][0] - wanted[true][0]) for true, found in firsts.items())
        false += len(given) - len({found for _, _, found in pairs})
    return median(delays), false * DAY / (last - since)


def main() -> None:
    """Print a table of each figure. The mean is over the homes with objects."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument(
        "--later",
        type=int,
        nargs="+",
        default=[0],
        metavar="DAYS",
        help="average over replays that begin this many days into each home",
    )
    options = parser.parse_args()
    homes, motion = (sorted(options.data.glob(f"{kind}/*/")) for kind in ("homes", "motion"))
    tables = defaultdict(list)
    for name, a_day, setting in (
        ("Untaught", 0, nullcontext()),
        ("Random questions", QUESTIONS_A_DAY, random_questions()),
        ("Chosen questions", QUESTIONS_A_DAY, nullcontext()),
    ):
        with setting:
            runs = [
                [figures(home, a_day, days) for days in options.later] for home in homes + motion
            ]
        for index, title in enumerate(FIGURES):
            row = [fmean(found[index] for found in replays) for replays in runs]
            row.insert(len(homes), fmean(row[: len(homes)]))
            tables[title].append([name, *(f"{figure:.1f}" for figure in row)])
    names = [*(home.name for home in homes), "Mean", *(home.name for home in motion)]
    for title, rows in tables.items():
        print(markdown_table([title, *names], rows), end="\n\n")


if __name__ == "__main__":
    main()
