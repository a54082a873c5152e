"""What a strip says is true of the episodes that it shows."""

from random import Random

import pytest

from tests.shell.house import (
    BED,
    DAY,
    HOUR,
    KETTLE,
    MINUTE,
    SLEEPING,
    START,
    TEA,
    write_uses,
)

# Midnight in UTC, three weeks before the Monday on which a test starts.
MONDAY = START.timestamp() - 6 * HOUR - 21 * DAY
DAYS = range(21)
WORKING_DAYS = [day for day in DAYS if day % 7 < 5]


@pytest.fixture
def routine(house, connect):
    """Return the routine of an activity whose object was used at (day, hour, minutes long)."""

    async def of(activity, uses):
        await house.hass.config.async_set_time_zone("UTC")
        (key,) = activity["data"]["objects"]
        starts = ((MONDAY + day * DAY + hour * HOUR, minutes) for day, hour, minutes in uses)
        await write_uses(
            house.hass, [(key, start, start + minutes * MINUTE) for start, minutes in starts]
        )
        await house.set_up(activity)
        (found,) = await (await connect()).result("routines")
        return found

    return of


def said(strip):
    return [
        (time["usual"] / HOUR, time["duration"] / MINUTE, time["kept"], time["days"])
        for time in strip["usual_times"]
    ]


async def test_a_night_lasts_as_long_as_those_that_start_on_the_same_strip(routine):
    # Friday's and Saturday's nights end on the weekend, but Saturday's and Sunday's start on it.
    minutes = {4: 600, 5: 500, 6: 400}
    sleep = await routine(SLEEPING, [(day, 23, minutes.get(day % 7, 450)) for day in DAYS])
    assert said(sleep["weekdays"]) == [(23, 450, 15, 15)]
    assert said(sleep["weekend"]) == [(23, 400, 6, 6)]


async def test_the_weekend_has_its_own_time_even_if_it_is_close(routine):
    tea = await routine(TEA, [(day, 7 if day in WORKING_DAYS else 7.25, 4) for day in DAYS])
    assert said(tea["weekdays"]) == [(7, 4, 15, 15)]
    assert said(tea["weekend"]) == [(7.25, 4, 6, 6)]


async def test_a_time_that_is_often_skipped_is_shown_with_its_days_and_its_own_length(routine):
    lunches = [(day, 12 + day % 3 / 2, 30) for day in WORKING_DAYS if day % 7 not in (1, 3)]
    others = [(day, hour, 4) for day in WORKING_DAYS for hour in (7, 19)]
    tea = await routine(TEA, sorted([*lunches, (1, 12.5, 30), *others]))
    assert said(tea["weekdays"]) == [(7, 4, 15, 15), (12.5, 30, 10, 15), (19, 4, 15, 15)]
    assert tea["weekend"] == {"starts": [], "duration": None, "usual_times": []}


async def test_a_loose_lunch_shows_between_a_sharp_breakfast_and_dinner(routine):
    lunches = [(day, 11.5 + n / 3, 30) for n, day in enumerate(WORKING_DAYS[3:13])]
    others = [(day, hour, 4) for day in WORKING_DAYS for hour in (7, 19)]
    tea = await routine(TEA, sorted([*lunches, *others]))
    assert [kept for _, _, kept, _ in said(tea["weekdays"])] == [15, 10, 15]


async def test_a_bedtime_on_both_sides_of_midnight_is_one_time(routine):
    sleep = await routine(SLEEPING, [(day, 24.25 if day % 7 == 1 else 23.75, 300) for day in DAYS])
    assert said(sleep["weekdays"]) == [(23.75, 300, 15, 15)]
    assert sleep["weekdays"]["usual_times"][0]["latest"] == 24.25 * HOUR


async def test_what_happens_at_all_hours_has_no_usual_time(routine):
    random = Random(0)
    uses = [(day, hour + random.uniform(0, 1.8), 4) for day in DAYS for hour in range(7, 23, 2)]
    tea = await routine(TEA, uses)
    assert (said(tea["weekdays"]), tea["weekdays"]["duration"]) == ([], 4 * MINUTE)
    assert said(tea["weekend"]) == []


async def test_the_morning_before_the_first_episode_is_not_missed(routine):
    tea = await routine(TEA, [(day, hour, 4) for day in DAYS for hour in (7, 19)][1:])
    assert said(tea["weekdays"]) == [(7, 4, 14, 14), (19, 4, 15, 15)]


async def test_days_that_could_not_be_seen_are_not_missed(habit, connect):
    await habit.set(KETTLE, "unavailable")
    await habit.wait(7 * DAY)
    (tea,) = await (await connect()).result("routines")
    assert said(tea["weekdays"]) == [(7, 4, 10, 10)]


async def test_a_night_in_progress_is_not_missed(routine, house, connect):
    await routine(SLEEPING, [(day, 23, 400) for day in DAYS])
    await house.wait(17 * HOUR)
    await house.set(BED, "on")
    await house.wait(6 * HOUR)
    (sleep,) = await (await connect()).result("routines")
    assert said(sleep["weekdays"]) == [(23, 400, 15, 15)]


@pytest.mark.parametrize("mark", ["unusual", "away"])
async def test_marked_days_make_no_usual_time(routine, house, connect, mark):
    ill = [(day, 3, 4) for day in range(7, 21)]
    tea = await routine(TEA, sorted([*ill, *((day, 7, 4) for day in DAYS)]))
    assert [usual for usual, *_ in said(tea["weekdays"])] == [3, 7]
    days = {"start_date": "2026-10-19", "end_date": "2026-11-01"}
    await house.call("mark_days", **days, **{"as": mark})
    (tea,) = await (await connect()).result("routines")
    assert said(tea["weekdays"]) == [(7, 4, 5, 5)]
    assert tea["weekdays"]["starts"] == [7 * HOUR] * 5
