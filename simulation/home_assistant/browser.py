"""Open a Home Assistant in the Chromium that is on PATH, with nothing reaching outside."""

import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from playwright.async_api import Browser, Page, async_playwright

from .client import PATIENCE
from .configuration import HOST

PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}",
)
DESKTOP = {"viewport": {"width": 1360, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}


def find_chromium() -> str | None:
    """Return the path of a Chromium, if there is one."""
    return next(filter(None, map(shutil.which, PROGRAMS)), None)


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    """Run the browser. Playwright itself turns off its background networking."""
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS) as browser,
    ):
        yield browser


@asynccontextmanager
async def tab(browser: Browser, url: str, errors: list[str], **options: Any) -> AsyncIterator[Page]:
    """Open a new profile's tab, which adds its console's errors to `errors`."""
    settings: dict[str, Any] = {**DESKTOP, "locale": "en-GB", "reduced_motion": "reduce", **options}
    async with await browser.new_context(
        base_url=url, service_workers="block", **settings
    ) as profile:
        profile.set_default_timeout(PATIENCE * 1000)
        page = await profile.new_page()
        page.on("pageerror", lambda error: errors.append(f"{error} {error.stack}"))
        page.on(
            "console",
            lambda m: errors.append(f"{m.text} {m.location}") if m.type == "error" else None,
        )
        yield page


async def log_in(page: Page, path: str, name: str) -> None:
    """Open a page as one of several users. The profile stays signed in."""
    await page.goto(path)
    await page.get_by_role("radio", name=name).click()
    await page.get_by_role("button", name="Log in", exact=True).click()
    await page.locator("home-assistant-main").wait_for()
