"""The one estimate of whether someone is at home, and of where they were last seen.

It is a function of the sensors' starts and ends, so the past is judged just as the present is.
"""

from dataclasses import dataclass, field
from enum import IntEnum

from ..model import HOUR, MINUTE, NEVER
from .sensors import Sensors

# Until its own lag is learned, a sensor may report the person who left this long after the door.
DEFAULT_LAG = 30.0
# Going through a door takes this long, however often it is opened and shut.
PASSAGE = MINUTE
# After this long out, the door means coming back.
SHORTEST_OUTING = 10 * MINUTE
# A sensor that stays on for this long after a door, or after a sign elsewhere, has someone there.
LINGERING = 5 * MINUTE
# Phones report a departure this much late, or early.
PHONE_LAG = 15 * MINUTE
# A presence sensor that comes on again within this long has only found the same person again.
# Where no other room has a sensor, that is all that a walk to the kitchen and back would show.
SAME_STAY, SAME_STAY_IF_ALONE = 3 * HOUR, 15 * MINUTE
# A use that was no sign when it began shows someone there once it has lasted this long.
CONVINCING = 10 * MINUTE
# Nobody stays in one place for so long that a sensor never loses them.
STUCK_AFTER = 20 * HOUR


class Posture(IntEnum):
    """How a silence began. The numbers are stored."""

    UP = 0
    RESTING = 1
    OUT = 2


@dataclass(slots=True)
class Whereabouts:
    """Where someone was last known to be."""

    # When the silence began. The end of a use or a door can move it, as well as a sign.
    since: float = -NEVER
    # The last sign of a person moving indoors.
    moved_at: float = -NEVER
    # The sensor that was set off last, unless something may have been missed after it.
    place: str | None = None
    # When each sensor in use came on, and those of them whose coming on was no sign.
    held: dict[str, float] = field(default_factory=dict)
    doubted: set[str] = field(default_factory=set)
    # When each presence sensor went off, and when the silence began before the last of them did.
    released: dict[str, float] = field(default_factory=dict)
    stay_since: float = -NEVER
    # When somebody left, unless a sign has come since, and whether only the phones said so.
    left_at: float | None = None
    by_phone: bool = False
    # The door was used again soon after they left, so any sign means that they have come in.
    may_be_back: bool = False
    back_at: float = -NEVER

    def take(self, now: float, key: str, sensors: Sensors, *, in_use: bool) -> bool:
        """Take the start or the end of a use. Return whether it is a new sign of a person."""
        if in_use and key in self.held and key in self.doubted:
            # It was found in use after a stop, and nobody saw when that began.
            return False
        if in_use:
            self.held[key] = now
        elif (began := self.held.pop(key, None)) is None:
            # The end of a use that no person was seen to begin may be no person's either.
            return False
        if key in sensors.exits:
            self._take_door(now, key, sensors, opened=in_use)
        elif not in_use:
            self._take_end(now, key, sensors, now - (began or now))
        else:
            return self._take_start(now, key, sensors)
        return False

    def find_in_use(self, now: float, key: str) -> None:
        """Take a use whose start nobody saw, as when a sensor comes back from an outage."""
        if key not in self.held:
            self.held[key] = now
            self.doubted.add(key)

    def lose(self, key: str) -> None:
        """Take the end of a use that nobody saw."""
        self.held.pop(key, None)
        self.doubted.discard(key)

    def leave_by_phone(self, now: float) -> None:
        """Take a departure from the phones alone, where no door could have shown it."""
        self.left_at, self.by_phone, self.may_be_back = now, True, False

    def restart(self, now: float) -> None:
        """Begin the silence afresh."""
        self.since = self.stay_since = now

    def is_out(self, sensors: Sensors) -> bool:
        """Return whether somebody left, and nobody is felt to be there still."""
        return self.left_at is not None and not self._occupied(sensors)

    def situation(self, sensors: Sensors) -> tuple[Posture, str | None]:
        """Return how the silence began, and at which sensor."""
        at_door = self.place in sensors.exits or self.left_at is not None
        for key in reversed(self._occupied(sensors)):
            # A bed in use says nothing of someone who has since been seen in another room.
            just_settled = self.since - self.held[key] < LINGERING
            if at_door or just_settled or sensors.share_a_room(key, self.place):
                return Posture.RESTING, key
        return Posture.UP if self.left_at is None else Posture.OUT, self.place

    def _occupied(self, sensors: Sensors) -> list[str]:
        return [
            key
            for key, began in self.held.items()
            if key in sensors.presence and self.since - began < STUCK_AFTER
        ]

    def _take_door(self, now: float, key: str, sensors: Sensors, *, opened: bool) -> None:
        if opened:
            gone_for = now - self.left_at if self.left_at and self.is_out(sensors) else 0
            if gone_for >= SHORTEST_OUTING:
                self.back_at = now
            self.may_be_back = gone_for > PASSAGE or (self.may_be_back and gone_for > 0)
        self.left_at, self.by_phone = None if now < self.back_at + PASSAGE else now, False
        # Shutting the door behind them does not take someone back to it.
        if self.left_at is not None or self.moved_at < self.back_at:
            self.place = key
        self.restart(now)

    def _take_start(self, now: float, key: str, sensors: Sensors) -> bool:
        if key in sensors.presence and self._is_same_stay(now, key, sensors):
            self.doubted.add(key)
            if self.left_at is None:
                self.since, self.place = self.stay_since, key
            return False
        self.moved_at = now
        if self.left_at is not None:
            if self.may_be_back:
                self.back_at = now
            elif key not in sensors.rests and now <= self.left_at + self._lag(key, sensors):
                self.doubted.add(key)
                self.restart(now)
                return False
        self.place, self.left_at, self.may_be_back = key, None, False
        self.restart(now)
        return True

    def _take_end(self, now: float, key: str, sensors: Sensors, length: float) -> None:
        was_sign = key not in self.doubted
        self.doubted.discard(key)
        last_there = now - sensors.traits.holds.get(key, 0)
        if key in sensors.presence:
            self.released[key] = last_there
        if last_there <= self.since or not (was_sign or length >= CONVINCING):
            return
        if self.left_at is not None:
            if last_there <= self.left_at + max(LINGERING, self._lag(key, sensors)):
                return
            self.left_at, self.may_be_back, self.place = None, False, key
        if was_sign and length >= LINGERING and key in sensors.rests:
            self.moved_at = last_there
        if key in sensors.presence:
            # It may only have lost someone who keeps still, which its coming on again will show.
            self.since = last_there
        else:
            self.restart(last_there)

    def _is_same_stay(self, now: float, key: str, sensors: Sensors) -> bool:
        released = self.released.get(key, -NEVER)
        outlasted = released >= self.moved_at + LINGERING and self.place not in sensors.exits
        # Sitting down is a movement, where a radar's next zone may be only a flicker.
        nearby = (
            key == self.place if key in sensors.rests else sensors.share_a_room(key, self.place)
        )
        if not (outlasted or nearby):
            return False
        alone = all(sensors.share_a_room(key, other) for other in sensors.indoors)
        return now - max(released, self.since) < (SAME_STAY_IF_ALONE if alone else SAME_STAY)

    def _lag(self, key: str, sensors: Sensors) -> float:
        if key in sensors.traits.suspects:
            return NEVER
        return PHONE_LAG if self.by_phone else sensors.traits.lags.get(key, DEFAULT_LAG)
