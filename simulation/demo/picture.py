"""Take the picture of the panel that the README shows: the family's home on a weekday evening."""

import asyncio
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from ..family.furnishing import add_family, script
from ..home_assistant.browser import chromium, tab
from ..home_assistant.instance import Instance
from .family import PAST_DAYS, define_activities

PICTURE = Path(__file__).parents[2] / "docs" / "images" / "panel.png"
ZONE = ZoneInfo("Europe/London")
EVENING = datetime(2026, 11, 17, 21, 10, tzinfo=ZONE)
# Long enough for an activity with an At least to begin.
LIVED = 600
SCREEN = {"viewport": {"width": 1280, "height": 1020}, "device_scale_factor": 1.5}


async def take(folder: Path) -> None:
    """Define the activities, wait until their past is learned, and open the panel."""
    instance, moment = Instance(folder), EVENING.timestamp()
    add_family(folder, script(moment, ZONE, "en", PAST_DAYS))
    await instance.start(moment)
    try:
        async with instance.client() as client:
            await define_activities(client, "en")
            await client.action("clock.leap", to=moment + LIVED)
        async with chromium() as browser, tab(browser, instance.url, [], **SCREEN) as page:
            await page.clock.set_system_time(moment + LIVED)
            await page.goto("/habitus")
            await page.locator("[aria-busy=false] habitus-lanes .lane").first.wait_for()
            await page.wait_for_load_state("networkidle")
            await page.screenshot(path=PICTURE)
    finally:
        await instance.stop()


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(take(Path(temporary)))
