"""Reach the recorder as other integrations do, and limit how long a user waits for it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from homeassistant.components.recorder import DOMAIN as RECORDER
from homeassistant.components.recorder import get_instance
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from sqlalchemy.exc import SQLAlchemyError

from ...const import DOMAIN

_LOGGER = logging.getLogger(__name__)

# In seconds. A backup or a migration can block the recorder for much longer.
RECORDER_TIMEOUT = 20


class RecorderError(HomeAssistantError):
    """The recorder failed, or did not answer in time."""


def has_recorder(hass: HomeAssistant) -> bool:
    """Return whether the recorder is set up, which it is only once its database is ready."""
    return RECORDER in hass.config.components


@asynccontextmanager
async def recorder_timeout(extra: float = 0) -> AsyncIterator[None]:
    """Raise RecorderError if the block takes too long, or the database fails in it."""
    try:
        async with asyncio.timeout(RECORDER_TIMEOUT + extra):
            yield
    except (TimeoutError, SQLAlchemyError) as error:
        _LOGGER.warning("The recorder did not answer: %r", error)
        raise RecorderError(translation_domain=DOMAIN, translation_key="recorder_silent") from error


async def async_committed(hass: HomeAssistant) -> None:
    """Wait until the recorder has written what is in its queue."""
    # It writes nothing until Home Assistant has started.
    if hass.is_running and (committed := get_instance(hass).async_get_commit_future()):
        await committed


async def async_query[T](hass: HomeAssistant, query: Callable[[], T]) -> T:
    """Run a blocking query in the recorder's executor, on all that has happened until now."""
    await async_committed(hass)
    return await get_instance(hass).async_add_executor_job(query)
