"""Speakers and voice satellites, which put a check-in to the resident aloud."""

import asyncio
import re
from typing import Final, override

from homeassistant.const import ATTR_ENTITY_ID, ATTR_SUPPORTED_FEATURES, Platform
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.event import async_track_state_change_event

from ...config.references import entity_id_of
from ...config.texts import text
from ...const import CONF_VOICE
from ...core.model import Answer
from .message import Message
from .recipient import Obstacle, Recipient, entity_obstacle

# AssistSatelliteEntityFeature, whose import would need all of the voice pipeline's packages.
ANNOUNCE: Final = 1
START_CONVERSATION: Final = 2
# Seconds for the question and the reply.
CONVERSATION_TIMEOUT = 60


class Speaker(Recipient):
    """It cannot listen, so it asks for a movement."""

    KIND = "speaker"

    @property
    @override
    def obstacle(self) -> Obstacle | None:
        """What is wrong with it, or with its voice."""
        voiceless = entity_obstacle(self._hass, self._entry.options.get(CONF_VOICE, ""))
        return super().obstacle or (Obstacle.NO_VOICE if voiceless else None)

    @override
    async def async_send(self, message: Message) -> None:
        """Say it."""
        state = self._hass.states.get(self._entity_id or "")
        if state and state.attributes.get("is_volume_muted"):
            raise HomeAssistantError("It is muted")
        data = {
            ATTR_ENTITY_ID: entity_id_of(self._hass, self._entry.options[CONF_VOICE]),
            "media_player_entity_id": self._entity_id,
            "message": _spoken(self._hass, message),
        }
        await self._async_call(Platform.TTS, "speak", data)


class Satellite(Recipient):
    """It listens for a reply if it can, and is otherwise a speaker."""

    KIND = "satellite"
    TIMEOUT = CONVERSATION_TIMEOUT + 10

    @property
    @override
    def obstacle(self) -> Obstacle | None:
        """What can be seen to be wrong without saying anything."""
        speaks = self._features & (ANNOUNCE | START_CONVERSATION)
        return super().obstacle or (None if speaks else Obstacle.MUTE)

    @override
    async def async_send(self, message: Message) -> str | None:
        """Say it, and return the reply to a question."""
        features = self._features
        if features & START_CONVERSATION and (message.asks or not features & ANNOUNCE):
            return await self._async_ask(message.text)
        data = {ATTR_ENTITY_ID: self._entity_id, "message": _spoken(self._hass, message)}
        await self._async_call(Platform.ASSIST_SATELLITE, "announce", data)
        return None

    async def _async_ask(self, question: str) -> str | None:
        entity_id, has_listened = self._entity_id or "", False

        @callback
        def changed(event: Event[EventStateChangedData]) -> None:
            nonlocal has_listened
            state = event.data["new_state"]
            has_listened |= state is not None and state.state == "listening"

        stop = async_track_state_change_event(self._hass, entity_id, changed)
        try:
            async with asyncio.timeout(CONVERSATION_TIMEOUT):
                reply = await self._hass.services.async_call(
                    Platform.ASSIST_SATELLITE,
                    "ask_question",
                    {ATTR_ENTITY_ID: entity_id, "question": question},
                    blocking=True,
                    return_response=True,
                )
        except HomeAssistantError, TimeoutError:
            # Silence is an error too, but then the question has been put.
            if has_listened:
                return None
            raise
        finally:
            stop()
        return str((reply or {}).get("sentence") or "") or None

    @property
    def _features(self) -> int:
        state = self._hass.states.get(self._entity_id or "")
        return int(state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)) if state else 0


def understand(hass: HomeAssistant, reply: str) -> Answer | None:
    """Return what a spoken reply means. Any word of trouble outweighs a yes."""
    words = _words(reply)
    if words & _words(text(hass, "ask_words_for_help")):
        return Answer.HELP
    return Answer.ALL_WELL if words & _words(text(hass, "ask_words_for_all_well")) else None


def _words(sentence: str) -> set[str]:
    return set(re.findall(r"[\w']+", sentence.casefold().replace("\u2019", "'")))


def _spoken(hass: HomeAssistant, message: Message) -> str:
    return f"{message.text} {text(hass, 'ask_to_move')}" if message.asks else message.text
