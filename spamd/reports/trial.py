"""The report on a trial: what the filter would have done, beside the site's present filter."""

from collections import Counter

from msgspec import Struct

from spamd.config import Settings, Thresholds
from spamd.policy.deciding import Policy
from spamd.reports import thresholds
from spamd.signals import ACTIONS
from spamd.store import Database, statistics
from spamd.store.lists import Lists
from spamd.store.statistics import Example, Group


class Comparison(Struct):
    """Counts of observed messages, by who called them spam."""

    both: int
    only_ours: int
    only_theirs: int
    neither: int
    only_ours_examples: list[Example]
    only_theirs_examples: list[Example]


class Suggestion(Struct):
    tag: float
    quarantine: float
    basis: str
    actions: dict[str, int]  # what the scores alone would have given


class Report(Struct):
    since: float
    messages: int
    observed: int  # of those, how many passed in observe mode
    actions: dict[str, int]
    thresholds: Thresholds
    comparison: Comparison | None  # None if no message bore another filter's verdict
    suggestion: Suggestion | None  # None without enough of another filter's verdicts


def report(database: Database, settings: Settings, since: float, examples: int) -> Report:
    groups = statistics.groups(database, since)
    current, _ = Policy(settings, Lists(database).snapshot()).preferences("")
    observed = [group for group in groups if group.observed]
    comparison = None
    if any(group.upstream_spam is not None for group in observed):
        # Some filters mark only spam, so once there is a filter, no mark means ham.
        said: Counter[tuple[bool, bool]] = Counter()
        for group in observed:
            said[group.action != "deliver", bool(group.upstream_spam)] += group.messages
        only_ours, only_theirs = (
            statistics.disagreements(database, since, ours, examples) for ours in (True, False)
        )
        counts = said[True, True], said[True, False], said[False, True], said[False, False]
        comparison = Comparison(*counts, only_ours, only_theirs)
    return Report(
        since,
        sum(group.messages for group in groups),
        sum(group.messages for group in observed),
        {name: sum(g.messages for g in groups if g.action == name) for name in ACTIONS},
        current,
        comparison,
        _suggestion(groups, current, comparison is not None),
    )


def _suggestion(groups: list[Group], current: Thresholds, compared: bool) -> Suggestion | None:
    scores: dict[bool | None, Counter[float]] = {label: Counter() for label in (True, False, None)}
    for group in groups:
        theirs = bool(group.upstream_spam) if compared and group.observed else None
        label = theirs if group.reviewed_spam is None else group.reviewed_spam
        scores[label][group.score] += group.messages
    every = scores[True] + scores[False] + scores[None]
    # Reviews alone would mislead: people see only the mail that was held.
    levels = thresholds.by_labels(scores[False], scores[True], current) if compared else None
    if levels is None:
        return None
    basis = "the present filter's verdicts, which have mistakes of their own"
    suggested = Thresholds(tag=levels[0], quarantine=levels[1])
    return Suggestion(*levels, basis, thresholds.outcomes(every, suggested))
