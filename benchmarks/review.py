"""Score three answers a day on labelled homes, against none.

python -m benchmarks.review DATA [--later DAYS ...]
"""

import argparse
from collections import defaultdict
from datetime import UTC
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

from habitus.evaluation.report import markdown_table
from habitus.formats.home import read_home_folder
from habitus.learning import training
from habitus.model import DAY
from habitus.replay import replay
from habitus.review import QUESTIONS_A_DAY
from habitus.simulated_user import SimulatedUser

from .recognition import LABELLED_DAYS, LabelledHome

FIGURES = "Live score", "Log score", "Median delay to a start (s)", "False starts a day"


def figures(folder: Path, a_day: int, later: int) -> list[float]:
    """Replay a home less its first `later` days, and return the `FIGURES`."""
    home, scorer = read_home_folder(folder), LabelledHome(folder)
    scorer.scored_from += later * DAY
    first = scorer.scored_from - LABELLED_DAYS * DAY
    uses = [use for use in home.uses if not later or use.start >= first]
    labels = [label for label in home.labels if label.start >= first]
    user = SimulatedUser(labels, UTC, LABELLED_DAYS, a_day)
    # Recognition does not read the prediction, which takes most of the time.
    with patch.object(training, "train_prediction", lambda _, previous: previous):
        run = replay(uses, home.activities, UTC, objects=home.objects, user=user)
    scores = (scorer.score(found)["score"] for found in (run.live, run.log))
    return [*scores, *scorer.starts(run.live)]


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
    for name, a_day in ("Untaught", 0), ("Answered", QUESTIONS_A_DAY):
        runs = [[figures(home, a_day, days) for days in options.later] for home in homes + motion]
        for index, title in enumerate(FIGURES):
            row = [fmean(found[index] for found in replays) for replays in runs]
            row.insert(len(homes), fmean(row[: len(homes)]))
            tables[title].append([name, *(f"{figure:.1f}" for figure in row)])
    names = [*(home.name for home in homes), "Mean", *(home.name for home in motion)]
    for title, rows in tables.items():
        print(markdown_table([title, *names], rows), end="\n\n")


if __name__ == "__main__":
    main()
