"""Add the home, by hand or when a reader is discovered."""

import re
from types import MappingProxyType
from typing import Any, override

from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentry,
    ConfigSubentryFlow,
    OptionsFlow,
)
from homeassistant.const import CONF_HOST, CONF_MAC, CONF_PORT
from homeassistant.core import callback
from homeassistant.helpers.device_registry import format_mac
from homeassistant.helpers.service_info.dhcp import DhcpServiceInfo
from homeassistant.helpers.service_info.zeroconf import ZeroconfServiceInfo
from homeassistant.util.network import is_ip_address

from .config.definitions import subentries
from .config.suggested import with_declined
from .config.texts import async_load_texts, text
from .config.validation import Problem, async_change_problem, name_problem
from .const import DOMAIN, MAX_ACTIVITIES, NAME, SubentryType
from .flows.activity import ActivityFlow
from .flows.common import form
from .flows.object import ObjectFlow
from .flows.options import HomeOptionsFlow
from .flows.reader import DEFAULT_PORT, ReaderFlow, async_check_reader
from .flows.suggestions import Suggestions, async_definitions_of, async_suggestions

IMPINJ_MAC_PREFIX = "001625"
# A reader's host name ends in the rest of its MAC address.
HOST_NAME = re.compile(
    r"(?:speedwayr|impinj)-([0-9a-f]{2})-([0-9a-f]{2})-([0-9a-f]{2})\b", re.IGNORECASE
)


class HabitusConfigFlow(ConfigFlow, domain=DOMAIN):
    """There is one home. The manifest's `single_config_entry` would also stop discovery."""

    _suggestions: Suggestions
    _reader: dict[str, Any]
    _reader_name: str

    @classmethod
    @callback
    @override
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        """Return the things that a home is made of."""
        return {
            SubentryType.ACTIVITY.value: ActivityFlow,
            SubentryType.OBJECT.value: ObjectFlow,
            SubentryType.READER.value: ReaderFlow,
        }

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        """Return the home's settings."""
        return HomeOptionsFlow()

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Add the suggested activities that are ticked, and the home if it is not there yet."""
        entry = self._home_entry
        if user_input is None:
            await async_load_texts(self.hass)
            self._suggestions = await async_suggestions(self.hass, entry)
            if self._suggestions:
                return self.async_show_form(step_id="user", data_schema=self._suggestions.schema)
            if entry:
                return self.async_abort(reason="no_suggestions")
        ticked, before = user_input or {}, await async_definitions_of(self.hass, entry)
        chosen = self._suggestions.chosen(ticked, entry, before)
        if len(before.activities) + len(chosen) > MAX_ACTIVITIES:
            return self.async_abort(reason="too_many_activities")
        if entry is None:
            data = with_declined(None, self._suggestions.unticked(ticked))
            return await self._async_add(chosen, "activities_added", data)
        if problem := await async_change_problem(self.hass, entry, before, chosen):
            schema = self._suggestions.schema
            return self.async_show_form(**form(self, "user", schema, ticked, {"base": problem}))
        data = with_declined(entry, self._suggestions.unticked(ticked))
        self.hass.config_entries.async_update_entry(entry, data=data)
        # A second click may have added them during the check.
        fresh = [
            new for new in chosen if not name_problem(entry, SubentryType.ACTIVITY, new.title, None)
        ]
        return await self._async_add(fresh, "activities_added" if fresh else "nothing_added")

    @override
    async def async_step_dhcp(self, discovery_info: DhcpServiceInfo) -> ConfigFlowResult:
        """Handle a reader that has been given an address."""
        return await self._async_discovered(
            discovery_info.macaddress, discovery_info.ip, DEFAULT_PORT
        )

    @override
    async def async_step_zeroconf(self, discovery_info: ZeroconfServiceInfo) -> ConfigFlowResult:
        """Handle a reader that announces itself."""
        named = HOST_NAME.match(discovery_info.hostname) or HOST_NAME.match(discovery_info.name)
        if named is None or discovery_info.ip_address.version != 4:
            return self.async_abort(reason="not_a_reader")
        mac, port = IMPINJ_MAC_PREFIX + "".join(named.groups()), discovery_info.port or DEFAULT_PORT
        return await self._async_discovered(mac, discovery_info.host, port)

    async def async_step_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Add a discovered reader. It is not contacted until the user agrees."""
        placeholders = {"name": self._reader_name, CONF_HOST: self._reader[CONF_HOST]}
        errors = {}
        if user_input is not None:
            checked = await async_check_reader(self.hass, self._home_entry, self._reader)
            if not isinstance(checked, Problem):
                reader = ConfigSubentry(
                    data=MappingProxyType(checked),
                    subentry_type=SubentryType.READER.value,
                    title=self._reader_name,
                    unique_id=checked[CONF_MAC],
                )
                return await self._async_add([reader], reason="reader_added")
            errors["base"], placeholders["subject"] = checked
        return self.async_show_form(
            step_id="confirm", errors=errors, description_placeholders=placeholders
        )

    @property
    def _home_entry(self) -> ConfigEntry | None:
        return self.hass.config_entries.async_entry_for_domain_unique_id(DOMAIN, DOMAIN)

    async def _async_discovered(self, mac: str, host: str, port: int) -> ConfigFlowResult:
        mac = format_mac(mac)
        if entry := self._home_entry:
            for reader in subentries(entry, SubentryType.READER):
                if reader.unique_id == mac:
                    # A host name that the user typed follows the reader by itself.
                    if is_ip_address(reader.data[CONF_HOST]):
                        data = reader.data | {CONF_HOST: host}
                        self.hass.config_entries.async_update_subentry(entry, reader, data=data)
                    return self.async_abort(reason="reader_already_added")
        await self.async_set_unique_id(mac)
        self._abort_if_unique_id_configured()
        await async_load_texts(self.hass)
        self._reader = {CONF_HOST: host, CONF_PORT: port, CONF_MAC: mac}
        self._reader_name = f"{text(self.hass, 'reader')} {mac[9:].upper()}"
        self.context["title_placeholders"] = {"name": self._reader_name}
        return await self.async_step_confirm()

    async def _async_add(
        self, added: list[ConfigSubentry], reason: str, data: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Create the home with these subentries, or add them to it and end for the given reason."""
        if (entry := self._home_entry) is None:
            await self.async_set_unique_id(DOMAIN, raise_on_progress=False)
            # They keep their ids, by which one may refer to another.
            with_ids = [subentry.as_dict() for subentry in added]
            return self.async_create_entry(title=NAME, data=data or {}, subentries=with_ids)
        for subentry in added:
            self.hass.config_entries.async_add_subentry(entry, subentry)
        return self.async_abort(reason=reason)
