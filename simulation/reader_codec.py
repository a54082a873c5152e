"""The reader's side of LLRP 1.0.1, written apart from sllurp so that each checks the other."""

import math
import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum

from .radio import Heard

IMPINJ = 25882
HEADER = struct.Struct("!HII")
CUSTOM = 1023
POWERS_DBM = tuple(10 + step / 4 for step in range(81))
# The faintest answer that is heard, in dBm, at each index of the sensitivity table.
FLOORS_DBM = {1: -90, 2: -60, 3: -30}
# Reads a second in each mode.
MODES = {0: 1100.0, 1: 800.0, 2: 500.0, 3: 250.0, 4: 600.0, 1000: 700.0, 1002: 700.0}


class Message(IntEnum):
    """Message types. A response is its request plus ten, but for CLOSE_CONNECTION."""

    GET_READER_CAPABILITIES = 1
    GET_READER_CONFIG = 2
    SET_READER_CONFIG = 3
    CLOSE_CONNECTION_RESPONSE = 4
    CLOSE_CONNECTION = 14
    ADD_ROSPEC = 20
    DELETE_ROSPEC = 21
    ENABLE_ROSPEC = 24
    DELETE_ACCESSSPEC = 41
    RO_ACCESS_REPORT = 61
    KEEPALIVE = 62
    READER_EVENT_NOTIFICATION = 63
    ENABLE_EVENTS_AND_REPORTS = 64
    KEEPALIVE_ACK = 72
    ERROR_MESSAGE = 100
    CUSTOM_MESSAGE = CUSTOM


class Content(IntEnum):
    """The bits of a TagReportContentSelector."""

    ANTENNA = 1 << 12
    CHANNEL = 1 << 11
    RSSI = 1 << 10
    FIRST_SEEN = 1 << 9
    LAST_SEEN = 1 << 8
    SEEN_COUNT = 1 << 7


class RefusalError(Exception):
    """A request that a real reader would answer with an error status."""


@dataclass(frozen=True, slots=True)
class Model:
    """What differs from one reader to another."""

    impinj: bool = True
    hopping: bool = True
    ports: int = 4
    # The index of the least power. Zebra's readers count from 0.
    first_power: int = 1


@dataclass(slots=True)
class ROSpec:
    """What an ROSpec asks for. The defaults are a reader's own, as it leaves the factory."""

    id: int = 1
    starts_at_once: bool = False
    antennas: tuple[int, ...] = ()
    hop_table: int = 1
    channel: int = 1
    # Where it need not hop, whether it goes from channel to channel all the same.
    chooses_channel: bool = False
    # The channels on which it sends too little to wake a tag.
    weak_channels: tuple[int, ...] = ()
    power_index: int = len(POWERS_DBM)
    sensitivity: int = 1
    # Only tags whose EPC starts with these digits are asked. None is no filter.
    mask: str | None = None
    mode: int = 1000
    session: int = 1
    dual_target: bool = False
    # Reads to a report. With 0, nothing is reported until the ROSpec ends.
    report_every: int = 1
    content: int = Content.ANTENNA | Content.RSSI | Content.FIRST_SEEN
    phase: bool = False
    fine_rssi: bool = False
    enabled: bool = False


@dataclass(slots=True)
class Config:
    """What SET_READER_CONFIG asks for."""

    keepalive: float = 0.0
    # Unanswered keepalives after which the reader hangs up. 0 is never.
    patience: int = 0
    events: set[int] = field(default_factory=set)


def frame(kind: int, body: bytes = b"", message_id: int = 0) -> bytes:
    """Return a whole message."""
    return HEADER.pack(1 << 10 | kind, HEADER.size + len(body), message_id) + body


def parameter(kind: int, layout: str = "", *values: int | bytes, tail: bytes = b"") -> bytes:
    """Return a TLV parameter."""
    body = struct.pack(f"!{layout}", *values) + tail
    return struct.pack("!HH", kind, 4 + len(body)) + body


def status(error: str = "") -> bytes:
    """Return an LLRPStatus: success, or a parameter error with a description."""
    return parameter(287, "HH", 100 if error else 0, len(error), tail=error.encode())


def event(stamp: int, content: bytes) -> bytes:
    """Return a READER_EVENT_NOTIFICATION."""
    data = parameter(246, tail=parameter(128, "Q", stamp) + content)
    return frame(Message.READER_EVENT_NOTIFICATION, data)


def capabilities(model: Model, frequencies: Sequence[int]) -> bytes:
    """Return the parameters of a GET_READER_CAPABILITIES_RESPONSE."""
    firmware, vendor, hopping = b"5.14.0.240", IMPINJ if model.impinj else 1, model.hopping
    ports = b"".join(parameter(140, "HHB", port + 1, 1, 1) for port in range(model.ports))
    floors = b"".join(parameter(139, "Hh", i, dbm - FLOORS_DBM[1]) for i, dbm in FLOORS_DBM.items())
    device = firmware + floors + parameter(141, "HH", 4, 4) + ports
    powers = b"".join(
        parameter(145, "Hh", index, round(dbm * 100))
        for index, dbm in enumerate(POWERS_DBM, model.first_power)
    )
    listed = struct.pack(f"!H{len(frequencies)}I", len(frequencies), *frequencies)
    table = parameter(147, "Bx", 1, tail=listed) if hopping else parameter(148, tail=listed)
    modes = b"".join(
        parameter(329, "IBBBBIIIII", mode, 128, 2, 0, 3, 274_000, 2000, 20_000, 20_000, 0)
        for mode in MODES
    )
    band = powers + parameter(146, "B", hopping << 7, tail=table) + parameter(328, tail=modes)
    region = (840, 1) if hopping else (276, 2)
    return (
        parameter(137, "HHIIH", model.ports, 1 << 14, vendor, 2001002, len(firmware), tail=device)
        + parameter(142, "BBHIIIII", 0x48, 1, 0, 1, 32, 1, 1508, 8)
        + parameter(143, "HH", *region, tail=parameter(144, tail=band))
    )


def configuration(model: Model, mac: str, connected: Iterable[int], stored: ROSpec) -> bytes:
    """Return the parameters of a GET_READER_CONFIG_RESPONSE."""
    address = bytes.fromhex(mac.replace(":", ""))
    identity = parameter(218, "BH", 0, 8, tail=address[:3] + b"\xff\xff" + address[3:])
    plugged, ports = set(connected), range(1, model.ports + 1)
    filters = b""
    if stored.mask is not None:
        mask = parameter(
            332, "BHH", 1 << 6, 32, 4 * len(stored.mask), tail=bytes.fromhex(stored.mask)
        )
        filters = parameter(331, "B", 0, tail=mask)
    radio = parameter(223, "H", stored.sensitivity) + parameter(330, "B", 0, tail=filters)
    return (
        identity
        + b"".join(parameter(221, "BHh", (port in plugged) << 7, port, 0) for port in ports)
        + b"".join(parameter(222, "H", port, tail=radio) for port in ports)
    )


def tag_report(
    read: Heard, stamp: int, count: int, spec: ROSpec, sent: dict[int, int] | None = None
) -> bytes:
    """Return a TagReportData with the selected fields, less those that `sent` already holds."""
    sent = {} if sent is None else sent
    epc = bytes.fromhex(read.epc)
    body = b"\x8d" + epc if len(epc) == 12 else parameter(241, "H", 8 * len(epc), tail=epc)
    for bit, kind, layout, value in (
        (Content.ANTENNA, 1, "!BH", read.antenna),
        (Content.RSSI, 6, "!Bb", round(read.rssi)),
        (Content.CHANNEL, 7, "!BH", read.channel),
        (Content.FIRST_SEEN, 2, "!BQ", stamp),
        (Content.LAST_SEEN, 4, "!BQ", stamp),
        (Content.SEEN_COUNT, 8, "!BH", count),
    ):
        if spec.content & bit and sent.get(kind) != value:
            sent[kind] = value
            body += struct.pack(layout, 0x80 | kind, value)
    if spec.phase:
        body += parameter(CUSTOM, "IIH", IMPINJ, 56, round(read.phase / math.tau * 4096) % 4096)
    if spec.fine_rssi:
        body += parameter(CUSTOM, "IIh", IMPINJ, 57, round(read.rssi * 100))
    return parameter(240, tail=body)


# The bytes of fixed fields that come before a container's sub-parameters. An Impinj parameter
# goes by its subtype, negated.
_CONTAINERS = {177: 6, 178: 0, 186: 3, 222: 2, 330: 1, 331: 1, 237: 3, 244: 0, -50: 0}


def flatten(data: bytes) -> list[tuple[int, bytes]]:
    """Return the type and body of every parameter in `data`, nested ones included."""
    found = []
    while data:
        kind, length = struct.unpack_from("!HH", data)
        if not 4 <= length <= len(data):
            raise RefusalError("bad parameter length")
        body, data = data[4:length], data[length:]
        if kind == CUSTOM:
            kind, body = -int.from_bytes(body[4:8]), body[8:]
        found.append((kind, body))
        if kind == 183:
            found += flatten(body[2 + 2 * int.from_bytes(body[:2]) :])
        elif kind in _CONTAINERS:
            found += flatten(body[_CONTAINERS[kind] :])
    return found


def parse_rospec(parameters: Iterable[tuple[int, bytes]], stored: ROSpec) -> ROSpec:
    """Read an ADD_ROSPEC over the stored settings. The last antenna's stand for all."""
    spec = replace(stored)
    for kind, body in parameters:
        first = int.from_bytes(body[:2])
        match kind:
            case 177:
                spec.id = int.from_bytes(body[:4])
            case 179:
                spec.starts_at_once = body[0] == 1
            case 183:
                spec.antennas = struct.unpack_from(f"!{first}H", body, 2)
            case 223:
                spec.sensitivity = first
            case 224:
                spec.hop_table, spec.channel, spec.power_index = struct.unpack("!HHH", body)
            case 332:
                spec.mask = body[5:].hex()[: int.from_bytes(body[3:5]) // 4]
            case 335:
                spec.mode = first
            case 336:
                spec.session = body[0] >> 6
            case 237:
                spec.report_every = int.from_bytes(body[1:3]) if body[0] else 0
            case 238:
                spec.content = first
            case _:
                _parse_extension(spec, kind, body)
    return spec


def _parse_extension(spec: ROSpec, kind: int, body: bytes) -> None:
    first = int.from_bytes(body[:2])
    match kind:
        case -23:
            spec.dual_target = first == 2
        case -26:
            spec.chooses_channel = first == 1
        case -27:
            spec.weak_channels = struct.unpack(f"!6x{len(body) // 2 - 3}H", body) if first else ()
        case -52:
            spec.phase = first == 1
        case -53:
            spec.fine_rssi = first == 1


def apply_config(config: Config, parameters: Iterable[tuple[int, bytes]]) -> None:
    """Apply a SET_READER_CONFIG."""
    for kind, body in parameters:
        match kind:
            case 220:
                config.keepalive = int.from_bytes(body[1:5]) / 1000 if body[0] else 0.0
            case 245:
                change = config.events.add if body[2] else config.events.discard
                change(int.from_bytes(body[:2]))
            case -38:
                enabled, patience = struct.unpack("!HH", body)
                config.patience = patience if enabled else 0
