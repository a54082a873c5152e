"""Word the messages. None begins with a user's text, which a phone could take for a command."""

from collections.abc import Iterable
from datetime import datetime

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_NAME
from homeassistant.core import HomeAssistant

from ...config.definitions import name_of
from ...config.texts import text
from ...core.changes import Cleared, DoorOpened
from ...core.engine import Engine
from ...core.localtime import local_date
from ...core.model import MINUTE, Answer, Notice, NoticeKind, Shift
from ..life import place_of
from ..trend_summary import word_shift
from .message import Button, Message, Urgency

CHECK_IN = "check_in"
DOOR = "door"
WATCH = "watch"


def subject_of(notice: Notice) -> str:
    """Return what all messages about a notice go under."""
    return CHECK_IN if notice.kind is NoticeKind.CHECK_IN else notice.activity or WATCH


class Wording:
    """Writes in the home's language."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, engine: Engine) -> None:
        self._hass, self._entry, self._engine = hass, entry, engine

    def check_in(self, notice: Notice) -> Message:
        """Return the question to the resident."""
        buttons = (
            Button(self._text("button_all_right"), Answer.ALL_WELL, notice.id),
            Button(self._text("button_help"), Answer.HELP, notice.id),
        )
        question = self._text("ask_question")
        return Message(CHECK_IN, self._engine.now, question, Urgency.TIMELY, buttons, notice.id)

    def reply(self, answer: Answer | None) -> Message:
        """Return what a satellite says to what it heard."""
        said = self._text(f"ask_heard_{answer or 'unclear'}")
        return Message("reply", self._engine.now, said, kept_for=MINUTE)

    def standing(
        self, notice: Notice, *, is_reminder: bool = False, answerer: str | None = None
    ) -> Message:
        """Return a notice as it stands: new, repeated or answered."""
        subject, sentences = subject_of(notice), self._describe(notice)
        buttons = () if notice.activity else (self._false_alarm_button(notice),)
        if notice.answered:
            answered = self._text("tell_seen", who=answerer or self._text("tell_someone"))
            return self._message(subject, [answered, *sentences], buttons=buttons)
        if is_reminder:
            sentences.insert(0, self._text("tell_reminder"))
        seen = Button(self._text("button_seen"), Answer.SEEN, notice.id)
        urgency = Urgency.ORDINARY if notice.activity else Urgency.ALARM
        return self._message(subject, sentences, urgency, (seen, *buttons))

    def false_alarm(self, answerer: str | None) -> Message:
        """Return that the watch's notice was needless."""
        who = answerer or self._text("tell_someone")
        return self._message(WATCH, [self._text("tell_false_alarm", who=who)])

    def cleared(self, change: Cleared) -> Message:
        """Return the all-clear, or that the notice is withdrawn."""
        notice, sign = change.notice, change.sign
        if sign is None or notice.activity:
            return self.withdrawn(notice)
        place = place_of(self._hass, self._entry, sign.object)
        sentences = [self._text("tell_all_clear", place=place, time=self._when(sign.time))]
        if change.door:
            sentences.append(self._text("tell_all_clear_door", door=self._name(change.door)))
        if notice.called_for:
            sentences.append(self._text("tell_all_clear_called_for"))
        return self._message(WATCH, sentences, Urgency.TIMELY, (self._false_alarm_button(notice),))

    def withdrawn(self, notice: Notice) -> Message:
        """Return that a notice no longer stands."""
        if notice.activity:
            over = self._text(f"tell_{notice.kind}_over", activity=self._name(notice.activity))
            return self._message(notice.activity, [over])
        return self._message(WATCH, [self._text("tell_withdrawn")])

    def door_opened(self, change: DoorOpened) -> Message:
        """Return that a door was opened, under a subject that leaves the notice standing."""
        door, time = self._name(change.door), self._when(change.time)
        opened = self._text("tell_door_opened", door=door, time=time)
        return self._message(DOOR, [opened], Urgency.TIMELY)

    def night_door(self, key: str) -> Message:
        """Return that a door which stays shut at night has just been opened."""
        time = self._when(self._engine.now)
        opened = self._text("tell_night_door", door=self._name(key), time=time)
        return self._message(f"night {key}", [opened], Urgency.TIMELY)

    def quiet(self, objects: Iterable[str]) -> Message:
        """Return which sensors have gone quiet."""
        names = ", ".join(sorted(map(self._name, objects)))
        return self._message("quiet", [self._text("tell_quiet", names=names)])

    def trend(self, shift: Shift) -> Message:
        """Return a change of habit."""
        names = {key: subentry.title for key, subentry in self._entry.subentries.items()}
        found = word_shift(self._hass, shift, names)
        return self._message(f"trend {shift.identity}", [self._text("tell_trend"), found])

    def test(self, *, to_resident: bool) -> Message:
        """Return a test, which is as urgent as what it stands for."""
        if to_resident:
            return self._message("test of asking", [self._text("ask_test")], Urgency.TIMELY)
        return self._message("test", [self._text("tell_test")], Urgency.ALARM)

    def _describe(self, notice: Notice) -> list[str]:
        if notice.activity:
            return [self._text(f"tell_{notice.kind}", activity=self._name(notice.activity))]
        sentences = [self._text("tell_called_for" if notice.called_for else f"tell_{notice.kind}")]
        if sign := self._engine.last_sign:
            place = place_of(self._hass, self._entry, sign.object)
            sentences.append(self._text("tell_last_sign", place=place, time=self._when(sign.time)))
        if notice.unwatched and not notice.called_for:
            sentences.append(self._text("tell_unwatched"))
        return sentences

    def _false_alarm_button(self, notice: Notice) -> Button:
        return Button(self._text("button_false_alarm"), Answer.ALL_WELL, notice.id)

    def _message(
        self,
        subject: str,
        sentences: Iterable[str],
        urgency: Urgency = Urgency.ORDINARY,
        buttons: tuple[Button, ...] = (),
    ) -> Message:
        return Message(subject, self._engine.now, " ".join(sentences), urgency, buttons)

    def _when(self, moment: float) -> str:
        zone = self._engine.zone
        days = (local_date(self._engine.now, zone) - local_date(moment, zone)).days
        key = {0: "time_today", 1: "time_yesterday"}.get(max(days, 0), "time_earlier")
        return self._text(key, time=f"{datetime.fromtimestamp(moment, zone):%H:%M}", days=days)

    def _name(self, key: str) -> str:
        return name_of(self._hass, self._entry, key)

    def _text(self, key: str, **placeholders: object) -> str:
        name = self._entry.options.get(CONF_NAME) or text(self._hass, "tell_the_resident")
        return text(self._hass, key, name=name, **placeholders)
