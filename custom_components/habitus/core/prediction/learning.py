"""Train the models of the next activity. Each first predicts the new cases, then learns them."""

from dataclasses import dataclass

import numpy as np

from ..history import Snapshot
from ..model import DAY
from .cases import Cases, gather
from .context import Vocabulary
from .mixture import Record
from .numerics import Array, pooled
from .sequences import SequenceModel, fit_sequences
from .time_aware import Design, TimeAwareModel
from .waiting import WaitModel

FEWEST_CASES = 4
HALF_LIFE = 28 * DAY
# While the LSTMs have no share, they are trained only this often, to see if they now earn one.
RETRIAL = 7 * DAY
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


@dataclass(frozen=True, slots=True, eq=False)
class Learned:
    """The models, their record, and the activities and objects that their numbers stand for."""

    activities: tuple[str, ...]
    objects: tuple[str, ...]
    experts: Experts
    record: Record
    wait_model: WaitModel
    # The start of the last visit that they were trained on.
    until: float
    # For each day of the week, the activities that never start on it.
    absent: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class PredictionModel:
    """What has been learned of the next activity: None until there is something to go on."""

    learned: Learned | None = None


def train_prediction(
    snapshot: Snapshot, previous: PredictionModel, seed: int = 0
) -> PredictionModel:
    """Learn what follows what, and when. `previous` gives the record, and any idle LSTMs."""
    old = previous.learned
    experience = gather(snapshot, old.objects if old else ())
    if experience is None or len(experience.cases) < FEWEST_CASES:
        return PredictionModel()
    cases, vocabulary = experience.cases, experience.vocabulary
    names = tuple(vocabulary.activities), tuple(vocabulary.objects)
    design = Design(experience.activities, vocabulary)
    until = float(cases.start.max())
    record, idle = Record(), None
    if old and (old.activities, old.objects) == names:
        record = _tested(old.record.faded(until - old.until), old.experts, cases, old.until)
        if not record.choice()[0] and 0 <= until - old.experts.sequences.until < RETRIAL:
            idle = old.experts.sequences
    else:
        split = float(np.quantile(cases.start, 1 - HELD_OUT))
        if np.count_nonzero(earlier := cases.start <= split) >= FEWEST_CASES:
            record = _tested(
                record, _fit(cases.where(earlier), design, vocabulary, seed), cases, split
            )
    experts, waits = _fit(cases, design, vocabulary, seed, idle), WaitModel.of(experience.waits)
    absent = tuple(map(tuple, experience.absent))
    return PredictionModel(Learned(*names, experts, record, waits, until, absent))


def weighed(cases: Cases) -> tuple[Array, Array]:
    """Return each case's weight, and its doubt, which grows as the user confirms others."""
    weights = cases.weight * 0.5 ** ((cases.start.max() - cases.start) / HALF_LIFE)
    confirmed = weights[cases.confirmed].sum()
    doubt = ~cases.confirmed * (confirmed / (confirmed + CONFIRMED_TO_TRUST))
    return weights * LEAST_TRUST**doubt, doubt


def _fit(
    cases: Cases,
    design: Design,
    vocabulary: Vocabulary,
    seed: int,
    idle: SequenceModel | None = None,
) -> Experts:
    weights, doubt = weighed(cases)
    sequences = idle or fit_sequences(cases, weights, vocabulary, seed)
    return Experts(design.fit(cases, weights, doubt), sequences)


def _tested(record: Record, experts: Experts, cases: Cases, trained_until: float) -> Record:
    new = cases.start > trained_until
    if not new.any():
        return record
    (weights, doubt), tests = (column[new] for column in weighed(cases)), cases.where(new)
    firsts, _ = pooled(weights, tests.asked, doubt)
    moments, rows = tests.where(firsts).moments, firsts.cumsum() - 1
    scores = experts.time_aware.scores(moments, doubt[firsts])
    chances = experts.sequences.chances(moments)
    return record.extended(scores[rows], chances[rows], tests.activity, weights)
