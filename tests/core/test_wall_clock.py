from datetime import date, datetime
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from custom_components.habitus.core.localtime import (
    after_hours,
    time_of_day,
    wall_times,
    within_hours,
)
from custom_components.habitus.core.model import DAY, HOUR

BERLIN = ZoneInfo("Europe/Berlin")


def test_wall_times_skip_the_hour_that_spring_does_and_give_the_weekday():
    sunday = datetime(2027, 3, 28, tzinfo=BERLIN).timestamp()
    walls = wall_times(sunday + HOUR * np.arange(4.0), BERLIN)
    assert (walls % DAY / HOUR).tolist() == [0, 1, 3, 4]
    assert set(walls // DAY % 7) == {6}


@pytest.mark.parametrize("hours", [(6 * HOUR, 10 * HOUR), (22 * HOUR, 4 * HOUR)])
@pytest.mark.parametrize("day", [date(2027, 3, 27), date(2027, 6, 1), date(2027, 10, 30)])
def test_the_time_after_hours_is_exactly_what_lies_outside_them(hours, day):
    start, end = after_hours(hours, day, BERLIN)
    clocks = [time_of_day(moment, BERLIN) for moment in (start - 1, start, end - 1, end)]
    assert [within_hours(hours, clock) for clock in clocks] == [True, False, False, True]


@pytest.mark.parametrize("hours", [None, (HOUR, HOUR)])
def test_no_hours_or_equal_ones_are_all_day(hours):
    assert within_hours(hours, np.arange(0.0, DAY, 600)).all()
