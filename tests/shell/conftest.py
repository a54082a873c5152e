import pytest

from simulation.reader import SimulatedReader
from tests.shell.house import DAY, KETTLE, MINUTE, START, TEA, House, reader_subentry
from tests.shell.phones import Phone, furnish


@pytest.fixture
def hass_storage():
    """Let stores reach a real disk."""
    return {}


@pytest.fixture
def hass_config_dir(tmp_path):
    return str(tmp_path)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / ".storage/habitus"


@pytest.fixture
async def house(hass, enable_custom_integrations, freezer):
    """A home whose clock the test moves. Ask for `recorder_mock` before it to have a recorder."""
    # In debug mode, the loop would report each leap of the clock as a slow callback.
    hass.loop.set_debug(False)
    freezer.move_to(START)
    await hass.config.async_set_time_zone("Europe/Amsterdam")
    return House(hass, freezer)


@pytest.fixture
async def live_house(hass, enable_custom_integrations, socket_enabled):
    """A home on the real clock, for tests with a reader on a loopback socket."""
    return House(hass)


@pytest.fixture
async def habit(house):
    """A home that has had tea at 07:00 for twelve days, at 06:00 on the next."""
    await house.set("person.resident", "home")
    await house.set_up(TEA)
    for _ in range(11):
        await house.use(KETTLE, 4 * MINUTE, then=DAY - 4 * MINUTE)
    await house.use(KETTLE, 4 * MINUTE, then=DAY - 64 * MINUTE)
    return house


@pytest.fixture
async def cared_for(house, aioclient_mock, hass_client_no_auth):
    """A home with a motion sensor and a front door, in which phones can be registered."""
    house.push_server, house.http_client = aioclient_mock, hass_client_no_auth
    furnish(house)
    return house


@pytest.fixture
async def ada(cared_for):
    return await Phone.register(cared_for, "Ada's phone")


@pytest.fixture
async def ben(cared_for):
    return await Phone.register(cared_for, "Ben's iPhone", apple=True)


@pytest.fixture
async def reader(socket_enabled):
    async with SimulatedReader() as simulated:
        yield simulated


@pytest.fixture
async def reading_house(reader, live_house):
    """A home whose one reader is connected."""
    await live_house.set_up(reader_subentry(reader))
    await live_house.until_state("binary_sensor.reader_connection", "on")
    return live_house
