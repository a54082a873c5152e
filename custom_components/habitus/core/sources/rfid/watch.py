"""One object, and the usage that follows from its tags."""

from ...model import Usage
from .motion import Motion
from .objects import ObjectKind, Sensitivity, TaggedObject, TagState
from .tag import Tag

# The shortest silence that counts as covered. Someone walking past blocks a tag for a second.
_SILENCE = {ObjectKind.HANDHELD: 2.0, ObjectKind.COVERED: 3.0, ObjectKind.SWITCH: 1.5}
# How much more evidence of movement, or how much longer a silence, it takes.
_CAUTION = {Sensitivity.LOW: 1.6, Sensitivity.MEDIUM: 1.0, Sensitivity.HIGH: 0.7}
_INTERFERENCE_LASTS = 2.0


class Watch:
    """Decides the usage of one object, as in RF-ARP's table 1."""

    def __init__(
        self,
        definition: TaggedObject,
        tags: list[Tag],
        *,
        in_hand: bool = False,
        switched_on: bool = False,
    ) -> None:
        self.definition = definition
        self.tags = tags
        self.switched_on = switched_on
        self.usage = Usage.UNKNOWN
        self.covered = self._is_covered()
        self._caution = _CAUTION[definition.sensitivity]
        self._floor = _SILENCE[definition.kind]
        for tag in tags:
            tag.learns_silences = definition.kind is not ObjectKind.SWITCH
        self.motion = Motion(tags, self._caution, in_hand)

    @property
    def lost(self) -> bool:
        """Whether tags that it cannot do without have been silent for far too long."""
        needed = any if self.definition.kind is ObjectKind.COVERED else all
        return needed(tag.lost for tag in self.tags)

    def is_calm(self, now: float) -> bool:
        """Return whether there is plainly nothing to decide, as there is not most of the time."""
        if self.motion.in_hand or self.covered or self.usage is Usage.UNKNOWN:
            return False
        for tag in self.tags:
            if not tag.steady or now - tag.last > self._floor * self._caution:
                return False
        return True

    def check(self, now: float, listening: bool) -> None:
        """Let time pass. `listening` says whether any antenna is."""
        for tag in self.tags:
            tag.examine(now, self._caution * tag.silence_limit(self._floor), listening)
        covered = self._is_covered()
        if covered and not self.covered and self.definition.kind is ObjectKind.SWITCH:
            self.switched_on = not self.switched_on
        self.covered = covered
        if self.tags:
            self.motion.check(now)

    def judge(self) -> Usage:
        """Return what the tags say now."""
        kind = self.definition.kind
        # A handheld object that has left the house is idle. A seat whose tag has died is unknown.
        telling = [t for t in self.tags if t.known and (kind is ObjectKind.HANDHELD or not t.lost)]
        if not telling:
            return Usage.UNKNOWN
        if kind is not ObjectKind.COVERED:
            used = self.motion.in_hand if kind is ObjectKind.HANDHELD else self.switched_on
            return Usage.IN_USE if used else Usage.IDLE
        if any(tag.silent for tag in telling):
            return Usage.IN_USE
        return Usage.IDLE if len(telling) == len(self.tags) else Usage.UNKNOWN

    def state(self, tag: Tag, now: float) -> TagState:
        """Return the state of one of its tags."""
        if not tag.known:
            return TagState.UNKNOWN
        if tag.silent and not (self.motion.in_hand and self.definition.kind is ObjectKind.HANDHELD):
            return TagState.COVERED
        if self.motion.in_hand:
            return TagState.PICKED_UP
        return TagState.INTERFERED if now - tag.disturbed < _INTERFERENCE_LASTS else TagState.STILL

    def _is_covered(self) -> bool:
        return any(tag.silent and not tag.lost for tag in self.tags)
