"""Score recognition on labelled homes, through the engine that Home Assistant runs.

python -m benchmarks.recognition DATA [--corrections]
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC
from pathlib import Path
from statistics import fmean, median

from habitus.changes import Ended
from habitus.evaluation.report import markdown_table
from habitus.formats.home import read_home_folder
from habitus.history.corrections import replacement
from habitus.model import DAY, Correction, CorrectionKind, Episode, Interval
from habitus.replay import Replay, confirmed_days, replay

from . import score

LABELLED_DAYS = 7
CORRECTIONS = 10
SEEDS = range(3)


class LabelledHome:
    """A home whose first week may teach, and whose later days are scored."""

    def __init__(self, folder: Path) -> None:
        home = read_home_folder(folder)
        self.name, self.uses, self.activities = folder.name, home.uses, tuple(home.activities)
        self._known = {"objects": home.objects, "redefined": home.redefined}
        defined = {activity.id for activity in self.activities}
        self.truth = by_activity(label for label in home.labels if label.key in defined)
        self.scored_from = (min(label.start for label in home.labels) // DAY + LABELLED_DAYS) * DAY
        self.reviews = list(confirmed_days(home.labels, self.activities, UTC, LABELLED_DAYS))

    def replay(self, corrections: Iterable[Correction] = ()) -> Replay:
        """Run the engine over the whole home."""
        return replay(self.uses, self.activities, UTC, corrections, **self._known)

    def score(self, found: Iterable[Interval | Episode]) -> dict[str, float]:
        """Return the referee's figures."""
        return score.score_spans(self.truth, by_activity(found), self.scored_from)

    def starts(self, live: Iterable[Interval]) -> tuple[float, float]:
        """Return the median seconds from a true start to the sensor's, and false starts a day."""
        last, found = (
            max(end for spans in self.truth.values() for _, end in spans),
            by_activity(live),
        )
        delays, false = [], 0
        for activity in self.activities:
            true = score.merged(self.truth.get(activity.id, []), score.SAME_EPISODE_GAP)
            on = [
                span for span in sorted(found[activity.id]) if self.scored_from <= span[0] <= last
            ]
            pairs = score.overlaps(true, on)
            firsts = {episode: index for _, episode, index in reversed(pairs)}
            delays += (max(0, on[index][0] - true[episode][0]) for episode, index in firsts.items())
            false += len(on) - len({index for *_, index in pairs})
        return median(delays), false * DAY / (last - self.scored_from)

    def calibration_error(self, episodes: Iterable[Episode]) -> float:
        """Return the mean gap between confidence and the share that is real, in ten bins."""
        last = max(end for spans in self.truth.values() for _, end in spans)
        scored = [e for e in episodes if e.confidence and self.scored_from <= e.start <= last]
        gaps = defaultdict(float)
        for episode in scored:
            true = self.truth.get(episode.activity, ())
            real = any(start <= episode.end and episode.start <= end for start, end in true)
            gaps[int(10 * episode.confidence)] += episode.confidence - real
        return sum(map(abs, gaps.values())) / len(scored)

    def mistakes(self, log: Sequence[Episode]) -> list[Correction]:
        """Return a correction for each false, missing or badly timed episode of the first week."""
        logged = [episode for episode in log if episode.end < self.scored_from]
        true = [
            Episode(activity, start, end)
            for activity, spans in self.truth.items()
            for start, end in score.merged(spans, score.SAME_EPISODE_GAP)
            if end < self.scored_from
        ]
        missed = [episode for episode in true if not match(episode, logged)]
        found = []
        for episode in logged:
            if right := match(episode, true):
                if 2 * overlap(episode, right) < max(episode.duration, right.duration):
                    found.append(replacement("", CorrectionKind.TRIM, episode, right))
            elif right := next((other for other in missed if overlap(episode, other) > 0), None):
                missed.remove(right)
                found.append(replacement("", CorrectionKind.RELABEL, episode, right))
            else:
                found.append(replacement("", CorrectionKind.DELETE, episode, None))
        return found + [replacement("", CorrectionKind.ADD, None, episode) for episode in missed]

    def some_mistakes(self, log: Sequence[Episode], seed: int) -> list[Correction]:
        """Return ten of the first week's mistakes, drawn at random, in order."""
        mistakes = self.mistakes(log)
        drawn = random.Random(seed).sample(mistakes, min(CORRECTIONS, len(mistakes)))
        return sorted(drawn, key=lambda correction: correction.span.end)


def overlap(one: Episode, other: Episode) -> float:
    """Return the seconds that two episodes share, which is negative if they do not touch."""
    return min(one.end, other.end) - max(one.start, other.start)


def match(episode: Episode, others: Iterable[Episode]) -> Episode | None:
    """Return the episode of the same activity that overlaps it most."""
    same = [o for o in others if o.activity == episode.activity and overlap(episode, o) >= 0]
    return max(same, key=lambda other: overlap(episode, other), default=None)


def by_activity(found: Iterable[Interval | Episode]) -> score.Spans:
    """Return spans as the scorer takes them."""
    spans = defaultdict(list)
    for item in found:
        spans[item.key if isinstance(item, Interval) else item.activity].append(
            (item.start, item.end)
        )
    return spans


def read_homes(data: Path) -> list[LabelledHome]:
    """Read every home under DATA/homes."""
    return [LabelledHome(folder) for folder in sorted((data / "homes").iterdir())]


def print_table(homes: Sequence[LabelledHome], rows: dict[str, list[float]]) -> None:
    """Print a figure for each home and their mean, a row at a time."""
    cells = [[name, *(f"{x:.1f}" for x in (*row, fmean(row)))] for name, row in rows.items()]
    print(markdown_table(["", *(home.name for home in homes), "Mean"], cells), end="\n\n")


def print_scores(homes: Sequence[LabelledHome], *, corrections: bool) -> None:
    """Print the scores untaught, taught, and optionally after ten corrections."""
    rows = defaultdict(list)
    for home in homes:
        untaught, taught = home.replay(), home.replay(home.reviews)
        for name, run in ("Untaught", untaught), ("Taught", taught):
            rows[f"{name}, live"].append(home.score(run.live)["score"])
            rows[f"{name}, log"].append(home.score(run.log)["score"])
            delay, false = home.starts(run.live)
            rows[f"{name}, median delay (s)"].append(delay)
            rows[f"{name}, false starts a day"].append(false)
            ended = (change.episode for change in run.changes if isinstance(change, Ended))
            for output, episodes in ("live", ended), ("log", run.log):
                error = 100 * home.calibration_error(episodes)
                rows[f"{name}, {output}, calibration error"].append(error)
        for figure in "precision", "recall":
            rows[f"Taught, log, touch {figure}"].append(home.score(taught.log)[f"touch_{figure}"])
        for seed in SEEDS if corrections else ():
            run = home.replay(home.some_mistakes(untaught.log, seed))
            rows[f"Ten corrections, live, draw {seed + 1}"].append(home.score(run.live)["score"])
            rows[f"Ten corrections, log, draw {seed + 1}"].append(home.score(run.log)["score"])
    print_table(homes, rows)


def main() -> None:
    """Print a table for the homes with objects, and one for those with motion sensors."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--corrections", action="store_true", help="also try ten corrections")
    options = parser.parse_args()
    print_scores(read_homes(options.data), corrections=options.corrections)
    if motion := sorted(options.data.glob("motion/*/")):
        print_scores([LabelledHome(folder) for folder in motion], corrections=False)


if __name__ == "__main__":
    main()
