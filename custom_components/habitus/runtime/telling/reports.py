"""Keep track of the morning's and the week's message: when each went out, and who has it."""

from collections.abc import Mapping
from datetime import date, timedelta
from enum import StrEnum

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ...const import CONF_MORNING, CONF_WEEKLY, DEFAULT_REPORTS
from ...core.care.nights import DEAD_OF_NIGHT
from ...core.engine import Engine
from ...core.localtime import local_date
from .chosen import recipient_of, report_recipients
from .message import Message
from .outbox import Outbox
from .recipient import Recipient
from .record import Record, ReportState

# Nobody counts as up before this time of day.
NIGHT_ENDS = DEAD_OF_NIGHT[1]
# A clock that is set back, or a new time zone, may bring back a period before the last.
PERIODS_KEPT = 3


class Report(StrEnum):
    """A regular message. Its value is its setting, and its subject."""

    MORNING = CONF_MORNING
    WEEKLY = CONF_WEEKLY

    def period_of(self, day: date) -> str:
        """Return the name of the day or the week in which it goes out once."""
        first = day - timedelta(days=day.weekday()) if self is Report.WEEKLY else day
        return first.isoformat()


class Reports:
    """Posts them, and takes them back."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        engine: Engine,
        record: Record,
        outbox: Outbox,
    ) -> None:
        self._hass, self._entry, self._engine = hass, entry, engine
        self._record, self._states, self._outbox = record, record.state.reports, outbox
        # It rises with each edit and erasure, so that what was worded before is not sent.
        self.revision = 0

    def audience(self, report: Report) -> list[Recipient]:
        """Return who gets a report, which is nobody while it is turned off."""
        is_on = self._entry.options.get(report, DEFAULT_REPORTS[report])
        return report_recipients(self._hass, self._entry) if is_on else []

    def is_owed(self, report: Report, day: date) -> bool:
        """Return whether a day's report has yet to go out, or to be replaced."""
        if (state := self._states.get(report)) is None:
            return False
        is_open = not self.was_sent(report, day) or state.provisional == report.period_of(day)
        return is_open and bool(self.audience(report))

    def was_sent(self, report: Report, day: date) -> bool:
        """Return whether a day's report has gone out in any form."""
        return report.period_of(day) in self._states[report].periods

    @callback
    def async_post(
        self,
        report: Report,
        day: date,
        messages: Mapping[Recipient, Message],
        *,
        is_provisional: bool = False,
    ) -> None:
        """Send each recipient their own message."""
        state, period = self._states[report], report.period_of(day)
        if not self.was_sent(report, day):
            state.periods = [*state.periods, period][-PERIODS_KEPT:]
        state.provisional = period if is_provisional else None
        state.activities |= {activity.id for activity in self._engine.activities}
        for recipient, message in messages.items():
            state.holders.add(recipient.key)
            self._outbox.async_post(recipient, message)
        self._record.async_save_soon()

    @callback
    def async_follow_settings(self) -> None:
        """Begin a report that has got an audience, and take back what should no longer be shown."""
        self.revision += 1
        for report in Report:
            audience = {recipient.key for recipient in self.audience(report)}
            if state := self._states.get(report):
                self._async_take_back(report, state.holders - audience)
                if not state.activities <= self._entry.subentries.keys():
                    self._async_erase(report)
            elif audience:
                # Whoever sets it up in the evening does not expect that morning's message.
                begun = local_date(self._engine.now - NIGHT_ENDS, self._engine.zone)
                self._states[report.value] = ReportState([report.period_of(begun)])
        self._record.async_save_soon()

    @callback
    def async_forget(self) -> None:
        """Take both back. Each is compared with weeks of the past, so any span may be in it."""
        self.revision += 1
        for report in Report:
            if report in self._states:
                self._async_erase(report)

    @callback
    def _async_erase(self, report: Report) -> None:
        state = self._states[report]
        state.activities = set()
        self._async_take_back(report, state.holders)

    @callback
    def _async_take_back(self, report: Report, holders: set[str]) -> None:
        for key in sorted(holders):
            self._states[report].holders.remove(key)
            recipient = recipient_of(self._hass, self._entry, key)
            self._outbox.async_post(recipient, Message(report.value, self._engine.now))
