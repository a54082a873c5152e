"""Her home's entities: the ten sensors that the docs advise, three plugs and a watering can."""

from ..family.entities import Entity, motion, occupancy, plug

MOTION = {room: motion(room) for room in ("Hall", "Kitchen", "Bathroom", "Living room", "Bedroom")}
BED = occupancy("bed", "Bedroom", "Bed")
ARMCHAIR = occupancy("armchair", "Living room", "Armchair")
FRONT_DOOR = Entity("binary_sensor.front_door", "Hall", "Front door", device_class="door")
FRIDGE_DOOR = Entity("binary_sensor.fridge_door", "Kitchen", "Fridge door", device_class="door")
PILL_BOX = Entity("binary_sensor.pill_box", "Kitchen", "Pill box", device_class="opening")
WATERING_CAN = Entity(
    "binary_sensor.watering_can", "Living room", "Watering can", "Vibration", "vibration"
)
KETTLE = plug("kettle", "Kitchen", "Kettle")
COOKER = plug("cooker", "Kitchen", "Cooker")
TV = plug("tv", "Living room", "TV plug")
