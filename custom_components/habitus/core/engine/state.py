"""What the engine needs, beside its history and model, to carry on after a restart."""

from dataclasses import dataclass, field

from ..activity import Activity
from ..care import MonitorState, UpkeepState
from ..history.backfill import Wanted
from ..history.dropouts import DropoutState
from ..learning.revision import Revisions
from ..model import ObjectDefinition, Span
from ..notices import NoticesState
from ..prediction import PredictorState
from ..presence import PresenceState
from ..recognition import RecogniserState
from ..review import Agenda
from ..routine import RoutineProgress


@dataclass(slots=True)
class EngineState:
    """Plain data, which `plain` saves and loads."""

    now: float
    # Nothing is known of the time before this.
    since: float
    activities: tuple[Activity, ...] = ()
    objects: dict[str, ObjectDefinition] = field(default_factory=dict)
    # The pasts that have still to be read.
    wanted: list[Wanted] = field(default_factory=list)
    revisions: Revisions = field(default_factory=Revisions)
    # When each activity was last changed so that it finds other episodes.
    redefined: dict[str, float] = field(default_factory=dict)
    training_due: bool = False
    # The model knows something that has been forgotten, so nothing of it may be kept.
    model_outdated: bool = False
    # The latest long time in which nothing was heard, which may have been a leap of the clock.
    last_gap: Span | None = None
    # The time that had been reached when the clock was set back, until it is reached again.
    set_back_from: float = 0.0
    # When the episodes in progress were last cut in two.
    cut_at: float = 0.0
    # Activities in progress that the user started or is ending.
    by_hand: set[str] = field(default_factory=set)
    # Activities in progress that have lost an object in mid-use.
    bereft: set[str] = field(default_factory=set)
    # The start of each interval of the history that has not ended, by track and key.
    unfinished: dict[str, dict[str, float]] = field(default_factory=dict)
    dropouts: DropoutState = field(default_factory=DropoutState)
    presence: PresenceState = field(default_factory=PresenceState)
    recogniser: RecogniserState = field(default_factory=RecogniserState)
    predictor: PredictorState = field(default_factory=PredictorState)
    routine: RoutineProgress = field(default_factory=RoutineProgress)
    monitor: MonitorState = field(default_factory=MonitorState)
    upkeep: UpkeepState = field(default_factory=UpkeepState)
    notices: NoticesState = field(default_factory=NoticesState)
    agenda: Agenda = field(default_factory=Agenda)
