from datetime import UTC, datetime, timedelta

import pytest

from tests.shell.house import KETTLE, TEA

CALENDAR = "calendar.habitus_log"
# The real clock is used, as a frozen one drops the fold that tells the two 02:05 apart.
HALLOWEEN = datetime(datetime.now(UTC).year - 1, 10, 31)
CLOCKS_GO_BACK = (HALLOWEEN - timedelta(days=HALLOWEEN.isoweekday() % 7)).date()
START, END = f"{HALLOWEEN.year}-10-01T00:00:00Z", f"{HALLOWEEN.year}-11-10T00:00:00Z"


@pytest.fixture(params=["action", "http", "websocket"])
def read_calendar(request, hass, hass_client, hass_ws_client):
    """Return a function that gives the events, by each of the ways to ask for them."""

    async def by_action():
        data = {"entity_id": CALENDAR, "start_date_time": START, "end_date_time": END}
        found = await hass.services.async_call(
            "calendar", "get_events", data, True, return_response=True
        )
        return found[CALENDAR]["events"]

    async def by_http():
        answer = await (await hass_client()).get(
            f"/api/calendars/{CALENDAR}?start={START}&end={END}"
        )
        events = await answer.json()
        return [e | {key: e[key]["dateTime"] for key in ("start", "end")} for e in events]

    async def by_websocket():
        socket = await hass_ws_client()
        await socket.send_json_auto_id(
            {"type": "calendar/event/subscribe", "entity_id": CALENDAR, "start": START, "end": END}
        )
        assert (await socket.receive_json())["success"]
        return (await socket.receive_json())["event"]["events"]

    return {"action": by_action, "http": by_http, "websocket": by_websocket}[request.param]


@pytest.mark.parametrize(
    ("times", "shown"),
    [
        (("00:55:00", "01:05:00"), ("02:55:00+02:00", "02:05:00+01:00")),
        (("08:00:00.1", "08:00:00.4"), ("09:00:00+01:00", "09:00:00+01:00")),
        (("08:00:59.7", "08:01:59.7"), ("09:00:59+01:00", "09:01:59+01:00")),
    ],
    ids=["the clocks go back", "an instant", "not rounded up"],
)
async def test_the_times_of_an_episode(live_house, read_calendar, times, shown):
    await live_house.hass.config.async_set_time_zone("Europe/Amsterdam")
    await live_house.set_up(TEA, options={"keep_days": 730})
    start, end = (f"{CLOCKS_GO_BACK}T{time}Z" for time in times)
    await live_house.call("add_episode", activity="binary_sensor.tea", start=start, end=end)
    (event,) = await read_calendar()
    assert (event["summary"], event["start"][11:], event["end"][11:]) == ("Tea", *shown)


async def test_the_calendar_names_no_object(house):
    await house.set_up(TEA)
    await house.use(KETTLE, 300, then=300)
    data = {"entity_id": CALENDAR, "start_date_time": "2026-11-02 00:00", "duration": {"days": 1}}
    found = await house.hass.services.async_call(
        "calendar", "get_events", data, True, return_response=True
    )
    (event,) = found[CALENDAR]["events"]
    assert event.keys() == {"summary", "start", "end"}
