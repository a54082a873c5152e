"""Keep the published prediction still until it really changes: each change is a recorder row."""

from collections.abc import Mapping

from ..model import MINUTE, Prediction

RANKED = 3
PROBABILITY_STEP = 0.05
# No routine is certain, however long it has held.
SUREST = 0.95
# The likeliest two are replaced only by others that are this much likelier together.
ORDER_MARGIN = 0.02
PROBABILITY_MARGIN = 0.12
# The expected start moves only by more than this, and more than this share of the time left.
START_MARGIN = 5 * MINUTE
START_SHARE = 0.5


def with_hysteresis(
    shown: Prediction | None, chances: Mapping[str, float], expected: float | None, now: float
) -> Prediction | None:
    """Return `shown` itself while it is near enough to the new forecast, or else its successor."""
    total = sum(chances.values())
    if not total:
        return None
    best = sorted(chances, key=chances.__getitem__, reverse=True)[:RANKED]
    if shown and _holds(shown, chances, best, total) and _is_near(shown, expected, now):
        return shown
    ranking, left = [], 1.0
    for key in best:
        steps = round(chances[key] / total / PROBABILITY_STEP)
        rounded = round(min(steps * PROBABILITY_STEP, left, SUREST), 2)
        ranking.append((key, rounded))
        left = max(0, left - rounded)
    start = None if expected is None else -(-expected // MINUTE) * MINUTE
    fresh = Prediction(tuple(ranking), start)
    return shown if fresh == shown else fresh


def _holds(shown: Prediction, chances: Mapping[str, float], best: list[str], total: float) -> bool:
    if len(shown.ranking) != len(best) or any(key not in chances for key, _ in shown.ranking):
        return False
    return all(
        chances[rival] - chances[key] <= ORDER_MARGIN * total
        and probability <= SUREST
        and abs(chances[key] / total - probability) <= PROBABILITY_MARGIN
        for (key, probability), rival in zip(shown.ranking[:2], best, strict=False)
    )


def _is_near(shown: Prediction, expected: float | None, now: float) -> bool:
    if shown.expected_start is None or expected is None:
        return shown.expected_start == expected
    left = min(shown.expected_start, expected) - now
    return abs(expected - shown.expected_start) <= max(START_MARGIN, START_SHARE * left)
