"""Training: a pure function from a home's history to its models and a revised log."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..care import CareModel, train_care
from ..history import Snapshot
from ..history.log import Log
from ..history.pieces import newest_first
from ..history.shelf import for_training
from ..model import DAY, VISITOR, Episode, Span
from ..prediction import PredictionModel, train_prediction
from ..prediction.context import REMEMBERED
from ..presence import Traits, learn_traits, sensors_of, silences
from ..presence.past import WINDOW
from ..recognition import RecognitionModel, train_recognition
from ..review import Question, choose_questions
from ..routine import RoutineModel, train_routine
from .revision import Revisions, revise

RECALLED = 8 * DAY
# The predictor takes its last visits from this many.
LATEST_EPISODES = 2 * REMEMBERED


@dataclass(frozen=True, slots=True)
class Model:
    """All that has been learned. It can always be rebuilt from the history."""

    recognition: RecognitionModel = field(default_factory=RecognitionModel)
    prediction: PredictionModel = field(default_factory=PredictionModel)
    routine: RoutineModel = field(default_factory=RoutineModel)
    care: CareModel = field(default_factory=CareModel)
    traits: Traits = field(default_factory=Traits)


@dataclass(frozen=True, slots=True, eq=False)
class TrainingInput:
    """What to train on."""

    snapshot: Snapshot
    previous: Model
    # None leaves the log as it is.
    revisions: Revisions | None
    # How many questions to choose.
    questions: int = 0


@dataclass(frozen=True, slots=True)
class TrainingResult:
    """What training found, for the engine to adopt."""

    trained_on: TrainingInput
    model: Model
    log: Log
    # The end of that log, from which the prediction and the routine learn what was not seen live.
    recent: Sequence[Episode]
    questions: Sequence[Question] = ()


def train(given: TrainingInput) -> TrainingResult:
    """Relearn recognition, revise the log with it, then learn the habits from that log."""
    snapshot, previous = for_training(given.snapshot), given.previous
    traits = learn_traits(snapshot)
    snapshot = replace(snapshot, pets=traits.likely_pets)
    recognition = train_recognition(snapshot, previous.recognition)
    revised = replace(snapshot, history=snapshot.history.copy())
    log = revised.history.log
    if given.revisions:
        revise(log, snapshot, recognition, given.revisions)
    prediction = train_prediction(revised, previous.prediction)
    sensors = sensors_of(snapshot.activities, snapshot.objects, traits)
    period = Span(snapshot.now - WINDOW, snapshot.now)
    found = silences(snapshot, sensors, period)
    routine = train_routine(revised, found)
    model = Model(recognition, prediction, routine, train_care(revised, sensors, found), traits)
    questions = choose_questions(revised, recognition, given.questions)
    return TrainingResult(given, model, log, _recent(revised), questions)


def _recent(snapshot: Snapshot) -> list[Episode]:
    """Return the latest few episodes, and each activity's back to its last but for visitors'."""
    recent: list[Episode] = []
    wanted = {activity.id for activity in snapshot.activities}
    for episode in newest_first(snapshot.history.log, snapshot.now - RECALLED, snapshot.now):
        if len(recent) < LATEST_EPISODES or episode.activity in wanted:
            recent.append(episode)
        elif not wanted:
            break
        if episode.person != VISITOR:
            wanted.discard(episode.activity)
    return recent[::-1]
