"""Tags, the objects that carry them, and what is read of them."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class ObjectKind(StrEnum):
    """What using an object does to its tag."""

    HANDHELD = "handheld"
    COVERED = "covered"
    # Each cover toggles it.
    SWITCH = "switch"


class Sensitivity(StrEnum):
    """How little it takes for an object to count as in use."""

    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


class TagState(StrEnum):
    """The four states of RF-ARP's table 1, and unknown while no antenna can tell."""

    STILL = "still"
    INTERFERED = "interfered"
    PICKED_UP = "picked_up"
    COVERED = "covered"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class TaggedObject:
    """An object and the EPCs of its tags."""

    id: str
    tags: tuple[str, ...]
    kind: ObjectKind = ObjectKind.HANDHELD
    sensitivity: Sensitivity = Sensitivity.MEDIUM


class Read(NamedTuple):
    """One answer from a tag, in seconds, radians and dBm. The channel is an opaque id."""

    time: float
    epc: str
    antenna: int
    channel: int
    phase: float | None
    rssi: float | None


# A Read as a plain tuple, which is several times cheaper to make.
type Row = tuple[float, str, int, int, float | None, float | None]


@dataclass(frozen=True, slots=True)
class TagSignal:
    """How well a tag is heard."""

    epc: str
    state: TagState
    # Reads a second, and dBm on the antenna that hears it best.
    read_rate: float
    rssi: float | None
    # From 0 to 100.
    quality: int
    # Seconds ago and radians from rest, oldest first.
    trace: tuple[tuple[float, float], ...]


class Candidate(NamedTuple):
    """An unassigned tag that was just used, and the kind of object that this suggests."""

    epc: str
    kind: ObjectKind


def normalise_epc(text: str) -> str:
    """Return an EPC in lower-case hex, however it was typed. Raise ValueError if it is none."""
    epc = re.sub(r"[\s:-]", "", text).lower().removeprefix("0x")
    if not re.fullmatch(r"(?:[0-9a-f]{4}){1,31}", epc):
        raise ValueError("An EPC is 4 to 124 hexadecimal digits, in groups of four; most have 24")
    return epc
