"""The home's entities as Home Assistant knows them, in English and in German."""

from typing import NamedTuple

LANGUAGES = ("en", "de")
OPERATION_STATES = (
    *("inactive", "ready", "delayedstart", "run", "pause"),
    *("actionrequired", "finished", "error", "aborting"),
)
_UNITS = {"power": "W", "humidity": "%"}


class Entity(NamedTuple):
    """An entity. Its three names are English, and `GERMAN` has each."""

    id: str
    area: str
    device: str
    name: str = ""
    device_class: str | None = None
    translation_key: str | None = None
    category: str | None = None

    @property
    def unit(self) -> str | None:
        """The unit of its readings."""
        return _UNITS.get(self.device_class or "")

    @property
    def attributes(self) -> dict[str, object]:
        """The attributes of its every state."""
        attributes = {
            "device_class": self.device_class,
            "unit_of_measurement": self.unit,
            "options": self.device_class == "enum" and list(OPERATION_STATES),
        }
        return {key: value for key, value in attributes.items() if value}

    def named_in(self, language: str) -> Entity:
        """Return it with the names of a home in that language."""
        area, device, name = (translated(text, language) for text in self[1:4])
        return self._replace(area=area, device=device, name=name)


def translated(text: str, language: str) -> str:
    """Return one of the home's names in one of `LANGUAGES`."""
    return GERMAN[text] if text and language == "de" else text


def motion(room: str) -> Entity:
    """Return a room's motion sensor."""
    key = room.lower().replace(" ", "_")
    return Entity(f"binary_sensor.{key}_motion", room, f"{room} sensor", "Motion", "motion")


def plug(key: str, area: str, device: str) -> Entity:
    """Return a plug's power sensor."""
    return Entity(f"sensor.{key}_power", area, device, "Power", "power")


def occupancy(key: str, area: str, device: str) -> Entity:
    """Return the sensor of a bed or a seat."""
    return Entity(f"binary_sensor.{key}", area, device, "Occupancy", "occupancy")


def _phone(key: str, device: str) -> Entity:
    entity = Entity(f"binary_sensor.phone_{key}_charging", "", device, "Charging")
    return entity._replace(device_class="battery_charging", category="diagnostic")


_WASHER = ("Bathroom", "Washing machine")
ENTITIES = (
    *map(motion, ("Hall", "Kitchen", "Bathroom", "Living room")),
    occupancy("sofa", "Living room", "Sofa"),
    occupancy("desk", "Office", "Desk radar"),
    occupancy("bed_mum", "Bedroom", "Bed left"),
    occupancy("bed_dad", "Bedroom", "Bed right"),
    occupancy("bed_child", "Child's room", "Child's bed"),
    Entity("binary_sensor.front_door", "Hall", "Front door", device_class="door"),
    Entity("binary_sensor.fridge_door", "Kitchen", "Fridge door", device_class="door"),
    Entity("sensor.bathroom_humidity", "Bathroom", "Climate sensor", "Humidity", "humidity"),
    Entity("sensor.kitchen_humidity", "Kitchen", "Thermometer", "Humidity", "humidity"),
    plug("tv", "Living room", "TV plug"),
    plug("desk", "Office", "Desk plug"),
    plug("hob", "Kitchen", "Induction hob"),
    plug("kettle", "Kitchen", "Kettle"),
    plug("dishwasher", "Kitchen", "Dishwasher"),
    plug("fridge", "Kitchen", "Fridge"),
    plug("bed_lamp", "Bedroom", "Bed lamp"),
    Entity("binary_sensor.bed_lamp_update", "Bedroom", "Bed lamp", "Update available"),
    Entity("sensor.washer_operation_state", *_WASHER, "Operation state", "enum", "operation_state"),
    Entity("binary_sensor.washer_door", *_WASHER, "Door", "door"),
    Entity(
        "binary_sensor.washer_remote_control", *_WASHER, "Remote control", None, "remote_control"
    ),
    Entity("vacuum.robot", "Living room", "Robot"),
    _phone("mum", "Mum's phone"),
    _phone("dad", "Dad's phone"),
    Entity("person.mum", "", "", "Mum"),
    Entity("person.dad", "", "", "Dad"),
)

GERMAN = {
    "Bathroom": "Badezimmer",
    "Bathroom sensor": "Bewegungsmelder Bad",
    "Bed lamp": "Bettlampe",
    "Bed left": "Bett links",
    "Bed right": "Bett rechts",
    "Bedroom": "Schlafzimmer",
    "Charging": "Wird geladen",
    "Child's bed": "Kinderbett",
    "Child's room": "Kinderzimmer",
    "Climate sensor": "Klimasensor",
    "Cooking": "Kochen",
    "Dad": "Papa",
    "Dad asleep": "Papa schläft",
    "Dad's phone": "Papas Handy",
    "Desk plug": "Schreibtischsteckdose",
    "Desk radar": "Präsenzmelder Schreibtisch",
    "Dishwasher": "Geschirrspüler",
    "Door": "Tür",
    "Everyone in bed": "Alle im Bett",
    "Fridge": "Kühlschrank",
    "Fridge door": "Kühlschranktür",
    "Front door": "Haustür",
    "Hall": "Flur",
    "Hall sensor": "Bewegungsmelder Flur",
    "Humidity": "Luftfeuchtigkeit",
    "Induction hob": "Induktionskochfeld",
    "Kettle": "Wasserkocher",
    "Kitchen": "Küche",
    "Kitchen sensor": "Küchensensor",
    "Laundry": "Wäsche",
    "Living room": "Wohnzimmer",
    "Living room sensor": "Bewegungsmelder Wohnzimmer",
    "Motion": "Bewegung",
    "Mum": "Mama",
    "Mum asleep": "Mama schläft",
    "Mum's phone": "Mamas Handy",
    "Occupancy": "Belegung",
    "Office": "Arbeitszimmer",
    "Operation state": "Betriebszustand",
    "Power": "Leistung",
    "Remote control": "Fernsteuerung",
    "Robot": "Roboter",
    "Showering": "Duschen",
    "Sofa": "Sofa",
    "Thermometer": "Thermometer",
    "TV plug": "Fernsehersteckdose",
    "Update available": "Update verfügbar",
    "Washing machine": "Waschmaschine",
    "Watching TV": "Fernsehen",
    "Working": "Arbeiten",
}
