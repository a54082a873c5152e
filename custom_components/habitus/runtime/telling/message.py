"""What is sent to people, whatever carries it."""

from dataclasses import dataclass
from enum import IntEnum
from hashlib import blake2s
from typing import NamedTuple

from homeassistant.config_entries import ConfigEntry

from ...const import DOMAIN
from ...core.model import DAY, Answer


class Urgency(IntEnum):
    """How far a message may intrude."""

    # It makes no sound.
    QUIET = -1
    ORDINARY = 0
    # It gets through a focus mode, but not to a muted phone.
    TIMELY = 1
    # It gets through Do Not Disturb.
    ALARM = 2


class Button(NamedTuple):
    """An answer to one notice."""

    title: str
    answer: Answer
    notice_id: str


@dataclass(frozen=True, slots=True)
class Message:
    """It takes the place of any earlier one on its subject. With no text, it only removes that."""

    subject: str
    time: float
    text: str = ""
    urgency: Urgency = Urgency.ORDINARY
    buttons: tuple[Button, ...] = ()
    # The id of the check-in that it puts to the resident.
    asks: str | None = None
    # Seconds for which its delivery is tried again.
    kept_for: float = DAY
    # A tap on it opens the panel.
    opens_panel: bool = False


def tag_of(entry: ConfigEntry, subject: str) -> str:
    """Return a subject's tag. It is the home's own, as one phone may look after two homes."""
    digest = blake2s(f"{entry.entry_id} {subject}".encode(), digest_size=8)
    return f"{DOMAIN}_{digest.hexdigest()}"
