"""Searches of held mail as URLs give them, for the pages and the API."""

from datetime import date, datetime, timedelta
from typing import get_args

from spamd.errors import Failure
from spamd.operations.policies import number
from spamd.store import search
from spamd.web.context import RequestContext

FILTERS = ("q", "recipient", "since", "until", "min_score", "max_score")
_ORDERS: dict[str, search.Order] = {name: name for name in get_args(search.Order)}


def parameters(visit: RequestContext) -> dict[str, str]:
    """What defines the list that the visitor is on, for links that lead back to it."""
    return {name: visit.query(name) for name in (*FILTERS, "order", "after") if visit.query(name)}


def wanted(visit: RequestContext) -> search.Search:
    order = visit.query("order") or "score"
    if order not in _ORDERS:
        raise Failure(f"order is one of {', '.join(_ORDERS)}")
    since, until = period(visit)
    return search.Search(
        text=visit.query("q"),
        recipient=visit.query("recipient"),
        since=since,
        until=until,
        min_score=visit.number("min_score"),
        max_score=visit.number("max_score"),
        order=_ORDERS[order],
    )


def page(visit: RequestContext, size: int) -> tuple[list[search.Listing], str | None]:
    """The rows, and the `after` parameter of the next page if there is one."""
    chosen, after = wanted(visit), None
    if visit.query("after"):
        key, _, held_id = visit.query("after").partition("_")
        after = number(key, "the start of after"), held_id
    found = visit.held.page(chosen, size + 1, after)
    if len(found) <= size:
        return found, None
    return found[:size], "{!r}_{}".format(*found[size - 1].position(chosen.order))


def period(visit: RequestContext) -> tuple[float | None, float | None]:
    """From the start of the day `since` to the end of the day `until`."""
    return _midnight(visit.query("since"), 0), _midnight(visit.query("until"), 1)


def _midnight(text: str, days_later: int) -> float | None:
    if not text:
        return None
    try:
        day = date.fromisoformat(text) + timedelta(days_later)
        return datetime(day.year, day.month, day.day).timestamp()
    except (ValueError, OverflowError):
        raise Failure(f"{text!r} is not a date such as 2027-01-31") from None
