import pytest
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import CLIENT_ID, MockUser


def own_entities(house):
    entries = er.async_entries_for_config_entry(er.async_get(house.hass), house.entry.entry_id)
    return [entry.entity_id for entry in entries]


class Socket:
    def __init__(self, client):
        self.client = client

    async def send(self, command, **fields):
        await self.client.send_json_auto_id({"type": f"habitus/{command}", **fields})
        return await self.client.receive_json()

    async def result(self, command, **fields):
        answer = await self.send(command, **fields)
        assert answer["success"], answer
        return answer["result"]

    async def error(self, command, **fields):
        error = (await self.send(command, **fields))["error"]
        return error.get("translation_key", error["code"])

    async def event(self):
        return (await self.client.receive_json())["event"]


@pytest.fixture
def connect(hass, hass_ws_client):
    """Connect a new user who may read some entities, or all. A token follows the moved clock.

    With one of Home Assistant's own groups, they may do what its members may.
    """

    async def connected(entities=None, *, owner=False, group=None):
        groups = [await hass.auth.async_get_group(group)] if group else []
        user = MockUser(is_owner=owner, groups=groups).add_to_hass(hass)
        if not group:
            allowed = entities is None or {"entity_ids": dict.fromkeys(entities, True)}
            user.mock_policy({"entities": allowed})
        token = await hass.auth.async_create_refresh_token(user, CLIENT_ID)
        return Socket(await hass_ws_client(hass, hass.auth.async_create_access_token(token)))

    return connected
