"""Find out what a reader can do, and set it reading."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from sllurp.llrp import LLRPClient, LLRPReaderConfig, LLRPReaderState
from sllurp.llrp_errors import LLRPError, ReaderConfigurationError

from .clock import KEEPALIVE_PERIOD
from .connection import EVENT, PATIENCE, Connection, connect
from .frames import fields
from .reader import ReaderError, ReaderInfo, ReaderProblem, ReaderSettings

DEFAULT_POWER_DBM = 27.0
# Dense reader, Miller 4: robust, and it does not change by itself, which would shift the phase.
DEFAULT_MODE = 2
_IMPINJ = 25882
_MODELS = {
    2001001: "Speedway R220",
    2001002: "Speedway R420",
    2001009: "Speedway R120",
    2001052: "R700",
}
_DUAL_TARGET = 2
# The reader drops a client that misses this many keepalives, and so is free when it comes back.
_LINK_MONITOR = struct.pack("!HH", 1, round(2 * PATIENCE / KEEPALIVE_PERIOD))
_LOW_LATENCY = struct.pack("!H", 1)
_MOST_MESSAGES = 100


@dataclass(frozen=True, slots=True)
class Plan:
    """The user's settings, fitted to one reader."""

    info: ReaderInfo
    antennas: tuple[int, ...]
    # In the form that sllurp takes.
    config: dict[str, Any]


class _Client(LLRPClient):  # type: ignore[misc]
    """sllurp's state machine, with the settings for which it has no key."""

    def __init__(self, plan: Plan, connection: Connection) -> None:
        super().__init__(LLRPReaderConfig(plan.config), connection.write)
        self._with_extras = plan.info.manufacturer is not None

    def getROSpec(self, force_new: bool = False) -> Any:  # noqa: N802
        """Ask for one report per read. By default there would be none at all."""
        rospec = super().getROSpec(force_new)
        rospec["ROReportSpec"]["N"] = 1
        return rospec

    def sendMessage(self, msg_dict: dict[str, Any]) -> Any:  # noqa: N802
        """Add Impinj's link monitor and low-latency reporting to the configuration."""
        if self._with_extras and "SET_READER_CONFIG" in msg_dict:
            msg_dict["SET_READER_CONFIG"]["CustomParameter"] = [
                {"VendorID": _IMPINJ, "Subtype": 38, "Payload": _LINK_MONITOR},
                {"VendorID": _IMPINJ, "Subtype": 39, "Payload": _LOW_LATENCY},
            ]
        return super().sendMessage(msg_dict)

    def retry_without_extras(self) -> bool:
        """Send the configuration again, bare, if it may be the extras that were refused."""
        if not self._with_extras or self.state != LLRPReaderState.STATE_SENT_SET_CONFIG:
            return False
        self._with_extras = False
        self.send_SET_READER_CONFIG(onCompletion=lambda *_: None)
        return True


async def probe(settings: ReaderSettings) -> ReaderInfo:
    """Identify a reader and check `settings` against it, changing nothing. Raise ReaderError."""
    async with connect(settings) as connection:
        return (await survey(connection, settings)).info


async def survey(connection: Connection, settings: ReaderSettings) -> Plan:
    """Ask a reader about itself, and fit `settings` to it."""
    with _understood():
        answers = []
        for request in ("GET_READER_CAPABILITIES", "GET_READER_CONFIG"):
            connection.send(request, RequestedData=0)
            answers.append(fields(_accepted(await _response(connection, []))))
        return make_plan(settings, answers[0], answers[1])


async def start_reading(connection: Connection, plan: Plan) -> list[Any]:
    """Replace whatever the reader was doing. Return the events that it sent meanwhile."""
    notices: list[Any] = []
    with _understood():
        client = _Client(plan, connection)
        client.handleMessage(connection.greeting)
        for _ in range(_MOST_MESSAGES):
            response = await _response(connection, notices)
            if response.isSuccess() or not client.retry_without_extras():
                client.handleMessage(_accepted(response))
            if client.state == LLRPReaderState.STATE_INVENTORYING:
                return notices
    raise connection.abort("it never started reading")


def make_plan(
    settings: ReaderSettings, capabilities: dict[str, Any], config: dict[str, Any]
) -> Plan:
    """Fit `settings` to a reader's decoded answers, or raise ReaderError."""
    band = capabilities["RegulatoryCapabilities"]["UHFBandCapabilities"]
    powers = {
        entry["TransmitPowerValue"] / 100: entry["Index"]
        for entry in band["TransmitPowerLevelTableEntry"]
    }
    info = _identify(capabilities, config, (min(powers), max(powers)))
    info.check(settings)
    impinj = info.manufacturer is not None
    # An Impinj reader skips an empty port, and notices when an antenna is plugged into it.
    ports = tuple(range(1, info.ports + 1))
    antennas = settings.antennas or (ports if impinj else info.connected_antennas or ports)
    wanted = max(settings.power_dbm or DEFAULT_POWER_DBM, info.power_range[0])
    default_mode = DEFAULT_MODE if impinj and DEFAULT_MODE in info.modes else None
    hop_tables = band["FrequencyInformation"].get("FrequencyHopTable") or [{"HopTableId": 1}]
    options = {
        "antennas": list(antennas),
        "tx_power": powers[max(dbm for dbm in powers if dbm <= wanted)],
        "mode_identifier": default_mode if settings.mode is None else settings.mode,
        # Without dual target, only session 0 has a tag answer again at once.
        "session": settings.session if impinj else 0,
        "tag_population": 32,
        "tag_filter_mask": [],
        "keepalive_interval": round(1000 * KEEPALIVE_PERIOD),
        "frequencies": {"HopTableId": hop_tables[0]["HopTableId"], "ChannelList": [1]},
        "event_selector": {"AntennaEvent": True, "ROSpecEvent": True},
        "tag_content_selector": {
            "EnableAntennaID": True,
            "EnableChannelIndex": True,
            "EnablePeakRSSI": True,
            "EnableFirstSeenTimestamp": True,
            "EnableROSpecID": False,
            "EnableLastSeenTimestamp": False,
            "EnableTagSeenCount": False,
        },
    }
    if impinj:
        options["impinj_search_mode"] = _DUAL_TARGET
        options["impinj_tag_content_selector"] = {
            "EnableRFPhaseAngle": True,
            "EnablePeakRSSI": True,
            "EnableRFDopplerFrequency": False,
        }
    return Plan(info, antennas, options)


def _identify(
    capabilities: dict[str, Any], config: dict[str, Any], power_range: tuple[float, float]
) -> ReaderInfo:
    device = capabilities["GeneralDeviceCapabilities"]
    band = capabilities["RegulatoryCapabilities"]["UHFBandCapabilities"]
    impinj = device["DeviceManufacturerName"] == _IMPINJ
    model = device["ModelName"]
    return ReaderInfo(
        mac=_mac(config.get("Identification", {})),
        model=_MODELS[model] if impinj and model in _MODELS else str(model),
        firmware=device["ReaderFirmwareVersion"].decode(errors="replace"),
        manufacturer="Impinj" if impinj else None,
        ports=min(device["MaxNumberOfAntennaSupported"], 32),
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


async def _response(connection: Connection, notices: list[Any]) -> Any:
    """Return the next message that is not an event, and add the events to `notices`."""
    while len(notices) < _MOST_MESSAGES:
        message = await connection.receive(deadline=True)
        if message.getName() != EVENT:
            return message
        notices.append(message)
    raise connection.abort("it sent events but no answer")


def _accepted(response: Any) -> Any:
    if not response.isSuccess():
        status = fields(response)["LLRPStatus"]
        reason = status["ErrorDescription"][:200].decode(errors="replace") or status["StatusCode"]
        request = response.getName().removesuffix("_RESPONSE")
        raise ReaderError(ReaderProblem.REFUSED, f"{request}: {reason!r}")
    return response


@contextmanager
def _understood() -> Iterator[None]:
    """Turn what sllurp and we trip over in an odd answer into a ReaderError."""
    try:
        yield
    except (LLRPError, ReaderConfigurationError, LookupError, ValueError, struct.error) as error:
        raise ReaderError(ReaderProblem.REFUSED, f"an unusable answer: {error!r}") from error
