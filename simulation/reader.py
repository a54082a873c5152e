"""A simulated Impinj R420 on the loopback interface. It does what its ROSpec says, and no more."""

import asyncio
import struct
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import cycle, islice
from typing import Self

from . import reader_codec as codec
from .radio import ANTENNAS, ETSI_KHZ, FCC_KHZ, Heard, Radio, Tuning
from .radio_room import Room
from .reader_codec import Message, RefusalError

HOST = "127.0.0.1"
# After a longer pause of its event loop, a reader skips ahead.
LONGEST_BACKLOG = 60.0
# Seconds on one channel, for a reader that chooses its own. ETSI allows no more.
CHOSEN_DWELL = 4.0
_ROSPEC_EVENTS, _ANTENNA_EVENTS = 2, 8


class SimulatedReader:
    """An LLRP server in front of a room. Act on `room`; set the public attributes for faults."""

    def __init__(
        self,
        room: Room | None = None,
        *,
        seed: int = 0,
        hopping: bool = True,
        impinj: bool = True,
        ports: int = 4,
        first_power: int = 1,
        plugged: Sequence[int] = (1,),
        tag_rate: float = 20.0,
        antennas: Sequence[Sequence[float]] = ANTENNAS,
        mac: str = "00:16:25:12:34:56",
    ) -> None:
        self.room = room or Room(seed)
        self.host = HOST
        self.port = 0
        self.mac = mac
        # Another program holds the reader.
        self.busy = False
        # The network drops everything, and neither end is told.
        self.frozen = False
        # Added to the event loop's time to give the reader's clock. It starts in the year 2000.
        self.clock_offset = 946_684_800.0
        # Message types and Impinj parameter subtypes (negated) that it refuses.
        self.refuses: set[int] = set()
        # Seconds that it takes over each type of request.
        self.delays: dict[int, float] = {}
        # What another program left in its configuration, which holds where an ROSpec is silent.
        self.stored = codec.ROSpec()
        # It leaves out of a report whatever has not changed since the last.
        self.terse = False
        # Its radio has stopped, and nothing says so. A new ROSpec starts it again.
        self.stuck = False
        # The most bytes in one write, to split frames.
        self.chunk_size = 1 << 20
        # Seconds between writes.
        self.tick = 0.025
        self.connections = 0
        self.requests: list[bytes] = []
        self.rospec: codec.ROSpec | None = None
        self.config = codec.Config()
        self.rospecs_added = 0
        self._model = codec.Model(impinj, hopping, ports, first_power)
        self._plugged = set(plugged)
        frequencies = FCC_KHZ if hopping else ETSI_KHZ
        places = list(islice(cycle(antennas), max(ports, len(antennas))))
        self.radio = Radio(self.room, Tuning(tag_rate=tag_rate), seed, frequencies, places)
        self._seed = seed
        self._server: asyncio.Server | None = None
        self._sessions: dict[asyncio.Task[None], asyncio.StreamWriter] = {}
        self._client: asyncio.StreamWriter | None = None
        self._extensions = False
        self._unanswered = 0
        self._unreported: list[Heard] = []
        self._inventoried: set[str] = set()
        self._sent: dict[int, int] = {}

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    @property
    def reading(self) -> bool:
        """Whether a client is connected and its ROSpec is running."""
        spec = self.rospec
        return bool(self._client and spec and spec.enabled and spec.starts_at_once)

    async def start(self, port: int | None = None) -> None:
        """Listen on `port`. By default that is a free one, or the same one as before."""
        self.room.clock = asyncio.get_running_loop().time
        self._server = await asyncio.start_server(self._accept, HOST, port or self.port)
        self.port = self._server.sockets[0].getsockname()[1]

    async def close(self) -> None:
        """Lose power: drop the connections and forget the settings. `start` boots it again."""
        if self._server:
            self._server.close()
            self._server = None
        for writer in self._sessions.values():
            writer.transport.abort()
        await asyncio.gather(*self._sessions)
        self.rospec, self.config = None, codec.Config()

    def set_antenna(self, port: int, *, plugged: bool) -> None:
        """Plug an antenna in or pull it out."""
        (self._plugged.add if plugged else self._plugged.discard)(port)
        if _ANTENNA_EVENTS in self.config.events:
            self._notify(codec.parameter(255, "BH", plugged, port))

    def overflow(self) -> None:
        """Announce that reports were lost."""
        self._notify(codec.parameter(251))

    def end_rospec(self) -> None:
        """Stop reading but keep the connection, as after a fault in the radio."""
        ended, self.rospec = self.rospec, None
        if ended and _ROSPEC_EVENTS in self.config.events:
            self._notify(codec.parameter(249, "BII", 1, ended.id, 0))

    def send(self, data: bytes) -> None:
        """Send any bytes to the client."""
        if self._client and not self.frozen:
            for start in range(0, len(data), self.chunk_size):
                if not self._client.is_closing():
                    self._client.write(data[start : start + self.chunk_size])

    def _stamp(self, time: float) -> int:
        return round((time + self.clock_offset) * 1e6)

    def _notify(self, content: bytes) -> None:
        self.send(codec.event(self._stamp(self.room.clock()), content))

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.connections += 1
        if self._server is None or self.busy or self._client:
            writer.write(codec.event(self._stamp(self.room.clock()), codec.parameter(256, "H", 2)))
            writer.close()
            return
        self._client, self._extensions, self._unanswered = writer, False, 0
        self._sent = {}
        session = asyncio.create_task(self._serve(reader, writer))
        self._sessions[session] = writer
        session.add_done_callback(self._sessions.pop)

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._notify(codec.parameter(256, "H", 0))
        running = asyncio.create_task(self._run(writer))
        try:
            with suppress(asyncio.IncompleteReadError, OSError):
                while not writer.is_closing():
                    header = await reader.readexactly(codec.HEADER.size)
                    kind, length, message_id = codec.HEADER.unpack(header)
                    body = await reader.readexactly(length - len(header))
                    if delay := self.delays.get(kind & 0x3FF):
                        await asyncio.sleep(delay)
                    if not self.frozen:
                        self._handle(kind & 0x3FF, body, message_id)
        finally:
            self._client = None
            writer.close()
            running.cancel()
            with suppress(asyncio.CancelledError):
                await running

    async def _run(self, writer: asyncio.StreamWriter) -> None:
        """Report reads and send keepalives, in the order in which they fall due."""
        time = last_keepalive = self.room.clock()
        self.radio.skip_to(time)
        while True:
            await asyncio.sleep(self.tick)
            now = self.room.clock()
            if now - time > LONGEST_BACKLOG:
                last_keepalive = now
                self.radio.skip_to(now)
            while self.config.keepalive and last_keepalive + self.config.keepalive <= now:
                last_keepalive += self.config.keepalive
                self._report(last_keepalive)
                self.send(codec.frame(Message.KEEPALIVE))
                self._unanswered += 1
            self._report(time := now)
            self.room.forget(now - 1)
            if 0 < self.config.patience < self._unanswered:
                writer.close()

    def _report(self, until: float) -> None:
        spec = self.rospec
        if not spec or not self.reading or self.stuck:
            self.radio.skip_to(until)
            return
        self.radio.tuning.antennas = tuple(p for p in spec.antennas if p in self._plugged)
        if spec.chooses_channel:
            self.radio.tuning.channel = int(until / CHOSEN_DWELL + self._seed) % len(ETSI_KHZ) + 1
        frames = []
        for read in self.radio.listen(until):
            if (
                read.rssi < codec.FLOORS_DBM[spec.sensitivity]
                or read.channel in spec.weak_channels
                or not read.epc.startswith(spec.mask or "")
            ):
                continue
            # With a single target, a tag stays quiet for as long as its session flag lasts.
            if not spec.dual_target and spec.session >= 2:
                if read.epc in self._inventoried:
                    continue
                self._inventoried.add(read.epc)
            if spec.report_every:
                self._unreported.append(read)
                if len(self._unreported) == spec.report_every:
                    frames.append(self._flush(spec))
        self.send(b"".join(frames))

    def _flush(self, spec: codec.ROSpec) -> bytes:
        """Return one report, in which the reads of a tag on an antenna are merged."""
        reads, self._unreported = self._unreported, []
        counts = Counter((read.epc, read.antenna) for read in reads)
        merged = {(read.epc, read.antenna): read for read in reads}
        sent = self._sent if self.terse else None
        body = b"".join(
            codec.tag_report(read, self._stamp(read.time), counts[key], spec, sent)
            for key, read in merged.items()
        )
        return codec.frame(Message.RO_ACCESS_REPORT, body)

    def _handle(self, kind: int, body: bytes, message_id: int) -> None:
        if kind == Message.KEEPALIVE_ACK:
            self._unanswered = 0
            return
        self.requests = [*self.requests[-99:], codec.frame(kind, body, message_id)]
        if kind == Message.ENABLE_EVENTS_AND_REPORTS:
            return
        if kind == Message.CLOSE_CONNECTION and self._client:
            self.send(codec.frame(Message.CLOSE_CONNECTION_RESPONSE, codec.status(), message_id))
            self._client.close()
            self._client = None
            return
        if kind not in Message or (kind == Message.CUSTOM_MESSAGE and not self._model.impinj):
            self.send(codec.frame(Message.ERROR_MESSAGE, codec.status("unsupported"), message_id))
            return
        try:
            answer = codec.status() + self._execute(kind, body)
        except RefusalError as refusal:
            answer = codec.status(str(refusal))
        if kind == Message.CUSTOM_MESSAGE:
            self.send(codec.frame(kind, struct.pack("!IB", codec.IMPINJ, 22) + answer, message_id))
        else:
            self.send(codec.frame(kind + 10, answer, message_id))

    def _execute(self, kind: int, body: bytes) -> bytes:
        if kind in self.refuses:
            raise RefusalError("not allowed")
        match kind:
            case Message.CUSTOM_MESSAGE:
                self._extensions = True
            case Message.GET_READER_CAPABILITIES:
                return codec.capabilities(self._model, self.radio.frequencies.tolist())
            case Message.GET_READER_CONFIG:
                return codec.configuration(self._model, self.mac, self._plugged, self.stored)
            case Message.SET_READER_CONFIG:
                codec.apply_config(self.config, self._parameters(body[1:]))
            case Message.ADD_ROSPEC:
                self._add_rospec(codec.parse_rospec(self._parameters(body), self.stored))
            case Message.DELETE_ROSPEC:
                self.end_rospec()
            case Message.ENABLE_ROSPEC:
                if not self.rospec or int.from_bytes(body) not in (0, self.rospec.id):
                    raise RefusalError("no such ROSpec")
                self.rospec.enabled = True
        return b""

    def _parameters(self, body: bytes) -> list[tuple[int, bytes]]:
        parameters = codec.flatten(body)
        if any(k < 0 and (k in self.refuses or not self._extensions) for k, _ in parameters):
            raise RefusalError("unsupported custom parameter")
        return parameters

    def _add_rospec(self, spec: codec.ROSpec) -> None:
        model = self._model
        ports, power = range(1, model.ports + 1), spec.power_index - model.first_power
        if spec.antennas == (0,):
            spec.antennas = tuple(ports)
        for wrong, fault in (
            (self.rospec, "only one ROSpec is allowed"),
            (not set(spec.antennas) <= set(ports), "invalid antenna"),
            (spec.mode not in codec.MODES, "invalid mode"),
            (not 0 <= power < len(codec.POWERS_DBM), "invalid power"),
            (spec.sensitivity not in codec.FLOORS_DBM, "invalid sensitivity"),
            (model.hopping and spec.hop_table != 1, "invalid hop table"),
            (model.hopping and spec.chooses_channel, "no fixed frequencies in this region"),
            (not model.hopping and not 1 <= spec.channel <= len(ETSI_KHZ), "invalid channel"),
        ):
            if wrong:
                raise RefusalError(fault)
        self.rospec, self._unreported, self._inventoried = spec, [], set()
        self.rospecs_added += 1
        self.stuck = False
        tuning = self.radio.tuning
        tuning.power_dbm = codec.POWERS_DBM[power]
        tuning.capacity = codec.MODES[spec.mode]
        tuning.channel = None if model.hopping else spec.channel
