"""Turn the engine's notices and news into messages."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import timedelta

from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_NAME
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_track_time_interval

from ...const import CONF_NIGHT_DOORS, CONF_TOLD_ACTIVITIES
from ...core.changes import (
    Answered,
    Change,
    Cleared,
    DoorOpened,
    LogRewritten,
    Raised,
    Reminded,
    SensorsQuiet,
    Shifted,
)
from ...core.model import MINUTE, NEVER, Answer, Notice, NoticeKind, Span
from ..driver import Driver
from ..health import as_markdown
from ..storage.home_storage import Storage
from .answers import Answers
from .chosen import askers, told_recipients
from .message import Message, tag_of
from .night_doors import async_watch_night_doors
from .obstacles import async_report_obstacles
from .outbox import Outbox
from .recipient import Obstacle, Recipient, title_of, without_buttons
from .record import Record
from .reports import Reports
from .voices import understand
from .wording import CHECK_IN, DOOR, WATCH, Wording, subject_of

CHECK_INTERVAL = timedelta(seconds=30)
# A door that swings is told of once in this time.
DOOR_INTERVAL = 10 * MINUTE
# A phone takes 500 pushes a day. After so many messages in a day these are dropped, which leaves
# the rest for the watch's notices.
ALLOWANCE_OF_REMINDERS = 60
ALLOWANCE_OF_NEWS = 150
ALLOWANCE_OF_ENDINGS = 250

# Forgetting rewrites the log, and may change the times of the notices that stand.
_TOLD = (Raised, Reminded, Answered, Cleared, DoorOpened, SensorsQuiet, Shifted, LogRewritten)


class Teller:
    """Keeps what people were last told in step with the notices that stand."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        storage: Storage,
        driver: Driver,
        all_loaded: asyncio.Event,
    ) -> None:
        self._hass, self._entry, self._driver, self._engine = hass, entry, driver, driver.engine
        self._record = Record(hass, entry, storage)
        self._wording = Wording(hass, entry, driver.engine)
        self.outbox = Outbox(hass, entry, self._async_delivered, self._async_changed)
        self.outbox.mailboxes = self._record.state.mailboxes
        self.answers = Answers(hass, entry, driver, all_loaded)
        self.reports = Reports(hass, entry, driver.engine, self._record, self.outbox)
        # Each is called twice a minute while there is anyone to tell.
        self.checks: list[Callable[[], None]] = []
        self._running = False
        self._recipients: list[Recipient] = []
        self._askers: list[Recipient] = []
        self._doors_told: dict[str, float] = {}
        self._watchers: list[CALLBACK_TYPE] = []

    @callback
    def async_start(self, news: Sequence[Change]) -> None:
        """Begin, with what happened while the home was stopped."""
        self._running = True
        self._async_read_settings()
        # Home Assistant's own notifications do not outlast a restart.
        for notice in self._engine.notices:
            if notice.kind is not NoticeKind.CHECK_IN and self._was_told(notice):
                self._async_show(self._wording.standing(notice))
        self.async_tell(news)
        self._async_check()

    async def async_stop(self) -> None:
        """Stop, and save what is still to be delivered."""
        self._running = False
        while self._watchers:
            self._watchers.pop()()
        self.outbox.async_stop()
        await self._record.async_save()

    @callback
    def async_configure(self) -> None:
        """Take the settings and the activities as they now are."""
        if self._running:
            self._async_read_settings()
            self._async_check()

    @callback
    def async_tell(self, changes: Sequence[Change]) -> None:
        """Tell of the engine's changes."""
        if self._running and (told := [c for c in changes if isinstance(c, _TOLD)]):
            for change in told:
                self._async_tell_one(change)
            self._async_follow_notices()

    async def async_forget(self, span: Span) -> None:
        """Take the times within a span out of what is shown, and of what waits to be sent."""
        self.reports.async_forget()
        self._async_take_back_trends(of_deleted_only=False)
        for subject in WATCH, DOOR:
            self._async_show(Message(subject, span.end))
        told = (n for n in self._engine.notices if self._was_told(n) and subject_of(n) != CHECK_IN)
        standing = {subject_of(notice): self._wording.standing(notice) for notice in told}
        for message in standing.values():
            self._async_show(message)
        for box in self.outbox.mailboxes.values():
            for key, waiting in box.waiting.items():
                if waiting.text and waiting.time >= span.start and not waiting.asks:
                    # A notice that stands must still arrive. Any other only takes its own away.
                    afresh = standing.get(key.partition(" ")[0], Message(key, span.end))
                    box.waiting[key] = replace(afresh, subject=key)
        await self._record.async_save()

    async def async_test(self) -> list[tuple[str, Obstacle | None]]:
        """Send everyone a test, and return each one's name with what stood in the way."""
        hass, entry = self._hass, self._entry
        notice, question = (self._wording.test(to_resident=asks) for asks in (False, True))
        tests = [(recipient, notice) for recipient in told_recipients(hass, entry)]
        tests += ((asker, question) for asker in askers(hass, entry))
        self._async_show(notice)
        found = await asyncio.gather(*(self.outbox.async_test(*test) for test in tests))
        return list(zip((recipient.name for recipient, _ in tests), found, strict=True))

    @property
    def _told(self) -> dict[str, Notice]:
        return self._record.state.told

    @property
    def _is_wanted(self) -> bool:
        return bool(self._entry.options.get(CONF_NAME) or told_recipients(self._hass, self._entry))

    @callback
    def _async_read_settings(self) -> None:
        hass, entry = self._hass, self._entry
        before = {subject: self._audience(subject) for subject in self._told}
        self._recipients, self._askers = told_recipients(hass, entry), askers(hass, entry)
        # Whoever is no longer chosen would never hear of the end of a notice.
        for subject, audience in before.items():
            kept = {recipient.key for recipient in self._audience(subject)}
            for dropped in (recipient for recipient in audience if recipient.key not in kept):
                self.outbox.async_post(dropped, Message(subject, self._engine.now))
        self.reports.async_follow_settings()
        self._async_take_back_trends(of_deleted_only=True)
        self.outbox.async_keep_only({one.key for one in (*self._recipients, *self._askers)})
        while self._watchers:
            self._watchers.pop()()
        if entry.options.get(CONF_NIGHT_DOORS):
            self._watchers.append(async_watch_night_doors(hass, entry, self._async_night_door))
        if self._watchers or self._recipients or self._askers:
            self._watchers.append(
                async_track_time_interval(hass, self._async_check, CHECK_INTERVAL)
            )

    def _audience(self, subject: str) -> list[Recipient]:
        return self._askers if subject == CHECK_IN else self._recipients

    @callback
    def _async_check(self, _now: object = None) -> None:
        self._async_follow_notices()
        self.outbox.async_retry(self._driver.read_clock())
        for check in self.checks:
            check()

    @callback
    def _async_tell_one(self, change: Change) -> None:
        wording = self._wording
        match change:
            case Reminded(_, notice) if self._was_told(notice):
                allowance = ALLOWANCE_OF_REMINDERS if notice.activity else NEVER
                self._async_post(wording.standing(notice, is_reminder=True), allowance)
            case Answered(_, notice, Answer.ALL_WELL) if subject_of(notice) == WATCH:
                self._async_end(wording.false_alarm(self.answers.answerer))
            case Cleared(_, notice) if subject_of(notice) == WATCH:
                self._async_end(wording.cleared(change))
            case DoorOpened(_, notice) if subject_of(notice) == WATCH and WATCH in self._told:
                self._record.state.door_told = True
                self._async_tell_of_door(wording.door_opened(change))
            case SensorsQuiet(_, objects):
                # It replaces the last list, so it has all of them.
                quiet = {*objects, *self._engine.quiet_sensors}
                self._async_post(wording.quiet(quiet), ALLOWANCE_OF_NEWS)
            case Shifted(_, shift):
                message = wording.trend(shift)
                self._record.state.trends[message.subject] = shift.activities
                self._async_post(message, ALLOWANCE_OF_NEWS)

    @callback
    def _async_take_back_trends(self, *, of_deleted_only: bool) -> None:
        told, defined = self._record.state.trends, self._entry.subentries.keys()
        for subject, activities in list(told.items()):
            if not (of_deleted_only and defined >= set(activities)):
                del told[subject]
                self._async_post(Message(subject, self._engine.now))

    @callback
    def _async_follow_notices(self) -> None:
        """Go by what stands, so that a kill loses nothing and two at one instant are one."""
        standing = {subject_of(n): n for n in self._engine.notices if self._is_told_of(n)}
        for subject in self._told.keys() - standing.keys():
            notice = self._told[subject]
            is_over = all(notice.id != other.id for other in self._engine.notices)
            if subject != CHECK_IN and is_over and self._is_told_of(notice):
                self._async_end(self._wording.withdrawn(notice))
            else:
                self._async_end(Message(subject, self._engine.now))
        for subject, notice in standing.items():
            told, self._told[subject] = self._told.get(subject), notice
            if subject == CHECK_IN:
                if told is None or told.id != notice.id:
                    self._async_post(self._wording.check_in(notice))
            elif told is None or (told.id, told.answered) != (notice.id, notice.answered):
                message = self._wording.standing(notice, answerer=self.answers.answerer)
                self._async_post(message, ALLOWANCE_OF_NEWS if notice.activity else NEVER)
        self._record.async_save_soon()

    def _was_told(self, notice: Notice) -> bool:
        return any(told.id == notice.id for told in self._told.values())

    def _is_told_of(self, notice: Notice) -> bool:
        if notice.kind is NoticeKind.CHECK_IN:
            return bool(self._askers)
        if notice.activity is None:
            return self._is_wanted
        activity = next((a for a in self._engine.activities if a.id == notice.activity), None)
        if activity is None:
            return False
        has_limit = activity.expected_by is not None or activity.at_most is not None
        is_chosen = activity.id in self._entry.options.get(CONF_TOLD_ACTIVITIES, ())
        return (has_limit or is_chosen) and self._is_wanted

    @callback
    def _async_end(self, message: Message) -> None:
        if notice := self._told.pop(message.subject, None):
            self._async_post(message, ALLOWANCE_OF_ENDINGS if notice.activity else NEVER)
        # What was said of a door was that the notice still stands.
        if message.subject == WATCH and self._record.state.door_told:
            self._record.state.door_told = False
            self._doors_told.pop(DOOR, None)
            self._async_post(Message(DOOR, message.time))

    @callback
    def _async_night_door(self, key: str) -> None:
        self._driver.async_advance()
        self._async_tell_of_door(self._wording.night_door(key))

    @callback
    def _async_tell_of_door(self, message: Message) -> None:
        if abs(message.time - self._doors_told.get(message.subject, NEVER)) >= DOOR_INTERVAL:
            self._doors_told[message.subject] = message.time
            self._async_post(message, ALLOWANCE_OF_NEWS)

    @callback
    def _async_post(self, message: Message, allowance: float = NEVER) -> None:
        if message.subject != CHECK_IN:
            self._async_show(message)
        for recipient in self._audience(message.subject):
            self.outbox.async_post(recipient, message, allowance)

    @callback
    def _async_show(self, message: Message) -> None:
        hass, tag = self._hass, tag_of(self._entry, message.subject)
        if not message.text:
            persistent_notification.async_dismiss(hass, tag)
        elif self._is_wanted:
            shown = as_markdown(without_buttons(hass, message))
            persistent_notification.async_create(hass, shown, title_of(self._entry), tag)

    @callback
    def _async_delivered(self, recipient: Recipient, message: Message, reply: str | None) -> None:
        if message.asks is None or not self._running:
            return
        with self._driver.now() as now:
            self._engine.await_answer(now, message.asks)
        if reply:
            if answer := understand(self._hass, reply):
                self.answers.async_take(answer, message.asks)
            self.outbox.async_post(recipient, self._wording.reply(answer))

    @callback
    def _async_changed(self) -> None:
        if self._running:
            self._record.async_save_soon()
            async_report_obstacles(self._hass, self._entry, self.outbox)
