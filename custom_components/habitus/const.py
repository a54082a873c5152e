"""Constants for Habitus."""

from enum import StrEnum
from typing import Final

DOMAIN: Final = "habitus"
NAME: Final = "Habitus"


class SubentryType(StrEnum):
    """The kinds of thing that a home is made of."""

    ACTIVITY = "activity"
    OBJECT = "object"
    READER = "reader"


CONF_ANTENNAS: Final = "antennas"
# The rule also holds in the activities that list the entity itself.
CONF_APPLIES: Final = "applies"
# Whether Assist answers questions about the day.
CONF_ASSIST: Final = "assist"
CONF_AT_LEAST: Final = "at_least"
CONF_AT_MOST: Final = "at_most"
CONF_DECLINED: Final = "declined"
CONF_END_DELAY: Final = "end_delay"
CONF_ENTITY: Final = "entity"
CONF_EXITS: Final = "exits"
CONF_EXPECTED_BY: Final = "expected_by"
CONF_HOURS: Final = "hours"
CONF_IGNORED: Final = "ignored"
CONF_KEEP_DAYS: Final = "keep_days"
CONF_KIND: Final = "kind"
CONF_MORNING: Final = "morning"
CONF_MORNING_BY: Final = "morning_by"
CONF_NEVER_OVERDUE: Final = "never_overdue"
CONF_NIGHT_DOORS: Final = "night_doors"
CONF_NIGHT_FROM: Final = "night_from"
CONF_NIGHT_TO: Final = "night_to"
CONF_NOTIFY: Final = "notify"
CONF_NOT_WHILE: Final = "not_while"
CONF_OBJECTS: Final = "objects"
CONF_ONLY_WHILE: Final = "only_while"
CONF_OWN_PHONE: Final = "own_phone"
CONF_PERSON: Final = "person"
CONF_PHONES: Final = "phones"
# The name that each chosen phone had, for the repair when it is gone.
CONF_PHONE_NAMES: Final = "phone_names"
CONF_POWER: Final = "power"
CONF_RESIDENTS: Final = "residents"
CONF_ROOM_TRACKERS: Final = "room_trackers"
CONF_SATELLITE: Final = "satellite"
CONF_SENSITIVITY: Final = "sensitivity"
CONF_SESSION: Final = "session"
CONF_SPEAKER: Final = "speaker"
CONF_STATES: Final = "states"
CONF_SUSTAINING: Final = "sustaining"
CONF_TAGS: Final = "tags"
CONF_TITLES: Final = "titles"
CONF_TOLD_ACTIVITIES: Final = "told_activities"
# The unit in which the limits were typed.
CONF_UNIT: Final = "unit"
CONF_UNTIL_NEXT: Final = "until_next"
CONF_VISITING_HOURS: Final = "visiting_hours"
CONF_VOICE: Final = "voice"
CONF_WEEKDAYS: Final = "weekdays"
CONF_WEEKLY: Final = "weekly"

DEFAULT_KEEP_DAYS: Final = 365
DEFAULT_NIGHT: Final = {CONF_NIGHT_FROM: "23:00:00", CONF_NIGHT_TO: "06:00:00"}
DEFAULT_REPORTS: Final = {CONF_MORNING: True, CONF_MORNING_BY: "10:00:00", CONF_WEEKLY: True}
DEFAULT_SENSITIVITY: Final = "medium"
# For each sensitivity to no sign of life, the factor on the price of a needless notice.
CAUTION: Final = {"low": 3.0, "medium": 1.0, "high": 1 / 3}
MAX_ACTIVITIES: Final = 100
MAX_OBJECTS: Final = 500
MAX_QUERY_DAYS: Final = 62

# The current-activity sensor's state when nothing is in progress.
STATE_NOTHING: Final = "none"
