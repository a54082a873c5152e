"""How large a value must be to be unusual, judged from few examples."""

from dataclasses import dataclass

import numpy as np

from ..spans import Floats

# Among this many examples, one that is this far beyond the limit of the rest is an outlier,
# such as a sensor that stuck.
OUTLIER_AMONG = 8
OUTLIER_BEYOND = 2.0


@dataclass(frozen=True, slots=True)
class Margin:
    """The margin to leave above the largest example.

    The example is multiplied by `factor`, and by the ratio of neighbouring quartiles to the power
    of `spread` + `doubt` / examples. So a steady habit gets a close limit, and one that is erratic
    or little known gets a distant one. The margin is never under `least`.
    """

    factor: float
    spread: float
    doubt: float
    least: float

    def limit(self, values: Floats) -> float:
        """Return the limit. An outlier does not raise it."""
        *_, second, largest = np.sort(values).tolist()
        lower, upper = np.maximum(1, np.quantile(values, [0.25, 0.75])).tolist()
        ratio = self.factor * (upper / lower) ** ((self.spread + self.doubt / len(values)) / 2)

        def above(top: float) -> float:
            return float(max(top * ratio, top + self.least))

        outlier = len(values) >= OUTLIER_AMONG and largest > OUTLIER_BEYOND * above(second)
        return above(second if outlier else largest)
