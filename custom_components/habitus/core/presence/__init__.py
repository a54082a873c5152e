"""Who is at home: one estimate, for the watch, the routine, the trends and recognition."""

from .estimate import Presence, PresenceState
from .past import Silence, absences, silences
from .sensors import Sensors, Traits, sensors_of
from .traits import learn_traits
from .whereabouts import Posture

__all__ = [
    "Posture",
    "Presence",
    "PresenceState",
    "Sensors",
    "Silence",
    "Traits",
    "absences",
    "learn_traits",
    "sensors_of",
    "silences",
]
