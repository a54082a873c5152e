"""Keep one reader reading, whatever happens to it."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NoReturn

from .clock import KEEPALIVE_PERIOD
from .connection import Connection, Listener, connect, events
from .handshake import Handshake
from .objects import Row
from .reader import ReaderError, ReaderProblem, ReaderSettings, ReaderStatus
from .rospec import Plan

_LOGGER = logging.getLogger(__name__)

FIRST_RETRY = 1.0
LONGEST_RETRY = 60.0
# A connection that lasts this long ends an outage, so a flapping reader is logged once.
STABLE_AFTER = 30.0
# This many reads in a row without phase mean that the reader gives none.
_PHASELESS_READS = 20
# A reader can stop reading without telling, and that looks just like every tag being covered. So
# reading is restarted after a silence shorter than any cover, and then ever more seldom.
FIRST_RESTART = 1.5
LONGEST_RESTART = 60.0
_RESTARTS_FORGOTTEN = 300.0


class Link:
    """Connects, reconnects with backoff, and says which antennas are listening."""

    def __init__(
        self,
        settings: ReaderSettings,
        on_reads: Listener,
        on_antennas: Callable[[frozenset[int], float], None],
        on_status: Callable[[], None],
        place: int,
    ) -> None:
        self.settings = settings
        # Its number among the home's readers, from 0.
        self.place = place
        self.status = ReaderStatus()
        self._on_reads = on_reads
        self._on_antennas = on_antennas
        self._on_status = on_status
        self._retry = FIRST_RETRY
        self._outage_logged = False
        self._connected_at = 0.0
        self._phaseless = 0
        # The ports that should have an antenna: those chosen, or those that have had one.
        self._expected = set(settings.antennas)
        self._plugged: set[int] = set()
        self._ports: frozenset[int] = frozenset()
        self._time = self._heard_at = self._restarted_at = 0.0
        self._restart_after = FIRST_RESTART
        self._restarting = False

    async def run(self) -> NoReturn:
        """Read until cancelled."""
        while True:
            try:
                async with connect(self.settings) as connection:
                    await self._read(connection)
            except ReaderError as error:
                self._fail(error.problem, error)
            except Exception as error:  # noqa: BLE001 - no answer may end the link for good
                self._fail(ReaderProblem.CONNECTION_LOST, error)
            await asyncio.sleep(self._retry)
            self._retry = min(2 * self._retry, LONGEST_RETRY)

    async def _read(self, connection: Connection) -> NoReturn:
        handshake = Handshake(connection)
        plan = await handshake.survey(self.settings, self.place)
        try:
            self._ports = frozenset(plan.antennas)
            self._plugged = set(plan.info.connected_antennas)
            await handshake.configure(plan)
            self._note_antennas(await handshake.start_reading(plan))
            connection.listen(self._take)
            self._time = self._connected_at = self._heard_at = connection.clock.time
            self._announce(connected=True, problem=None, info=plan.info)
            while True:
                notices = []
                if (message := await connection.poll()) is not None:
                    if _ended_rospec(message) == handshake.rospec_id:
                        raise ReaderError(ReaderProblem.CONNECTION_LOST, "it stopped reading")
                    notices.append(message)
                if self._has_gone_quiet():
                    notices += await self._restart(handshake, plan)
                if self._note_antennas(notices):
                    self._announce()
        finally:
            # Left running, the reader would transmit for nobody.
            connection.listen(None)
            connection.send("DELETE_ROSPEC", ROSpecID=0)

    def _has_gone_quiet(self) -> bool:
        if self._time - self._restarted_at > _RESTARTS_FORGOTTEN:
            self._restart_after = FIRST_RESTART
        overdue = self._time - self._heard_at >= self._restart_after
        return overdue and not self._ports.isdisjoint(self._plugged)

    async def _restart(self, handshake: Handshake, plan: Plan) -> list[Any]:
        """Replace the ROSpec, and return the events that came meanwhile."""
        _LOGGER.debug("Reader %s hears no tag, and is restarted", self.settings.host)
        self._restarted_at, self._restarting = self._time, True
        self._restart_after = min(2 * self._restart_after, LONGEST_RESTART)
        try:
            return await handshake.start_reading(plan)
        finally:
            self._heard_at, self._restarting = self._time, False

    def _note_antennas(self, notices: list[Any]) -> bool:
        """Note the antennas that were plugged in or pulled out. Return whether any was."""
        changes = [event for notice in notices if (event := events(notice).get("AntennaEvent"))]
        for event in changes:
            plugged = event["EventType"] == "Connected"
            (self._plugged.add if plugged else self._plugged.discard)(event["AntennaID"])
        return bool(changes)

    def _take(self, reads: list[Row], time: float, lost: bool) -> float:
        self._time = time
        if self._retry > FIRST_RETRY and time - self._connected_at > STABLE_AFTER:
            self._retry, self._outage_logged = FIRST_RETRY, False
            _LOGGER.info("Reader %s is back", self.settings.host)
        if reads:
            self._heard_at = time
            self._inspect(reads)
        # Silence proves nothing while a reader is slow to start again.
        deaf = self._restarting and time - self._restarted_at > 1.5 * KEEPALIVE_PERIOD
        return self._on_reads(reads, time, lost or deaf)

    def _inspect(self, reads: list[Row]) -> None:
        """Believe the reads over the reader's own account of its antennas and abilities."""
        _, _, antenna, _, phase, _ = reads[-1]
        if antenna not in self._plugged and antenna in self._ports:
            self._plugged.add(antenna)
            self._announce()
        self._phaseless = self._phaseless + len(reads) if phase is None else 0
        if phase is not None and not self.status.reports_phase:
            self._update(reports_phase=True)
        elif self._phaseless >= _PHASELESS_READS and self.status.reports_phase is not False:
            _LOGGER.warning(
                "Reader %s reports no phase, so it can tell when a tag is covered, "
                "but not when one is picked up",
                self.settings.host,
            )
            self._update(reports_phase=False)

    def _announce(self, **changes: Any) -> None:
        listening = self._ports & self._plugged
        self._expected |= listening
        unplugged = tuple(sorted((self._expected or self._ports) - listening))
        self._on_antennas(listening, self._time)
        if set(unplugged) - set(self.status.unplugged):
            _LOGGER.warning("Reader %s has no antenna on ports %s", self.settings.host, unplugged)
        self._update(unplugged=unplugged, **changes)

    def _fail(self, problem: ReaderProblem, error: Exception) -> None:
        level = logging.DEBUG if self._outage_logged else logging.WARNING
        _LOGGER.log(level, "Reader %s is unavailable (%s): %s", self.settings.host, problem, error)
        self._outage_logged = True
        self._on_antennas(frozenset(), self._time)
        self._update(connected=False, problem=problem)

    def _update(self, **changes: Any) -> None:
        status = replace(self.status, **changes)
        if status != self.status:
            self.status = status
            self._on_status()


def _ended_rospec(message: Any) -> int | None:
    event = events(message).get("ROSpecEvent", {})
    return int(event["ROSpecID"]) if event.get("EventType") == "End_of_ROSpec" else None
