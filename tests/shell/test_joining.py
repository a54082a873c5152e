"""An action says which times it saved."""

import pytest

from tests.shell.house import HOUR, KETTLE, TEA


def clock(times):
    return times["start"][11:16], times["end"][11:16]


@pytest.mark.parametrize(
    ("typed", "saved", "joined"),
    [
        ("08:30", "08:30", []),
        ("09:30", "10:00", [("09:00", "10:00")]),
        ("10:30", "10:30", [("09:00", "10:00")]),
    ],
)
async def test_an_extended_episode_names_the_neighbour_that_it_joined(house, typed, saved, joined):
    await house.set_up(TEA)
    for _ in range(2):
        await house.use(KETTLE, HOUR, then=HOUR)
    data = {"activity": "binary_sensor.tea", "at": "2026-11-02 07:30", "end": f"2026-11-02 {typed}"}
    result = await house.hass.services.async_call(
        "habitus", "trim_episode", data, blocking=True, return_response=True
    )
    assert clock(result) == ("07:00", saved) == (await house.log())[0][1:3]
    assert [clock(neighbour) for neighbour in result["joined"]] == joined
