"""Put a day's account into the plain values that automations, agents and the panel get."""

from dataclasses import asdict
from typing import Any

from ..config.texts import local_time
from ..core.account.facts import ActivityDay, Moment, Night, Sighting, Status
from ..core.model import MINUTE, NEVER, Span
from .account import NamedAccount

type Json = dict[str, Any]


def day_response(named: NamedAccount) -> Json:
    """Return the summary, its sentences by part, and the facts. Times are local ISO 8601."""
    account, names, teller = named.account, named.names, named.teller
    sentences = asdict(teller.story())
    return {
        "summary": sentences.pop("summary"),
        "sentences": {k: list(v) if isinstance(v, tuple) else v for k, v in sentences.items()},
        "date": account.date.isoformat(),
        "usual_days": account.usual_days,
        "family": account.is_family,
        "status": account.status and _status(account.status, names),
        "notices": [
            {
                "id": notice.id,
                "kind": notice.kind.value,
                "activity": _name(notice.activity, names),
                "raised": _time(notice.raised),
                "answered": notice.answered,
            }
            for notice in account.notices
        ],
        "people": [
            {"name": names[where.person], "home": where.is_home, "since": _time(where.since)}
            for where in account.people
        ],
        "nights": [_night(night, names) for night in account.nights],
        "first_sign": _sighting(account.first_sign, names),
        "outings": [_span(span) for span in account.outings],
        "activities": [
            _activity(one, names) | {"text": teller.activity(one)} for one in account.activities
        ],
        "rooms": [
            {
                "name": names[room.place],
                "movement": [_span(span) for span in room.spans],
                "usual_hours": list(room.usual_hours),
            }
            for room in account.rooms
        ],
        "unseen": [
            {"cause": spot.cause.value, "sensor": _name(spot.sensor, names), **_span(spot.span)}
            for spot in account.blind_spots
        ],
    }


def _status(status: Status, names: dict[str, str]) -> Json:
    return {
        "state": status.state.value,
        "since": _time(status.since),
        "last_sign": _sighting(status.last_sign, names),
        "notice_due": _time(status.notice_due),
    }


def _night(night: Night, names: dict[str, str]) -> Json:
    return {
        "activity": names[night.activity],
        "person": _name(night.person, names),
        "bedtime": _moment(night.bedtime),
        "rising": _moment(night.rising),
        "in_bed": night.is_in_bed,
        "trips": night.trips,
        "usual_trips": night.usual_trips,
        "next_bedtime": _moment(night.next_bedtime),
    }


def _activity(one: ActivityDay, names: dict[str, str]) -> Json:
    return {
        "name": names[one.activity],
        "person": _name(one.person, names),
        "status": one.verdict.value,
        "count": one.count,
        "usual_count": one.usual_count,
        "minutes": int(one.seconds // MINUTE),
        "first": _moment(one.first),
        "due": _time(one.due),
        "episodes": [_span(span) for span in one.episodes],
        "usual_hours": list(one.usual_hours),
        "in_summary": one.in_summary,
    }


def _moment(moment: Moment) -> Json:
    timing = moment.timing and moment.timing.value
    return {"time": _time(moment.time), "usual": _time(moment.usual), "timing": timing}


def _sighting(sign: Sighting | None, names: dict[str, str]) -> Json | None:
    return sign and {"time": _time(sign.time), "place": _name(sign.place, names)}


def _span(span: Span) -> Json:
    return {"start": _time(span.start), "end": _time(span.end)}


def _time(moment: float | None) -> str | None:
    return None if moment is None or moment == NEVER else local_time(int(moment))


def _name(key: str | None, names: dict[str, str]) -> str | None:
    return key and names[key]
