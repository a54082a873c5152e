"""Decide when the morning's and the week's message are due, and word each for its reader."""

import asyncio
import logging
from collections.abc import Collection
from datetime import date, timedelta, tzinfo
from textwrap import shorten

from homeassistant.auth.models import User
from homeassistant.core import callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import config_validation as cv

from ...config.texts import text
from ...const import CONF_MORNING_BY, DEFAULT_REPORTS
from ...core.account import Account
from ...core.account.signs import MORNING
from ...core.care.nights import BACK_TO_BED, SAME_TRIP
from ...core.localtime import at_time_of_day, local_date
from ...core.model import HOUR, MINUTE, NEVER
from ...core.spans import joined, lengths, spans_of
from ..access import hidden_from, may_read_history
from ..account import NamedAccount, async_account
from ..home import Home
from ..queries import async_trends_for
from ..trend_summary import summarise_trends
from .message import Message, Urgency
from .recipient import Recipient
from .reports import NIGHT_ENDS, Report

_LOGGER = logging.getLogger(__name__)

# An account takes too long to make one for each event, or for each of the teller's checks.
LOOK_INTERVAL = 5 * MINUTE
# Just after a start, sensors that are still loading would be reported as dead.
SETTLING = 5 * MINUTE
# A rising shows within this long of a sign of life, or of an episode's end.
RISING_SHOWS_WITHIN = HOUR
# The week's message goes out on Monday at this time, or on a later day if that was missed.
WEEKLY_AT = 12 * HOUR
# A push has room for 4,000 bytes in all, and a longer one is refused.
MOST_CHARACTERS = 1000


def is_up(account: Account, zone: tzinfo, rests: Collection[str]) -> bool:
    """Return whether every sleeper has risen. With no night to go by, lasting movement tells."""
    if known := [night for night in account.nights if night.is_awaited or night.rising.time]:
        return all(night.has_risen for night in known)
    morning = at_time_of_day(account.date, MORNING, zone)
    moved = (span for room in account.rooms if room.place not in rests for span in room.spans)
    spans = spans_of(span for span in (*moved, *account.outings) if span.start >= morning)
    stirs = spans.clip(max=account.now)
    # A trip is short, and so are two that lie close together.
    return any((lengths(joined(stirs, gap)) >= gap).any() for gap in (SAME_TRIP, BACK_TO_BED))


class Reporter:
    """It reads the whole home, so it is not one of the home's parts. The teller wakes it."""

    def __init__(self, home: Home) -> None:
        self._home, self._hass, self._entry, self._engine = home, home.hass, home.entry, home.engine
        self._reports = home.teller.reports
        self._task: asyncio.Task[None] | None = None
        self._last_look: object = None
        self._settled_at = home.hass.loop.time() + SETTLING

    @callback
    def async_check(self) -> None:
        """Send what is due."""
        home = self._home
        is_starting = home.teller.outbox.in_grace or self._hass.loop.time() < self._settled_at
        if is_starting or not home.history_loaded or (self._task and not self._task.done()):
            return
        now = home.driver.read_clock()
        day = local_date(now, self._engine.zone)
        is_late = now >= self._morning_deadline(day)
        look = now // LOOK_INTERVAL, is_late, self._reports.revision
        if look == self._last_look:
            return
        self._last_look = look
        if due := [report for report in Report if self._may_be_due(report, day, now)]:
            self._task = self._entry.async_create_background_task(
                self._hass, self._async_send(due, day), "habitus report", eager_start=False
            )

    def _may_be_due(self, report: Report, day: date, now: float) -> bool:
        if not self._reports.is_owed(report, day):
            return False
        zone = self._engine.zone
        if report is Report.WEEKLY:
            return now >= at_time_of_day(day, WEEKLY_AT, zone)
        is_day = now >= at_time_of_day(day, NIGHT_ENDS, zone)
        return self._cannot_wait(day, now) or (is_day and self._may_have_risen(now))

    def _may_have_risen(self, now: float) -> bool:
        engine, sign = self._engine, self._engine.last_sign
        times = [engine.tally(activity.id).last_done for activity in engine.activities]
        times.append(sign.time if sign else None)
        return any(now - moment < RISING_SHOWS_WITHIN for moment in filter(None, times))

    def _cannot_wait(self, day: date, now: float) -> bool:
        was_sent = self._reports.was_sent(Report.MORNING, day)
        return not was_sent and now >= self._morning_deadline(day)

    def _morning_deadline(self, day: date) -> float:
        chosen = self._entry.options.get(CONF_MORNING_BY, DEFAULT_REPORTS[CONF_MORNING_BY])
        clock = cv.time(chosen)
        return at_time_of_day(day, clock.hour * HOUR + clock.minute * MINUTE, self._engine.zone)

    async def _async_send(self, due: Collection[Report], day: date) -> None:
        try:
            if Report.MORNING in due:
                await self._async_send_morning(day)
            if Report.WEEKLY in due:
                await self._async_send_weekly(day)
        except HomeAssistantError as error:
            # Storage has raised a repair, and the next look tries again.
            _LOGGER.debug("Cannot read the history for a message: %r", error)

    async def _async_send_morning(self, day: date) -> None:
        revision, zone = self._reports.revision, self._engine.zone
        whole = (await self._async_account(None)).account
        has_risen = is_up(whole, zone, self._engine.witnesses.rests)
        if whole.date != day or not (has_risen or self._cannot_wait(day, whole.now)):
            return
        # One that is held up must not say that all is well after a notice, or on the next day.
        notice_due = (whole.status and whole.status.notice_due) or NEVER
        until, messages = min(notice_due, whole.span.end), {}
        for recipient, user in await self._async_readers(Report.MORNING):
            told = await self._async_account(user)
            clock, summary = told.phrases.clock(told.account.now), told.teller.story().summary
            worded = text(self._hass, "tell_morning", time=clock, summary=summary)
            messages[recipient] = self._message(Report.MORNING, worded, until)
        if self._is_current(revision):
            self._reports.async_post(Report.MORNING, day, messages, is_provisional=not has_risen)

    async def _async_send_weekly(self, day: date) -> None:
        revision, home, messages = self._reports.revision, self._home, {}
        until = at_time_of_day(day + timedelta(days=1), WEEKLY_AT, self._engine.zone)
        for recipient, user in await self._async_readers(Report.WEEKLY):
            found = await async_trends_for(home, user)
            summary = summarise_trends(self._hass, found, home.definitions.activity_names)
            worded = text(self._hass, "tell_week", summary=summary)
            messages[recipient] = self._message(Report.WEEKLY, worded, until)
        if self._is_current(revision):
            self._reports.async_post(Report.WEEKLY, day, messages)

    async def _async_account(self, user: User | None) -> NamedAccount:
        hidden = hidden_from(self._hass, self._entry, self._engine, user)
        return await async_account(self._home, hidden)

    async def _async_readers(self, report: Report) -> list[tuple[Recipient, User | None]]:
        """Return who may read it, each with their user. A notify entity has none."""
        readers: list[tuple[Recipient, User | None]] = []
        for recipient in self._reports.audience(report):
            user = await self._hass.auth.async_get_user(recipient.user_id or "")
            may_read = user and user.is_active and may_read_history(self._hass, self._entry, user)
            if may_read or not recipient.HAS_USER:
                readers.append((recipient, user))
        return readers

    def _is_current(self, revision: int) -> bool:
        return self._home.history_loaded and revision == self._reports.revision

    def _message(self, report: Report, worded: str, until: float) -> Message:
        if len(worded) > MOST_CHARACTERS:
            worded = shorten(worded, MOST_CHARACTERS, placeholder=" …")
        now = self._engine.now
        return Message(
            report.value, now, worded, Urgency.QUIET, kept_for=until - now, opens_panel=True
        )
