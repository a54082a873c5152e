"""How large a value must be to be unusual, judged from few examples."""

from dataclasses import dataclass

import numpy as np

from ..spans import Floats

# Among this many examples, one that is this far beyond the limit of the rest is a freak,
# such as a sensor that stuck.
FREAK_AMONG = 8
FREAK_BEYOND = 2.0


@dataclass(frozen=True, slots=True)
class Margin:
    """The room to leave above the largest example.

    It is multiplied by `factor`, and by the ratio of neighbouring quartiles to the power of
    `spread` + `doubt` / examples. So a steady habit gets a close limit, and one that is erratic
    or little known gets a distant one. The room is never under `least`.
    """

    factor: float
    spread: float
    doubt: float
    least: float

    def limit(self, values: Floats) -> float:
        """Return the limit. A freak does not raise it."""
        *_, second, largest = np.sort(values).tolist()
        lower, upper = np.maximum(1, np.quantile(values, [0.25, 0.75])).tolist()
        room = self.factor * (upper / lower) ** ((self.spread + self.doubt / len(values)) / 2)

        def above(top: float) -> float:
            return float(max(top * room, top + self.least))

        freak = len(values) >= FREAK_AMONG and largest > FREAK_BEYOND * above(second)
        return above(second if freak else largest)
