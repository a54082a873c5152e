"""Who, why and why not, readings and questions, in a home of two with ordinary sensors."""

import re

import pytest_asyncio
from playwright.async_api import expect

from simulation.home_assistant.browser import DESKTOP
from simulation.home_assistant.client import eventually
from simulation.home_assistant.configuration import write_store
from simulation.home_assistant.instance import Instance
from tests.browser.household import YESTERDAY, define, furnish
from tests.browser.pages import (
    MARKS,
    button,
    clean_tab,
    complaints,
    episodes,
    logged,
    overflowing,
    show_day,
    speak,
    toast,
)

pytestmark = MARKS
shared = pytest_asyncio.fixture(scope="module", loop_scope="module")


@shared
async def instance(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    home = Instance(folder, copy=True)
    furnish(folder)
    card = {"type": "custom:habitus-card", "hours_to_show": 48}
    write_store(folder, "lovelace", {"config": {"views": [{"cards": [card]}]}})
    async with home:
        async with home.client() as client:
            await define(client)
            await eventually(lambda: logged(client, "showering", YESTERDAY))
            await eventually(lambda: question(client))
        yield home
    assert complaints(home) == []


@shared
async def only_tab(browser, instance):
    async with clean_tab(browser, instance) as opened:
        await opened.goto("/habitus/timeline")
        yield opened


@pytest_asyncio.fixture(loop_scope="module")
async def page(only_tab, client):
    """Yesterday's timeline, in English on a desktop."""
    await only_tab.keyboard.press("Escape")
    await only_tab.set_viewport_size(DESKTOP["viewport"])
    await speak(only_tab, "en-GB")
    await only_tab.get_by_role("link", name="Timeline").click()
    await show_day(only_tab, YESTERDAY)
    return only_tab


async def question(client):
    return (await client.action("habitus.get_question", response=True))["question"]


async def test_an_episode_says_who_and_why(page):
    television = episodes(page, "Watching TV")
    await expect(television).to_have_text("Ben")
    # Both were at home for the second cup.
    names = [re.compile("Making tea, Ada, 10:00"), re.compile("Making tea, 18:00")]
    for index, name in enumerate(names):
        await expect(episodes(page, "Making tea").nth(index)).to_have_accessible_name(name)
    await expect(page.get_by_role("heading", name="Conditions")).to_be_visible()
    await expect(page.get_by_role("img", name="Times of: Ben at home")).to_be_visible()
    await expect(page.get_by_role("img", name=re.compile("Use of (Ada|Ben)"))).to_have_count(0)
    await television.click()
    await expect(page.locator("habitus-episode-dialog")).to_contain_text("Who: Ben")
    await expect(
        page.get_by_role("region", name="Why").get_by_role("listitem").first
    ).to_be_visible()


async def test_an_object_that_is_only_a_condition_is_said_to_be_one(page):
    await page.get_by_role("img", name="Use of Sofa").click()
    dialog = page.locator("habitus-object-dialog")
    await expect(dialog).to_contain_text("It is a condition of Watching TV, and never starts it.")


async def test_a_use_shows_its_reading_and_what_held_it_back_and_can_be_added(page):
    track = page.get_by_role("img", name="Use of TV")
    box = await track.bounding_box()
    await track.click(position={"x": box["width"] * 15.2 / 24, "y": 4})
    dialog = page.locator("habitus-object-dialog")
    await expect(dialog).to_contain_text(
        re.compile(r"Found: standby 13\sW, in use above \d\d\sW, 14 uses in \d days")
    )
    await expect(
        dialog.get_by_role("img", name=re.compile(r"from 13\sW to 120\sW"))
    ).to_be_visible()
    await expect(dialog.locator(".limit")).to_have_text(re.compile(r"\d\d\sW"))
    await expect(dialog).to_contain_text(re.compile(r"Why not Watching TV\?\s+Ben was not at home"))
    await button(page, "Add as Watching TV").click()
    await button(page, "Add").click()
    await expect(episodes(page, "Watching TV").first).to_have_accessible_name(
        re.compile("15:00 \N{EN DASH} 15:30, confirmed")
    )


async def test_the_keyboard_steps_through_an_objects_uses_to_an_episode(page):
    await episodes(page, "Showering").first.focus()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        await page.keyboard.press(key)
    dialog = page.get_by_role("dialog", name="Kettle")
    await expect(dialog).to_contain_text("Part of Making tea 18:00")
    await button(page, "Previous use").press("Enter")
    await page.get_by_role("button", name="Part of Making tea 10:00").press("Enter")
    await expect(page.get_by_role("dialog", name="Making tea")).to_be_visible()
    await page.keyboard.press("Escape")
    await expect(button(page, "Kettle")).to_be_focused()


async def test_the_dialogs_and_the_questions_fit_a_small_phone_in_german(page):
    await page.set_viewport_size({"width": 360, "height": 740})
    await speak(page, "de")
    for opener, text in (
        (episodes(page, "Watching TV").last, "Wer: Ben"),
        (button(page, "TV"), "Ermittelt: Standby 13"),
        (page.get_by_role("link", name="Fragen"), "Überspringen"),
    ):
        await page.keyboard.press("Escape")
        await opener.click()
        await expect(page.get_by_text(text).first).to_be_visible()
        assert await overflowing(page) == []


async def test_a_question_takes_one_tap_and_can_be_undone_adjusted_and_skipped(page, client):
    asked = await question(client)
    key, start = asked["entity_id"].partition(".")[2], asked["start"][11:16]

    async def confirmed(activity):
        return [
            e["start"][11:16] for e in await logged(client, activity, YESTERDAY) if e["confirmed"]
        ]

    # The best question may be about an episode, or about a use that the log left out.
    in_log = start in [e["start"][11:16] for e in await logged(client, key, YESTERDAY)]

    await page.get_by_role("link", name="Review").click()
    cards = page.get_by_role("region", name="Was this")
    await expect(cards.first.get_by_role("img", name="Use of")).to_be_visible()
    count = await cards.count()
    assert 2 <= count <= 3
    await expect(page.get_by_role("link", name=f"Review {count} questions")).to_be_visible()
    # The second click falls on the next question's button.
    await button(cards.first, "Yes").dblclick()
    await expect(toast(page)).to_contain_text("Episode confirmed" if in_log else "Episode added")
    await expect(cards).to_have_count(count - 1)
    assert await confirmed(key) == [start]
    await button(toast(page), "Undo").click()
    await expect(cards).to_have_count(count)

    await button(cards.first, "Adjust").click()
    await page.get_by_label("Activity", exact=True).select_option(label="Watching TV")
    await button(page, "Save").click()
    await expect(toast(page)).to_contain_text("Episode changed")
    assert (await confirmed(key), await confirmed("watching_tv")) == ([], [start])

    for left in reversed(range(count - 1)):
        await expect(button(cards.first, "Skip")).to_be_enabled()
        await button(cards.first, "Skip").press("Enter")
        await expect(cards).to_have_count(left)
    await expect(page.get_by_role("heading", name="No questions")).to_be_visible()
    await expect(page.locator("habitus-review-view .page")).to_be_focused()


async def test_the_card_says_who(page, client):
    await page.goto("/lovelace/0")
    await expect(episodes(page, "Watching TV").last).to_have_accessible_name(re.compile(", Ben, "))
    await client.action("habitus.start_activity", activity="binary_sensor.watching_tv")
    await expect(page.get_by_role("region", name="Now", exact=True)).to_contain_text(
        re.compile(r"Watching TV\s+Ben\s+Since")
    )
