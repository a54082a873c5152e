"""What the user's answers have taught of one activity, as it is stored."""

from dataclasses import dataclass
from typing import NamedTuple


class Outline(NamedTuple):
    """One way to draw episodes around the uses of an activity's objects. Times are in seconds."""

    # The longest pause within an episode, and whether the use of any other object ends a pause.
    pause: float
    interrupted: bool
    # How long it begins before its first use, and lasts after its last unless another comes.
    before: float
    after: float


@dataclass(frozen=True, slots=True)
class Lesson:
    """How to draw an activity's bouts, and which of them are episodes."""

    # None draws them as the pseudo-labels do.
    outline: Outline | None
    # A logistic model by feature.
    weights: dict[str, float]
    # The log odds from which a pseudo-label is kept, and from which another bout is added.
    keep_from: float
    add_from: float
