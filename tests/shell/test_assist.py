"""Questions put to the real conversation agent."""

import pytest
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.setup import async_setup_component

from tests.shell.house import DAY, HOUR, MINUTE, activity
from tests.shell.phones import furnish, move

FRIDGE, CAN, TV = "binary_sensor.fridge", "binary_sensor.can", "binary_sensor.screen"
CHOSEN = {"assist": True, "name": "Mum"}
LUNCH = activity("Lunch", FRIDGE, end_delay=60, hours=["11:00:00", "14:00:00"])
PLANTS = activity("Watering plants", CAN, end_delay=60)
WATCHING = activity("Watching TV", TV, end_delay=60)


async def set_up_assist(house):
    for component in ("homeassistant", "conversation"):
        assert await async_setup_component(house.hass, component, {})
    await house.settle()


async def ask(house, sentence, language="en", user=None):
    context = Context(user and user.id)
    result = await conversation.async_converse(house.hass, sentence, None, context, language)
    return result.response.speech["plain"]["speech"]


async def is_taken(house, sentence):
    """Return whether a trigger matches, and so keeps a sentence from Home Assistant's intents."""
    request = conversation.ConversationInput(sentence, Context(), None, None, None, "en", "")
    agent = conversation.async_get_agent(house.hass)
    return await agent.async_recognize_sentence_trigger(request) is not None


async def set_options(house, **options):
    house.hass.config_entries.async_update_entry(house.entry, options=options)
    await house.settle()


@pytest.fixture
async def mum(house):
    """At 15:00 on her second day. She watered the plants on the first, at 07:00."""
    await set_up_assist(house)
    furnish(house)
    await house.set_up(LUNCH, PLANTS, WATCHING, options=CHOSEN)
    await house.use(CAN, 5 * MINUTE, then=DAY + 5 * HOUR + 10 * MINUTE)
    await house.use(FRIDGE, 20 * MINUTE, then=25 * MINUTE)
    await house.use(TV, 65 * MINUTE, then=55 * MINUTE)
    await move(house)
    return house


ANSWERS = {
    "en": {
        "Did she have lunch?": "Lunch at 12:15.",
        "has mom eaten yet": "Lunch at 12:15.",
        "Did Mum have lunch yesterday?": "Lunch was not seen.",
        "Did I water the plants today?": "Watering plants not yet.",
        "When did I last water the plants?": (
            "Watering plants was last seen from 07:00 until 07:05 yesterday."
        ),
        "When was lunch today?": "Lunch at 12:15.",
        "How long did we watch TV today?": "Watching TV: 1 hour 5 minutes today.",
        "How many times has she watched television?": "Watching TV: once today.",
    },
    "de": {
        "Hat sie zu Mittag gegessen?": "Lunch um 12:15.",
        "Wann habe ich zuletzt die Pflanzen gegossen?": (
            "Watering plants wurde zuletzt von 07:00 bis 07:05 gestern bemerkt."
        ),
        "Wie lange haben wir heute ferngesehen?": "Watching TV: heute 1 Stunde 5 Minuten.",
    },
    "fr": {
        "A-t-elle déjeuné ?": "Lunch à 12:15.",
        "Est-ce qu’elle a déjà déjeuné ?": "Lunch à 12:15.",  # noqa: RUF001
        "Maman a-t-elle pris son déjeuner aujourd'hui ?": "Lunch à 12:15.",
        "Quand ai-je arrosé les plantes pour la dernière fois ?": (
            "Watering plants : dernière détection de 07:00 jusqu’à 07:05 hier."  # noqa: RUF001
        ),
        "Combien de temps avons-nous regardé la télé aujourd'hui ?": (
            "Watching TV : 1 heure 5 minutes aujourd’hui."  # noqa: RUF001
        ),
    },
    "nl": {
        "Heeft ze al geluncht?": "Lunch om 12:15.",
        "Wanneer heb ik voor het laatst de planten water gegeven?": (
            "Watering plants is voor het laatst van 07:00 tot 07:05 gisteren opgemerkt."
        ),
        "Hoe lang hebben we vandaag tv gekeken?": "Watching TV: vandaag 1 uur 5 minuten.",
    },
}


async def test_activities_in_each_language(mum):
    for language, answers in ANSWERS.items():
        assert {asked: await ask(mum, asked, language) for asked in answers} == answers
    assert mum.state("sensor.watching_tv_duration_today") == "65.0"
    assert mum.state("sensor.watering_plants_last_done") == "2026-11-02T06:05:00+00:00"
    # An agent that speaks every language has none.
    assert await ask(mum, "Heeft ze geluncht?", "*") == "Lunch om 12:15."
    assert await ask(mum, "Did she have lunch?", "de-CH") == "Lunch um 12:15."


async def test_how_she_is_is_the_summary(mum):
    today = (await mum.call("get_day", response=True))["summary"]
    yesterday = (await mum.call("get_day", response=True, date="2026-11-02"))["summary"]
    assert "Lunch at 12:15." in today
    assert await ask(mum, "How is Mum?") == await ask(mum, "how's she doing today") == today
    assert await ask(mum, "How was Mum yesterday?") == yesterday != today
    for language, headline, *questions in (
        ("en", "At home and well.", "How is Mum?", "Is she up?", "Is Mum at home?"),
        ("de", "wohlauf.", "Wie geht es Mama?", "Ist sie schon auf?", "Ist Mum zu Hause?"),
        ("fr", "tout va bien.", "Comment va Maman ?", "Est-elle levée ?", "Maman est-elle là ?"),
        ("fr", "tout va bien.", "Comment va-t-elle ?", "Est-ce qu'elle est à la maison ?"),
        ("nl", "alles is goed.", "Hoe gaat het met mama?", "Is ze al op?", "Is Mum thuis?"),
    ):
        for question in questions:
            assert headline in await ask(mum, question, language), question
