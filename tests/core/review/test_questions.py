import random
from dataclasses import replace
from datetime import UTC

import pytest

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.engine import Engine
from custom_components.habitus.core.history import Mode, usage_events
from custom_components.habitus.core.history.corrections import replacement, undone
from custom_components.habitus.core.model import (
    DAY,
    MINUTE,
    CorrectionKind,
    Episode,
    Interval,
    Span,
)
from custom_components.habitus.core.recognition import (
    RecognitionModel,
    recognise,
    train_recognition,
)
from custom_components.habitus.core.replay import Replay, replay
from custom_components.habitus.core.review import (
    Agenda,
    Question,
    Result,
    answered,
    choose_questions,
)
from custom_components.habitus.core.simulated_user import SimulatedUser
from tests.core.recognition.homes import MIDNIGHT, Live, at, daily, snapshot, use

TEETH, MEAL = Activity("teeth", ("tap",)), Activity("meal", ("fridge", "hob"))
DRINK, OUT = Activity("drink", ("fridge", "glass")), Activity("out", ("door",), until_next=True)
ACTIVITIES = [TEETH, MEAL, DRINK, OUT]


def trained(activities, uses, corrections=(), days=10):
    home = snapshot(activities, uses, corrections, days)
    model = train_recognition(home, RecognitionModel())
    home.history.log.add(e for e in recognise(home, model, MIDNIGHT) if e.end < home.now)
    return home, model


def random_uses(seed, days=3):
    rng, keys = random.Random(seed), ["tap", "fridge", "hob", "glass", "door"]
    return [
        use(rng.choice(keys), round(at(days * rng.random(), 0)), 3 ** rng.randrange(7))
        for _ in range(40 * days)
    ]


def meets(one, other):
    return one.start <= other.end and other.start <= one.end


@pytest.mark.parametrize("seed", range(6))
def test_questions_are_about_yesterday_and_no_time_that_is_closed(seed):
    home, model = trained(ACTIVITIES, random_uses(seed), days=3)
    paused, forgotten, ruled = (Span(at(2, hour), at(2, hour + 3)) for hour in (2, 9, 16))
    home.history.modes.add(Mode.PAUSED, *paused)
    home.history.forget(forgotten)
    home.history.modes.add(Mode.FORGOTTEN, *forgotten)
    home.history.log.corrections = (
        replacement("1", CorrectionKind.DELETE, Episode("meal", *ruled), None),
    )
    questions = choose_questions(home, model, 8)
    assert 3 < len({question.id for question in questions}) == len(questions) <= 8
    assert choose_questions(home, model, 3) == questions[:3]
    for question in questions:
        assert question.span.start < home.now
        assert at(2, 0) < question.span.end
        logged = home.history.log.between(*question.span, {question.activity})
        assert [(e.start, e.end) for e in logged] == [question.span] * question.logged
        closed = [paused, forgotten, Span(home.now, home.now)] + [ruled] * (
            question.activity == "meal"
        )
        for span in question.span, *question.times:
            assert meets(span, question.span)
            assert not any(meets(span, other) for other in closed)


def test_an_activity_that_is_in_doubt_is_asked_about_before_one_that_is_not():
    sleep = Activity("sleep", ("bed",))
    taps = [found for n in range(12) for found in daily("tap", 9 + n, 4 + n % 3 * 60)]
    taps += [use("chair", start + 30 * MINUTE) for _, start, _ in taps]
    home, model = trained([sleep, TEETH], [*daily("bed", 1, 400 * MINUTE), *taps])
    assert [question.activity for question in choose_questions(home, model, 1)] == ["teeth"]


def test_a_use_that_the_log_gives_to_another_activity_is_not_asked_about():
    breakfast = Activity("breakfast", ("fridge", "toaster"))
    uses = daily("toaster", 7, 600) + daily("fridge", 7, 20) + daily("hob", 18, 1800)
    home, model = trained([breakfast, MEAL], [*uses, *daily("fridge", 18.27, 20)])
    asked = [(q.activity, q.span.start) for q in choose_questions(home, model, 9)]
    assert ("breakfast", at(9, 7)) in asked
    assert [key for key, start in asked if start > at(9, 17)] == ["meal"]


def test_no_activity_is_offered_for_a_stretch_of_a_length_that_it_never_has():
    sleep, shower = Activity("sleep", ("bed",)), Activity("shower", ("tap",))
    nap = Activity("lie down", ("bed", "blanket"))
    uses = daily("bed", 0.1, 420 * MINUTE) + daily("tap", 7, 10 * MINUTE)
    questions = choose_questions(*trained([sleep, shower, nap], uses), 9)
    night = next(question for question in questions if question.span.start < at(9, 1))
    assert {night.activity, *night.instead} == {"sleep", "lie down"}


def test_an_open_question_says_what_its_time_is_logged_as_now():
    history, question = snapshot([], []).history, Question("q", "drink", Span(1000, 1300), False)
    agenda, today = Agenda(DAY, [question]), Span(DAY, 2 * DAY)
    history.log.add([Episode("meal", 900, 1200), Episode("teeth", 1250, 1400)])
    assert agenda.open(today, history)[0].logged_as == ("meal",)
    history.log.corrections = (
        replacement("1", CorrectionKind.DELETE, Episode("meal", 0, 1200), None),
    )
    assert agenda.open(today, history)[0].logged_as == ()


@pytest.mark.parametrize("nights", [0, 1, 3])
def test_undo_takes_from_the_log_what_an_answer_has_taught_it(nights):
    days = range(15)
    uses = [*daily("tap", 8, 10 * MINUTE, days), *daily("tap", 5, 40, days)]
    events = list(usage_events(uses))

    def log_after(made):
        run = Replay(Engine.new(MIDNIGHT, [TEETH], UTC))
        run.feed(event for event in events if event.time < at(10, 9))
        run.engine.correct(at(10, 9), made)
        run.feed(event for event in events if at(10, 9) <= event.time < at(10 + nights, 10))
        run.run_until(at(10 + nights, 10))
        taught = len(run.log)
        run.engine.correct(at(10 + nights, 10), ())
        run.run_until(at(10 + nights, 11))
        return taught, [(e.start, e.end) for e in run.log if e.end < at(10 + nights, 0)]

    taught, undone_log = log_after([answer("teeth", at(9, 5), 100, yes=True)])
    untaught, log = log_after([])
    assert taught > untaught + bool(nights)
    assert undone_log == log


def test_what_a_condition_held_back_is_not_asked_about():
    gated = replace(TEETH, only_with=("light",))
    uses = [*daily("tap", 8, 100), *daily("light", 8, 200, after=-10), *daily("tap", 12, 100)]
    assert [q.span.start for q in choose_questions(*trained([gated], uses), 3)] == [at(9, 8)]


@pytest.mark.parametrize(
    ("logged", "truth", "result"),
    [
        (True, Episode("meal", 1000, 1300), Result.CONFIRMED),
        (True, Episode("meal", 1100, 1500), Result.TRIMMED),
        (True, Episode("meal", 5000, 5100), Result.TRIMMED),
        (True, Episode("drink", 1000, 1300), Result.RELABELLED),
        (True, None, Result.DELETED),
        (False, Episode("meal", 1000, 1300), Result.ADDED),
        (False, Episode("drink", 1000, 1300), Result.RELABELLED),
        (False, None, Result.DISMISSED),
    ],
)
def test_an_answer_changes_only_its_own_stretch(logged, truth, result):
    log, neighbour = snapshot([], []).history.log, Episode("meal", 3000, 3100)
    # A training has moved the episode a little since the question was chosen.
    log.add([neighbour, *[Episode("meal", 990, 1320)] * logged])
    before = log.between(0, 9000)
    outcome, made = answered(log, Question("q", "meal", Span(1000, 1300), logged), truth)
    log.corrections = tuple(made)
    assert outcome is result
    said = {replace(truth, confirmed=True)} if truth else set()
    assert set(log.between(0, 9000)) == {neighbour, *said}
    log.corrections = undone(log, "q")
    assert log.between(0, 9000) == before


def answer(activity, start, seconds, *, yes, asked=True):
    episode = Episode(activity, start, start + seconds)
    kind = CorrectionKind.TRIM if yes else CorrectionKind.DELETE
    return replace(replacement(str(start), kind, episode, episode if yes else None), asked=asked)


def last_day(home, activity):
    episodes = home.history.log.between(at(9, 0), at(10, 0), {activity})
    return [(round((e.start - at(9, 0)) / MINUTE), round(e.duration / MINUTE)) for e in episodes]


def test_one_trim_teaches_the_edges_and_the_end_delay():
    uses = [*daily("tap", 8), *daily("tap", 20)]
    trim = answer("teeth", at(7, 8, -MINUTE), 11 * MINUTE, yes=True)
    home, model = trained([TEETH], uses, [trim])
    assert last_day(home, "teeth") == [(8 * 60 - 1, 11), (20 * 60 - 1, 11)]
    ((start, end),) = Live(TEETH, model=model).play(use("tap", at(10, 8))).on("teeth")
    assert round((end - start) / MINUTE) == 10
    # The same correction unasked may be an exception, and the user's own end delay stands.
    for activity, made in (TEETH, replace(trim, asked=False)), (replace(TEETH, end_delay=30), trim):
        assert [d for _, d in last_day(trained([activity], uses, [made])[0], "teeth")] < [2, 2]


def test_three_denials_remove_most_bouts_that_are_like_them_and_a_yes_removes_none():
    rinses = [found for hour in range(10, 19) for found in daily("tap", hour, 25)]
    uses = [*daily("tap", 8, 150), *daily("tap", 22, 150), *rinses]
    uses += [use("chair", start + 30 * MINUTE) for _, start, _ in uses]
    yes = answer("teeth", at(5, 8), 210, yes=True)
    assert len(last_day(trained([TEETH], uses, [yes])[0], "teeth")) == 11
    noes = [answer("teeth", at(*when), 85, yes=False) for when in ((6, 12), (7, 16), (8, 11))]
    home, model = trained([TEETH], uses, [yes, *noes])
    starts = {start for start, _ in last_day(home, "teeth")}
    assert {8 * 60, 22 * 60} <= starts
    assert len(starts) <= 4
    live = Live(TEETH, model=model).play(use("tap", at(10, 8), 150), use("tap", at(10, 14), 25))
    assert len(live.on("teeth")) == 1


def test_a_yes_to_a_doubted_stretch_brings_in_those_like_it():
    uses = [*daily("tap", 8, 10 * MINUTE), *daily("tap", 20, 20)]
    assert len(last_day(trained([TEETH], uses)[0], "teeth")) == 1
    home, _ = trained([TEETH], uses, [answer("teeth", at(7, 20), 80, yes=True)])
    assert len(last_day(home, "teeth")) == 2


def test_answers_about_one_activity_change_no_other():
    uses = random_uses(0, 10)
    noes = [answer("teeth", u.start, 60, yes=False) for u in uses if u.key == "tap"][:5]
    before, after = (trained(ACTIVITIES, uses, made)[0] for made in ((), noes))
    assert last_day(before, "teeth") != last_day(after, "teeth")
    assert all(last_day(before, a.id) == last_day(after, a.id) for a in (MEAL, DRINK, OUT))


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ([("meal", 1010, 1290)], Episode("meal", 1000, 1300)),
        ([("meal", 777, 1888)], Episode("meal", 900, 1800)),
        ([("meal", 1295, 1400)], None),
        ([("drink", 900, 1250)], Episode("drink", 1000, 1300)),
        ([("teeth", 900, 1250)], None),
    ],
)
def test_the_simulated_user_says_only_what_a_button_offers(labels, expected):
    question = Question("q", "meal", Span(1000, 1300), True, (), ("drink",), (Span(900, 1800),))
    user = SimulatedUser([Interval(*label) for label in labels], UTC, 1, 3)
    assert user.answer(question, 9000) == expected


def test_nothing_of_the_labels_reaches_the_engine_but_the_answers():
    uses, asked = random_uses(1, 4), []
    labels = [Interval("teeth", start - 50, end + 170) for key, start, end in uses if key == "tap"]
    labels += [Interval("meal", start, end + 400) for key, start, end in uses if key == "hob"]

    def outcome(given, a_day=2):
        user = SimulatedUser(given, UTC, 3, a_day)
        real = user.answer
        user.answer = lambda question, now: asked.append((now, question)) or real(question, now)
        run = replay(uses, ACTIVITIES, UTC, user=user)
        return run.live, run.log, run.engine.corrections

    first = outcome(labels)
    assert [now for now, _ in asked] == [at(day, 0) for day in (1, 1, 2, 2, 3, 3)]
    # Keep only the labels that a question touched, move those a little, and invent later ones.
    touched = [label for label in labels if any(meets(label, q.span) for _, q in asked)]
    assert 0 < len(touched) < len(labels) / 4
    others = [label._replace(start=label.start + 1) for label in touched]
    others += [Interval("nap", at(day, 1), at(day, 2)) for day in range(3)]
    assert outcome([*others, Interval("meal", at(3, 5), at(4, 5))]) == first
    assert outcome(labels, 0)[:2] != first[:2]
    untaught = replay(uses, ACTIVITIES, UTC)
    assert outcome(labels, 0) == (untaught.live, untaught.log, ())
