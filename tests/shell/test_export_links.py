from datetime import timedelta

import pytest
from homeassistant.components.http.auth import async_sign_path
from pytest_homeassistant_custom_component.common import CLIENT_ID
from yarl import URL

from custom_components.habitus.actions.exports import async_revoke_links, async_write_export
from tests.shell.house import MINUTE, TEA


@pytest.fixture
async def link(house):
    """The link of an export that no user asked for."""
    house.hass.config.external_url = "https://home.example"
    await house.set_up(TEA)
    return URL((await house.call("export", response=True))["links"]["usage.csv"])


async def test_a_link_is_absolute_and_downloads_for_ten_minutes(house, link, hass_client_no_auth):
    assert link.origin() == URL("https://home.example")
    client = await hass_client_no_auth()
    house.freezer.tick(9 * MINUTE)
    assert (await client.get(link.relative())).status == 200
    other_file = link.with_name("activities.csv", keep_query=True)
    assert (await client.get(other_file.relative())).status == 401
    house.freezer.tick(2 * MINUTE)
    assert (await client.get(link.relative())).status == 401


async def test_without_a_link_it_takes_an_administrator(
    house, link, hass_client_no_auth, hass_admin_user, hass_read_only_user
):
    hass, client = house.hass, await hass_client_no_auth()
    assert (await client.get(link.path)).status == 401
    for user, status in ((hass_admin_user, 200), (hass_read_only_user, 401)):
        token = await hass.auth.async_create_refresh_token(user, "https://home.example/")
        headers = {"Authorization": f"Bearer {hass.auth.async_create_access_token(token)}"}
        assert (await client.get(link.path, headers=headers)).status == status
        own = async_sign_path(hass, link.path, timedelta(minutes=1), refresh_token_id=token.id)
        assert (await client.get(own)).status == status


async def test_with_no_url_set_an_automation_gets_a_path(house, hass_client_no_auth):
    await house.set_up(TEA)
    house.hass.config.api.local_ip = "172.17.0.2"
    link = (await house.call("export", response=True))["links"]["usage.csv"]
    assert link.startswith("/api/")
    assert (await (await hass_client_no_auth()).get(link)).status == 200


async def test_with_no_url_set_a_user_gets_the_address_that_they_are_on(
    house, hass_ws_client, hass_admin_user
):
    await house.set_up(TEA)
    house.hass.config.api.local_ip = "172.17.0.2"
    token = await house.hass.auth.async_create_refresh_token(hass_admin_user, CLIENT_ID)
    socket = await hass_ws_client(house.hass, house.hass.auth.async_create_access_token(token))
    call = {"type": "call_service", "domain": "habitus", "service": "export"}
    await socket.send_json_auto_id(call | {"return_response": True})
    links = (await socket.receive_json())["result"]["response"]["links"]
    assert URL(links["usage.csv"]).origin() == socket.client.make_url("/").origin()


@pytest.mark.parametrize(
    "what", [{"everything": True}, {"start": "2026-11-02 06:00", "end": "2026-11-02 06:30"}]
)
async def test_forgetting_ends_the_links_given_so_far(house, link, hass_client_no_auth, what):
    client = await hass_client_no_auth()
    await house.call("forget", **what)
    await house.wait(1)
    later = URL((await house.call("export", response=True))["links"]["usage.csv"])
    assert [(await client.get(url.relative())).status for url in (link, later)] == [401, 200]


async def test_forgetting_ends_the_links_of_an_export_that_is_being_written(
    house, hass_client_no_auth
):
    await house.set_up(TEA)

    def render():
        house.hass.loop.call_soon_threadsafe(async_revoke_links, house.hass)
        return {"usage.csv": ""}

    link = URL((await async_write_export(house.hass, render))["links"]["usage.csv"])
    client = await hass_client_no_auth()
    assert (await client.get(link.path_qs)).status == 401
