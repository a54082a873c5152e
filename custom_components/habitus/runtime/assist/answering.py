"""Answer one sentence, as far as whoever says it may know."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import timedelta

from homeassistant.auth.models import User
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, Unauthorized

from ...config.people import PERSON_DOMAIN
from ...config.references import object_id_of
from ...core.account import Phrases
from ...core.activity import Activity
from ...core.localtime import local_date
from ...core.model import VISITOR, Span
from ...core.speech import Answerer, Grammar, Question, Topic
from ..access import async_require_reader, hidden_from
from ..account import async_account
from ..home import Home
from ..queries import async_read_log, async_wait_for_history


async def async_answer(
    home: Home, grammars: Mapping[str, Grammar], sentence: str, language: str, user_id: str | None
) -> str:
    """Return the answer in the request's language, or failing that in the sentence's."""
    asked_in = language.partition("-")[0]
    question = await home.hass.async_add_executor_job(_read, grammars, sentence, asked_in)
    language = asked_in if asked_in in grammars or not question else question.language
    phrases = Phrases(language, home.engine.zone, home.engine.now)
    try:
        user = await async_require_reader(home.hass, home.entry, Context(user_id))
        if question:
            return await _async_answer(home, question, user, language)
    except Unauthorized:
        return phrases.say("asked_not_allowed")
    except HomeAssistantError:
        # The history is still being loaded, or cannot be read.
        pass
    return phrases.say("asked_not_ready")


def _read(grammars: Mapping[str, Grammar], sentence: str, preferred: str) -> Question | None:
    in_order = sorted(grammars, key=lambda language: language != preferred)
    return next(filter(None, (grammars[language].read(sentence) for language in in_order)), None)


async def _async_answer(home: Home, question: Question, user: User | None, language: str) -> str:
    await async_wait_for_history(home)
    home.driver.async_advance()
    engine = home.engine
    hidden = hidden_from(home.hass, home.entry, engine, user)
    if any(person in hidden.keys or person not in engine.objects for person in question.people):
        raise Unauthorized
    day = local_date(engine.now, engine.zone) - timedelta(days=question.days_ago or 0)
    named = await async_account(home, hidden, day, language)
    answerer = Answerer(named.account, named.names, named.phrases, engine.zone)
    if not named.account.is_family and engine.residents == set(question.people):
        # All that the home shows is of its one resident.
        question = replace(question, people=())
    if not question.activities:
        return answerer.about_people(question)
    activities = [activity for activity in engine.activities if activity.id in question.activities]
    if question.people:
        activities = _theirs(activities, question.people)
    elif question.is_about_speaker and (speakers := _people_of(home, user)):
        activities = _theirs(activities, speakers)
    latest = await _async_latest(home, activities) if question.topic is Topic.WHEN else {}
    return answerer.about_activities(question, activities, latest, engine.hidden)


def _theirs(activities: list[Activity], people: Collection[str]) -> list[Activity]:
    """Return those that are these people's own, or else those that are anyone's."""
    own = [activity for activity in activities if activity.person in people]
    return own or [activity for activity in activities if activity.person is None]


def _people_of(home: Home, user: User | None) -> list[str]:
    """Return the residents who sign in as this user."""
    states = home.hass.states.async_all(PERSON_DOMAIN)
    own = (state for state in states if user and state.attributes.get("user_id") == user.id)
    keys = (object_id_of(home.hass, state.entity_id) for state in own)
    return [key for key in keys if key in home.engine.residents]


async def _async_latest(home: Home, activities: list[Activity]) -> dict[str, Span]:
    """Return the episode at whose end each activity's Last done sensor stands."""
    latest = {}
    for activity in activities:
        if (end := home.engine.tally(activity.id).last_done) is not None:
            found = await async_read_log(home, Span(end - 1, end + 1), lambda e: e, [activity.id])
            starts = (episode.start for episode in found if episode.person != VISITOR)
            latest[activity.id] = Span(min(starts, default=end), end)
    return latest
