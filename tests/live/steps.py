"""What a user does to a running Home Assistant."""

CONFIGURATION = {"input_boolean": {"kettle": {"name": "Kettle", "initial": False}}}
KETTLE = "input_boolean.kettle"


async def add_home(client):
    return (await client.flow("habitus"))["result"]["entry_id"]


async def add_activity(client, entry_id, name, used=KETTLE):
    definition = {"name": name, "objects": [used], "more": {"end_delay": {"seconds": 1}}}
    result = await client.flow([entry_id, "activity"], definition, {"next_step_id": "save"})
    assert result["type"] == "create_entry"


async def read_log(client, **period):
    return (await client.action("habitus.get_log", response=True, **period))["episodes"]


async def read_clock(client):
    return (await client.action("clock.read", response=True))["time"]


async def leap_until(client, condition):
    """Move the clock on in steps, for as long as a silence can last, until the states suit."""
    for _ in range(12 * 12 + 1):
        if condition(await client.states()):
            return
        await client.action("clock.leap", to=await read_clock(client) + 300)
    raise AssertionError("Twelve hours have passed")
