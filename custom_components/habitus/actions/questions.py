"""Actions that return today's next question, and take an answer to one."""

from datetime import datetime

import probatio
from homeassistant.auth.models import User
from homeassistant.const import ATTR_ENTITY_ID, ATTR_ID
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers import config_validation as cv
from homeassistant.util.json import JsonObjectType

from ..config.references import IN_PROGRESS, sensor_of
from ..config.texts import local_time, text
from ..const import DOMAIN
from ..core.localtime import local_date
from ..core.model import Episode, Span
from ..core.review import Question, Result, answered
from ..runtime.access import async_require_reader, may_read_object
from ..runtime.home import Home
from ..runtime.queries import refusal
from .common import (
    ATTR_ACTIVITY,
    ATTR_END,
    ATTR_START,
    PERIOD,
    activity_of,
    async_running_home,
    async_save,
    register_admin_action,
)
from .corrections import ATTR_CORRECTION_ID, async_commit, refuse_if_in_progress, with_times

ATTR_ANSWER = "answer"
ATTR_QUESTION_ID = "question_id"

YES, NO, SKIP = "yes", "no", "skip"


def _answer(value: object) -> object:
    # YAML reads a bare yes or no as a boolean.
    return (YES if value else NO) if isinstance(value, bool) else value


@callback
def async_register(hass: HomeAssistant) -> None:
    """Register the actions."""
    hass.services.async_register(
        DOMAIN, "get_question", _async_get_question, probatio.Schema({}), SupportsResponse.ONLY
    )
    fields = PERIOD | {
        probatio.Required(ATTR_QUESTION_ID): cv.string,
        probatio.Required(ATTR_ANSWER): probatio.All(_answer, probatio.In((YES, NO, SKIP))),
        probatio.Optional(ATTR_ACTIVITY): cv.entity_id,
    }
    register_admin_action(hass, "answer_question", _async_answer, fields, SupportsResponse.OPTIONAL)


async def _async_get_question(call: ServiceCall) -> ServiceResponse:
    home = await async_running_home(call.hass)
    user = await async_require_reader(call.hass, home.entry, call.context)
    if not home.engine.questions:
        # The training that chooses them may be under way, as it is just after midnight or a start.
        await home.learner.async_wait()
    questions = home.engine.questions
    return {
        "question": _described(home, user, questions[0]) if questions else None,
        "remaining": len(questions),
        "buttons": {key: text(call.hass, f"answer_{key}") for key in (YES, NO, SKIP, "change")},
    }


async def _async_answer(home: Home, call: ServiceCall) -> ServiceResponse:
    engine, question_id, answer = home.engine, call.data[ATTR_QUESTION_ID], call.data[ATTR_ANSWER]
    if answer != YES and call.data.keys() & {ATTR_ACTIVITY, ATTR_START, ATTR_END}:
        raise refusal("details_need_yes")
    question = next((q for q in engine.questions if q.id == question_id), None)
    truth = _truth(home, question, call) if question and answer == YES else None
    if question is None:
        settled = question_id in engine.skipped_questions or _is_corrected(home, question_id)
        result = Result.ALREADY_ANSWERED if settled else Result.GONE
    elif answer == SKIP:
        result = Result.SKIPPED
        with home.driver.now() as now:
            engine.skip_question(now, question_id)
        await async_save(home)
    else:
        result, made = answered(engine.history.log, question, truth)
        await async_commit(home, (*engine.corrections, *made))
    subject = truth or question
    name = home.name(subject.activity) if subject else ""
    return {
        "result": result.value,
        ATTR_CORRECTION_ID: question_id if _is_corrected(home, question_id) else None,
        "message": text(home.hass, f"answered_{result}", activity=name),
    }


def _is_corrected(home: Home, question_id: str) -> bool:
    return any(made.asked and made.id == question_id for made in home.engine.corrections)


def _truth(home: Home, question: Question, call: ServiceCall) -> Episode:
    named = call.data.get(ATTR_ACTIVITY)
    episode = Episode(activity_of(home, named) if named else question.activity, *question.span)
    if ATTR_START in call.data or ATTR_END in call.data:
        episode = with_times(home, episode, call)
    refuse_if_in_progress(home, episode)
    return episode


def _described(home: Home, user: User | None, question: Question) -> JsonObjectType:
    def activity(key: str) -> JsonObjectType:
        sensor = sensor_of(home.hass, key, IN_PROGRESS)
        return {ATTR_ACTIVITY: home.name(key), ATTR_ENTITY_ID: sensor}

    def times(span: Span) -> JsonObjectType:
        return {ATTR_START: local_time(span.start), ATTR_END: local_time(span.end)}

    objects = (key for key in question.objects if key in home.definitions.objects)
    return {
        ATTR_ID: question.id,
        "text": " ".join((_wording(home, question), *_logged_as(home, question))),
        **activity(question.activity),
        **times(question.span),
        "logged": question.logged,
        "logged_as": [activity(key) for key in question.logged_as],
        "objects": [home.name(key) for key in objects if may_read_object(home.hass, user, key)],
        "instead": [activity(key) for key in question.instead],
        "times": [times(span) for span in question.times],
    }


def _logged_as(home: Home, question: Question) -> list[str]:
    names = ", ".join(map(home.name, question.logged_as))
    return [text(home.hass, "question_logged_as", activities=names)] if names else []


def _wording(home: Home, question: Question) -> str:
    hass, zone, name = home.hass, home.engine.zone, home.name(question.activity)
    today = local_date(home.engine.now, zone)
    clocks = [f"{datetime.fromtimestamp(moment, zone):%H:%M}" for moment in question.span]
    ages = [(today - local_date(moment, zone)).days for moment in question.span]
    if ages == [1, 1]:
        key = "question_at" if clocks[0] == clocks[1] else "question_yesterday"
        return text(hass, key, activity=name, start=clocks[0], end=clocks[1])
    start, end = (
        text(hass, ("time_today", "time_yesterday", "time_earlier")[min(age, 2)], time=t, days=age)
        for t, age in zip(clocks, ages, strict=True)
    )
    return text(hass, "question_over_days", activity=name, start=start, end=end)
