"""Correcting the past in the panel."""

import re
import time
from datetime import datetime, timedelta

import pytest
import pytest_asyncio
from playwright.async_api import expect

from simulation.home_assistant.client import eventually
from tests.browser.pages import (
    DAY,
    MARKS,
    WEDNESDAY,
    ZONE,
    button,
    clean_tab,
    corrections,
    episodes,
    logged,
    moment,
    show_day,
    speak,
    toast,
)

pytestmark = MARKS
TUESDAY = WEDNESDAY - timedelta(days=1)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def only_tab(browser, instance):
    """One tab for all these tests, since loading Home Assistant takes longer than most of them."""
    async with clean_tab(browser, instance, timezone_id="Asia/Tokyo") as opened:
        await opened.goto("/habitus/timeline")
        yield opened


@pytest_asyncio.fixture(loop_scope="module")
async def page(only_tab, client):
    """The timeline of a past day, freshly drawn."""
    await only_tab.keyboard.press("Escape")
    for name in ("Routines", "Timeline"):
        await only_tab.get_by_role("link", name=name).click()
        await expect(only_tab.locator("habitus-panel [aria-current]")).to_have_text(name)
    await show_day(only_tab, WEDNESDAY)
    return only_tab


async def click_twice(page, control):
    """Click one spot twice, slowly enough for the first click's answer to come between."""
    await control.click()
    await page.wait_for_timeout(150)
    await page.mouse.down()
    await page.mouse.up()


async def enter_twice(page, control):
    await expect(control).to_be_enabled()
    await control.press("Enter")
    await page.wait_for_timeout(150)
    await page.keyboard.press("Enter")


async def kinds(client):
    return [made["kind"] for made in await corrections(client)]


async def test_an_episode_says_why_and_can_be_confirmed_deleted_and_brought_back(page, client):
    shower = episodes(page, "Showering")
    await shower.click()
    dialog = page.locator("habitus-episode-dialog")
    await expect(dialog.get_by_role("img", name="Use of Shower")).to_be_visible()
    await expect(dialog.get_by_role("region", name="Why")).to_contain_text(
        re.compile(r"\d\d% sure")
    )
    await button(page, "Confirm").click()
    await expect(shower).to_have_accessible_name(re.compile("confirmed"))

    await shower.click()
    await button(page, "Delete").click()
    await expect(shower).to_have_count(0)
    assert await logged(client, "showering", WEDNESDAY) == []
    await expect(page.get_by_text("Episode deleted").first).to_be_visible()
    await button(toast(page), "Undo").last.click()
    await expect(shower).to_have_accessible_name(re.compile("confirmed"))

    await button(page.locator("habitus-timeline-view"), "Undo").click()
    await expect(shower).not_to_have_accessible_name(re.compile("confirmed"))


async def test_the_keyboard_alone_reaches_and_trims_an_episode(page, client):
    before = (await logged(client, "brushing_teeth", WEDNESDAY))[1]
    evening = episodes(page, "Brushing teeth").nth(1)
    await expect(evening).to_be_visible()
    await button(page, "Zoom in").focus()
    for key in ("Tab", *["ArrowDown"] * 4, "Home", "ArrowRight"):
        await page.keyboard.press(key)
    await expect(evening).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(button(page, "Close")).to_be_focused()
    # The number of stops within a date field depends on the browser.
    for _ in range(30):
        if not await page.locator("[type=range][aria-label=End]:focus").count():
            await page.keyboard.press("Tab")
    for key in ("ArrowRight", "ArrowRight", "Tab", "Tab", "Enter"):
        await page.keyboard.press(key)
    await expect(evening).to_have_accessible_name(re.compile("confirmed"))
    await expect(evening).to_be_focused()
    after = (await logged(client, "brushing_teeth", WEDNESDAY))[1]
    assert after["start"] == before["start"]
    assert 60 <= (moment(after, "end") - moment(before, "end")).total_seconds() <= 120


async def test_extending_into_a_neighbour_says_what_will_be_saved(page, client):
    first, second = await logged(client, "brushing_teeth", WEDNESDAY)
    await episodes(page, "Brushing teeth").first.click()
    dialog = page.locator("habitus-episode-dialog")
    await expect(dialog.get_by_role("status")).to_have_count(0)
    typed = moment(second, "start") + timedelta(minutes=1)
    await dialog.get_by_label("End time").fill(f"{typed:%Y-%m-%dT%H:%M}")
    whole = rf"{moment(first, 'start'):%-I:%M}.*{moment(second, 'end'):%M}"
    await expect(dialog.get_by_role("status")).to_contain_text(re.compile(f"saved as.*{whole}"))
    await page.mouse.click(5, 5)
    await button(dialog, "Save").click()
    await expect(toast(page)).to_contain_text(re.compile(f"Joined into one episode.*{whole}"))
    (joined,) = await logged(client, "brushing_teeth", WEDNESDAY)
    assert (joined["start"], joined["end"]) == (first["start"], second["end"])


async def test_dragging_adds_an_episode_at_the_homes_time_and_the_day_is_confirmed(page, client):
    box = await page.get_by_role("group", name="Showering").locator(".track").bounding_box()
    middle = box["y"] + box["height"] / 2
    await page.mouse.move(box["x"] + box["width"] * 15 / 24, middle)
    await page.mouse.down()
    await page.mouse.move(box["x"] + box["width"] * 14 / 24, middle, steps=3)
    await page.mouse.up()
    await button(page, "Add").click()
    await expect(episodes(page, "Showering")).to_have_count(2)
    added = (await logged(client, "showering", WEDNESDAY))[1]
    hours = [moment(added, e).hour + moment(added, e).minute / 60 for e in ("start", "end")]
    assert hours == pytest.approx([14, 15], abs=0.05)

    await button(page, "Confirm day").click()
    await expect(button(page, "Day confirmed")).to_be_disabled()
    assert {e["confirmed"] for e in await logged(client, "making_tea", WEDNESDAY)} == {True}


async def test_a_save_of_activity_and_times_is_one_correction_with_one_undo(page, client):
    before = await logged(client, "showering", WEDNESDAY)
    await episodes(page, "Showering").dblclick()
    await page.get_by_label("Activity", exact=True).select_option(label="Laundry")
    await page.get_by_label("Start time").fill(f"{WEDNESDAY}T06:00")
    await click_twice(page, button(page, "Save"))
    await expect(toast(page)).to_contain_text("Episode changed")
    assert await kinds(client) == ["relabel"]
    laundry = (await logged(client, "laundry", WEDNESDAY))[0]
    assert (laundry["start"][11:19], laundry["end"]) == ("06:00:00", before[0]["end"])

    await button(toast(page), "Undo").dblclick()
    await expect(toast(page)).to_contain_text("Undone")
    assert await kinds(client) == []
    await expect(episodes(page, "Showering")).to_have_count(1)


async def test_an_undo_that_fails_says_why_in_the_users_language(page, client, provoked):
    provoked.append("There is no such correction to undo")
    await episodes(page, "Showering").click()
    await enter_twice(page, button(page, "Delete"))
    await expect(toast(page)).to_contain_text("Episode deleted")
    assert await kinds(client) == ["delete"]
    await client.action("habitus.undo_correction")
    await speak(page, "de")
    try:
        await button(toast(page), "Undo").click()
        await expect(toast(page)).to_contain_text("Korrektur")
        await expect(toast(page)).not_to_contain_text("Rückgängig gemacht")
    finally:
        await speak(page, "en-GB")


async def test_a_second_press_neither_stores_nor_undoes_again(page, client):
    undo = button(page.locator("habitus-timeline-view"), "Undo")
    await episodes(page, "Showering").click()
    await click_twice(page, button(page, "Confirm"))
    for press_twice in (click_twice, enter_twice):
        await press_twice(page, button(page, "Confirm day"))
        await expect(undo).to_be_enabled()
        assert await kinds(client) == ["confirm", "review"]
        await press_twice(page, undo)
        await expect(undo).to_be_enabled()
        assert await kinds(client) == ["confirm"]


async def test_today_is_confirmed_so_far_and_again_later(page, client):
    await button(page, "Today").click()
    confirm = button(page, "Confirm day")
    await click_twice(page, confirm)
    await expect(toast(page)).to_contain_text("Day confirmed so far")
    (made,) = await corrections(client)
    until = datetime.fromtimestamp(made["end"], ZONE)
    await expect(
        page.get_by_text(re.compile(f"Confirmed until 0?{until.hour}:{until:%M}"))
    ).to_be_visible()

    async def offered_again():
        await button(page, "Previous day").click()
        await button(page, "Today").click()
        await expect(page.locator("habitus-timeline-view [aria-busy=false]")).to_be_visible()
        return await confirm.is_enabled()

    await eventually(offered_again)
    await confirm.click()
    await expect(button(page.locator("habitus-timeline-view"), "Undo")).to_be_enabled()
    assert await kinds(client) == ["review", "review"]


async def test_a_missed_night_is_typed_in_the_homes_time(page, client):
    dialog, add = page.locator("habitus-episode-dialog"), button(page, "Add")
    start, end = page.get_by_label("Start time"), page.get_by_label("End time")
    await button(page, "Add episode").click()
    await page.get_by_label("Activity", exact=True).select_option(label="Showering")
    for first, last, mistake in (
        (f"{WEDNESDAY}T23:00", f"{WEDNESDAY}T05:00", "The end must be after the start"),
        ("0002-01-01T23:00", f"{WEDNESDAY}T05:00", "Give a whole date and time"),
        ("", f"{WEDNESDAY}T05:00", "Give a whole date and time"),
        ("2020-01-01T23:00", f"{WEDNESDAY}T05:00", "at most 62 days"),
        (f"{WEDNESDAY}T23:00", "9999-01-01T05:00", "has not come yet"),
        ("2025-03-30T01:30", "2025-03-30T05:00", "The clocks went forward"),
    ):
        await start.fill(first)
        await end.fill(last)
        await expect(dialog.get_by_role("alert")).to_contain_text(mistake)
        await expect(add).to_be_disabled()
    await start.fill("2025-10-25T23:00")
    await end.fill("2025-10-26T07:00")
    await expect(dialog.locator("header")).to_contain_text("9 h")

    await start.fill(f"{TUESDAY}T23:00")
    await end.fill(f"{WEDNESDAY}T05:00")
    await add.click()
    await expect(episodes(page, "Showering")).to_have_count(2)
    night = (await logged(client, "showering", WEDNESDAY))[0]
    assert (night["start"][:19], night["end"][:19]) == (
        f"{TUESDAY}T23:00:00",
        f"{WEDNESDAY}T05:00:00",
    )


async def test_times_are_cut_to_the_minute_and_the_length_agrees_with_them(page, client):
    times = {"start": f"{WEDNESDAY} 03:00:59.7", "end": f"{WEDNESDAY} 03:10:01"}
    await client.action("habitus.add_episode", activity="binary_sensor.showering", **times)
    await page.get_by_role(
        "button", name=re.compile("Showering, 0?3:00 \N{EN DASH} 0?3:10")
    ).click()
    await expect(page.locator("habitus-episode-dialog header")).to_contain_text(
        re.compile(f"{WEDNESDAY.year}, 0?3:00 \N{EN DASH} 0?3:10 · 10 min")
    )


async def test_an_open_dialog_follows_a_new_entity_id_and_name(page, client):
    async def rename(entity_id, new_entity_id, title):
        update = "config/entity_registry/update"
        await client.command(update, entity_id=entity_id, new_entity_id=new_entity_id)
        named = {"entry_id": "habitus", "subentry_id": "showering", "title": title}
        await client.command("config_entries/subentries/update", **named)

    await episodes(page, "Showering").click()
    await rename("binary_sensor.showering", "binary_sensor.washing", "Washing")
    try:
        await expect(page.get_by_role("dialog", name="Washing")).to_be_visible()
        await button(page, "Confirm").click()
        await expect(episodes(page, "Washing")).to_have_accessible_name(re.compile("confirmed"))
    finally:
        await rename("binary_sensor.washing", "binary_sensor.showering", "Showering")


async def test_a_learned_object_is_added_to_sustain_and_taken_out_again(page):
    await page.get_by_role("link", name="Routines").click()
    adopt = button(page, "Add Spice jar to Cooking")
    objects = page.get_by_role("region", name="Cooking").get_by_role("list", name="Objects")
    await click_twice(page, adopt)
    await expect(toast(page)).to_contain_text("Spice jar now keeps Cooking going, but never starts")
    await expect(objects).to_contain_text("Spice jar · keeps it going")
    await expect(adopt).to_have_count(0)
    await button(toast(page), "Undo").click()
    await expect(toast(page)).to_contain_text("Undone")
    await expect(objects).not_to_contain_text("Spice jar")


async def test_a_day_is_marked_and_unmarked(page, client):
    async def marks():
        period = {"start": time.time() - 30 * DAY, "end": time.time(), "objects": False}
        return [m["mode"] for m in (await client.command("habitus/timeline", **period))["modes"]]

    await button(page, "Mark day").click()
    await click_twice(page, button(page, "Unusual"))
    await expect(toast(page)).to_contain_text("is marked as unusual")
    assert await marks() == ["unusual"]
    await client.action("habitus.mark_days", start_date=str(WEDNESDAY), **{"as": "usual"})
    assert await marks() == []
