"""Train the models of the next activity. Each first predicts the new cases, then learns them."""

from dataclasses import dataclass, field

import numpy as np

from ..history import Snapshot
from ..model import DAY
from ..plain import stored_as
from .cases import Cases, gather
from .context import Moments, Vocabulary
from .mixture import Record
from .numerics import Array, softmax
from .sequences import SequenceModel, fit_sequences, intersection
from .time_aware import Design, TimeAwareModel
from .waiting import WaitModel

FEWEST_CASES = 4
# The LSTMs forget sooner, so the record turns to them when the routine has changed.
HALF_LIFE = 28 * DAY
SEQUENCE_HALF_LIFE = 10 * DAY
GAP_WEIGHT = 0.3
# As confirmed cases gather past this number, the others' weight falls towards the least.
CONFIRMED_TO_TRUST = 10
LEAST_TRUST = 0.4
# With no record to go on, this share of the cases is held out to make one.
HELD_OUT = 0.3


@dataclass(frozen=True, slots=True, eq=False)
class Experts:
    """The two models that are mixed."""

    time_aware: TimeAwareModel
    sequences: SequenceModel

    def forecasts(self, moments: Moments, unconfirmed: Array | None = None) -> tuple[Array, Array]:
        """Return each model's distribution for each moment."""
        after_activities = self.sequences.after_activities(moments.visits)
        after_objects = self.sequences.after_objects(moments.objects)
        scores = self.time_aware.scores(moments, unconfirmed)
        return softmax(scores), intersection(after_activities, after_objects)


@dataclass(frozen=True, slots=True, eq=False)
class Learned:
    """The models, their record, and the activities and objects that their numbers stand for."""

    activities: tuple[str, ...]
    objects: tuple[str, ...]
    experts: Experts
    record: Record
    wait_model: WaitModel = field(metadata=stored_as("timing"))
    # The start of the last visit that they were trained on.
    until: float


@dataclass(frozen=True, slots=True)
class PredictionModel:
    """What has been learned of the next activity: None until there is something to go on."""

    learned: Learned | None = None


def train_prediction(
    snapshot: Snapshot, previous: PredictionModel, seed: int = 0
) -> PredictionModel:
    """Learn what follows what, and when. Only the record is carried over from `previous`."""
    old = previous.learned
    experience = gather(snapshot, old.objects if old else ())
    if experience is None or len(experience.cases) < FEWEST_CASES:
        return PredictionModel()
    cases, vocabulary = experience.cases, experience.vocabulary
    names = tuple(vocabulary.activities), tuple(vocabulary.objects)
    design = Design(snapshot.activities, vocabulary)
    until = float(cases.start.max())
    if old and (old.activities, old.objects) == names:
        record = old.record.faded(until - old.until)
        record = _tested(record, old.experts, cases, old.until)
    else:
        record, split = Record(), float(np.quantile(cases.start, 1 - HELD_OUT))
        if len(earlier := cases.where(cases.start <= split)) >= FEWEST_CASES:
            record = _tested(record, _fit(earlier, design, vocabulary, seed), cases, split)
    experts = _fit(cases, design, vocabulary, seed)
    return PredictionModel(Learned(*names, experts, record, WaitModel.of(experience.waits), until))


def weighed(cases: Cases, half_life: float) -> tuple[Array, Array]:
    """Return each case's weight, and whether it is doubted because others are the user's word."""
    weights = 0.5 ** ((cases.start.max() - cases.start) / half_life)
    weights[cases.in_gap] *= GAP_WEIGHT
    confirmed = weights[cases.confirmed].sum()
    doubt = ~cases.confirmed * (confirmed / (confirmed + CONFIRMED_TO_TRUST))
    return weights * LEAST_TRUST**doubt, doubt


def _fit(cases: Cases, design: Design, vocabulary: Vocabulary, seed: int) -> Experts:
    time_aware = design.fit(cases, *weighed(cases, HALF_LIFE))
    weights, _ = weighed(cases, SEQUENCE_HALF_LIFE)
    return Experts(time_aware, fit_sequences(cases, weights, vocabulary, seed))


def _tested(record: Record, experts: Experts, cases: Cases, trained_until: float) -> Record:
    new = cases.start > trained_until
    if not new.any():
        return record
    weights, doubt = weighed(cases, HALF_LIFE)
    forecasts = experts.forecasts(cases.moments.where(new), doubt[new])
    return record.extended(*forecasts, cases.activity[new], weights[new])
