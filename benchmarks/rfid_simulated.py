"""Run the detector in the simulated room: RF-ARP's experiment, read rates, and whole days."""

import argparse
import sys
from bisect import bisect
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from statistics import mean, median, quantiles

import numpy as np

from habitus.model import DAY, HOUR, MINUTE, Interval, Usage
from habitus.sources.rfid import ObjectKind, TaggedObject
from habitus.sources.rfid.detector import Detector
from habitus.sources.rfid.recording import batches
from simulation.radio import Heard, Radio, Tuning
from simulation.radio_room import Room
from simulation.radio_trials import Script, delay, false_uses

# Thresholds were chosen on seeds below this.
FIRST_SEED = 60_000
SETTLE = 10 * MINUTE
# Seconds after a use within which the sensor's turning on still belongs to it.
LATE = 5.0
# Reads a second, and the rest before the pick-up.
RATES = ((70, 2 * MINUTE), (12, SETTLE), (3, SETTLE), (0.6, SETTLE), (0.6, HOUR))
PASSES_A_DAY, USES_A_DAY = 300, 200
# Tags in range, and the reads a second of each.
CROWDS = ((5, 70), (40, 12), (200, 5.5))


def uses_in(reads: Iterable[Heard], radio: Radio, seats: Iterable[str] = ()) -> list[Interval]:
    """Return when each object's sensor was on."""
    uses: list[Interval] = []
    starts: dict[str, float] = {}

    def note(time: float, name: str, usage: Usage) -> None:
        if usage is Usage.IN_USE:
            starts[name] = time
        elif name in starts:
            uses.append(Interval(name, starts.pop(name), time))

    kinds = dict.fromkeys(radio.room.things, ObjectKind.HANDHELD)
    kinds |= dict.fromkeys(seats, ObjectKind.COVERED)
    detector = Detector(note)
    detector.configure(["r"], [TaggedObject(epc, (epc,), kind) for epc, kind in kinds.items()])
    detector.set_antennas("r", radio.tuning.antennas, 0.0)
    for batch, horizon in batches(reads):
        detector.feed("r", batch, horizon)
    return uses + [Interval(name, start, detector.now) for name, start in starts.items()]


def experiment(seed: int) -> tuple[Script, list[Interval]]:
    """Use and pass a chair and a toothbrush 50 times each, 1.5 to 3 m from one antenna."""
    room, random = Room(seed), np.random.default_rng(seed)
    room.add_tag("chair", random.uniform((1.2, 0.8, 0.45), (2.4, 1.4, 0.5)))
    room.add_tag("toothbrush", random.uniform((1.2, 2.6, 0.8), (2.4, 3.2, 1.1)))
    radio = Radio(room, Tuning(tag_rate=12), seed)
    script = Script(radio, seed, ["chair"])

    def reads() -> Iterator[Heard]:
        yield from script.wait(SETTLE)
        for trial in random.permutation(200) % 4:
            epc = ("chair", "toothbrush")[trial % 2]
            yield from script.use(epc, random.uniform(10, 30)) if trial < 2 else script.walk_by(epc)
            yield from script.wait(random.uniform(20, 60))

    return script, uses_in(reads(), radio, ["chair"])


def paper() -> None:
    """Print RF-ARP's table 2 and the delays, over ten rooms."""
    runs = [experiment(FIRST_SEED + seed) for seed in range(10)]
    right = []
    for epc in ("chair", "toothbrush"):
        marks = [
            (trial.used, delay(trial, uses, LATE))
            for script, uses in runs
            for trial in script.trials
            if trial.epc == epc
        ]
        found = [wait for used, wait in marks if used and wait is not None]
        false = sum(wait is not None for used, wait in marks if not used)
        right.append((len(found) + len(marks) / 2 - false) / len(marks))
        print(
            f"{epc}: {len(found)} of {len(marks) // 2} uses found, {false} passes taken for uses, "
            f"median delay {median(found):.2f} s, 90% within {quantiles(found, n=10)[-1]:.2f} s"
        )
    stray = sum(len(false_uses(script.trials, uses, LATE)) for script, uses in runs)
    print(f"right: {100 * np.mean(right):.2f}%; false uses at any time: {stray}")


def rates() -> None:
    """Print how 20 s pick-ups anywhere in the room are found, by read rate and band."""
    for channel in (None, 1):
        for rate, settle in RATES:
            waits, tails, false = [], [], 0
            for seed in range(FIRST_SEED, FIRST_SEED + 100):
                room = Room(seed)
                room.add_tag("cup")
                radio = Radio(room, Tuning((1, 2), channel=channel, tag_rate=rate), seed)
                script = Script(radio, seed)
                reads = [*script.wait(settle), *script.use("cup", 20), *script.wait(2 * MINUTE)]
                uses, (trial,) = uses_in(reads, radio), script.trials
                late = LATE if rate > 5 else MINUTE
                false += len(false_uses([trial], uses, late))
                if (wait := delay(trial, uses, late)) is not None:
                    waits.append(wait)
                    tails.append((len(uses), uses[-1].end - trial.end))
            print(
                f"{'fixed' if channel else 'hopping'}, {rate} reads/s, {settle} s of rest: "
                f"found {len(waits)}%, "
                f"in one piece {sum(count == 1 for count, _ in tails)}%, false {false}, "
                f"on after {median(waits):.2f} s, off after {median(t for _, t in tails):.1f} s"
            )


def home(seed: int, idle: float, each_hour: Callable[[], None] = lambda: None) -> None:
    """Print the mistakes in a day's uses and passes among 40 tags, `idle` seconds apart."""
    room, random = Room(seed), np.random.default_rng(seed)
    epcs = [f"{number:024x}" for number in range(40)]
    for epc in epcs:
        room.add_tag(epc, loss=random.uniform(0, 3))
    radio = Radio(room, Tuning((1, 2), tag_rate=12), seed)
    seats = epcs[:8]
    script = Script(radio, seed, seats)

    def reads() -> Iterator[Heard]:
        yield from script.wait(SETTLE)
        for event in random.permutation(PASSES_A_DAY + USES_A_DAY):
            hour, epc = script.time // HOUR, epcs[random.integers(len(epcs))]
            if event < USES_A_DAY:
                yield from script.use(epc, 30 if epc in seats else random.uniform(5, 20))
            else:
                yield from script.walk_by(epc, random.choice((0, 0, 0, 0, 2, 8)))
            yield from script.wait(idle)
            if script.time // HOUR > hour:
                each_hour()

    uses = uses_in(reads(), radio, seats)
    false = [use[0] in seats for use in false_uses(script.trials, uses, LATE)]
    waits = [(t.epc in seats, delay(t, uses, LATE)) for t in script.trials if t.used]
    picks = [wait for seat, wait in waits if not seat and wait is not None]
    print(
        f"{script.time / HOUR:.1f} h: false pick-ups {false.count(False)}, false covers "
        f"{false.count(True)}, missed {sum(wait is None for _, wait in waits)} of {len(waits)}, "
        f"median delay of a pick-up {median(picks):.2f} s",
        flush=True,
    )


def day() -> None:
    """Live a whole day, and print the interpreter's allocated blocks each hour."""
    blocks: list[int] = []
    idle = (DAY - SETTLE) / (PASSES_A_DAY + USES_A_DAY) - 11
    home(FIRST_SEED, idle, lambda: blocks.append(sys.getallocatedblocks()))
    print("allocated blocks by hour:", *blocks)


def days() -> None:
    """Live five days in five homes, with the idle time left out."""
    for seed in range(1, 6):
        home(FIRST_SEED + seed, idle=2)


def link_waits(
    reads: Sequence[Heard], epcs: Collection[str], period: float | None = None
) -> tuple[list[float], float]:
    """Return how long each pick-up's last read waited in the link, and its wakings a second.

    With a `period`, the link wakes at that pace and not at the detector's.
    """
    times, waits, now, taken, wakings = [read.time for read in reads], [], 0.0, 0, 0

    def note(time: float, _name: str, usage: Usage) -> None:
        if usage is Usage.IN_USE:
            waits.append(now - time)

    detector = Detector(note)
    detector.configure(["r"], [TaggedObject(epc, (epc,)) for epc in epcs])
    detector.set_antennas("r", {read.antenna for read in reads}, 0.0)
    while taken < len(reads):
        now = max(now, times[taken])
        first, taken = taken, bisect(times, now)
        detector.feed("r", list(reads[first:taken]), times[taken - 1])
        now, wakings = now + (period or detector.read_delay("r")), wakings + 1
    return waits, wakings / now


def link() -> None:
    """Print what the link adds to the delay of 300 pick-ups, beside one that wakes every 50 ms."""
    for tags, rate in CROWDS:
        room, random = Room(FIRST_SEED), np.random.default_rng(FIRST_SEED)
        for number in range(tags):
            room.add_tag(str(number), loss=-3)
        script = Script(Radio(room, Tuning((1, 2), tag_rate=rate), FIRST_SEED), FIRST_SEED)
        reads = list(script.wait(2 * MINUTE))
        for number in random.integers(tags, size=300):
            reads += [*script.use(str(number), 4), *script.wait(4)]
        for period in (None, 0.05):
            waits, wakings = link_waits(reads, room.things, period)
            print(
                f"{tags} tags, {'every 50 ms' if period else 'paced'}: {wakings:.1f} wakings/s, "
                f"{len(waits)} pick-ups waited {1000 * mean(waits):.0f} ms on average, 90% within "
                f"{1000 * quantiles(waits, n=10)[-1]:.0f} ms, at most {1000 * max(waits):.0f} ms",
                flush=True,
            )


def main() -> None:
    """Run the chosen parts."""
    parts = {part.__name__: part for part in (paper, rates, days, day, link)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=parts)
    for name in parser.parse_args().parts:
        parts[name]()


if __name__ == "__main__":
    main()
