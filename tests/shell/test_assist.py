"""Questions put to the real conversation agent."""

import pytest
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from custom_components.habitus.core.speech import Grammar, Household
from custom_components.habitus.core.speech.templates import languages
from custom_components.habitus.core.suggestions.library import TEMPLATES
from custom_components.habitus.core.suggestions.vocabulary import Vocabulary
from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, SLEEPING, TEA, activity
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


async def test_other_sentences_are_left_alone(house):
    odd = (
        "turn on the light",
        "the",
        "{light} (on|off)",
        "<a> [b; \\",
        "{{ 1 + 1 }}",
        "🫖",
        "&",
        "?",
    )
    named = "Tea & cake!", "Dr. Who, again: 🎬", "Walking the dog", "Wind-down", "Mum's nap (sofa)"
    activities = [
        activity(name, f"binary_sensor.thing_{number}") | {"subentry_id": f"ODD{number}"}
        for number, name in enumerate((*odd, *named))
    ]
    await set_up_assist(house)
    await house.set_up(LUNCH, *activities, options=CHOSEN)
    for sentence in (
        *("turn on the light", "Did the washer have an error?", "How is the weather?"),
        *("Did she have breakfast?", "How is Dad?", "Did Anna have lunch?", "Did she?", "lunch"),
        *("Is the light on?", "Is anyone home?", "How long is left on the timer?", "How is"),
        *("Wie ist das Wetter?", "Quel temps fait-il ?", "J'ai déjeuné", "Is het licht aan?"),
    ):
        assert not await is_taken(house, sentence), sentence
    for sentence, name in {
        "Did she have lunch?": "Lunch",
        "Did she do 1 1?": "{{ 1 + 1 }}",
        "Did she have tea and cake?": "Tea & cake!",
        "Did we do Dr. Who, again?": "Dr. Who, again: 🎬",
        "Have I walked the dog?": "Walking the dog",
        "Did I walk my dog?": "Walking the dog",
        "Did she wind-down?": "Wind-down",
        "When was Mum's nap today?": "Mum's nap (sofa)",
    }.items():
        assert (await ask(house, sentence)).startswith(f"{name} not "), sentence


@pytest.mark.parametrize(
    ("sentence", "names"),
    [
        ("When did I last water the plants?", ["Water plants", "Watering the plants", "Plants 🌱"]),
        ("When did I last water the plants?", ["Watering can", "Blumen gießen"]),
        ("How long did we watch TV today?", ["TV", "Watch TV", "Watching TV (Den)", "Television"]),
        ("Did she have lunch?", ["lunch", "Having lunch", "Mum's lunch", "Lunch 2"]),
        ("Has Mum taken her pills?", ["Medication", "Pill box", "Take meds"]),
        ("Did she practise the piano?", ["Practising piano", "Practise the piano"]),
        ("When did I last go running?", ["Go running", "Going running"]),
    ],
)
def test_names_as_people_type_them(sentence, names):
    others = "Descale the TV", "Lunch box", "Breakfast", "Water"
    household = Household({name: (name,) for name in (*names, *others)}, {None: ("Mum",)})
    assert Grammar(household, "en").read(sentence).activities == tuple(names)


@pytest.mark.parametrize(
    ("language", "opening"),
    [("en", "When was"), ("de", "Wann war"), ("fr", "Quand était"), ("nl", "Wanneer was")],
)
def test_every_suggested_name_can_be_asked_in_another_language(language, opening):
    unspoken = set(TEMPLATES) ^ languages()[language]["activities"].keys()
    assert unspoken == {"Everyone in bed", "Using an appliance", "Daily routine"}
    asked, named = Vocabulary(language), Vocabulary("fr" if language == "de" else "de")
    names = {kind: (named.activity_name(kind),) for kind in TEMPLATES}
    grammar = Grammar(Household(names, {}), language)
    for kind in TEMPLATES:
        found = set(grammar.read(f"{opening} {asked.activity_name(kind)}?").activities)
        assert found == {kind, *(("Breakfast", "Lunch", "Dinner") if kind == "Eating" else ())}


async def test_it_follows_the_option_the_edits_and_the_entry(house):
    await house.set_up(TEA, options=CHOSEN)
    assert "conversation" not in house.hass.config.components
    await set_up_assist(house)
    await house.use(KETTLE, 4 * MINUTE, then=5 * MINUTE)
    assert await ask(house, "Did she make tea?") == "Tea at 07:00."
    await house.restart()
    assert await ask(house, "Did she make tea?") == "Tea at 07:00."

    entries = house.hass.config_entries
    entries.async_update_subentry(house.entry, house.subentry_named("Tea"), title="Cocoa")
    await house.settle()
    assert await ask(house, "Did she have cocoa?") == "Cocoa at 07:00."
    assert not await is_taken(house, "Did she make tea?")
    er.async_get(house.hass).async_update_entity("binary_sensor.tea", aliases=["nightcap"])
    await house.settle()
    assert await ask(house, "Did she have her nightcap?") == "Cocoa at 07:00."
    entries.async_remove_subentry(house.entry, "TEA")
    await house.settle()
    assert not await is_taken(house, "Did she have cocoa?")
    await house.home.async_add_subentries([ConfigSubentry(**PLANTS)])
    await house.settle()
    assert await is_taken(house, "Did I water the plants?")

    await set_options(house, assist=True, name="Mr. O'Neill")
    assert await is_taken(house, "How is Mr O'Neill?")
    assert not await is_taken(house, "How is Mum?")
    await set_options(house, name="Mum")
    assert not await is_taken(house, "How is Mum?")
    await set_options(house, **CHOSEN)
    assert await is_taken(house, "How is Mum?")
    await house.unload()
    assert not await is_taken(house, "How is Mum?")


async def test_the_night(house):
    await set_up_assist(house)
    furnish(house)
    await house.set_up(SLEEPING, options=CHOSEN)
    await house.wait(16 * HOUR)
    await house.use(BED, 8 * HOUR, then=16 * HOUR)
    await house.set(BED, "on")
    await house.wait(8 * HOUR)
    assert "Not up yet" in await ask(house, "Is she up?")
    await house.set(BED, "off")
    await move(house)
    await house.wait(2 * HOUR)
    assert (await ask(house, "When did Mum get up?")).startswith("Up at 07:00")
    assert await ask(house, "How long did she sleep last night?") == (
        "Sleeping: 8 hours, from 23:00 yesterday until 07:00."
    )
    await house.wait(13 * HOUR)
    await house.set(BED, "on")
    await house.wait(HOUR)
    assert "To bed at 22:00. Seems to be in bed." in await ask(house, "Is she up?")


def test_assist_parses_an_activity_once_in_each_language():
    names = {str(number): (f"Chore x{number}y",) for number in range(100)}
    for language in languages():
        sentences = Grammar(Household(names, {None: ("Mum",)}), language).sentences
        assert " ".join(sentences).count("x42y") == 1


async def test_an_episode_over_midnight(mum):
    await mum.wait(8 * HOUR + 29 * MINUTE + 30)
    await mum.set(TV, "on")
    await mum.wait(50 * MINUTE)
    assert await ask(mum, "How long have we watched TV?") == (
        "Watching TV: 20 minutes today, and still going on."
    )
    assert await ask(mum, "How long did we watch TV yesterday?") == (
        "Watching TV: 1 hour 35 minutes yesterday."
    )
    assert await ask(mum, "When did we last watch TV?") == (
        "Watching TV is going on now, since 23:30 yesterday."
    )
    assert await ask(mum, "Did she have lunch?") == "Lunch not yet."


async def test_what_was_not_seen_or_is_forgotten_is_never_a_no(mum):
    unseen = "not seen, but the sensors may have missed it."
    await mum.set(CAN, "unavailable")
    await mum.wait(2 * HOUR)
    assert await ask(mum, "Did I water the plants?") == (
        f"Watering plants {unseen} Not working since 15:00: can."
    )
    assert (await ask(mum, "When did I last water the plants?")).endswith("since 15:00: can.")
    assert await ask(mum, "Did she have lunch?") == "Lunch at 12:15."

    await mum.call("forget", start="2026-11-03 12:00", end="2026-11-03 12:50")
    erased = "The time from 12:00 until 12:50 has been erased."
    assert await ask(mum, "Did she have lunch?") == f"Lunch {unseen} {erased}"
    assert await ask(mum, "When did she last have lunch?") == f"Lunch is not on record. {erased}"
    assert "12:15" not in await ask(mum, "How is Mum?")


async def test_an_activity_that_is_never_overdue_is_no_no_either(house):
    await set_up_assist(house)
    await house.set_up(activity("Tea", KETTLE, never_overdue=True), options=CHOSEN)
    await house.wait(DAY)
    assert await ask(house, "Did I make tea?") == "Tea not yet."
    await house.set(KETTLE, "unavailable")
    await house.wait(HOUR)
    assert (await ask(house, "Did I make tea?")).startswith("Tea not seen, but the sensors may")


@pytest.fixture
async def family(house, hass_read_only_user):
    """At 08:00. Anna has showered and gone out. Ben, who has a user, is at home."""
    await set_up_assist(house)
    await house.set("person.anna", "home", friendly_name="Anna Smith")
    await house.set("person.ben", "home", friendly_name="Ben", user_id=hass_read_only_user.id)
    showers = (
        activity(f"Showering ({who})", f"binary_sensor.{who}", end_delay=60, person=f"person.{who}")
        for who in ("anna", "ben")
    )
    await house.set_up(TEA, *showers, options={"assist": True})
    await house.use(KETTLE, 4 * MINUTE, then=6 * MINUTE)
    await house.use("binary_sensor.anna", 10 * MINUTE, then=10 * MINUTE)
    await house.set("person.anna", "not_home", friendly_name="Anna Smith")
    await house.wait(30 * MINUTE)
    return house


async def test_a_family_by_person(family, hass_read_only_user):
    annas = "Anna Smith: Showering (anna) at 07:10."
    assert await ask(family, "Did Anna shower?") == annas
    bens = await ask(family, "Did Ben have a shower?")
    assert bens.startswith("Ben: Showering (ben) not ")
    assert await ask(family, "Have I showered?", user=hass_read_only_user) == bens
    assert await ask(family, "Did anyone shower?") == f"{annas} {bens}"
    assert await ask(family, "Did Ben make tea?") == (
        "Habitus cannot tell that for Ben alone. Tea at 07:00."
    )
    how = await ask(family, "How is Anna Smith?")
    assert "Anna Smith: Out since 07:30. Showering (anna) at 07:10." in how
    assert "Ben" not in how
    assert await ask(family, "Is Anna at home?") == "Anna Smith: Out since 07:30."

    async_expose_entity(family.hass, "conversation", "person.anna", True)
    await family.set("person.anna", "home", friendly_name="Anna Smith")
    assert not await is_taken(family, "Is Anna Smith at home?")
    assert await is_taken(family, "Is Ben at home?")


async def test_a_user_is_told_only_what_they_may_read(family, hass_read_only_user):
    user, refused = hass_read_only_user, "You do not have permission to ask that."
    readable = set(family.hass.states.async_entity_ids()) - {"person.anna"}
    readable |= er.async_get(family.hass).entities.keys()
    user.mock_policy({"entities": {"entity_ids": dict.fromkeys(readable, True)}})
    assert await ask(family, "Is Anna at home?", user=user) == refused
    assert "Ben: At home" in (how := await ask(family, "How is he?", user=user))
    assert "Anna Smith" not in how + await ask(family, "Did we shower?", user=user)
    user.mock_policy({"entities": {"entity_ids": {"person.ben": True}}})
    assert await ask(family, "Did we make tea?", user=user) == refused
