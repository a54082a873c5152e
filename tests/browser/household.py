"""Two people, a television on a plug and three sensors, with a week in the recorder."""

from datetime import datetime, timedelta

from custom_components.habitus.core.localtime import at_time_of_day
from simulation.family.entities import Entity
from simulation.family.furnishing import add_family
from tests.browser.pages import ZONE

HOUR = 3600
YESTERDAY = datetime.now(ZONE).date() - timedelta(days=1)
TV, SOFA = "sensor.tv_power", "binary_sensor.sofa"
KETTLE, SHOWER = "binary_sensor.kettle", "binary_sensor.shower"
ADA, BEN = "person.ada", "person.ben"

# Each entity's state at rest, its other state, and the hours of each day in which it has that.
DAYS = {
    Entity(ADA, "", "", "Ada"): ("home", "not_home", [(11, 12)]),
    Entity(BEN, "", "", "Ben"): ("home", "not_home", [(8.5, 17.5)]),
    Entity(TV, "Lounge", "TV", "", "power"): ("13", "120", [(15, 15.5), (20, 23)]),
    Entity(SOFA, "Lounge", "Sofa", "", "occupancy"): ("off", "on", [(19.9, 23.1)]),
    Entity(KETTLE, "Kitchen", "Kettle", "", "power"): ("off", "on", [(10, 10.07), (18, 18.06)]),
    Entity(SHOWER, "Bathroom", "Shower", "", "power"): ("off", "on", [(7, 7.2), (7.5, 7.51)]),
}
ACTIVITIES = {
    "Watching TV": {"objects": [TV], "more": {"only_while": [SOFA], "person": BEN}},
    "Making tea": {"objects": [KETTLE], "more": {}},
    "Showering": {"objects": [SHOWER], "more": {}},
}


def furnish(folder):
    days = [YESTERDAY - timedelta(days=back) for back in range(7)]
    changes = [(at_time_of_day(days[-1], 0, ZONE), e.id, rest) for e, (rest, *_) in DAYS.items()]
    changes += (
        (at_time_of_day(day, round(hour * HOUR), ZONE), entity.id, state)
        for entity, (rest, other, spans) in DAYS.items()
        for day in days
        for span in spans
        for hour, state in zip(span, (other, rest), strict=True)
    )
    entities = [entity._asdict() | {"attributes": entity.attributes} for entity in DAYS]
    add_family(folder, {"entities": entities, "changes": sorted(changes)})


async def define(client):
    entry = (await client.flow("habitus", {}))["result"]["entry_id"]
    for name, form in ACTIVITIES.items():
        step = await client.flow(
            [entry, "activity"], {"name": name, **form}, {"next_step_id": "save"}
        )
        assert step["type"] == "create_entry", step
