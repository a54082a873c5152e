"""From LLRP readers to objects in use."""

from .bench import AntennaSignal, Bench, Handling
from .enrolment import AlreadyEnrolledError, ReaderLostError
from .handshake import probe
from .objects import (
    Candidate,
    ObjectKind,
    Read,
    Sensitivity,
    TaggedObject,
    TagSignal,
    TagState,
    normalise_epc,
)
from .reader import MOST_PORTS, ReaderError, ReaderInfo, ReaderProblem, ReaderSettings
from .recording import detect
from .station import LONGEST_RECORDING, Station

__all__ = [
    "LONGEST_RECORDING",
    "MOST_PORTS",
    "AlreadyEnrolledError",
    "AntennaSignal",
    "Bench",
    "Candidate",
    "Handling",
    "ObjectKind",
    "Read",
    "ReaderError",
    "ReaderInfo",
    "ReaderLostError",
    "ReaderProblem",
    "ReaderSettings",
    "Sensitivity",
    "Station",
    "TagSignal",
    "TagState",
    "TaggedObject",
    "detect",
    "normalise_epc",
    "probe",
]
