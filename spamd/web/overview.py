"""The overview: volume over time, the scores, and what other thresholds would have done."""

import math
import time
from collections import Counter
from datetime import datetime, timedelta
from typing import NamedTuple

from starlette.responses import Response

from spamd.config import Thresholds
from spamd.signals import ACTIONS
from spamd.store.search import Search
from spamd.store.statistics import HIGHEST, LOWEST, STEP, Slot
from spamd.web.context import RequestContext

PERIODS = {"1": "24 hours", "7": "7 days", "30": "30 days"}


class Bar(NamedTuple):
    label: str
    tick: str  # for the axis; "" on most bars
    counts: dict[str, int]  # by action, from the bottom up


class Chart(NamedTuple):
    bars: list[Bar]
    top: int  # of the axis


def overview(visit: RequestContext) -> Response:
    days = int(visit.query("days") if visit.query("days") in PERIODS else 7)
    starts = _starts(days)
    slots = visit.site.figures.slots(visit.actor, starts[0].timestamp())
    scores: Slot = Counter()
    for _, slot in slots:
        scores.update(slot)
    totals = _by_action(scores)
    figures, actor = visit.site.figures, visit.actor
    tried, before, after = figures.thresholds(actor), totals, None
    if "tag" in visit.request.query_params:
        tag, hold = visit.number("tag"), visit.number("quarantine")
        tried = Thresholds(tag=tag, quarantine=hold, reject=tried.reject)
        before, after = figures.predict(actor, starts[0].timestamp(), tried)
    return visit.page(
        "overview",
        warnings=figures.warnings(actor),
        periods=PERIODS,
        days=days,
        totals=totals,
        volume=_volume(slots, starts, days),
        histogram=_histogram(scores),
        tried=tried,
        before=before,
        after=after,
        held=visit.held.count(Search()),
        size=visit.held.size(),
        place=lambda score: 100 * (score - LOWEST) / (HIGHEST + STEP - LOWEST),
    )


def _by_action(slot: Slot) -> Counter[str]:
    counts: Counter[str] = Counter()
    for (_, action), count in slot.items():
        counts[action] += count
    return counts


def _starts(days: int) -> list[datetime]:
    """Where each bar starts, in local time: hours for one day, else days."""
    hour = datetime.now().replace(minute=0, second=0, microsecond=0)
    if days == 1:
        return [hour - timedelta(hours=back) for back in reversed(range(24))]
    return [hour.replace(hour=0) - timedelta(days=back) for back in reversed(range(days))]


def _volume(slots: list[tuple[int, Slot]], starts: list[datetime], days: int) -> Chart:
    form, tick = ("%d %b %H:00", "%H:00") if days == 1 else ("%a %d %b", "%d %b")
    counts: dict[str, Counter[str]] = {start.strftime(form): Counter() for start in starts}
    for at, slot in slots:
        counts.get(time.strftime(form, time.localtime(at)), Counter()).update(_by_action(slot))
    every = math.ceil(len(starts) / 7)
    bars = [
        Bar(
            label,
            start.strftime(tick) if place % every == every // 2 else "",
            {action: counted[action] for action in ACTIONS},
        )
        for place, (start, (label, counted)) in enumerate(zip(starts, counts.items(), strict=True))
    ]
    return Chart(bars, _top(bars))


def _histogram(scores: Slot) -> Chart:
    bars = []
    for step in range(int(LOWEST / STEP), int(HIGHEST / STEP) + 1):
        score = step * STEP
        ends = {LOWEST: f"Under {score + STEP:g}", HIGHEST: f"{score:g} and over"}
        label = ends.get(score, f"{score:g} to {score + STEP:g}")
        tick = f"{score:g}" if score % 5 == 0 else ""
        bars.append(Bar(label, tick, {action: scores[score, action] for action in ACTIONS}))
    # The end bars gather all that is beyond them, and would flatten those near the thresholds.
    return Chart(bars, _top(bars[1:-1]))


def _top(bars: list[Bar]) -> int:
    tallest = max(2, *(sum(bar.counts.values()) for bar in bars))
    unit = 10 ** (len(str(tallest)) - 1)
    tops = (int(unit * factor) for factor in (1, 1.2, 1.6, 2, 3, 4, 6, 8, 10))
    return next(top for top in tops if top >= tallest and top % 2 == 0)
