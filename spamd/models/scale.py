"""From a classifier's margin to points.

Every classifier aims to put ham at a margin of -1 or less, and spam at 1 or more. The scale is
strictly increasing, so points rank messages as margins do, and it takes a margin of 0 to 0.
"""

from spamd.config.policy import SPAM_POINTS

TAG_MARGIN = 0.3  # 5 points
HOLD_MARGIN = 0.8  # 10 points
DOUBTED_TAG_MARGIN = 0.5
POINTS_PER_MARGIN = SPAM_POINTS / TAG_MARGIN  # from 0 to 5 points

# Phishing copies the words of good mail, so on the first day good words may outweigh no more than
# a small signal. A site's own lessons earn the right to outweigh the rest.
FIRST_DAY_CREDIT = 3.0
_TRAINED_CREDIT = 40.0
_HALF_TRAINED = 200  # lessons of the scarcer class


def points(margin: float, lessons: float = 0) -> float:
    """`lessons` is how many the site has taught of the class that it has taught less."""
    if margin < 0:
        experience = 1 - _HALF_TRAINED / (lessons + _HALF_TRAINED)
        limit = FIRST_DAY_CREDIT + experience * (_TRAINED_CREDIT - FIRST_DAY_CREDIT)
        return limit * margin / (limit / POINTS_PER_MARGIN - margin)  # nears -limit
    if margin <= TAG_MARGIN:
        return margin * POINTS_PER_MARGIN
    return SPAM_POINTS * (1 + (margin - TAG_MARGIN) / (HOLD_MARGIN - TAG_MARGIN))


def doubted(margin: float) -> float:
    """The margin of text whose words are mostly unknown, which needs more to count as spam."""
    if margin < DOUBTED_TAG_MARGIN:
        return min(margin, margin * TAG_MARGIN / DOUBTED_TAG_MARGIN)
    return margin - DOUBTED_TAG_MARGIN + TAG_MARGIN
