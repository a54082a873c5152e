from datetime import timedelta
from unittest.mock import patch

import pytest
from homeassistant.components.http.auth import async_sign_path
from homeassistant.helpers.network import NoURLAvailableError
from yarl import URL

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


async def test_a_link_is_a_path_when_the_address_is_not_known(house, hass_client_no_auth):
    await house.set_up(TEA)
    with patch(
        "custom_components.habitus.actions.exports.get_url", side_effect=NoURLAvailableError
    ):
        links = (await house.call("export", response=True))["links"]
    assert (await (await hass_client_no_auth()).get(links["usage.csv"])).status == 200
