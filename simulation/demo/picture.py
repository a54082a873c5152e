"""Take the docs' pictures of the panel: the family's timeline, and Mum's Today on a phone."""

import argparse
import asyncio
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from ..family.furnishing import add_family, script
from ..home_assistant.browser import PHONE, chromium, log_in, tab
from ..home_assistant.instance import Instance
from . import care
from .family import PAST_DAYS, define_activities

IMAGES = Path(__file__).parents[2] / "docs" / "images"
ZONE = ZoneInfo("Europe/London")
EVENING = datetime(2026, 11, 17, 21, 10, tzinfo=ZONE)
# Long enough for an activity with an At least to begin.
LIVED = 600
SCREEN = {"viewport": {"width": 1280, "height": 1020}, "device_scale_factor": 1.5}
AFTERNOON = datetime(2026, 11, 17, 14, 0, tzinfo=ZONE)
TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2}


async def take_timeline(folder: Path) -> None:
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
            await page.goto("/habitus/timeline")
            await page.locator("[aria-busy=false] habitus-lanes .lane").first.wait_for()
            await page.wait_for_load_state("networkidle")
            await page.screenshot(path=IMAGES / "panel.png")
    finally:
        await instance.stop()


async def take_today(folder: Path) -> None:
    """Set Mum's home up on an ordinary afternoon, and open the panel as a relative."""
    moment, played = AFTERNOON.timestamp(), care.script(care.life_around(AFTERNOON.date(), ZONE))
    async with (
        care.care_home(folder, played, ZONE, at=moment) as instance,
        chromium() as browser,
        tab(browser, instance.url, [], **TALL_PHONE) as page,
    ):
        await care.add_relative(instance)
        await page.clock.set_system_time(moment)
        await log_in(page, "/habitus", care.RELATIVE)
        await page.locator('habitus-today [data-part="day"]').wait_for()
        await page.wait_for_load_state("networkidle")
        await page.screenshot(path=IMAGES / "today.png")


if __name__ == "__main__":
    pictures = {"timeline": take_timeline, "today": take_today}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", choices=pictures, nargs="?", default="timeline")
    take = pictures[parser.parse_args().picture]
    with TemporaryDirectory() as temporary:
        asyncio.run(take(Path(temporary)))
