"""The family's home as it looks after some years: more machines, and names that nobody tidied."""

from collections.abc import Iterable
from random import Random

from ..diaries import MINUTE, merged
from ..household import Stretch
from ..sensors import Series
from .entities import ENTITIES, Entity
from .life import CHILD, DAD, Life
from .sensors import report

# The device's name, where it is not the tidy one.
_CALLED = {
    "binary_sensor.hall_motion": "lumi.sensor_motion.aq2",
    "binary_sensor.kitchen_motion": "Hue motion sensor 2",
    "binary_sensor.bathroom_motion": "0x00158d0007c41a2f",
    "binary_sensor.living_room_motion": "TRADFRI sensor",
    "binary_sensor.sofa": "FP2 Zone 1",
    "binary_sensor.desk": "esp-ld2410-3c",
    "binary_sensor.bed_mum": "Mum's side",
    "binary_sensor.bed_dad": "bed_sensor_2 (new)",
    "binary_sensor.bed_child": "ESP32 mat",
    "binary_sensor.front_door": "Main door NEW",
    "binary_sensor.fridge_door": "Aqara 7",
    "sensor.bathroom_humidity": "ATC_4F21",
    "sensor.tv_power": "Shelly plug TV",
    "sensor.kettle_power": "Tasmota 4",
}
_MORE = (
    Entity("sensor.dryer_power", "Bathroom", "tumble_dryer_plug", "Power", "power"),
    Entity("media_player.bedroom", "Bedroom", "[LG] webOS OLED48", device_class="tv"),
    Entity("media_player.console", "Living room", "PS5-412", device_class="receiver"),
)
UNTIDY = (*(e._replace(device=_CALLED.get(e.id, e.device)) for e in ENTITIES), *_MORE)
# No activity may start from two things of one set.
APART = (
    {f"binary_sensor.bed_{who}" for who in ("mum", "dad", "child")},
    {"sensor.washer_operation_state", "sensor.dryer_power", "sensor.dishwasher_power"},
    {"sensor.tv_power", "media_player.bedroom", "media_player.console", "sensor.desk_power"},
)


def untidy_report(life: Life, seed: int) -> dict[str, Series]:
    """Return each entity's changes of state, in order."""
    random = Random(seed)

    def states(stretches: Iterable[Stretch], on: str, off: str) -> Series:
        edges = (((s.start, on), (s.end, off)) for s in merged(stretches) if s.end < life.end)
        return [(life.start, off), *(edge for pair in edges for edge in pair)]

    dried = [
        Stretch("", wash.end + 30 * MINUTE, wash.end + random.uniform(90, 140) * MINUTE)
        for wash in life.running("wash")
        if random.random() < 0.8
    ]
    in_bed = (s for s in life.doing("lying_awake", who=[DAD]) if s.end - s.start > 15 * MINUTE)
    played = (s for s in life.doing("in_living_room", who=[CHILD]) if s.end - s.start > 15 * MINUTE)
    return report(life, seed) | {
        "sensor.dryer_power": states(dried, "900", "0.4"),
        "media_player.bedroom": states(in_bed, "on", "off"),
        "media_player.console": states(played, "playing", "off"),
    }
