"""Cut a byte stream into LLRP messages and decode them."""

import logging
import math
import re
import struct
from collections.abc import Iterator
from typing import Any, NamedTuple

from sllurp.llrp import LLRPMessage

from .objects import Row

# sllurp would log a fault on every attempt. The link logs it once, with its cause.
logging.getLogger("sllurp").setLevel(logging.CRITICAL)

HEADER = struct.Struct("!HII")
LONGEST_FRAME = 1 << 20
# Decoding more would hold up the event loop. Only a leftover ROSpec's backlog is so long.
LONGEST_DECODED = 1 << 15
RO_ACCESS_REPORT, KEEPALIVE, KEEPALIVE_ACK = 61, 62, 72
_RADIANS = math.tau / 4096
# LLRP counts channels from 1.
_NO_CHANNEL = 0

# Nearly every frame is one read of a 96-bit EPC with just the fields that Habitus asks for. A run
# of those is checked by one pattern and unpacked by one call. sllurp decodes everything else.
_USUAL_RUN = re.compile(
    rb"(?:[\x04\x08]\x3d\0\0\0\x48.{4}\0\xf0\0\x3e\x8d.{12}\x81..\x86.\x87..\x82.{8}"
    rb"\x03\xff\0\x0e\0\0\x65\x1a\0\0\0\x38..\x03\xff\0\x0e\0\0\x65\x1a\0\0\0\x39..)++",
    re.DOTALL,
)
_USUAL_FRAME = struct.Struct("!15x12sxH3xHxQ12xH12xh")


class FramingError(Exception):
    """The bytes are not LLRP, so there is no telling where the next message starts."""


class Control(NamedTuple):
    """A message other than a readable report. `message` is None if it could not be decoded."""

    type: int
    id: int
    message: Any


class Framer:
    """The unfinished end of a stream, and its last read."""

    def __init__(self) -> None:
        # Whether the last report was of the usual form, which is far quicker to decode.
        self.is_quick = False
        self._pending = bytearray()
        self._last: Row = (math.nan, "", 1, _NO_CHANNEL, None, None)

    def feed(self, data: bytes | memoryview) -> Iterator[list[Row] | Control]:
        """Yield the messages that `data` completes. Reads bear the reader's time, or NaN."""
        pending = self._pending
        pending += data
        while len(pending) >= HEADER.size:
            if run := _USUAL_RUN.match(pending):
                rows: list[Row] = [
                    (stamp * 1e-6, epc.hex(), antenna, channel, phase * _RADIANS, rssi / 100)
                    for epc, antenna, channel, stamp, phase, rssi in _USUAL_FRAME.iter_unpack(
                        run[0]
                    )
                ]
                del pending[: run.end()]
                self._last, self.is_quick = rows[-1], True
                yield rows
                continue
            first, length, message_id = HEADER.unpack_from(pending)
            if first >> 10 not in (1, 2) or not HEADER.size <= length <= LONGEST_FRAME:
                raise FramingError(f"bytes that are not LLRP: {pending[: HEADER.size].hex()}")
            if len(pending) < length:
                return
            frame = bytes(pending[:length])
            del pending[:length]
            yield self._decode(frame, first & 0x3FF, message_id)

    def _decode(self, frame: bytes, kind: int, message_id: int) -> list[Row] | Control:
        if kind == KEEPALIVE or len(frame) > LONGEST_DECODED:
            return Control(kind, message_id, None)
        try:
            message = LLRPMessage(msgbytes=frame)
            if kind == RO_ACCESS_REPORT:
                self.is_quick = False
                return [self._row(report) for report in fields(message)["TagReportData"]]
        except Exception:  # noqa: BLE001 - on bad bytes, sllurp's decoders raise anything at all
            return Control(kind, message_id, None)
        return Control(kind, message_id, message)

    def _row(self, report: dict[str, Any]) -> Row:
        """Return a read. What a report leaves out is as it was before (LLRP 1.0.1, 13.2.3)."""
        time, _, antenna, channel, _, rssi = self._last
        stamp = report.get("FirstSeenTimestampUTC", report.get("FirstSeenTimestampUptime"))
        phase, fine_rssi = report.get("ImpinjRFPhaseAngle"), report.get("ImpinjPeakRSSI")
        channel = report.get("ChannelIndex", channel)
        self._last = (
            time if stamp is None else stamp * 1e-6,
            report["EPC"].decode(),
            report.get("AntennaID", antenna),
            channel,
            # Without the channel, phases cannot be compared.
            phase * _RADIANS if phase is not None and channel != _NO_CHANNEL else None,
            report.get("PeakRSSI", rssi) if fine_rssi is None else fine_rssi / 100,
        )
        return self._last


def fields(message: Any) -> dict[str, Any]:
    """Return the content of one of sllurp's messages."""
    content: dict[str, Any] = message.msgdict[message.getName()]
    return content
