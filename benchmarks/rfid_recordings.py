"""Score the detector on recorded reads, beside two simple detectors at their best thresholds."""

import argparse
import csv
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import numpy as np

from habitus.formats.reads import read_recording
from habitus.sources.rfid import ObjectKind, Read, Sensitivity, detect
from habitus.sources.rfid.phase import receiver_noise

STILL_SETS = ("still_hopping", "still_crowded")
# The faintest read in the recordings of tags that are taken away, in dBm.
FLOOR = -70.0


class Window(NamedTuple):
    """A stretch of one tag's reads in which a use is expected, or none."""

    epc: str
    start: float
    end: float
    used: bool


class Recording(NamedTuple):
    """One file."""

    set: str
    reads: list[Read]
    windows: list[Window]


type Verdicts = list[tuple[str, Window, bool]]


def load(data: Path) -> Iterator[Recording]:
    """Yield every recording with its windows."""
    for truth in sorted(data.glob("rfid/*/truth.csv")):
        windows = defaultdict(list)
        with truth.open(newline="") as file:
            for row in csv.DictReader(file):
                span = float(row["start"]), float(row["end"])
                windows[row["file"]].append(Window(row["epc"], *span, row["expect"] == "use"))
        for path in sorted(truth.parent.glob("*.csv.gz")):
            yield Recording(truth.parent.name, read_recording(path).reads, windows[path.name])


def judge(
    recordings: Iterable[Recording],
    kind: ObjectKind = ObjectKind.HANDHELD,
    sensitivity: Sensitivity = Sensitivity.MEDIUM,
) -> Verdicts:
    """Return whether the sensor was on in each window."""
    verdicts = []
    for recording in recordings:
        uses = detect(recording.reads, kind, sensitivity)
        for window in recording.windows:
            own = (use for use in uses if use.key == window.epc)
            fired = any(use.start <= window.end and use.end >= window.start for use in own)
            verdicts.append((recording.set, window, fired))
    return verdicts


def rates(verdicts: Verdicts) -> dict[str, float]:
    """Return the percentage of wrong windows by set, their means, and `error`."""
    wrong = defaultdict(list)
    for name, window, fired in verdicts:
        wrong["missed" if window.used else "false", name].append(fired != window.used)
    figures = {f"{name}.{fault}": 100 * mean(flags) for (fault, name), flags in wrong.items()}
    faults = {
        fault: mean(rate for name, rate in figures.items() if name.endswith(fault))
        for fault in sorted({fault for fault, _ in wrong})
    }
    return {"error": mean(faults.values())} | faults | figures


def tag_reads(recording: Recording, epc: str) -> np.ndarray:
    """Return one tag's reads as rows of time, antenna, channel, phase and strength."""
    return np.array([(read[0], *read[2:]) for read in recording.reads if read.epc == epc])


def spread(reads: np.ndarray) -> np.ndarray:
    """Return RF-ARP's statistic at each read: the spread of raw phase over a second."""
    times, phases = reads[:, 0], reads[:, 3]
    first, last = np.searchsorted(times, times - 1), np.arange(1, len(times) + 1)
    sums, squares = (np.r_[0, np.cumsum(values)] for values in (phases, phases**2))
    count = last - first
    variance = (squares[last] - squares[first]) / count - ((sums[last] - sums[first]) / count) ** 2
    return np.sqrt(np.maximum(variance, 0))


def steps(reads: np.ndarray) -> np.ndarray:
    """Return each read's change of phase since the last on its antenna, or NaN across a hop."""
    changes = np.full(len(reads), np.nan)
    for antenna in np.unique(reads[:, 1]):
        own = np.flatnonzero(reads[:, 1] == antenna)
        time, _, channel, phase, _ = np.diff(reads[own], axis=0).T
        same = (channel == 0) & (time < 1)
        changes[own[1:][same]] = phase[same]
    return changes


def fold(phase: np.ndarray) -> np.ndarray:
    """Return phase differences modulo pi, between -pi/2 and pi/2."""
    return (phase + math.pi / 2) % math.pi - math.pi / 2


def travel(reads: np.ndarray) -> np.ndarray:
    """Return the summed same-channel steps, modulo pi, over the two seconds up to each read."""
    # One read in each tenth of a second, or a quickly read tag's noise would add up.
    _, kept = np.unique(np.c_[reads[:, 0] // 0.1, reads[:, 1]], axis=0, return_index=True)
    lengths = np.zeros(len(reads))
    lengths[kept] = np.nan_to_num(np.abs(fold(steps(reads[kept]))))
    total = np.r_[0, np.cumsum(lengths)]
    return total[1:] - total[np.searchsorted(reads[:, 0], reads[:, 0] - 2)]


def best_threshold(
    recordings: Sequence[Recording], statistic: Callable[[np.ndarray], np.ndarray]
) -> dict[str, float]:
    """Return the rates of a detector that fires when `statistic` passes its best threshold."""
    peaks = []
    for recording in recordings:
        for window in recording.windows:
            reads = tag_reads(recording, window.epc)
            inside = (reads[:, 0] >= window.start) & (reads[:, 0] <= window.end)
            peaks.append((recording.set, window, statistic(reads)[inside].max(initial=0)))
    trials = (
        rates([(name, window, bool(peak > threshold)) for name, window, peak in peaks])
        for threshold in np.geomspace(0.05, 20, 120)
    )
    return min(trials, key=lambda figures: figures["error"])


def thinned(recording: Recording, keep: int) -> Recording:
    """Return a recording with one in `keep` of each tag's reads."""
    counts: dict[str, int] = defaultdict(int)
    reads = []
    for read in recording.reads:
        counts[read.epc] += 1
        if counts[read.epc] % keep == 0:
            reads.append(read)
    return recording._replace(reads=reads)


def rested(recording: Recording, seconds: int = 600) -> Recording:
    """Return a fixed-channel recording that first repeats each tag's opening reads at length."""
    opening = [read for read in recording.reads if read.time < 0.25]
    before = [
        read._replace(time=read.time + quarter / 4)
        for quarter in range(-4 * seconds, 0)
        for read in opening
    ]
    return recording._replace(reads=before + recording.reads)


def backwards(recording: Recording) -> Recording:
    """Return a recording that is one window long, from its end to its start."""
    end = recording.reads[-1].time
    reads = [read._replace(time=end - read.time) for read in reversed(recording.reads)]
    return recording._replace(reads=reads)


def cut(recording: Recording, start: float, end: float = math.inf) -> Recording:
    """Return a recording with only the reads between two times."""
    return recording._replace(reads=[read for read in recording.reads if start <= read.time < end])


def filled(recording: Recording, rate: float = 30, rest: float = 0.3) -> Recording:
    """Return a fixed-channel recording as if it were read more often, after a moment's rest."""
    random, reads = np.random.default_rng(0), list[Read]()
    for window in recording.windows:
        time, antenna, channel, phase, rssi = tag_reads(recording, window.epc).T
        times = np.arange(time[0] - rest, time[-1], 1 / rate)
        # A tag that went unheard for a while would have done so at any rate.
        gaps = np.r_[0, np.diff(time)][np.searchsorted(time, times)]
        times = times[gaps < 0.3]
        phases, strengths = (np.interp(times, time, values) for values in (np.unwrap(phase), rssi))
        reads += (
            Read(t, window.epc, antenna[0], channel[0], random.normal(p, receiver_noise(s)), s)
            for t, p, s in zip(times, phases, strengths, strict=True)
        )
    return recording._replace(reads=sorted(reads))


def noisy(recording: Recording, noise: float) -> Recording:
    """Return a recording with more noise on its phase."""
    normal = np.random.default_rng(len(recording.reads)).normal
    reads = [read._replace(phase=normal(read.phase or 0, noise)) for read in recording.reads]
    return recording._replace(reads=reads)


def weakened(recording: Recording, loss: float) -> Recording:
    """Return a recording as if from further away. Each use ends 5 s after its tag's last read."""
    reads = [
        read._replace(rssi=rssi)
        for read in recording.reads
        if (rssi := (read.rssi or 0) - loss) >= FLOOR
    ]
    last = {read.epc: read.time for read in reads}
    windows = [
        window._replace(start=last[window.epc] - 5, end=last[window.epc] + 5)
        if window.used
        else window
        for window in recording.windows
    ]
    return recording._replace(reads=reads, windows=windows)


def show(title: str, figures: dict[str, float]) -> None:
    """Print one line of figures."""
    print(
        f"{title}: " + ", ".join(f"{name} {value:.1f}" for name, value in figures.items()),
        flush=True,
    )


def main() -> None:
    """Print every figure."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    recordings = list(load(parser.parse_args().data))
    show("Habitus", rates(judge(recordings)))
    for sensitivity in (Sensitivity.LOW, Sensitivity.HIGH):
        show(f"Habitus, {sensitivity}", rates(judge(recordings, sensitivity=sensitivity)))
    show("Spread of raw phase", best_threshold(recordings, spread))
    show("Travel modulo pi", best_threshold(recordings, travel))
    still = [recording for recording in recordings if recording.set in STILL_SETS]
    for kind in ObjectKind:
        print(f"Still tags in use as {kind}:", sum(fired for *_, fired in judge(still, kind)))
    trials: Sequence[tuple[str, str, Callable[[Recording], Recording]]] = (
        ("worn_moving", "backwards", backwards),
        ("worn_moving", "30 reads/s, after 0.3 s of rest", filled),
        ("taken_away", "2 dB weaker", partial(weakened, loss=2)),
        ("taken_away", "4 dB weaker", partial(weakened, loss=4)),
        ("taken_away", "a sixth of the reads", partial(thinned, keep=6)),
        ("still_hopping", "first 3 s, 0.24 rad of noise", lambda r: noisy(cut(r, 0, 3), 0.24)),
        ("hand_nearby", "a quarter of the reads", partial(thinned, keep=4)),
        ("hand_nearby", "without the first 0.6 s", partial(cut, start=0.6)),
        ("hand_nearby", "after ten minutes' rest", rested),
        ("hand_nearby", "both rested and a quarter", lambda r: rested(thinned(r, 4))),
    )
    for name, title, alter in trials:
        show(f"{name}, {title}", rates(judge(alter(r) for r in recordings if r.set == name)))


if __name__ == "__main__":
    main()
