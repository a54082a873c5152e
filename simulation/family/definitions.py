"""The activities as the family would define them: no helper entity, and no limit typed."""

from typing import Any

from ..diaries import MINUTE

NAMES = {
    "showering": "Showering",
    "cooking": "Cooking",
    "watching_tv": "Watching TV",
    "working": "Working",
    "mum_asleep": "Mum asleep",
    "dad_asleep": "Dad asleep",
    "everyone_in_bed": "Everyone in bed",
    "laundry": "Laundry",
}
DEFINITIONS: dict[str, dict[str, Any]] = {
    "showering": {"objects": ["sensor.bathroom_humidity"]},
    "cooking": {"objects": ["sensor.hob_power"], "end_delay": 3 * MINUTE},
    "watching_tv": {
        "objects": ["sensor.tv_power"],
        "only_while": ["binary_sensor.sofa"],
        "at_least": 5 * MINUTE,
    },
    "working": {
        "objects": ["sensor.desk_power"],
        "only_while": ["binary_sensor.desk"],
        "weekdays": ["mon", "tue", "wed", "thu", "fri"],
        "hours": ["08:00", "18:00"],
        "person": "person.mum",
        "end_delay": 15 * MINUTE,
    },
    **{
        f"{who}_asleep": {
            "objects": [f"binary_sensor.bed_{who}"],
            "hours": ["21:00", "06:00"],
            "at_least": 10 * MINUTE,
            "end_delay": 10 * MINUTE,
            "person": f"person.{who}",
        }
        for who in ("mum", "dad")
    },
    "everyone_in_bed": {
        "objects": ["binary_sensor.bed_child"],
        "only_while": ["binary_sensor.bed_mum", "binary_sensor.bed_dad"],
        "at_least": 10 * MINUTE,
        "end_delay": 10 * MINUTE,
    },
    "laundry": {"objects": ["sensor.washer_operation_state"]},
}
