"""Add or change a reader, after checking that it answers."""

from collections.abc import Mapping
from typing import Any

import probatio
from homeassistant.config_entries import ConfigEntry, SubentryFlowResult
from homeassistant.const import CONF_HOST, CONF_MAC, CONF_MODE, CONF_NAME, CONF_PORT
from homeassistant.helpers.device_registry import format_mac
from homeassistant.helpers.selector import (
    NumberSelector,
    NumberSelectorConfig,
    NumberSelectorMode,
    SelectSelector,
    SelectSelectorConfig,
    TextSelector,
)

from ..config.definitions import read_reader, subentries
from ..config.texts import text
from ..config.validation import Problem, name_problem
from ..const import CONF_ANTENNAS, CONF_POWER, CONF_SESSION, SubentryType
from ..core.sources.rfid import MOST_PORTS, ReaderError, ReaderInfo, probe
from .common import SECTION_MORE, HabitusSubentryFlow, collapsed, form

DEFAULT_PORT = 5084
# The reader is asked whether it has the ports and the power that were chosen.
_PORTS = [str(port + 1) for port in range(MOST_PORTS)]


def _whole_number(low: int, high: int) -> probatio.All[Any]:
    box = NumberSelector(NumberSelectorConfig(min=low, max=high, mode=NumberSelectorMode.BOX))
    return probatio.All(box, probatio.Coerce(int))


ADDRESS_AND_RADIO = probatio.Schema(
    {
        probatio.Required(CONF_HOST): TextSelector(),
        probatio.Required(CONF_PORT, default=DEFAULT_PORT): _whole_number(1, 65535),
        **collapsed(
            {
                probatio.Optional(CONF_ANTENNAS): SelectSelector(
                    SelectSelectorConfig(options=_PORTS, multiple=True)
                ),
                probatio.Optional(CONF_POWER): NumberSelector(
                    NumberSelectorConfig(
                        min=0,
                        max=36,
                        step=0.25,
                        unit_of_measurement="dBm",
                        mode=NumberSelectorMode.BOX,
                    )
                ),
                probatio.Optional(CONF_MODE): _whole_number(0, 65535),
                probatio.Optional(CONF_SESSION): _whole_number(0, 3),
            }
        ),
    }
)


async def async_check_reader(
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
        return Problem(error.problem.value, error.offered or str(error))
    if info.mac is None:
        return dict(data)
    mac = format_mac(info.mac)
    for other in others:
        if other.unique_id == mac:
            return Problem("duplicate_reader", other.title)
    return {**data, CONF_MAC: mac}


def _address(data: Mapping[str, Any]) -> tuple[str, int]:
    return data[CONF_HOST].casefold(), data[CONF_PORT]


class ReaderFlow(HabitusSubentryFlow):
    """One form."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Take a reader's address and radio settings."""
        problems, values = {}, user_input
        if user_input is not None:
            name = user_input[CONF_NAME].strip()
            problem = name_problem(self._get_entry(), SubentryType.READER, name, self.edited_id)
            problems = {CONF_NAME: problem}
            if problem is None:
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
        return await async_check_reader(self._get_entry(), data, self.edited_id, connected)
