"""An activity's candidate bouts. The log, questions and "why not" are queries of this table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ..model import Span
from ..spans import Flags, Floats, Indices, Spans, lengths, shared, spans_of

type Rejections = NDArray[np.object_]


class Step(StrEnum):
    """The steps that can reject a bout, in their order. The panel translates these."""

    TOO_BRIEF = "too_brief"
    # A greater bout within the same hours is the meal.
    MINOR = "minor"
    SOMEONE_HOME = "someone_home"
    CAME_BACK = "came_back"
    RIVAL = "rival"
    # By the classifier that the user's answers and corrections have trained.
    DOUBTED = "doubted"
    PERSON = "person"
    ONLY_WHILE = "only_while"
    NOT_WHILE = "not_while"
    AT_LEAST = "at_least"


@dataclass(frozen=True, slots=True)
class Rejection:
    """A step, and the activities and objects on whose account it rejected a bout."""

    step: Step
    causes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Bouts:
    """A row for each bout, in order of time."""

    spans: Spans
    # None where the bout is accepted.
    rejections: Rejections
    # That it is an episode. This and the features are filled in by the offline classifier.
    probabilities: Floats
    features: Mapping[str, Floats] = field(default_factory=dict)

    @classmethod
    def of(cls, spans: Spans) -> Self:
        """Return the table in which every bout is accepted."""
        return cls(spans, np.full(len(spans), None), np.ones(len(spans)))

    @classmethod
    def of_rows(cls, rows: Sequence[tuple[Span, Rejection | None]]) -> Self:
        """Return the table of some bouts, each with its rejection."""
        rejections = np.array([rejection for _, rejection in rows], object)
        return replace(cls.of(spans_of(span for span, _ in rows)), rejections=rejections)

    @property
    def accepted(self) -> Flags:
        """Flags the bouts that no step has rejected."""
        return ~self.rejections.astype(bool)

    @property
    def episodes(self) -> Spans:
        """The accepted bouts."""
        return self.spans[self.accepted]

    def take(self, rows: Flags | Indices) -> Bouts:
        """Return the table of some rows."""
        features = {name: column[rows] for name, column in self.features.items()}
        return Bouts(self.spans[rows], self.rejections[rows], self.probabilities[rows], features)

    def rejecting(self, rows: Flags, step: Step, *causes: str) -> Self:
        """Return the table with some bouts rejected, unless an earlier step has done so."""
        rejections = self.rejections.copy()
        rejections[rows & self.accepted] = Rejection(step, causes)
        return replace(self, rejections=rejections)

    def redrawn(self, parts: Bouts) -> Bouts:
        """Return the table with its accepted bouts joined or cut into `parts`."""
        covered = 2 * shared(parts.episodes, self.spans) > lengths(self.spans)
        left = self.take(~self.accepted & ~covered)
        spans = np.concatenate((parts.spans, left.spans))
        order = spans[:, 0].argsort(kind="stable")
        # Each keeps the features and the probability of the bout in which it begins.
        wholes = self.take(self.spans[:, 0].searchsorted(spans[order, 0], "right") - 1)
        rejections = np.append(parts.rejections, left.rejections)
        return replace(wholes, spans=spans[order], rejections=rejections[order])
