"""One day's account, and the answers to its notices."""

from collections.abc import Collection, Mapping

import probatio
from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import async_response, websocket_command
from homeassistant.const import CONF_NAME, Platform
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er

from ..actions.common import async_running_home, past_days
from ..button import ACKNOWLEDGE
from ..config.references import unique_id
from ..const import DOMAIN
from ..core.account import Account
from ..core.localtime import local_date
from ..core.model import Answer, NoticeKind
from ..runtime.access import hidden_from
from ..runtime.account import async_account
from ..runtime.day_response import day_response
from ..runtime.home import Home
from .common import Json, async_answer, async_readable_home

ANSWERS = {"seen": Answer.SEEN, "false_alarm": Answer.ALL_WELL}
_SHORT_TEXT = probatio.All(str, probatio.Length(1, 64))


@websocket_command(
    {
        "type": f"{DOMAIN}/day",
        probatio.Optional("date"): cv.date,
        probatio.Optional("language"): _SHORT_TEXT,
    }
)
@async_response
async def get_day(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    """Answer with what the action `get_day` gives this user, and what the view needs besides."""
    user, day = connection.user, msg.get("date")
    home = await async_readable_home(hass, user)
    if day:
        # This refuses a day that is still to come, or older than what is kept.
        past_days(home, day, day)
    hidden = hidden_from(hass, home.entry, home.engine, user)
    named = await async_account(home, hidden, day, msg.get("language"))
    account = named.account
    view = {
        "name": home.entry.options.get(CONF_NAME) or None,
        "now": account.now,
        "today": local_date(account.now, home.engine.zone).isoformat(),
        "has_notice": bool(_standing_notices(home)),
        "may_answer": _may_answer(home, user),
    }
    sensors = {a.id: a.objects + a.only_with for a in home.engine.activities}

    def build() -> Json:
        response = day_response(named)
        _mark_faults(response, account, sensors)
        return response | view

    await async_answer(hass, connection, msg, build)


@websocket_command(
    {
        "type": f"{DOMAIN}/answer",
        probatio.Required("notice_id"): _SHORT_TEXT,
        probatio.Required("answer"): probatio.In(list(ANSWERS)),
    }
)
@async_response
async def answer_notice(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    """Answer one notice as a phone's button does, and say whether it still stood."""
    home, user = await async_running_home(hass), connection.user
    if not _may_answer(home, user):
        raise Unauthorized
    stood = msg["notice_id"] in _standing_notices(home)
    home.teller.answers.async_take(ANSWERS[msg["answer"]], msg["notice_id"], user.id)
    connection.send_result(msg["id"], {"stood": stood})


def _may_answer(home: Home, user: User) -> bool:
    """Return whether the user may press the Acknowledge button."""
    wanted = unique_id(home.entry.entry_id, ACKNOWLEDGE.key)
    button = er.async_get(home.hass).async_get_entity_id(Platform.BUTTON, DOMAIN, wanted)
    if button is None:
        return user.permissions.access_all_entities(POLICY_CONTROL)
    return user.permissions.check_entity(button, POLICY_CONTROL)


def _standing_notices(home: Home) -> set[str]:
    """Return the ids of the notices. A check-in is for the resident alone."""
    return {notice.id for notice in home.engine.notices if notice.kind is not NoticeKind.CHECK_IN}


def _mark_faults(response: Json, account: Account, sensors: Mapping[str, Collection[str]]) -> None:
    """Give each row the faults of its own sensors, so that a dead one is not drawn as stillness."""
    faults = list(zip(account.blind_spots, response["unseen"], strict=True))
    behind = [sensors.get(one.activity, ()) for one in account.activities]
    behind += (room.sensors for room in account.rooms)
    for own, row in zip(behind, response["activities"] + response["rooms"], strict=True):
        row["faults"] = [told for spot, told in faults if spot.sensor in own]
