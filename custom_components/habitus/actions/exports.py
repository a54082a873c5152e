"""Actions that write files for the command line or a spreadsheet, and the view that serves them."""

import secrets
import time
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import probatio
from aiohttp import web
from homeassistant.components.http import KEY_HASS, HomeAssistantView
from homeassistant.components.http.const import KEY_HASS_USER
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.http import current_request
from homeassistant.helpers.network import NoURLAvailableError, get_url
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.json import JsonObjectType

from ..config.sources import kind_of
from ..const import DOMAIN
from ..core.formats.definitions import definitions_text
from ..core.formats.episodes import labels_text
from ..core.formats.files import write_files
from ..core.formats.objects import Described, objects_text
from ..core.formats.reads import recording_text
from ..core.formats.usage import usage_text
from ..core.history import Snapshot
from ..core.history.track import Track
from ..core.model import MINUTE, Interval, Span
from ..core.sources.rfid import LONGEST_RECORDING
from ..core.sources.rule import EntityKind
from ..runtime.home import Home
from ..runtime.queries import async_snapshot, failure, refusal
from .common import PERIOD, period_of, register_admin_action

ATTR_DURATION = "duration"

# Not under www, which Home Assistant serves to anyone.
FOLDER = f"{DOMAIN}_exports"
URL = f"/api/{DOMAIN}/exports"
LINK_LIFETIME = 10 * MINUTE
# By its token, each link's path and when it expires. A restart ends every link.
_LINKS = HassKey[dict[str, tuple[str, float]]](f"{DOMAIN}_export_links")


@callback
def async_register(hass: HomeAssistant) -> None:
    """Register the actions and the view."""
    duration = probatio.All(
        cv.positive_time_period,
        probatio.Range(timedelta(seconds=1), timedelta(seconds=LONGEST_RECORDING)),
    )
    recording = {probatio.Optional(ATTR_DURATION, default={"seconds": 30}): duration}
    for name, write, fields in (
        ("export", _async_export, PERIOD),
        ("record_reads", _async_record, recording),
    ):
        register_admin_action(
            hass, name, write, fields, SupportsResponse.OPTIONAL, changes_home=False
        )
    hass.data[_LINKS] = {}
    hass.http.register_view(ExportView)


@callback
def async_revoke_links(hass: HomeAssistant) -> None:
    """End every link that has been given out. The files stay the user's."""
    hass.data[_LINKS] = {}


class ExportView(HomeAssistantView):
    """Serves an exported file to an administrator, or to whoever has its link."""

    url = URL + r"/{folder:[0-9-]+}/{name:[a-z]+\.(?:csv|json)}"
    name = f"api:{DOMAIN}:exports"
    requires_auth = False

    async def get(self, request: web.Request, folder: str, name: str) -> web.FileResponse:
        """Return the file."""
        hass = request.app[KEY_HASS]
        linked, expires = hass.data[_LINKS].get(request.query.get("token", ""), ("", 0))
        has_link, user = (
            linked == request.path and time.time() < expires,
            request.get(KEY_HASS_USER),
        )
        if not (has_link or (user and user.is_admin)):
            raise Unauthorized
        path = hass.config.path(FOLDER, folder, name)
        return web.FileResponse(path, headers={"Content-Disposition": "attachment"})


async def _async_export(home: Home, call: ServiceCall) -> ServiceResponse:
    span = period_of(home, call, timedelta(days=30))
    snapshot, names = await async_snapshot(home, span), home.names()
    exported = [key for key in home.definitions.objects if key in names]
    names = _told_apart(names, home.definitions.activities, exported)
    objects = {names[key]: _described(home, snapshot, key) for key in exported}
    return await async_write_export(
        call.hass, lambda: _home_files(snapshot, span, names, objects), _address_of_caller(call)
    )


def _described(home: Home, snapshot: Snapshot, key: str) -> Described:
    defined, source = snapshot.objects[key], home.definitions.sources.get(key)
    kind = kind_of(home.hass, source.entity_id) if source and source.entity_id else EntityKind("")
    return Described(
        defined.device_class,
        kind.unit,
        defined.area,
        kind.domain,
        defined.nature,
        defined.timed,
        defined.role,
    )


async def _async_record(home: Home, call: ServiceCall) -> ServiceResponse:
    if not home.station.connected():
        raise refusal("no_reader")
    recording = await home.station.record(call.data[ATTR_DURATION].total_seconds())
    return await async_write_export(
        call.hass, lambda: {"reads.csv": recording_text(recording)}, _address_of_caller(call)
    )


async def async_write_export(
    hass: HomeAssistant, render: Callable[[], dict[str, str]], address: str = ""
) -> ServiceResponse:
    """Write some files into a new folder, off the event loop, and return links to them.

    The links begin with the URL that is set in Home Assistant, or else with `address`.
    """
    folder = Path(hass.config.path(FOLDER, f"{dt_util.now():%Y-%m-%d-%H%M%S-%f}"))
    # Taken before the wait, so that a `forget` meanwhile ends these links too.
    links = hass.data[_LINKS]

    def write() -> list[str]:
        texts = render()
        write_files({folder / name: text for name, text in texts.items()})
        return list(texts)

    try:
        written = await hass.async_add_executor_job(write)
    except OSError as error:
        raise failure("cannot_export", error=str(error)) from error
    urls: JsonObjectType = {}
    for name in written:
        path, token = f"{URL}/{folder.name}/{name}", secrets.token_urlsafe()
        links[token] = path, time.time() + LINK_LIFETIME
        urls[name] = f"{_own_url(hass) or address}{path}?token={token}"
    return {"folder": str(folder), "links": urls}


def _address_of_caller(call: ServiceCall) -> str:
    """Return the address that the calling user is on. An automation is on none."""
    request = current_request.get()
    return str(request.url.origin()) if request is not None and call.context.user_id else ""


def _own_url(hass: HomeAssistant) -> str | None:
    # With no internal URL set, Home Assistant guesses one, which in a container nobody can reach.
    has_internal = bool(hass.config.internal_url)
    try:
        # A link that an automation sends to a phone should also open away from home.
        return get_url(hass, allow_internal=has_internal, prefer_external=True)
    except NoURLAvailableError:
        return None


def _told_apart(
    names: dict[str, str], activities: Collection[str], objects: Collection[str]
) -> dict[str, str]:
    """Add a number to objects that share a name with anything, or a file would mix them up."""
    seen = Counter(name.casefold() for key, name in names.items() if key in activities)
    for key in objects:
        name = names[key]
        seen[name.casefold()] += 1
        if (count := seen[name.casefold()]) > 1:
            names[key] = f"{name} ({count})"
    return names


def _home_files(
    snapshot: Snapshot, span: Span, names: dict[str, str], objects: Mapping[str, Described]
) -> dict[str, str]:
    history, zone = snapshot.history, snapshot.zone

    def named(track: Track) -> list[Interval]:
        return [
            row._replace(key=names[row.key]) for row in track.between(*span) if row.key in names
        ]

    episodes = history.log.between(*span, names.keys())
    activities = [
        activity.renamed(names.__getitem__, names.__getitem__) for activity in snapshot.activities
    ]
    return {
        "usage.csv": usage_text(named(history.uses), named(history.outages), zone, snapshot.now),
        "activities.csv": labels_text(
            [replace(e, activity=names[e.activity]) for e in episodes], zone
        ),
        "definitions.json": definitions_text(activities),
        "objects.json": objects_text(objects),
    }
