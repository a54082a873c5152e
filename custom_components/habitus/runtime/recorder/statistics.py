"""Take a period out of the statistics of one entity. This runs in the recorder's thread."""

from typing import NamedTuple

from homeassistant.components.recorder import Recorder
from homeassistant.components.recorder.db_schema import Statistics, StatisticsShortTerm
from homeassistant.helpers.recorder import session_scope
from sqlalchemy import case, delete, func, select, update
from sqlalchemy.orm import Session

from ...core.model import Span

# The short-term table comes first, as it is the more exact for as far as it reaches.
STATISTICS_TABLES = (StatisticsShortTerm, Statistics)


def erase_statistics(recorder: Recorder, entity_id: str, span: Span, counted_at: float) -> None:
    """Erase a period. A total took in the last of the period's episodes at `counted_at`."""
    with session_scope(session=recorder.get_session()) as session:
        if not (found := recorder.statistics_meta_manager.get(session, entity_id)):
            return
        metadata_id, metadata = found
        if metadata["has_sum"]:
            _deduct(session, metadata_id, Span(span.start, counted_at))
        for table in STATISTICS_TABLES:
            rows = delete(table).where(table.metadata_id == metadata_id)
            length = table.duration.total_seconds()
            if metadata["has_sum"]:
                # The next sum carries on from the newest row, whose id the recorder caches.
                newest = select(func.max(table.start_ts)).where(table.metadata_id == metadata_id)
                until = min(span.end - length, (session.scalar(newest) or 0) - length)
                session.execute(rows.where(table.start_ts.between(span.start, until)))
            else:
                touching = table.start_ts > span.start - length, table.start_ts < span.end
                session.execute(rows.where(*touching))


class _Total(NamedTuple):
    """A daily total's statistics at the end of one slot."""

    end: float = 0.0
    sum: float = 0.0
    state: float = 0.0
    day_start: float | None = None


def _deduct(session: Session, metadata_id: int, span: Span) -> None:
    """Take what a daily total gained in the slots that touch a period out of its statistics."""
    earlier, touched = [], []
    for table in STATISTICS_TABLES:
        length = table.duration.total_seconds()
        latest = (
            select(table.start_ts, table.sum, table.state, table.last_reset_ts)
            .where(table.metadata_id == metadata_id)
            .order_by(table.start_ts.desc())
            .limit(1)
        )
        for start, total, state, day in session.execute(
            latest.where(table.start_ts <= span.start - length)
        ):
            earlier.append(_Total(start + length, total or 0, state or 0, day))
        for start, total, state, day in session.execute(latest.where(table.start_ts < span.end)):
            touched.append(_Total(start + length, total or 0, state or 0, day))
    if not touched:
        return
    before = max(earlier, key=lambda total: total.end, default=_Total())
    last = touched[0]
    on_last_day = last.state - (before.state if before.day_start == last.day_start else 0)
    on_other_days = last.sum - before.sum - on_last_day
    if earlier:
        # A fall is a correction of what came before the period, which must stay corrected.
        on_last_day, on_other_days = max(on_last_day, 0), max(on_other_days, 0)
    # A correction later that day may have taken some of it out already.
    closing = _closing_state(session, metadata_id, last)
    gained = on_other_days + min(on_last_day, closing)
    for table in STATISTICS_TABLES:
        rows = update(table).where(table.metadata_id == metadata_id)
        rows = rows.execution_options(synchronize_session=False)
        end = table.start_ts + table.duration.total_seconds()
        same_day = table.last_reset_ts == last.day_start
        unchanged = case((table.last_reset_ts == before.day_start, before.state), else_=0)
        session.execute(
            rows.where(end > before.end, end <= last.end).values(sum=before.sum, state=unchanged)
        )
        share = case((table.state < on_last_day, table.state), else_=on_last_day)
        # MariaDB assigns from left to right, so the sum must be set while the state is still old.
        session.execute(
            rows.where(end > last.end, same_day).ordered_values(
                (table.sum, table.sum - on_other_days - share), (table.state, table.state - share)
            )
        )
        session.execute(rows.where(end > last.end, ~same_day).values(sum=table.sum - gained))


def _closing_state(session: Session, metadata_id: int, total: _Total) -> float:
    """Return the last value that a total had on its day."""
    closing = [(total.end, total.state)]
    for table in STATISTICS_TABLES:
        latest = (
            select(table.start_ts, table.state)
            .where(table.metadata_id == metadata_id, table.last_reset_ts == total.day_start)
            .order_by(table.start_ts.desc())
            .limit(1)
        )
        length = table.duration.total_seconds()
        closing += [(start + length, state or 0) for start, state in session.execute(latest)]
    return max(closing)[1]
