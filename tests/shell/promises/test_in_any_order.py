"""A home lives through everything in a random order, and keeps promises 1, 3 and 5 at each step.

For a long run: HABITUS_LIVES=200 scripts/test tests/shell/promises/test_in_any_order.py
"""

import json
import math
import os
import random
from contextlib import suppress
from datetime import datetime, timedelta
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from homeassistant.auth.permissions import OwnerPermissions
from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util

from custom_components.habitus.websocket.timeline import get_timeline
from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, activity

LIVES = int(os.environ.get("HABITUS_LIVES", "4"))
STEPS = 120
CUP, DOOR, MOTION, SPARE = (f"binary_sensor.{name}" for name in ("cup", "door", "motion", "spare"))
OBJECTS = BED, KETTLE, CUP, DOOR, MOTION, SPARE
HOME = (
    activity("Sleeping", BED, end_delay=60),
    activity("Tea", KETTLE, CUP, sustaining=[MOTION]),
    activity("Snack", CUP, end_delay=600, not_while=["SLEEPING"]),
    activity("Out", DOOR, until_next=True),
)
NAMES = "sleeping", "tea", "snack", "out"
# Hindsight goes over the last two days.
SETTLED_AFTER = 2 * DAY + HOUR


class Row(NamedTuple):
    activity: str
    start: float
    end: float


def local(moment):
    return dt_util.as_local(dt_util.utc_from_timestamp(moment))


def covers(log, row):
    return any(r.activity == row.activity and r.start <= row.start <= row.end <= r.end for r in log)


async def ask_for_timeline(house, start, end):
    """Ask as the panel does, but with no socket, which would time out as the days fly by."""
    sent, owner = [], SimpleNamespace(permissions=OwnerPermissions)
    connection = SimpleNamespace(user=owner, send_message=sent.append)
    get_timeline(house.hass, connection, {"id": 1, "start": start, "end": end, "objects": False})
    await house.settle()
    return json.loads(sent[0])["result"]


class Life:
    """Each step returns which of the episodes so far it may take or change."""

    def __init__(self, house, seed, told):
        self.house, self.dice, self.told = house, random.Random(seed), told
        self.log, self.settled, self.story = [], set(), []
        self.on = set()

    def recent(self, row):
        return row not in self.settled

    def nothing(self, row):
        return False

    async def use(self):
        object_id = self.dice.choice(OBJECTS)
        self.story.append(object_id)
        await self.house.use(
            object_id, self.dice.choice([0, 4, 200, 3000]), self.dice.choice([0, 30, 900])
        )
        return self.recent

    async def switch(self):
        change = (
            self.dice.choice(OBJECTS),
            self.dice.choice(["on", "on", "off", "off", "unavailable"]),
        )
        self.story.append(change)
        await self.house.set(*change)
        return self.nothing

    async def wait(self):
        midnight = (dt_util.start_of_local_day() + timedelta(days=1)).timestamp() - self.house.now
        seconds = self.dice.choice([20, 400, HOUR, 9 * HOUR, 30 * HOUR, midnight - 30, midnight])
        self.story.append(seconds)
        await self.house.wait(seconds)
        return self.recent

    async def edit(self):
        objects = self.dice.sample([KETTLE, CUP, SPARE], self.dice.randint(1, 2))
        more = self.dice.choice(
            [
                {},
                {"sustaining": [MOTION]},
                {"from": "06:00:00", "to": "14:00:00"},
                {"end_delay": {"minutes": 20}},
            ]
        )
        self.story.append((objects, more))
        await self.house.edit("TEA", name="Tea", objects=objects, more=more)
        return self.nothing

    async def correct(self):
        if not self.log:
            return self.nothing
        row, other = self.dice.choice(self.log), self.dice.choice(NAMES)
        which = {"activity": f"binary_sensor.{row.activity}", "at": local(row.start)}
        action, data = self.dice.choice(
            [
                ("delete_episode", which),
                ("confirm_episode", which),
                ("trim_episode", which | {"end": local(row.start + 90)}),
                ("relabel_episode", which | {"new_activity": f"binary_sensor.{other}"}),
                (
                    "add_episode",
                    {
                        "activity": f"binary_sensor.{other}",
                        "start": local(row.start - 600),
                        "end": local(row.start + 30),
                    },
                ),
                ("confirm_day", {"date": local(row.end).date()}),
            ]
        )
        self.story.append((action, data))
        with suppress(ServiceValidationError):
            await self.house.call(action, **data)
        takes = action in ("delete_episode", "trim_episode", "relabel_episode")
        return lambda r: (
            self.recent(r)
            or (takes and r.activity == row.activity and abs(r.start - row.start) <= 1)
        )

    async def undo(self):
        made = self.house.home.engine.corrections
        spans = [part.span for part in made if part.id == made[-1].id]
        with suppress(ServiceValidationError):
            await self.house.call("undo_correction")
        return lambda r: (
            self.recent(r) or any(r.start <= end and start <= r.end for start, end in spans)
        )

    async def by_hand(self):
        call = self.dice.choice(["start_activity", "end_activity"]), self.dice.choice(NAMES[1:])
        self.story.append(call)
        await self.house.call(call[0], activity=f"binary_sensor.{call[1]}")
        return self.nothing

    async def forget(self):
        start = self.house.now - self.dice.choice([20, HOUR, 3 * DAY])
        end = min(self.house.now, start + self.dice.choice([20, HOUR, DAY]))
        self.story.append((start, end))
        await self.house.call("forget", start=local(start), end=local(end))
        return lambda r: self.recent(r) or (r.start <= end and start <= r.end)

    async def restart(self):
        stop = self.dice.choice([self.house.kill, self.house.unload])
        self.story.append(stop.__name__)
        await stop()
        await self.house.boot()
        return self.nothing

    async def downtime(self):
        stop, seconds = (
            self.dice.choice([self.house.kill, self.house.unload]),
            self.dice.choice([90, 2000, 20 * HOUR]),
        )
        self.story.append((stop.__name__, seconds))
        await stop()
        await self.house.wait(seconds)
        await self.house.boot()
        return self.recent

    async def leap(self):
        seconds = self.dice.choice([5 * HOUR, 3 * DAY])
        self.story.append(seconds)
        await self.house.set_clock(self.house.now + seconds)
        return self.recent

    async def wrong_clock(self):
        real, wrong = self.house.now, self.dice.choice([-56 * 365 * DAY, -9 * DAY, 400 * DAY])
        self.story.append(wrong)
        await self.house.set_clock(real + wrong)
        await self.house.set_clock(real)
        return self.recent

    async def run(self):
        happenings = [self.use] * 6 + [self.switch] * 4 + [self.wait] * 5 + [self.by_hand]
        with_time = [self.downtime, self.leap, self.wrong_clock]
        to_habitus = [
            self.correct,
            self.correct,
            self.undo,
            self.forget,
            self.restart,
            self.restart,
        ]
        for _ in range(STEPS):
            step = self.dice.choice([*happenings, *with_time, *to_habitus, self.edit])
            self.story.append(step.__name__)
            in_bed = self.house.state(BED) == self.house.state("binary_sensor.sleeping") == "on"
            self.told.clear()
            may_go = await step()
            before, self.log = self.log, await self.read_log()
            self.check_the_past_is_kept(before, may_go)
            self.check_triggers(
                quiet=step in to_habitus,
                asleep=in_bed and step not in happenings,
                leapt=step in (self.leap, self.wrong_clock),
            )
            await self.check_views_agree()

    async def read_log(self):
        rows = []
        for back in range(3):
            end = self.house.now - back * 60 * DAY
            period = {"start": local(end - 60 * DAY), "end": local(end)}
            found = await self.house.call("get_log", response=True, **period)
            rows += (
                Row(
                    e["activity"].lower(),
                    *(datetime.fromisoformat(e[key]).timestamp() for key in ("start", "end")),
                )
                for e in found["episodes"]
            )
        return sorted(set(rows), key=lambda row: (row.start, row.activity, row.end))

    def check_the_past_is_kept(self, before, may_go):
        assert [row for row in before if not may_go(row) and not covers(self.log, row)] == []
        self.settled = {row for row in self.log if row.end < self.house.now - SETTLED_AFTER}

    def check_triggers(self, *, quiet, asleep, leapt):
        turns = [line.split()[:2] for line in self.told if line.split()[1] in ("started", "ended")]
        for name, what in turns:
            assert (name in self.on) == (what == "ended")
            self.on ^= {name}
        assert self.on == {
            name for name in NAMES if self.house.state(f"binary_sensor.{name}") == "on"
        }
        assert not (quiet and turns)
        assert not (asleep and any(name == "sleeping" for name, _ in turns))
        assert not (leapt and any("overdue" in line for line in self.told))

    async def check_views_agree(self):
        house, midnight = self.house, dt_util.start_of_local_day().timestamp()
        shown = house.attributes("sensor.habitus_current_activity")["in_progress"]
        assert {name.lower() for name in shown} == self.on
        for name in NAMES:
            own = [row for row in self.log if row.activity == name]
            today = [row for row in own if row.end >= midnight]
            count = int(house.state(f"sensor.{name}_count_today"))
            minutes = float(house.state(f"sensor.{name}_duration_today"))
            assert await house.passes("in_progress", name) == (name in self.on)
            assert await house.passes("done_today", name) == (count > 0)
            assert minutes <= (house.now - midnight) / MINUTE + 0.1
            # One that has ended, but will be told only tomorrow, is counted ahead of the log.
            if name in self.on and house.now > midnight + 22 * HOUR:
                assert count - len(today) in (0, 1)
                continue
            assert count == len(today)
            assert minutes == pytest.approx(
                sum(r.end - max(r.start, midnight) for r in today) / MINUTE, abs=0.06
            )
            last_done = house.state(f"sensor.{name}_last_done")
            expected = (
                dt_util.utc_from_timestamp(int(max(r.end for r in own))).isoformat()
                if own
                else "unknown"
            )
            assert last_done == expected
        await self.check_calendar_and_panel()

    async def check_calendar_and_panel(self):
        start, end = self.house.now - 9 * DAY, self.house.now + 1
        rows = [row for row in self.log if row.end > start]
        asked = {
            "entity_id": "calendar.habitus_log",
            "start_date_time": local(start),
            "end_date_time": local(end),
        }
        found = await self.house.hass.services.async_call(
            "calendar", "get_events", asked, True, return_response=True
        )
        events = [
            Row(
                e["summary"].lower(),
                *(datetime.fromisoformat(e[key]).timestamp() for key in ("start", "end")),
            )
            for e in found["calendar.habitus_log"]["events"]
        ]
        assert sorted((e.activity, e.start) for e in events if e.end > start + 1) == sorted(
            (row.activity, math.floor(row.start)) for row in rows if row.end > start + 1
        )
        drawn = (await ask_for_timeline(self.house, start, end))["episodes"]
        running = {e["activity"].lower(): e["start"] for e in drawn if e["in_progress"]}
        finished = [
            Row(e["activity"].lower(), e["start"], e["end"]) for e in drawn if not e["in_progress"]
        ]
        assert running.keys() == self.on
        assert sorted(row for row in finished if row.end > start) == sorted(rows)
        assert [row for row in finished if row.end > running.get(row.activity, math.inf)] == []


@pytest.fixture(params=range(LIVES))
def seed(request):
    return request.param


@pytest.fixture
def recorder_config(seed):
    """In every other life, the recorder has nothing to give back."""
    return {"exclude": {"domains": ["binary_sensor"]}} if seed % 2 else {}


async def test_the_promises_hold_in_any_order(recorder_mock, house, seed):
    await house.set(SPARE, "off")
    await house.set_up(*HOME)
    life = Life(house, seed, await house.listen(*NAMES))
    try:
        await life.run()
    except AssertionError as error:
        error.add_note(
            f"At {local(house.now)} ({house.now}), told {life.told}, after {life.story[-24:]}"
        )
        raise
