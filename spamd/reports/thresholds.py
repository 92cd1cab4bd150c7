"""What thresholds would do to a site's scores, and which ones those scores suggest.

Scores come as counts of messages by step, as `store.statistics` gives them.
"""

from collections import Counter

from spamd.config import Thresholds
from spamd.decision import action_at
from spamd.signals import ACTIONS
from spamd.store.statistics import HIGHEST, STEP

Scores = Counter[float]

FEWEST = 25  # of ham, and of spam, below which a suggestion would be chance
_LOWEST_TAG, _HIGHEST_TAG = 3.0, 15.0
_MARGIN = 5.0  # points between tagging and holding, as in the defaults
# What wrongly tagging, or holding, a good message costs, in spam messages let through. They are
# low because the labels' "good" mail includes the spam that the other filter missed.
_TAG_COST, _HOLD_COST = 3, 10


def outcomes(scores: Scores, thresholds: Thresholds) -> dict[str, int]:
    counts: dict[str, int] = dict.fromkeys(ACTIONS, 0)
    for score, count in scores.items():
        counts[action_at(score, thresholds)] += count
    return counts


def by_labels(ham: Scores, spam: Scores, current: Thresholds) -> tuple[float, float] | None:
    """The tag and hold thresholds that cost least, and of equals the nearest to those in force."""
    if min(ham.total(), spam.total()) < FEWEST:
        return None

    def cheapest(lowest: float, highest: float, price: int, usual: float) -> float:
        def cost(level: float) -> tuple[int, float]:
            mistakes = price * _between(ham, level, HIGHEST) - _between(spam, level, HIGHEST)
            return mistakes, abs(level - usual)

        return min(_steps(lowest, highest), key=cost)

    tag = cheapest(_LOWEST_TAG, _HIGHEST_TAG, _TAG_COST, current.required)
    return tag, cheapest(tag + _MARGIN, HIGHEST, _HOLD_COST, current.quarantine or tag + _MARGIN)


def _steps(lowest: float, highest: float) -> list[float]:
    return [step * STEP for step in range(int(lowest / STEP), int(highest / STEP) + 1)]


def _between(scores: Scores, lowest: float, highest: float) -> int:
    return sum(count for score, count in scores.items() if lowest <= score <= highest)
