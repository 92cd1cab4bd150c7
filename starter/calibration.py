"""From the scores of mail that a model has not seen, to its scale and the signals' points."""

from collections.abc import Sequence

import numpy as np
from mail import Mail
from scipy.optimize import minimize

from spamd.checks.construction import FITTED_POINTS, MOST_CREDIT
from spamd.config.policy import SPAM_POINTS
from spamd.models import scale

# The share of ham that its wording alone may get tagged, for each set of kinds.
LIMITS = [
    (0.002, ["old ham", "Enron ham", "list ham", "Chinese ham"]),
    (0.01, ["written ham", "written hard ham"]),
    (0.01, ["bounces"]),
]
# Of each limit, for other text and for Chinese. A line that is set at the limit itself is over it
# on other mail half the time, and more so where few messages set it.
AIMS = (0.75, 0.6)
FEWEST_TO_CALIBRATE = 100
MISLABELLED = 0.0001  # of the ham: the lists' archives hold a few scams
HOLD_ROOM = 1.4  # quarantine begins this far out beyond the worst of the rest
LEAST_TAG, LEAST_HOLD = 0.02, 3  # in standard deviations, and in multiples of the tag line

# What one message counts for when the points are fitted. Tagged ham costs more than missed spam.
COSTS = {
    "inbox ham": 20,
    "written hard ham": 20,
    "bounces": 3,
    "old newsletters": 2,
    "old ham": 2,
    "list ham": 2,
    "newsletters": 1,
    "templates": 2,
    "inbox spam": 2,
    "list spam": 0.15,
    "modern spam": 0.1,
    "old spam": 0.03,
}
SOFTNESS = 1.5  # points from the threshold within which a message counts as nearly wrong
# Few messages show some facts, so each is drawn towards these points, and kept within bounds.
PRIOR_POINTS, PRIOR_CREDIT, PRIOR_STRENGTH = 2.0, -1.5, 0.5
BOUNDS, CREDIT_BOUNDS = (0.5, 4.0), (-2.0, -1.0)
# People do these innocently, more often than the corpora's ham shows.
INNOCENT = ("HIGH_PRIORITY", "TO_UNDISCLOSED", "REPLY_TO_FREEMAIL", "LINKS_ONE_SITE", "ABUSED_TLD")
INNOCENT_BOUNDS = (0.5, 3.0)


def lines(mail: Sequence[Mail], raw: np.ndarray) -> list[list[float]]:
    """What puts ham's limits at 5 and 10 points, as `Starter` reads it: other text, then Chinese.

    Other text that says nothing either way gets no points.
    """
    kinds = np.array([each.kind for each in mail])
    ham = np.array([not each.spam for each in mail])
    chinese = np.array([each.features.chinese for each in mail])
    found: list[list[float]] = []
    for language, aim in zip((~chinese, chinese), AIMS, strict=True):
        tag = max(
            np.quantile(scores, 1 - aim * limit)
            for limit, names in LIMITS
            if len(scores := raw[language & np.isin(kinds, names)]) >= FEWEST_TO_CALIBRATE
        )
        hold = HOLD_ROOM * np.quantile(raw[language & ham], 1 - MISLABELLED, method="higher")
        # Ham that all scores below zero must not turn the scale upside down.
        tag = max(tag, LEAST_TAG * raw.std())
        hold = max(hold, LEAST_HOLD * tag)
        slope = found[0][0] if found else scale.TAG_MARGIN / tag
        flattening = 1 - (scale.HOLD_MARGIN - scale.TAG_MARGIN) / (slope * (hold - tag))
        found.append([float(slope), float(scale.TAG_MARGIN - slope * tag), float(flattening)])
    return found


def points(mail: Sequence[Mail], content: np.ndarray) -> dict[str, float]:
    """Each fact's points, to the nearest half, by logistic regression beside those of CONTENT."""
    chosen = [n for n, each in enumerate(mail) if each.features.facts and each.kind in COSTS]
    shown = np.array([[name in mail[n].features.facts for name in FITTED_POINTS] for n in chosen])
    signs = np.array([1 if mail[n].spam else -1 for n in chosen])
    costs = np.array([COSTS[mail[n].kind] for n in chosen])
    credit = np.array([value < 0 for value in FITTED_POINTS.values()])
    prior = np.where(credit, PRIOR_CREDIT, PRIOR_POINTS)
    against, towards = (shown * ~credit).astype(float), (shown * credit).astype(float)
    start = content[chosen] - SPAM_POINTS

    def loss(values: np.ndarray) -> float:
        over = start + against @ values + np.maximum(towards @ values, -MOST_CREDIT)
        mistakes = costs @ np.logaddexp(0, -signs * over / SOFTNESS)
        return float(mistakes + PRIOR_STRENGTH * np.square(values - prior).sum())

    bounds = [
        CREDIT_BOUNDS if is_credit else INNOCENT_BOUNDS if name in INNOCENT else BOUNDS
        for name, is_credit in zip(FITTED_POINTS, credit, strict=True)
    ]
    best = minimize(loss, prior, bounds=bounds, tol=1e-6).x
    return dict(zip(FITTED_POINTS, (np.round(2 * best) / 2).tolist(), strict=True))
