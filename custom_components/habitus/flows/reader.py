"""Add or change a reader, after checking that it answers."""

import asyncio
from collections.abc import Mapping
from typing import Any

import probatio
from homeassistant.config_entries import ConfigEntry, ConfigSubentry, SubentryFlowResult
from homeassistant.const import CONF_HOST, CONF_MAC, CONF_MODE, CONF_NAME, CONF_PORT
from homeassistant.core import HomeAssistant
from homeassistant.helpers.device_registry import format_mac
from homeassistant.helpers.selector import SelectSelector, SelectSelectorConfig, TextSelector

from ..config.definitions import read_reader, subentries
from ..config.texts import decimal, text
from ..config.validation import Problem, name_problem
from ..const import CONF_ANTENNAS, CONF_POWER, CONF_SESSION, SubentryType
from ..core.sources.rfid import (
    MOST_PORTS,
    ReaderError,
    ReaderInfo,
    ReaderProblem,
    ReaderSettings,
    Station,
    probe,
)
from .common import SECTION_MORE, HabitusSubentryFlow, collapsed, form, number_box

DEFAULT_PORT = 5084
# Seconds that a reader has to begin reading with new settings, and between looks at it.
LONGEST_TRIAL = 30
TRIAL_POLL = 0.05
# The reader is asked whether it has the ports and the power that were chosen.
_PORTS = [str(port + 1) for port in range(MOST_PORTS)]
# These are no answer to the settings.
_FAILURES = (
    ReaderProblem.BUSY,
    ReaderProblem.CANNOT_CONNECT,
    ReaderProblem.CONNECTION_LOST,
    ReaderProblem.UNRESPONSIVE,
)


def _whole_number(low: int, high: int) -> probatio.All[Any]:
    return probatio.All(number_box({"min": low, "max": high}), probatio.Coerce(int))


ADDRESS_AND_RADIO = probatio.Schema(
    {
        probatio.Required(CONF_HOST): TextSelector(),
        probatio.Required(CONF_PORT, default=DEFAULT_PORT): _whole_number(1, 65535),
        **collapsed(
            {
                CONF_ANTENNAS: SelectSelector(SelectSelectorConfig(options=_PORTS, multiple=True)),
                CONF_POWER: number_box(
                    {"min": 0, "max": 36, "step": 0.25, "unit_of_measurement": "dBm"}
                ),
                CONF_MODE: _whole_number(0, 65535),
                CONF_SESSION: _whole_number(0, 3),
            }
        ),
    }
)


async def async_check_reader(
    hass: HomeAssistant,
    entry: ConfigEntry | None,
    data: Mapping[str, Any],
    own_id: str | None = None,
    connected: ReaderInfo | None = None,
) -> dict[str, Any] | Problem:
    """Return a reader's data with its MAC address, or why it cannot be used."""
    others = subentries(entry, SubentryType.READER) if entry else []
    others = [other for other in others if other.subentry_id != own_id]
    for other in others:
        if _address(other.data) == _address(data):
            return Problem("duplicate_reader", other.title)
    settings = read_reader(data)
    try:
        # A reader takes one client, so one that Habitus holds cannot be asked again.
        if connected:
            connected.check(settings)
        info = connected or await probe(settings)
    except ReaderError as error:
        return Problem(error.problem.value, decimal(hass, error.offered) or str(error))
    if not connected and (problem := await _async_try(settings)):
        return problem
    if info.mac is None:
        return dict(data)
    mac = format_mac(info.mac)
    for other in others:
        if other.unique_id == mac:
            return Problem("duplicate_reader", other.title)
    return {**data, CONF_MAC: mac}


async def _async_try(settings: ReaderSettings) -> Problem | None:
    """Read for a moment, since a reader may refuse even what it says that it can do."""
    station = Station(lambda _object, _usage: None, lambda _reader: None)
    try:
        station.configure({settings.host: settings}, ())
        return await _async_outcome(station, settings.host)
    finally:
        await station.close()


async def _async_outcome(station: Station, reader_id: str) -> Problem | None:
    """Wait until a reader with new settings reads, or return why it does not."""
    for _ in range(round(LONGEST_TRIAL / TRIAL_POLL)):
        status = station.status(reader_id)
        if status.connected:
            return None
        if status.problem in _FAILURES:
            return Problem(status.problem.value)
        if status.problem:
            return Problem("settings_refused")
        await asyncio.sleep(TRIAL_POLL)
    return Problem(ReaderProblem.UNRESPONSIVE.value)


def _address(data: Mapping[str, Any]) -> tuple[str, int]:
    return data[CONF_HOST].casefold(), data[CONF_PORT]


class ReaderFlow(HabitusSubentryFlow):
    """One form."""

    def __init__(self) -> None:
        self._checking = asyncio.Lock()

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Take a reader's address and radio settings."""
        problems, values = {}, user_input
        if user_input is not None:
            name = user_input[CONF_NAME].strip()
            problem = name_problem(self.entry, SubentryType.READER, name, self.edited_id)
            problems = {CONF_NAME: problem}
            if problem is None:
                # A second click must not take settings that are on trial for accepted ones.
                async with self._checking:
                    checked = await self._async_check(user_input)
                if not isinstance(checked, Problem):
                    return self.finish(name, checked, checked.get(CONF_MAC))
                problems = {"base": checked}
        elif self.edited:
            data = dict(self.edited.data)
            more = data | {CONF_ANTENNAS: [str(port) for port in data.get(CONF_ANTENNAS, ())]}
            values = data | {CONF_NAME: self.edited.title, SECTION_MORE: more}
        named = probatio.Required(CONF_NAME, default=text(self.hass, "reader"))
        schema = probatio.Schema({named: TextSelector(), **ADDRESS_AND_RADIO.schema})
        return self.async_show_form(**form(self, "user", schema, values, problems))

    async_step_reconfigure = async_step_user

    async def _async_check(self, typed: dict[str, Any]) -> dict[str, Any] | Problem:
        data = {CONF_HOST: typed[CONF_HOST].strip(), CONF_PORT: typed[CONF_PORT]}
        data |= typed.get(SECTION_MORE, {})
        if CONF_ANTENNAS in data:
            data[CONF_ANTENNAS] = sorted(map(int, data[CONF_ANTENNAS]))
        # A new name alone needs no answer from the reader, which may be off.
        if self.edited and read_reader(self.edited.data) == read_reader(data):
            return dict(self.edited.data)
        connected = None
        if self.edited and _address(self.edited.data) == _address(data):
            status = self.home.station.status(self.edited.subentry_id)
            connected = status.info if status.connected else None
        checked = await async_check_reader(self.hass, self.entry, data, self.edited_id, connected)
        if connected and self.edited and not isinstance(checked, Problem):
            return await self._async_retune(self.edited, checked) or checked
        return checked

    async def _async_retune(self, reader: ConfigSubentry, data: dict[str, Any]) -> Problem | None:
        """Give a reader that Habitus holds new settings, and its old ones back if it refuses."""
        home, entries, kept = self.home, self.hass.config_entries, reader.data
        entries.async_update_subentry(home.entry, reader, data=data)
        try:
            home.rereader.async_request()
            await home.rereader.async_wait()
            if (problem := await _async_outcome(home.station, reader.subentry_id)) is None:
                kept = reader.data
            return problem
        finally:
            if reader.subentry_id in home.entry.subentries:
                entries.async_update_subentry(home.entry, reader, data=kept)
