"""Keep Assist's sentence triggers in step with the home."""

import asyncio
import logging
from collections.abc import Mapping
from functools import partial
from typing import Any

from homeassistant.const import CONF_COMMAND, CONF_PLATFORM, EVENT_COMPONENT_LOADED
from homeassistant.core import CALLBACK_TYPE, Context, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import TrackStates, async_track_state_change_filtered
from homeassistant.helpers.script import ScriptRunResult
from homeassistant.helpers.trigger import async_initialize_triggers, async_validate_trigger_config
from homeassistant.setup import ATTR_COMPONENT

from ...config.people import PERSON_DOMAIN
from ...config.references import IN_PROGRESS, owner_of
from ...const import CONF_ASSIST, DOMAIN, NAME
from ...core.account.phrases import languages
from ...core.speech import Grammar, Household
from ..home import Home
from ..signals import SIGNAL_CONFIGURED
from .answering import async_answer
from .household import CONVERSATION, household_of

_LOGGER = logging.getLogger(__name__)
# A person's state has their name, and their first arrival makes them a resident.
_PEOPLE = TrackStates(False, set(), {PERSON_DOMAIN})


class SentenceTriggers:
    """Attaches the home's questions while the user has chosen so and Assist is set up."""

    def __init__(self, home: Home) -> None:
        self._home, self._hass = home, home.hass
        self._attached: Household | None = None
        self._detach: CALLBACK_TYPE | None = None
        self._is_stale = False
        self._updating: asyncio.Task[None] | None = None

    @callback
    def async_start(self) -> None:
        """Follow the home until its entry is unloaded."""
        hass, request = self._hass, self._async_request
        for cancel in (
            async_dispatcher_connect(hass, SIGNAL_CONFIGURED, request),
            hass.bus.async_listen(EVENT_COMPONENT_LOADED, request, _is_conversation),
            hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, request, self._has_names),
            async_track_state_change_filtered(hass, _PEOPLE, request).async_remove,
            self._async_stop,
        ):
            self._home.entry.async_on_unload(cancel)

    @callback
    def _async_stop(self) -> None:
        if self._updating:
            self._updating.cancel()
        self._async_replace(None, None)

    @callback
    def _has_names(self, change: er.EventEntityRegistryUpdatedData) -> bool:
        entity_id = change["entity_id"]
        is_person = entity_id.startswith(f"{PERSON_DOMAIN}.")
        return is_person or owner_of(self._hass, entity_id, IN_PROGRESS) is not None

    @callback
    def _async_request(self, _event: object = None) -> None:
        self._is_stale = True
        if self._updating is None or self._updating.done():
            self._updating = self._home.entry.async_create_background_task(
                self._hass, self._async_update(), "habitus sentences", eager_start=False
            )

    async def _async_update(self) -> None:
        while self._is_stale and self._home.ready:
            self._is_stale = False
            is_chosen = self._home.entry.options.get(CONF_ASSIST, False)
            if not is_chosen or CONVERSATION not in self._hass.config.components:
                self._async_replace(None, None)
            elif (household := household_of(self._home)) != self._attached:
                self._async_replace(household, await self._async_attach(household))

    async def _async_attach(self, household: Household) -> CALLBACK_TYPE | None:
        hass = self._hass
        grammars = await hass.async_add_executor_job(_grammars, household)
        configs = []
        for grammar in (grammar for grammar in grammars.values() if grammar.sentences):
            config = {CONF_PLATFORM: CONVERSATION, CONF_COMMAND: grammar.sentences}
            configs += await async_validate_trigger_config(hass, [config])
            # That has parsed every name.
            await asyncio.sleep(0)
        action = partial(self._async_heard, grammars)
        return await async_initialize_triggers(hass, configs, action, DOMAIN, NAME, _LOGGER.log)

    @callback
    def _async_replace(self, household: Household | None, detach: CALLBACK_TYPE | None) -> None:
        if self._detach:
            self._detach()
        self._attached, self._detach = household, detach

    async def _async_heard(
        self,
        grammars: Mapping[str, Grammar],
        variables: Mapping[str, Any],
        _context: Context | None = None,
    ) -> ScriptRunResult:
        request = variables["trigger"]["user_input"]
        answer = await async_answer(
            self._home,
            grammars,
            request["text"],
            request["language"],
            request["context"]["user_id"],
        )
        return ScriptRunResult(answer, None, {})


def _grammars(household: Household) -> dict[str, Grammar]:
    """Return one for each language, since a trigger is matched whatever the request's is."""
    return {language: Grammar(household, language) for language in languages()}


@callback
def _is_conversation(loaded: Mapping[str, Any]) -> bool:
    return bool(loaded[ATTR_COMPONENT] == CONVERSATION)
