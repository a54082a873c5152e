"""What the family does. Nothing here knows of sensors, or of how Habitus recognises it."""

from collections.abc import Iterable
from datetime import date, tzinfo
from random import Random
from typing import override

from ..diaries import HOUR, MINUTE, Days, Diaries, Diary, merged
from ..household import SATURDAY, Stretch

MUM, DAD, CHILD, CAT = "mum", "dad", "child", "cat"
ADULTS, PEOPLE = (MUM, DAD), (MUM, DAD, CHILD)
MUMS_DAY_OFF = 2

# What people do between their plans: its weight, and its least and most minutes.
_POTTERING = {
    "in_kitchen": (3, 1, 8),
    "in_living_room": (3, 2, 20),
    "in_hall": (2, 0.3, 2),
    "in_bedroom": (3, 3, 30),
    "in_bathroom": (1, 1, 5),
    "on_sofa": (2, 2, 35),
    "in_office": (0.3, 0.5, 3),
}
_CAT_PLACES = {
    "in_basket": (5, 30, 180),
    "outside": (2, 20, 150),
    "on_sofa": (2, 15, 150),
    "on_desk_chair": (0.5, 15, 90),
    **{f"on_bed_{who}": (0.5, 20, 150) for who in PEOPLE},
}
_CAT_ROUNDS = ("in_hall", "in_kitchen", "in_living_room")


def _common(some: list[Stretch], others: list[Stretch]) -> list[Stretch]:
    both = (Stretch("", max(a.start, b.start), min(a.end, b.end)) for a in some for b in others)
    return [stretch for stretch in both if stretch.start < stretch.end]


class Life(Diaries):
    """Whole days of the family's life, and of the cat's."""

    @property
    @override
    def people(self) -> Iterable[str]:
        return PEOPLE

    def labels(self) -> list[Stretch]:
        """Return the true episodes. A short break does not end one."""
        in_bed = [
            merged(self.doing("lying_awake", "asleep", who=[who]), 15 * MINUTE) for who in PEOPLE
        ]
        episodes = {
            "showering": merged(self.doing("showering")),
            "cooking": merged(self.doing("preparing", "at_hob", "baking"), 5 * MINUTE),
            "watching_tv": merged(self.doing("watching", "watching_from_floor"), 10 * MINUTE),
            "working": merged(self.doing("working"), 15 * MINUTE),
            **{
                f"{who}_asleep": merged(self.doing("asleep", "napping", who=[who]), 15 * MINUTE)
                for who in ADULTS
            },
            "everyone_in_bed": _common(_common(in_bed[0], in_bed[1]), in_bed[2]),
            "laundry": self.running("wash"),
        }
        labels = (e._replace(key=key) for key, found in episodes.items() for e in found)
        return sorted(labels, key=lambda label: label.start)


class _Family(Days):
    @override
    def _live_a_day(self) -> None:
        weekday, mum = self._day.weekday(), self.diaries[MUM]
        if mum.now < self._at(12):
            self._get_up(weekend=weekday >= SATURDAY)
            if weekday == SATURDAY and self._chance(0.12):
                self._all_go_out(self._at(10, 0.3), self._at(24 + 16.5, 0.5))
            elif weekday >= SATURDAY:
                self._spend_a_free_day()
            else:
                self._spend_a_working_day(weekday)
        if mum.now < self._at(24):
            self._have_dinner()
            self._spend_the_evening(late=weekday in (SATURDAY - 1, SATURDAY))
        if weekday in (0, 2, 4):
            self._run("vacuum", self._at(10), 45, 70)
        self._follow_the_cat()

    def _run(self, key: str, start: float, least: float, most: float) -> None:
        self.runs.append(Stretch(key, start, start + self._random.uniform(least, most) * MINUTE))

    def _get_up(self, *, weekend: bool) -> None:
        hours = {DAD: 8.2, MUM: 8.5, CHILD: 7.2} if weekend else {DAD: 6.2, MUM: 6.8, CHILD: 7}
        shower_free = 0.0
        for who, hour in hours.items():
            diary = self.diaries[who]
            if self._chance(0.3):
                diary.until(self._at(3.3, 0.9), "asleep")
                diary.do("in_hall", 0.1, 0.3)
                diary.do("in_bathroom", 2, 6)
            diary.until(self._at(hour, 0.5 if weekend else 0.12), "asleep")
            diary.do("lying_awake", 1, 30 if weekend else 8)
            diary.do("in_bathroom", 2, 6)
            if who != CHILD and self._chance(0.6 if weekend or who == MUM else 0.9):
                diary.potter(shower_free)
                diary.do("showering", 4, 12)
                diary.do("in_bathroom", 3, 9)
                shower_free = diary.now
            diary.do("in_bedroom", 2, 5)
            diary.do("sitting_on_bed", 0.5, 4, chance=0.5)
            if who == CHILD and weekend:
                self._watch_cartoons(30, 80)
            diary.do("in_kitchen" if who == CHILD else "making_tea", 3, 7)
            diary.do("at_hob", 6, 14, chance=0.5 * (weekend and who == DAD))
            diary.do("eating", 8, 20)

    def _watch_cartoons(self, least: float, most: float) -> None:
        doing = "watching_from_floor" if self._chance(0.2) else "watching"
        self.diaries[CHILD].do(doing, least, most)

    def _spend_a_working_day(self, weekday: int) -> None:
        mum, dad, child = (self.diaries[who] for who in PEOPLE)
        dad.go_out(self._at(17.4, 0.3))
        child.potter(self._at(7.9, 0.05))
        child.go_out(self._at(15.3, 0.2))
        child.potter(self._at(16.3, 0.3))
        if self._chance(0.6):
            self._watch_cartoons(20, 55)
        self._load_the_washer(mum, chance=0.25)
        mum.potter(self._at(8.6, 0.2))
        if weekday == MUMS_DAY_OFF:
            mum.do("browsing", 10, 40, chance=0.3)
            mum.go_out(self._at(13, 1))
            return
        mum.with_breaks(self._at(12.4, 0.25), "working", 12)
        mum.do("at_hob" if self._chance(0.3) else "in_kitchen", 7, 15)
        mum.do("eating", 15, 30)
        if self._chance(0.3):
            mum.go_out(mum.now + 30 * MINUTE)
        mum.with_breaks(self._at(16.7, 0.4), "working", 12)

    def _spend_a_free_day(self) -> None:
        mum, dad = (self.diaries[who] for who in ADULTS)
        self._load_the_washer(dad, chance=0.7)
        mum.do("browsing", 15, 60, chance=0.4)
        self._share_a_meal(self._at(12.6, 0.3), cooked=0.5)
        if self._chance(0.6):
            self._all_go_out(self._at(14, 0.3), self._at(16.8, 0.4))
        elif self._chance(0.3):
            dad.potter(self._at(14, 0.4))
            dad.do("napping", 25, 70)
        else:
            dad.do("browsing", 40, 150)

    def _all_go_out(self, start: float, end: float) -> None:
        for who in PEOPLE:
            self.diaries[who].potter(start)
            self.diaries[who].go_out(end)

    def _load_the_washer(self, diary: Diary, chance: float, timer: float = 0) -> None:
        busy = any(run.key == "wash" and run.end > diary.now for run in self.runs)
        if not busy and self._chance(chance):
            diary.do("loading_washer", 2, 5)
            if timer > diary.now:
                self.runs.append(Stretch("wash_timer", diary.now, timer))
            self._run("wash", max(timer, diary.now), 55, 170)

    def _share_a_meal(self, moment: float, cooked: float) -> None:
        cook = self.diaries[self._random.choice(ADULTS)]
        cook.potter(moment - 35 * MINUTE)
        if self._chance(cooked):
            cook.do("preparing", 4, 15)
            cook.do("baking" if self._chance(0.12) else "at_hob", 12, 35)
        else:
            cook.do("in_kitchen", 5, 12)
        for who in PEOPLE:
            self.diaries[who].potter(cook.now)
        for who in PEOPLE:
            self.diaries[who].do("eating", 20, 35)
        cook.do("clearing_up", 6, 18)

    def _have_dinner(self) -> None:
        self._share_a_meal(self._at(18.5, 0.25), cooked=0.85)
        if self._chance(0.7):
            self._run("dishes", self._at(20, 0.3), 110, 150)

    def _spend_the_evening(self, *, late: bool) -> None:
        child = self.diaries[CHILD]
        child.potter(self._at(19.5 + 0.5 * late, 0.15))
        child.do("showering", 4, 9, chance=0.4)
        self._go_to_bed(CHILD, child.now)
        programme = self._at(20.4, 0.25), self._at(22.1 + 0.7 * late, 0.4)
        watched = self._chance(0.8)
        for who in ADULTS:
            diary = self.diaries[who]
            self._load_the_washer(diary, chance=0.1, timer=self._at(24 + 4.5, 0.5))
            diary.potter(programme[0])
            if self._chance(0.08):
                diary.go_out(self._at(23.3, 0.5))
            elif self._chance(0.035):
                diary.do("bathing", 20, 40)
            elif who == DAD and self._chance(0.2):
                diary.do("browsing", 30, 110)
            elif watched:
                diary.with_breaks(programme[1], "watching", 6)
            self._go_to_bed(who, self._at(22.6 + 0.7 * late, 0.35))
            if self._chance(0.85):
                self._run(f"charge_{who}", diary.now - 15 * MINUTE, 420, 480)

    def _go_to_bed(self, who: str, moment: float) -> None:
        diary = self.diaries[who]
        diary.potter(moment)
        diary.do("in_bathroom", 4, 10)
        diary.do("in_hall", 0.1, 0.5)
        diary.do("lying_awake", 5, 35)

    def _follow_the_cat(self) -> None:
        cat, midnight = self.diaries[CAT], self._at(24)
        while cat.now < midnight:
            for room in self._random.sample(_CAT_ROUNDS, 2):
                cat.do(room, 0.3, 5)
            cat.do_any(_CAT_PLACES, midnight + 3 * HOUR)


def live(first: date, days: int, zone: tzinfo, seed: int) -> Life:
    """Return some days of the family's life. A longer life begins as a shorter one does."""
    pottering = dict.fromkeys((*PEOPLE, CAT), _POTTERING)
    return _Family(first, zone, Random(seed), pottering).live(days, Life)
