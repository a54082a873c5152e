"""Find out what a reader can do, and set it reading."""

import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from sllurp.llrp_errors import LLRPError
from sllurp.llrp_proto import EventState_Name2Value

from .clock import KEEPALIVE_PERIOD
from .connection import EVENT, TIMEOUT, Connection, connect
from .frames import fields
from .reader import MOST_PORTS, ReaderError, ReaderInfo, ReaderProblem, ReaderSettings
from .rospec import IMPINJ, Plan, impinj_parameter, rospecs

DEFAULT_POWER_DBM = 27.0
# Dense reader, Miller 4: robust, and it does not change by itself, which would shift the phase.
DEFAULT_MODE = 2
# Seconds for an answer to a request. A reader may take 10 over its configuration.
ANSWER_TIME = 12
_MODELS = {
    2001001: "Speedway R220",
    2001002: "Speedway R420",
    2001009: "Speedway R120",
    2001052: "R700",
}
_EVENTS = ("AntennaEvent", "ROSpecEvent")
_CONFIG = {
    "KeepaliveSpec": {"KeepaliveTriggerType": 1, "TimeInterval": round(1000 * KEEPALIVE_PERIOD)},
    "ReaderEventNotificationSpec": {
        "EventNotificationState": {
            name: name in _EVENTS
            for name, number in EventState_Name2Value.items()
            # Later ones are not in LLRP 1.0.1.
            if number <= EventState_Name2Value["AntennaEvent"]
        }
    },
}
# The reader drops a client that misses this many keepalives, and so is free when it comes back.
_LINK_MONITOR = impinj_parameter(38, 1, round(2 * TIMEOUT / KEEPALIVE_PERIOD))
_LOW_LATENCY = impinj_parameter(39, 1)
_MOST_EVENTS = 100


class _RefusalError(ReaderError):
    """The reader understood a request, and said no."""


class Handshake:
    """The requests that set up one connection. It keeps the events that come between answers."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._notices: list[Any] = []
        # Each ROSpec gets a new one, as news of the last one's end may come late.
        self.rospec_id = 0

    async def survey(self, settings: ReaderSettings, place: int = 0) -> Plan:
        """Ask the reader about itself, and fit `settings` to it."""
        capabilities = await self._ask("GET_READER_CAPABILITIES", RequestedData=0)
        config = await self._ask("GET_READER_CONFIG", RequestedData=0)
        with _understood():
            return make_plan(settings, capabilities, config, place)

    async def configure(self, plan: Plan) -> None:
        """Ask for keepalives and events."""
        configs: list[dict[str, Any]] = [_CONFIG]
        if plan.info.is_impinj:
            await self._ask("IMPINJ_ENABLE_EXTENSIONS")
            configs.insert(0, _CONFIG | {"CustomParameter": [_LINK_MONITOR, _LOW_LATENCY]})
        self._connection.send("ENABLE_EVENTS_AND_REPORTS")
        await self._ask_for_one_of("SET_READER_CONFIG", configs)

    async def start_reading(self, plan: Plan) -> list[Any]:
        """Replace whatever the reader was doing. Return the events that it has sent meanwhile."""
        # Some readers refuse when there is none. If one is left, it is ours that gets refused.
        with suppress(_RefusalError):
            await self._ask("DELETE_ACCESSSPEC", AccessSpecID=0)
        with suppress(_RefusalError):
            await self._ask("DELETE_ROSPEC", ROSpecID=0)
        self.rospec_id += 1
        forms = ({"ROSpec": rospec} for rospec in rospecs(plan, self.rospec_id))
        await self._ask_for_one_of("ADD_ROSPEC", forms)
        await self._ask("ENABLE_ROSPEC", ROSpecID=self.rospec_id)
        notices, self._notices = self._notices, []
        return notices

    async def _ask_for_one_of(self, request: str, contents: Iterable[dict[str, Any]]) -> None:
        """Make a request in one form after another, until the reader accepts."""
        *preferred, last = contents
        for content in preferred:
            with suppress(_RefusalError):
                await self._ask(request, **content)
                return
        await self._ask(request, **last)

    async def _ask(self, request: str, **content: Any) -> dict[str, Any]:
        """Return the reader's answer to a request, or raise ReaderError."""
        with _understood():
            self._connection.send(request, **content)
            response = await self._response()
            answer = fields(response)
            if (status := answer["LLRPStatus"])["StatusCode"] != "Success":
                reason = status["ErrorDescription"][:200].decode(errors="replace")
                detail = f"{request}: {reason or status['StatusCode']!r}"
                raise _RefusalError(ReaderProblem.REFUSED, detail)
        if response.getName() != f"{request}_RESPONSE":
            raise ReaderError(ReaderProblem.REFUSED, f"{request}: it sent {response.getName()}")
        return answer

    async def _response(self) -> Any:
        for _ in range(_MOST_EVENTS):
            message = await self._connection.receive(ANSWER_TIME)
            if message.getName() != EVENT:
                return message
            self._notices.append(message)
        raise self._connection.abort("it sent events but no answer")


async def probe(settings: ReaderSettings) -> ReaderInfo:
    """Identify a reader and check `settings` against it, changing nothing. Raise ReaderError."""
    async with connect(settings) as connection:
        return (await Handshake(connection).survey(settings)).info


def make_plan(
    settings: ReaderSettings, capabilities: dict[str, Any], config: dict[str, Any], place: int = 0
) -> Plan:
    """Fit `settings` to a reader's decoded answers, or raise ReaderError.

    `place` counts the home's readers from 0, so that those on fixed channels get one each.
    """
    band = capabilities["RegulatoryCapabilities"]["UHFBandCapabilities"]
    powers = {
        entry["TransmitPowerValue"] / 100: entry["Index"]
        for entry in band["TransmitPowerLevelTableEntry"]
    }
    info = _identify(capabilities, config, (min(powers), max(powers)))
    info.check(settings)
    impinj = info.is_impinj
    # An Impinj reader skips an empty port, and notices when an antenna is plugged into it.
    ports = tuple(range(1, info.ports + 1))
    antennas = settings.antennas or (ports if impinj else info.connected_antennas or ports)
    wanted = DEFAULT_POWER_DBM if settings.power_dbm is None else settings.power_dbm
    default_mode = DEFAULT_MODE if impinj and DEFAULT_MODE in info.modes else None
    frequencies = band["FrequencyInformation"]
    hop_tables = frequencies.get("FrequencyHopTable") or [{"HopTableId": 1}]
    channels = (
        0 if info.hopping else frequencies.get("FixedFrequencyTable", {}).get("NumFrequencies")
    )
    return Plan(
        info=info,
        antennas=antennas,
        power=powers[max((dbm for dbm in powers if dbm <= wanted), default=min(powers))],
        sensitivities=_best_sensitivities(capabilities["GeneralDeviceCapabilities"], antennas),
        hop_table=hop_tables[0]["HopTableId"],
        channel=place % (channels or 1) + 1,
        mode=default_mode if settings.mode is None else settings.mode,
        # Without dual target, only session 0 has a tag answer again at once.
        session=settings.session if impinj else 0,
        filtered=_has_filter(config),
    )


def _best_sensitivities(device: dict[str, Any], antennas: Iterable[int]) -> dict[int, int]:
    """Return the best receive sensitivity for each antenna. Values are dB short of the best."""
    table = sorted(
        (entry["ReceiveSensitivityValue"], entry["Index"])
        for entry in device.get("ReceiveSensitivityTableEntry", ())
    )
    if len(table) < 2:
        return {}
    best = dict.fromkeys(antennas, table[0][1])
    for limits in device.get("PerAntennaReceiveSensitivityRange", ()):
        least, most = limits["ReceiveSensitivityIndexMin"], limits["ReceiveSensitivityIndexMax"]
        best[limits["AntennaID"]] = next((i for _, i in table if least <= i <= most), least)
    return best


def _has_filter(config: dict[str, Any]) -> bool:
    # sllurp cannot decode a filter, and lists it among what it has passed over.
    return any(
        skipped.get("Name") == "C1G2Filter"
        for antenna in config.get("AntennaConfiguration", ())
        for command in antenna.get("C1G2InventoryCommand", ())
        for skipped in command.get("SllurpDecodeError", ())
    )


def _identify(
    capabilities: dict[str, Any], config: dict[str, Any], power_range: tuple[float, float]
) -> ReaderInfo:
    device = capabilities["GeneralDeviceCapabilities"]
    band = capabilities["RegulatoryCapabilities"]["UHFBandCapabilities"]
    impinj = device["DeviceManufacturerName"] == IMPINJ
    model = device["ModelName"]
    return ReaderInfo(
        mac=_mac(config.get("Identification", {})),
        model=_MODELS[model] if impinj and model in _MODELS else str(model),
        firmware=device["ReaderFirmwareVersion"].decode(errors="replace"),
        manufacturer="Impinj" if impinj else None,
        ports=min(device["MaxNumberOfAntennaSupported"], MOST_PORTS),
        connected_antennas=tuple(
            port["AntennaID"]
            for port in config.get("AntennaProperties", ())
            if port["AntennaConnected"]
        ),
        modes=tuple(
            mode["ModeIdentifier"] for mode in band["UHFC1G2RFModeTable"]["UHFC1G2RFModeTableEntry"]
        ),
        power_range=power_range,
        hopping=band["FrequencyInformation"]["Hopping"],
    )


def _mac(identification: dict[str, Any]) -> str | None:
    if identification.get("IDType") != "MAC Address":
        return None
    address = bytes.fromhex(identification["ReaderID"].decode())
    # LLRP pads a MAC address to eight bytes, in the middle.
    if len(address) == 8 and address[3:5] in (b"\xff\xff", b"\xff\xfe"):
        address = address[:3] + address[5:]
    return address.hex(":") if len(address) == 6 else None


@contextmanager
def _understood() -> Iterator[None]:
    """Turn what sllurp and we trip over in an odd answer into a ReaderError."""
    try:
        yield
    except (LLRPError, LookupError, ValueError, struct.error) as error:
        raise ReaderError(ReaderProblem.REFUSED, f"an unusable answer: {error!r}") from error
