"""A reader's settings, identity and faults."""

from dataclasses import dataclass
from enum import StrEnum

# As many as an R420 has with four hubs.
MOST_PORTS = 32


@dataclass(frozen=True, slots=True)
class ReaderSettings:
    """Where a reader is and how it should read."""

    host: str
    port: int = 5084
    # Empty means all that are connected.
    antennas: tuple[int, ...] = ()
    # None lets Habitus choose.
    power_dbm: float | None = None
    mode: int | None = None
    # The Gen2 session, 0 to 3.
    session: int = 0


@dataclass(frozen=True, slots=True)
class ReaderInfo:
    """What a reader says of itself."""

    mac: str | None
    model: str
    firmware: str
    # None for a make that Habitus does not know.
    manufacturer: str | None
    ports: int
    connected_antennas: tuple[int, ...]
    modes: tuple[int, ...]
    # The least and the most, in dBm.
    power_range: tuple[float, float]
    hopping: bool

    @property
    def is_impinj(self) -> bool:
        """Whether it has Impinj's extensions to LLRP."""
        return self.manufacturer == "Impinj"

    def check(self, settings: ReaderSettings) -> None:
        """Raise ReaderError if this reader cannot do what `settings` ask."""
        least, most = self.power_range
        if not all(1 <= antenna <= self.ports for antenna in settings.antennas):
            raise ReaderError(ReaderProblem.UNSUPPORTED_ANTENNA, offered=f"1-{self.ports}")
        if settings.mode is not None and settings.mode not in self.modes:
            modes = ", ".join(map(str, self.modes))
            raise ReaderError(ReaderProblem.UNSUPPORTED_MODE, offered=modes)
        if settings.power_dbm is not None and not least <= settings.power_dbm <= most:
            raise ReaderError(ReaderProblem.UNSUPPORTED_POWER, offered=f"{least:g}-{most:g} dBm")


class ReaderProblem(StrEnum):
    """Why a reader cannot be used."""

    CANNOT_CONNECT = "cannot_connect"
    BUSY = "busy"
    NOT_LLRP = "not_llrp"
    UNRESPONSIVE = "unresponsive"
    REFUSED = "refused"
    UNSUPPORTED_ANTENNA = "unsupported_antenna"
    UNSUPPORTED_MODE = "unsupported_mode"
    UNSUPPORTED_POWER = "unsupported_power"
    CONNECTION_LOST = "connection_lost"


class ReaderError(Exception):
    """A reader cannot be used. The message gives the detail."""

    def __init__(self, problem: ReaderProblem, detail: str = "", offered: str = "") -> None:
        super().__init__(f"it offers {offered}" if offered else detail or problem.value)
        # What the reader could do instead, in no language.
        self.problem, self.offered = problem, offered


@dataclass(frozen=True, slots=True)
class ReaderStatus:
    """How a reader is now. While it first connects there is neither connection nor problem."""

    connected: bool = False
    problem: ReaderProblem | None = None
    # From the latest connection.
    info: ReaderInfo | None = None
    # None until a tag has been read.
    reports_phase: bool | None = None
    # Ports that should have an antenna and do not.
    unplugged: tuple[int, ...] = ()
