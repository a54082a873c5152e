"""A home that has questions to ask."""

from tests.shell.house import HOUR, KETTLE, MINUTE, SHOWER, SLEEPING, activity

HOB = "binary_sensor.hob"
YESTERDAY = {"start": "2026-11-02 00:00", "end": "2026-11-03 00:00"}


async def live_a_day(house):
    """Use three activities' objects on Monday, and wait until 07:00 on Tuesday."""
    defined = activity("Tea", KETTLE), activity("Cooking", HOB), activity("Showering", SHOWER)
    await house.set_up(*defined, SLEEPING)
    for _ in range(2):
        for key in KETTLE, HOB, SHOWER:
            await house.use(key, 4 * MINUTE, then=HOUR - 4 * MINUTE)
    await house.wait(18 * HOUR)
