"""Deliver to each recipient on its own, and keep what cannot be delivered yet."""

import asyncio
import logging
from collections import defaultdict, deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ...core.model import DAY, MINUTE, NEVER
from .chosen import recipient_of
from .message import Message
from .recipient import Obstacle, Recipient

_LOGGER = logging.getLogger(__name__)

# After each failure in a row the wait doubles, since failed pushes count toward a phone's limit.
FIRST_RETRY = 0.5 * MINUTE
LONGEST_RETRY = 15 * MINUTE


@dataclass(slots=True)
class Mailbox:
    """What is stored for one recipient, by subject."""

    waiting: dict[str, Message] = field(default_factory=dict)
    # For a subject that has had a message which cannot be replaced: the one its latest went under.
    shown_as: dict[str, str] = field(default_factory=dict)


class Outbox:
    """One task at a time serves a recipient, so that its messages stay in order."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        on_delivered: Callable[[Recipient, Message, str | None], None],
        on_change: Callable[[], None],
    ) -> None:
        self._hass, self._entry = hass, entry
        self._on_delivered, self._on_change = on_delivered, on_change
        self.mailboxes: dict[str, Mailbox] = {}
        # After a start, integrations that are still loading are waited for.
        self.in_grace = True
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._posted: defaultdict[str, deque[float]] = defaultdict(deque)
        # For those whose last delivery failed: the present wait, and when it is over.
        self._retries: dict[str, tuple[float, float]] = {}

    def obstacle_of(self, recipient: Recipient) -> Obstacle | None:
        """Return what is wrong with a recipient, by its looks or by the last delivery."""
        obstacle = recipient.obstacle
        has_failed = recipient.key in self._retries and not (obstacle and obstacle.blocks)
        return Obstacle.FAILED if has_failed else obstacle

    @callback
    def async_post(self, recipient: Recipient, message: Message, allowance: float = NEVER) -> None:
        """Send a message, unless the recipient has had `allowance` of them within a day."""
        posted = self._posted[recipient.key]
        while posted and not message.time - DAY < posted[0] <= message.time:
            posted.popleft()
        if len(posted) >= allowance:
            return
        posted.append(message.time)
        box, subject = self.mailboxes.setdefault(recipient.key, Mailbox()), message.subject
        box.waiting.pop(subject, None)
        if not recipient.can_replace(message):
            # Under a tag of its own, a late clearing of the earlier one cannot take it along.
            message = replace(message, subject=f"{subject} {message.time}")
        if message.subject != subject or subject in box.shown_as:
            earlier, box.shown_as[subject] = box.shown_as.get(subject), message.subject
            if earlier and earlier != message.subject:
                box.waiting[earlier] = Message(earlier, message.time)
        if message.text or recipient.CAN_REMOVE:
            box.waiting[message.subject] = message
        self._async_serve(recipient)
        self._on_change()

    @callback
    def async_retry(self, now: float) -> None:
        """Try again what is waiting and not yet too old."""
        for key, box in self.mailboxes.items():
            box.waiting = {s: m for s, m in box.waiting.items() if now < m.time + m.kept_for}
            if self._retries.get(key, (0, 0))[1] <= self._hass.loop.time():
                self._async_serve(recipient_of(self._hass, self._entry, key))
        self._on_change()

    @callback
    def async_stop_waiting(self) -> None:
        """Take note that whatever has not loaded by now is at fault."""
        self.in_grace = False
        self._on_change()

    @callback
    def async_keep_only(self, keys: Collection[str]) -> None:
        """Send no more texts to any but these recipients."""
        self._retries = {key: retry for key, retry in self._retries.items() if key in keys}
        for key in self.mailboxes.keys() - keys:
            box = self.mailboxes[key]
            box.waiting = {s: m for s, m in box.waiting.items() if not m.text}
            if not box.waiting:
                del self.mailboxes[key]

    async def async_test(self, recipient: Recipient, message: Message) -> Obstacle | None:
        """Send a message at once and only once, and return what stood in its way."""
        if not ((obstacle := recipient.obstacle) and obstacle.blocks):
            await self._async_attempt(recipient, message, is_test=True)
            self._on_change()
        return self.obstacle_of(recipient)

    @callback
    def async_stop(self) -> None:
        """Break off the deliveries. Their messages stay waiting."""
        for task in self._tasks.values():
            task.cancel()

    @callback
    def _async_serve(self, recipient: Recipient) -> None:
        box, task = self.mailboxes[recipient.key], self._tasks.get(recipient.key)
        if box.waiting and (task is None or task.done()):
            self._tasks[recipient.key] = self._entry.async_create_background_task(
                self._hass, self._async_deliver(recipient, box), "habitus tell", eager_start=False
            )

    async def _async_deliver(self, recipient: Recipient, box: Mailbox) -> None:
        tried: list[Message] = []
        while untried := [message for message in box.waiting.values() if message not in tried]:
            obstacle = recipient.obstacle
            if obstacle and (obstacle.blocks or self.in_grace):
                break
            message = max(untried, key=lambda m: (m.urgency, bool(m.text)))
            known = list(box.waiting.values())
            is_delivered = await self._async_attempt(recipient, message)
            if box.waiting.get(message.subject) is message:
                del box.waiting[message.subject]
                if not is_delivered:
                    # It goes to the back, so that one which always fails holds up no other.
                    box.waiting[message.subject] = message
            if not is_delivered:
                # Only what has been posted meanwhile is worth a try before the wait is over.
                tried = known
            self._on_change()

    async def _async_attempt(
        self, recipient: Recipient, message: Message, *, is_test: bool = False
    ) -> bool:
        send = recipient.async_send_test if is_test else recipient.async_send
        try:
            async with asyncio.timeout(recipient.TIMEOUT):
                reply = await send(message)
        # Another integration's action may raise anything.
        except Exception as error:  # noqa: BLE001
            _LOGGER.warning("Cannot reach %s: %r", recipient.name, error)
            last_wait, _ = self._retries.get(recipient.key, (FIRST_RETRY / 2, 0))
            wait = min(2 * last_wait, LONGEST_RETRY)
            self._retries[recipient.key] = wait, self._hass.loop.time() + wait
            return False
        self._retries.pop(recipient.key, None)
        self._on_delivered(recipient, message, reply)
        return True
