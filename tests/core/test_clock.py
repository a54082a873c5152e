import pytest

from custom_components.habitus.core.clock import Clock
from custom_components.habitus.core.model import DAY, HOUR, MINUTE, NEVER, Span

NOW = 1_800_000_000


def readings(*walls, gap=None):
    """Read the clock once a minute, and return how far the time is from the true one each time."""
    clock, found = Clock(NOW), []
    for minute, error in enumerate(walls):
        true = NOW + minute * MINUTE
        time, leapt = clock.read(true + error, minute * MINUTE, NEVER, gap)
        found.append((round((time - true) / MINUTE), leapt))
    return found


def test_a_step_ahead_is_a_leap_and_a_slight_one_is_not():
    assert readings(0, 5 * MINUTE, 2 * HOUR, 2 * HOUR) == [
        (0, False),
        (5, False),
        (120, True),
        (120, False),
    ]


@pytest.mark.parametrize("error", [-HOUR, -9 * DAY, -NOW + 40])
def test_a_clock_that_falls_behind_for_a_while_is_ridden_out(error):
    found = readings(0, *[error] * 30, 0)
    assert (set(found[1:-1]), found[-1]) == ({(-1, False)}, (0, False))


def test_one_that_stays_behind_is_believed_after_an_hour_unless_it_cannot_be_right():
    assert readings(0, *[-5 * HOUR] * 62)[-1] == (-300, False)
    assert readings(0, *[-NOW + 40] * 200)[-1] == (-1, False)


@pytest.mark.parametrize(("leap_ended", "believed"), [(NOW - HOUR, True), (NOW - 8 * DAY, False)])
def test_only_a_fall_by_as_much_as_the_last_leap_undoes_it(leap_ended, believed):
    gap = Span(leap_ended - 3 * DAY, leap_ended)
    error = gap.start + HOUR - NOW
    assert readings(error, gap=gap) == [(error // MINUTE if believed else 0, False)]
