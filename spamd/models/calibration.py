"""How much of what lessons have taught may count, for a site's model and a person's alike.

Lessons that are few, or of one class, push all mail the same way. The shipped samples show by how
much. Lists of lessons hold ham's number, then spam's.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

_OUTGROWN = 400  # after this many lessons of a class, the correction is halved
_MOST_PER_LESSON = 0.15  # of margin, which is at most 2.5 points


def noise(on_ham: ArrayLike, on_spam: ArrayLike, lessons: Sequence[int]) -> tuple[float, float]:
    """The range of pushes that say nothing, given the pushes on the shipped samples.

    A push towards spam counts only as far as it exceeds that on any sample of ham, and a push
    towards ham as far as it exceeds that on most samples of spam.
    """
    of_ham, of_spam = (1 / (1 + (count / _OUTGROWN) ** 2) for count in lessons)
    spam = np.sort(on_spam)
    low, high = float(spam[len(spam) // 4]), float(np.max(on_ham))
    return of_spam * min(0.0, low), of_ham * max(0.0, high)


def counted(push: float, noise: Sequence[float], lessons: Sequence[int]) -> float:
    """The part of a push that is beyond the noise, and that so many lessons can justify."""
    beyond = push - min(max(push, noise[0]), noise[1])
    return min(max(beyond, -_MOST_PER_LESSON * lessons[0]), _MOST_PER_LESSON * lessons[1])
