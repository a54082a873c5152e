"""What the engine announces. It announces only real changes, and all of them by one queue."""

from typing import NamedTuple

from .model import Answer, EndReason, Episode, Fault, Notice, Prediction, RoutineStatus, Shift, Sign


class UsageChanged(NamedTuple):
    """An object's usage changed."""

    time: float
    object: str
    # Someone began to use it. One that only came back from a dropout was in use all along.
    fresh_use: bool


class Started(NamedTuple):
    """An activity's sensor turned on."""

    time: float
    episode: Episode


class Ended(NamedTuple):
    """An activity's sensor turned off. The episode itself may have ended before `time`."""

    time: float
    episode: Episode
    reason: EndReason


class VisibilityChanged(NamedTuple):
    """The last of an activity's objects turned unknown, or the first came back."""

    time: float
    activity: str


class TallyChanged(NamedTuple):
    """An episode that runs into tomorrow changed its activity's figures for today."""

    time: float
    activity: str


class Predicted(NamedTuple):
    """The prediction changed."""

    time: float
    prediction: Prediction | None


class RoutineChanged(NamedTuple):
    """An activity's standing against its habit changed."""

    time: float
    activity: str
    before: RoutineStatus
    after: RoutineStatus


class Unmonitored(NamedTuple):
    """An activity can no longer be judged against its habit."""

    time: float
    activity: str
    fault: Fault


class LifeChanged(NamedTuple):
    """Something that is shown of the signs of life changed."""

    time: float


class Raised(NamedTuple):
    """A notice was raised. It replaces any that stood for the same activity, or for the watch."""

    time: float
    notice: Notice


class Reminded(NamedTuple):
    """A notice still stands, and nobody has answered it."""

    time: float
    notice: Notice


class Answered(NamedTuple):
    """Somebody has answered a notice. With an answer that all is well, it no longer stands."""

    time: float
    notice: Notice
    answer: Answer


class Cleared(NamedTuple):
    """A notice's cause is over."""

    time: float
    notice: Notice
    # For the watch's: the sign that ended it, and when the one before it was.
    sign: Sign | None
    since: float | None
    # The door to outside that was opened under it, so the sign may be of whoever came in.
    door: str | None


class DoorOpened(NamedTuple):
    """A door to outside was opened under the watch's notice, which still stands."""

    time: float
    notice: Notice
    door: str


class SensorsQuiet(NamedTuple):
    """Some more of the objects that give signs of life have stopped doing so."""

    time: float
    objects: tuple[str, ...]


class Shifted(NamedTuple):
    """A trend has been found."""

    time: float
    shift: Shift


class SourcesChanged(NamedTuple):
    """The objects that have been unknown for too long are no longer the same."""

    time: float


class LogRewritten(NamedTuple):
    """Past episodes changed, by correction, relearning or forgetting, or a new day began."""

    time: float


class LearningDue(NamedTuple):
    """There is a past to read or a model to train."""

    time: float


class SaveDue(NamedTuple):
    """Something changed that the objects' usage and the time alone would not bring about again."""

    time: float


type Change = (
    UsageChanged
    | Started
    | Ended
    | VisibilityChanged
    | TallyChanged
    | Predicted
    | RoutineChanged
    | Unmonitored
    | LifeChanged
    | Raised
    | Reminded
    | Answered
    | Cleared
    | DoorOpened
    | SensorsQuiet
    | Shifted
    | SourcesChanged
    | LogRewritten
    | LearningDue
    | SaveDue
)
