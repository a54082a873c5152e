"""The generated family's activities, through the dialog."""

from simulation.demo.family import as_typed
from simulation.family.definitions import DEFINITIONS, NAMES
from simulation.family.entities import ENTITIES


async def test_each_takes_one_dialog_and_no_helper(house):
    for entity in ENTITIES:
        await house.set(entity.id, "unavailable", **entity.attributes)
    await house.set_up()
    for key, definition in DEFINITIONS.items():
        form = await house.start_flow("activity")
        preview = await house.submit(form, name=NAMES[key], **as_typed(definition))
        await house.submit(preview, next_step_id="save")
        assert house.subentry_named(NAMES[key]).data == definition
