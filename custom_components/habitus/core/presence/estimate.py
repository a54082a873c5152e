"""Keep the estimate of who is at home, live, from the sensors and the phones."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from datetime import tzinfo

from ..activity import Activity
from ..history import PHONES_AWAY, History
from ..model import MINUTE, NEVER, ObjectDefinition, Role, Span
from .phones import Phones, next_night_check
from .sensors import Sensors, Traits, sensors_of
from .whereabouts import PHONE_LAG, Posture, Whereabouts

# A door and the phones agree if they tell of a departure within this long of each other.
AGREEMENT = 30 * MINUTE


@dataclass(slots=True)
class PresenceState:
    """What is remembered of where people are."""

    seen: Whereabouts = field(default_factory=Whereabouts)
    phones: Phones = field(default_factory=Phones)
    # When the phones came back from an outing that only they had shown.
    phones_back_at: float = -NEVER


class Presence:
    """Says whether the home is empty. In doubt it is not, since that makes every notice later."""

    def __init__(self, state: PresenceState, history: History) -> None:
        self._state, self._history = state, history
        self.seen, self.sensors = state.seen, Sensors()
        self.next_deadline = NEVER

    def configure(
        self,
        now: float,
        activities: Collection[Activity],
        objects: Mapping[str, ObjectDefinition],
        zone: tzinfo,
        traits: Traits,
    ) -> None:
        """Take the definitions, and what has been learned of the sensors."""
        seen, self._zone = self.seen, zone
        self.sensors = sensors_of(activities, objects, traits)
        self._visits = {key for key, defined in objects.items() if defined.role is Role.VISITS}
        for key in seen.held.keys() - self.sensors.bodily:
            seen.lose(key)
        seen.released = {key: time for key, time in seen.released.items() if key in objects}
        if seen.since == -NEVER or not self.sensors.bodily:
            # With nothing that could give a sign, there is no silence to count.
            seen.moved_at = now
            seen.restart(now)
        self.next_deadline = next_night_check(now, zone)

    @property
    def is_out(self) -> bool:
        """Whether everyone seems to have left."""
        return self.seen.is_out(self.sensors)

    @property
    def is_away(self) -> bool:
        """Whether they are out, and their phones left with them."""
        return self._phones_agree and self.is_out

    @property
    def is_seen(self) -> bool:
        """Whether somebody is known to be in: by a sign since the last door, a bed or a chair."""
        _, place = self.situation
        came_in = self.seen.left_at is None and place not in self.sensors.exits
        return came_in or (place in self.sensors.rests and not self.is_out)

    @property
    def is_visited(self) -> bool:
        """Whether it is visiting hours, in which any sign may be the visitor's."""
        return not self._visits.isdisjoint(self._history.uses.open)

    @property
    def situation(self) -> tuple[Posture, str | None]:
        """How the present silence began, and at which sensor."""
        return self.seen.situation(self.sensors)

    @property
    def phones_back_at(self) -> float:
        """When the phones last came back from an outing that only they had shown."""
        return self._state.phones_back_at

    def take(self, now: float, key: str, *, in_use: bool) -> bool:
        """Take the start or the end of a use. Return whether it is a new sign of a person."""
        seen, left_at = self.seen, self.seen.left_at
        is_sign = seen.take(now, key, self.sensors, in_use=in_use)
        if key in self.sensors.exits:
            if self.is_visited and left_at is None:
                # It may be the visitor, who leaves by the same door.
                seen.left_at = seen.place = None
            self._note_phones(now)
        return is_sign

    def take_other_use(self, began: float) -> None:
        """Take something that a person seems to be doing, though it is no sign of life."""
        seen = self.seen
        if seen.left_at is not None and began > seen.left_at + PHONE_LAG:
            seen.left_at = seen.place = None

    def take_absence(self) -> None:
        """Take it that whoever was last at the door went out, as nothing has seen them since."""
        if self.seen.place in self.sensors.exits and self.seen.left_at is None:
            self.seen.left_at = self.seen.since

    def locate(self, now: float, people: Mapping[str, bool | None], *, chosen: bool) -> None:
        """Take whether each person is at home. They are all residents if the user has `chosen`."""
        seen, phones = self.seen, self._state.phones
        all_left = phones.locate(now, people, chosen=chosen)
        # Phones go flat and doze, so they are believed alone only where no door could be seen.
        if all_left and self.sensors.exits.issubset(self._history.outages.open):
            seen.leave_by_phone(now)
        elif phones.left_at is None and seen.by_phone and seen.left_at is not None:
            seen.left_at, self._state.phones_back_at = None, now
        self._note_phones(now)

    def advance(self, now: float) -> None:
        """Note who sleeps here, unless the night is unusual."""
        if not self._history.modes.open:
            self._state.phones.note_night()
        self.next_deadline = next_night_check(now, self._zone)

    def retime(self, kept: Callable[[float], float], erased: Span) -> None:
        """Replace every time that is remembered, and forget where they were within a span."""
        state, seen = self._state, self.seen
        if erased.erased(seen.since) != seen.since:
            seen.place = None
        seen.since, seen.stay_since, seen.moved_at = map(
            kept, (seen.since, seen.stay_since, seen.moved_at)
        )
        seen.left_at = seen.left_at and kept(seen.left_at)
        seen.held = {key: kept(began) for key, began in seen.held.items()}
        seen.released = {key: kept(time) for key, time in seen.released.items()}
        seen.back_at = state.phones_back_at = -NEVER
        state.phones.left_at = state.phones.left_at and kept(state.phones.left_at)

    @property
    def _phones_agree(self) -> bool:
        phones_left, left = self._state.phones.left_at, self.seen.left_at
        return phones_left is not None and left is not None and abs(phones_left - left) <= AGREEMENT

    def _note_phones(self, now: float) -> None:
        """Record how long the phones stay away after a departure, whatever stirs meanwhile."""
        if self._phones_agree or self._state.phones.left_at is None:
            self._history.departures.set(PHONES_AWAY, now, on=self._phones_agree)
