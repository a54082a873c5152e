"""The further suggestions, with what each would have found, to add or to decline.

They are for administrators, who alone may add an activity, and who may read every entity.
"""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import wraps
from typing import Any

import probatio
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.const import ERR_INVALID_FORMAT
from homeassistant.components.websocket_api.decorators import (
    async_response,
    require_admin,
    websocket_command,
)
from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ServiceValidationError

from ..actions.common import async_running_home
from ..config.definitions import async_read_definitions
from ..config.suggested import (
    as_subentries,
    async_forget_declined,
    declined_in,
    defined_in,
    with_declined,
)
from ..config.validation import async_change_problem, name_problem, redrafted
from ..const import CONF_HOURS, DOMAIN, MAX_ACTIVITIES, SubentryType
from ..core.suggestions.library import Reason, Suggestion
from ..core.suggestions.offers import missing_sensors
from ..flows.preview import async_preview
from ..runtime.home import Home
from ..runtime.queries import refusal
from ..runtime.signals import async_update_panel
from .common import Json

_ONE: dict[Any, Any] = {probatio.Required("suggestion"): str}
# Those of its objects that are ticked.
_TICKED: dict[Any, Any] = {**_ONE, probatio.Required("objects"): [str]}


def _command(
    name: str, fields: dict[Any, Any]
) -> Callable[[Callable[[Home, Json], Awaitable[object]]], Any]:
    """Make an administrator's command of a function. A refusal is an answer, and is not logged."""

    def decorate(answer: Callable[[Home, Json], Awaitable[object]]) -> Any:
        @wraps(answer)
        async def handle(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
            try:
                result = await answer(await async_running_home(hass), msg)
            except ServiceValidationError as error:
                words = error.translation_key, DOMAIN, error.translation_placeholders
                connection.send_error(msg["id"], ERR_INVALID_FORMAT, str(error), *words)
            else:
                connection.send_result(msg["id"], result)

        schema = {"type": f"{DOMAIN}/{name}", **fields}
        return require_admin(websocket_command(schema)(async_response(handle)))

    return decorate


@_command("suggestions", {probatio.Optional("afresh", default=False): bool})
async def get_suggestions(home: Home, msg: Json) -> Json:
    """Answer with what is open, and with the sensors that would add more."""
    look = await home.suggester.async_latest(afresh=msg["afresh"])
    await home.rereader.async_wait()
    had = [one.template for one in defined_in(home.entry, home.definitions)]
    missing = missing_sensors({*had, *(offer.template for offer in look.offers)})
    return {
        "suggestions": [_described(home, *pair) for pair in home.suggester.open.values()],
        "missing": [
            {"sensor": sensor, "activities": list(map(look.vocabulary.activity_name, added))}
            for sensor, added in missing.items()
        ],
        "any_declined": bool(declined_in(home.entry)),
    }


def _described(home: Home, offer: Suggestion, title: str) -> Json:
    activity = offer.activity
    return {
        "id": activity.id,
        "name": title,
        "reason": offer.reason,
        "figures": offer.figures,
        "hours": activity.hours,
        "objects": [{"id": key, "name": home.name(key)} for key in activity.objects],
        "only_while": [home.name(key) for key in activity.only_with],
        "not_while": [home.name(key) for key in activity.not_with],
    }


@_command("preview_suggestion", _TICKED)
async def preview_suggestion(home: Home, msg: Json) -> list[Json]:
    """Answer with the episodes that it would have found in the last days."""
    draft = _draft(home, *await _async_open(home, msg))
    drafted = await async_read_definitions(home.hass, home.entry, [draft])
    found = await async_preview(home, drafted, draft.subentry_id, None)
    return [{"start": episode.start, "end": episode.end} for episode in found.episodes]


@_command("accept_suggestion", {**_TICKED, probatio.Required("name"): str})
async def accept_suggestion(home: Home, msg: Json) -> None:
    """Add it as an ordinary activity, or give an activity its new hours."""
    hass, entry = home.hass, home.entry
    # A look may take minutes, which other changes should not wait for.
    await home.suggester.async_latest()
    async with home.storage.changing:
        offer, _ = await _async_open(home, msg)
        draft = _draft(home, offer, msg["name"].strip())
        problem = await async_change_problem(hass, entry, home.definitions, [draft])
        # After the last wait, so that a name that was taken meanwhile is refused.
        problem = problem or name_problem(
            entry, SubentryType.ACTIVITY, draft.title, draft.subentry_id
        )
        if problem:
            raise refusal(problem.key, subject=problem.subject, name=problem.subject)
        if offer.reason is Reason.HOURS:
            if (saved := entry.subentries.get(draft.subentry_id)) is None:
                raise refusal("suggestion_gone")
            hass.config_entries.async_update_subentry(entry, saved, data=draft.data)
        elif len(home.definitions.activities) >= MAX_ACTIVITIES:
            raise refusal("too_many_activities")
        else:
            await home.async_add_subentries([draft])


@_command("decline_suggestion", _ONE)
async def decline_suggestion(home: Home, msg: Json) -> None:
    """Never offer it again."""
    offer, _ = await _async_open(home, msg)
    home.hass.config_entries.async_update_entry(home.entry, data=with_declined(home.entry, [offer]))
    async_update_panel(home.hass)


@_command("restore_suggestions", {})
async def restore_suggestions(home: Home, msg: Json) -> None:
    """Offer again all that was declined."""
    async_forget_declined(home.hass, home.entry)
    async_update_panel(home.hass)


async def _async_open(home: Home, msg: Json) -> tuple[Suggestion, str]:
    """Return the suggestion with only its ticked objects, and its name."""
    await home.suggester.async_latest()
    await home.rereader.async_wait()
    if (found := home.suggester.open.get(msg["suggestion"])) is None:
        raise refusal("suggestion_gone")
    offer, title = found
    offered = offer.activity.objects
    if not (ticked := tuple(key for key in offered if key in msg.get("objects", offered))):
        raise refusal("nothing_ticked")
    return replace(offer, activity=replace(offer.activity, objects=ticked)), title


def _draft(home: Home, offer: Suggestion, title: str) -> ConfigSubentry:
    if offer.reason is Reason.HOURS:
        saved = home.entry.subentries[offer.activity.id]
        return redrafted(saved, saved.data | {CONF_HOURS: offer.activity.as_form()["hours"]})
    return as_subentries([offer], {offer.activity.id: title}, home.entry)[0]


COMMANDS = (
    get_suggestions,
    preview_suggestion,
    accept_suggestion,
    decline_suggestion,
    restore_suggestions,
)
