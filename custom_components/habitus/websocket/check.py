"""The guided check of a tagged object. It lasts, and its recording is kept, while subscribed to."""

import asyncio
from collections.abc import Callable
from functools import partial

import probatio
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import (
    async_response,
    require_admin,
    websocket_command,
)
from homeassistant.core import HomeAssistant

from ..actions.common import async_running_home
from ..actions.exports import async_write_export
from ..const import CONF_SENSITIVITY, DOMAIN
from ..core.formats.reads import labelled_files
from ..core.sources.rfid import ReaderLostError, TaggedObject
from ..core.sources.rfid.check import assess
from ..core.sources.rfid.guide import USES, Prompt, prompts
from ..runtime.home import Home
from ..runtime.queries import refusal
from .common import Json


class _Check:
    """Tells of each prompt, and then of the result or of why there is none."""

    def __init__(self, home: Home, item: TaggedObject, tell: Callable[[Json], None]) -> None:
        self._home, self._item, self._tell = home, item, tell
        # Renders the labelled recording, once there is one.
        self.files: Callable[[], dict[str, str]] | None = None
        self._task = home.entry.async_create_background_task(
            home.hass, self._async_run(), "habitus check", eager_start=False
        )
        self._task.add_done_callback(self._finished)

    def __call__(self) -> None:
        """Stop, which is what calling a subscription means."""
        self._task.remove_done_callback(self._finished)
        self._task.cancel()

    async def _async_run(self) -> Json:
        home, item, script = self._home, self._item, prompts(self._item.kind)

        def prompt(asked: Prompt, remaining: float) -> None:
            total = sum(each.seconds for each in script)
            shown = asked._asdict() | {"uses": USES, "remaining": remaining, "total": total}
            self._tell({"prompt": shown})

        try:
            recording, windows = await home.station.guide(item, script, prompt)
        except ReaderLostError:
            return {"failure": "reader_lost"}
        found = await home.hass.async_add_executor_job(assess, recording, item, windows)
        if home.definitions.tagged.get(item.id) != item:
            return {"failure": "edited"}
        self.files = partial(labelled_files, recording, item, windows)
        # Two minutes are too few to overrule a setting that did as well as any.
        chosen, outcomes = item.sensitivity, found.outcomes
        if outcomes[found.sensitivity].merit > outcomes[chosen].merit:
            chosen, subentry = found.sensitivity, home.entry.subentries[item.id]
            data = subentry.data | {CONF_SENSITIVITY: chosen.value}
            home.hass.config_entries.async_update_subentry(home.entry, subentry, data=data)
        result = {
            "score": found.score,
            "reason": found.reason,
            "weakest_tag": found.weakest_tag,
            "read_rate": found.read_rate,
            "rssi": found.rssi,
            "outcomes": [{"sensitivity": level, **o._asdict()} for level, o in outcomes.items()],
            "sensitivity": chosen,
            "changed": chosen is not item.sensitivity,
        }
        return {"result": result}

    def _finished(self, task: asyncio.Task[Json]) -> None:
        outcome: Json = {"failure": "stopped"}
        try:
            if not task.cancelled():
                outcome = task.result()
        finally:
            self._tell(outcome)


@require_admin
@websocket_command({"type": f"{DOMAIN}/check", probatio.Required("object"): str})
@async_response
async def start_check(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    """Begin the check of an object."""
    home = await async_running_home(hass)
    if (item := home.definitions.tagged.get(msg["object"])) is None:
        raise refusal("not_tagged")
    if not home.station.connected():
        raise refusal("no_reader")

    def tell(news: Json) -> None:
        # The frontend's library does not say which number it gave a subscription.
        connection.send_event(msg["id"], {"check": msg["id"], **news})

    connection.subscriptions[msg["id"]] = _Check(home, item, tell)
    connection.send_result(msg["id"])


@require_admin
@websocket_command({"type": f"{DOMAIN}/save_check", probatio.Required("check"): int})
@async_response
async def save_check(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    """Write the labelled recording of a finished check, and answer with links to it."""
    check = connection.subscriptions.get(msg["check"])
    if not isinstance(check, _Check) or check.files is None:
        raise refusal("no_check")
    connection.send_result(msg["id"], await async_write_export(hass, check.files))
