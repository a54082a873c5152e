"""How the engine's time and memory grow with ten times the events, objects or history.

    python -m benchmarks.scaling

Each case replays a generated household, nightly training included, in a process of its own.
"""

import resource
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime

from habitus.activity import Activity
from habitus.engine import Engine
from habitus.history import usage_events
from habitus.model import DAY, Interval
from habitus.replay import Replay
from simulation.household import large_household

START = datetime(2026, 11, 2, tzinfo=UTC).timestamp()
TIMED_DAYS = 15
BASE = {"things": 20, "habits": 5, "daily_uses": 150, "days": 30}
CASES = {
    "Base": {},
    "10 x events": {"daily_uses": 1500},
    "10 x objects and events": {"things": 200, "daily_uses": 1500},
    "10 x objects, activities and events": {"things": 200, "habits": 50, "daily_uses": 1500},
    "10 x history": {"days": 300},
}


def measure(days: int, **size: int) -> tuple[float, float, float]:
    """Return the CPU seconds in all and in the last days, and the growth of peak memory in MB."""
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    home = large_household(**size, seed=11)
    uses = (Interval(*use) for use in home.live(START, START + days * DAY, UTC, seed=11).uses)
    events, last_days = list(usage_events(uses)), START + (days - TIMED_DAYS) * DAY
    run = Replay(Engine.new(START, [Activity(h.id, h.objects) for h in home.habits], UTC))
    began = time.process_time()
    run.feed(event for event in events if event.time < last_days)
    resumed = time.process_time()
    run.feed(event for event in events if event.time >= last_days)
    ended, grown = time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - peak
    return ended - began, ended - resumed, grown / 1024


def main() -> None:
    """Print each case's figures, each with its ratio to the base."""
    base = None
    print(f"| Case | CPU in all, s | CPU in the last {TIMED_DAYS} days, s | Peak memory, MB |")
    for name, changes in CASES.items():
        with ProcessPoolExecutor(1) as process:
            figures = process.submit(measure, **BASE | changes).result()
        base = base or figures
        cells = (
            f"{own:.1f} ({own / first:.1f} x)" for own, first in zip(figures, base, strict=True)
        )
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
