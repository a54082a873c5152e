"""One TCP connection to a reader."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, cast

from sllurp.llrp import LLRPMessage

from .clock import StreamClock
from .frames import (
    HEADER,
    KEEPALIVE,
    KEEPALIVE_ACK,
    RO_ACCESS_REPORT,
    Control,
    Framer,
    FramingError,
    fields,
)
from .objects import Row
from .reader import ReaderError, ReaderProblem, ReaderSettings

# Seconds without a greeting, or without any message once reading, after which a reader is gone.
TIMEOUT = 5
# These bound the time spent in one callback. Each is about 300 reads, of the usual form or another.
_BUFFER_SIZE, _SLOW_BUFFER_SIZE = 24 << 10, 12 << 10
_MOST_WAITING = 256
_MOST_UNSENT = 1 << 16
EVENT = "READER_EVENT_NOTIFICATION"

# It is given reads, the time up to which all have arrived, and whether some were lost. It returns
# the seconds for which the next may gather in the socket, as waking up costs more than decoding.
type Listener = Callable[[list[Row], float, bool], float]


class Connection(asyncio.BufferedProtocol):
    """Answers keepalives, hands reads to a listener and queues every other message."""

    _transport: asyncio.Transport

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._buffer = memoryview(bytearray(_BUFFER_SIZE))
        self._framer = Framer()
        self._inbox: asyncio.Queue[Any] = asyncio.Queue(_MOST_WAITING)
        self._error: ReaderError | None = None
        self._listener: Listener | None = None
        self._resume: asyncio.TimerHandle | None = None
        self._unheard = 0
        self._has_spoken = self._greeted = False
        self.clock = StreamClock(self._loop.time())

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """Keep the transport."""
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        """Wake whoever waits for a message."""
        self.abort(str(exc or "the connection was closed"))

    def get_buffer(self, sizehint: int) -> memoryview:
        """Offer as much of the buffer as can be decoded in one callback."""
        return self._buffer if self._framer.is_quick else self._buffer[:_SLOW_BUFFER_SIZE]

    def buffer_updated(self, nbytes: int) -> None:
        """Take one batch of messages."""
        now, clock = self._loop.time(), self.clock
        reads: list[Row] = []
        lost, drained = False, nbytes < len(self.get_buffer(nbytes))
        self._has_spoken = True
        try:
            for item in self._framer.feed(self._buffer[:nbytes]):
                self._unheard = 0
                if isinstance(item, list):
                    reads += clock.place(item, now)
                else:
                    lost |= self._take(item)
        except FramingError as error:
            self.abort(f"it sent {error}")
        if self._listener and not self._error:
            clock.synchronise(now)
            wait = self._listener(reads, clock.time, lost)
            if reads and drained:
                self._transport.pause_reading()
                self._resume = self._loop.call_later(wait, self._transport.resume_reading)

    def listen(self, listener: Listener | None) -> None:
        """Pass reads on from now. Until then they come from someone else's ROSpec."""
        self.clock = StreamClock(self._loop.time())
        self._listener = listener

    def write(self, data: bytes) -> None:
        """Send bytes, if the connection is still there."""
        if self._transport.get_write_buffer_size() > _MOST_UNSENT:
            self.abort("it stopped taking messages")
        elif not self._transport.is_closing():
            self._transport.write(data)

    def send(self, name: str, **content: Any) -> None:
        """Send a message by its name in LLRP."""
        self.write(LLRPMessage(msgdict={name: content}).msgbytes)

    async def receive(self, seconds: int) -> Any:
        """Return the next queued message. Raise ReaderError if none comes in time."""
        for _ in range(seconds):
            if (message := await self.poll(seconds)) is not None:
                return message
        raise self.abort(f"no answer for {seconds} seconds")

    async def poll(self, timeout: int = TIMEOUT) -> Any:  # noqa: ASYNC109
        """Return the next queued message, or None after a second.

        Raise ReaderError once the reader is gone, or has sent nothing for `timeout` seconds.
        """
        # Silence is counted in turns of the loop, so a stall of the loop counts for one second.
        with suppress(asyncio.QueueShutDown):
            try:
                async with asyncio.timeout(1):
                    return await self._inbox.get()
            except TimeoutError:
                self._unheard += 1
                if self._unheard < timeout:
                    return None
        raise self.abort(f"no answer for {timeout} seconds")

    def abort(self, detail: str) -> ReaderError:
        """Drop the connection, and return the first reason that there was to."""
        if not self._error:
            if self._greeted:
                problem = ReaderProblem.CONNECTION_LOST
            else:
                problem = ReaderProblem.NOT_LLRP if self._has_spoken else ReaderProblem.UNRESPONSIVE
            self._error = ReaderError(problem, detail)
            self._inbox.shutdown()
            self._transport.abort()
            if self._resume:
                self._resume.cancel()
        return self._error

    async def greet(self) -> None:
        """Wait for the reader to accept the connection."""
        message = await self.receive(TIMEOUT)
        event = events(message).get("ConnectionAttemptEvent")
        if event is None:
            raise self.abort(f"it began with {message.getName()}")
        if event["Status"] != "Success":
            raise ReaderError(ReaderProblem.BUSY, "another program is connected to it")
        self._greeted = True

    async def take_leave(self) -> None:
        """Tell the reader that it is free for the next client, and wait for it to hang up."""
        self._listener = None
        if self._greeted and not self._error:
            self.send("CLOSE_CONNECTION")
            with suppress(ReaderError, TimeoutError):
                async with asyncio.timeout(1):
                    while (await self.receive(TIMEOUT)).getName() != "CLOSE_CONNECTION_RESPONSE":
                        pass

    def _take(self, control: Control) -> bool:
        """Deal with a message that holds no reads. Return whether it means that some were lost."""
        if control.type == KEEPALIVE:
            self.clock.keepalive()
            self.write(HEADER.pack(1 << 10 | KEEPALIVE_ACK, HEADER.size, control.id))
        elif control.message is None:
            return control.type == RO_ACCESS_REPORT
        elif self._inbox.full():
            self.abort("it sent a flood of messages")
        elif not self._error:
            self._inbox.put_nowait(control.message)
            return "ReportBufferOverflowErrorEvent" in events(control.message)
        return False


def events(message: Any) -> dict[str, Any]:
    """Return the events in a message, by name."""
    found: dict[str, Any] = fields(message).get("ReaderEventNotificationData", {})
    return found


@asynccontextmanager
async def connect(settings: ReaderSettings) -> AsyncIterator[Connection]:
    """Hold a connection that the reader has accepted."""
    loop = asyncio.get_running_loop()
    try:
        async with asyncio.timeout(TIMEOUT):
            _, connection = await loop.create_connection(Connection, settings.host, settings.port)
    # A malformed host name is a ValueError, and a port out of range an OverflowError.
    except (OSError, ValueError, OverflowError) as error:
        raise ReaderError(ReaderProblem.CANNOT_CONNECT, str(error) or "no answer") from error
    try:
        await connection.greet()
        yield connection
    finally:
        try:
            await connection.take_leave()
        finally:
            connection.abort("closed")
