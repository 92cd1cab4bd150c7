"""Keeping narrow lessons from condemning the kinds of mail that they lack.

Lessons that are few, or of one class, or of one sort of ham, push all other mail the same way.
The starter's samples stand in for that mail, for a site's model and a person's alike. Lists of
lessons hold ham's number, then spam's.
"""

from collections.abc import Sequence

from spamd.features import Group, Vector
from spamd.models.learners import Floats, NaiveBayes

Mail = Sequence[tuple[Vector, bool]]  # each with whether its text is Chinese

_REHEARSALS = 48  # samples that are tried for each spam lesson that changed the model
_PER_LESSON = 8  # or so many times the number of spam lessons, so that few lessons cost little
_HAM_PER_SPAM = 16
# The starter has the samples right already, so lessons need only leave them alone. For ham and
# then for spam: the push at which a sample is learned, and that to which it is then brought.
_IN_DANGER = (-0.1, -0.2)
_TARGET = (-0.4, 0.0)
_OUTGROWN = 400  # after this many lessons of a class, the correction for noise is halved
_MOST_PER_LESSON = 0.15  # of margin, which is at most 2.5 points
_FEW_WORDS = 20
_SAMPLES_PER_LESSON = 16  # on which noise is measured, so that few lessons cost little


class ShippedMail:
    def __init__(self, ham: Mail, spam: Mail, strict: bool = True) -> None:
        """Unless `strict`, the hundredth of the ham that is pushed most is always left aside."""
        self._strict = strict
        self._ham = ham
        self._spam = spam

    def rehearse(self, learner: NaiveBayes, groups: Floats, spam_lessons: int, done: int) -> int:
        """Try the next of the ham, and learn those that are in danger. Once ham like a sample has
        been taught, it is not. `done` is how many have had their turn, and is returned anew."""
        turns = range(done, done + min(_REHEARSALS, _PER_LESSON * spam_lessons))
        for turn in turns:
            _review(learner, groups, self._ham[turn % len(self._ham)][0], spam=False)
            # So much ham would otherwise excuse the kinds of spam that the lessons lack.
            cycle, step = divmod(turn, _HAM_PER_SPAM)
            if not step:
                _review(learner, groups, self._spam[cycle % len(self._spam)][0], spam=True)
        return turns.stop

    def noise(
        self, learner: NaiveBayes, groups: Floats, lessons: Sequence[int], done: int
    ) -> list[tuple[float, float]]:
        """The range of pushes that say nothing: for other text, then for Chinese.

        A push towards spam counts only as far as it exceeds that on any of the ham, or with many
        lessons on nearly all. A push towards ham counts as far as it exceeds that on most spam.
        """
        # The ham whose turn comes next is that which the learner knows least.
        start = done % len(self._ham)
        ham = [*self._ham[start:], *self._ham[:start]][: _SAMPLES_PER_LESSON * lessons[1]]
        spam = self._spam[: _SAMPLES_PER_LESSON * lessons[0]]
        of_ham, of_spam = (1 / (1 + (count / _OUTGROWN) ** 2) for count in lessons)

        def pushes(mail: Mail) -> list[list[float]]:
            found: list[list[float]] = [[], []]
            for vector, chinese in mail:
                found[chinese].append(float(learner.parts(vector, groups).sum()))
            return [sorted(each or found[0] or [0.0]) for each in found]

        ranges = []
        for on_ham, on_spam in zip(pushes(ham), pushes(spam), strict=True):
            nearly_all = on_ham[len(on_ham) * 99 // 100]
            high = max(0.0, of_ham * on_ham[-1] if self._strict else 0.0, nearly_all)
            ranges.append((of_spam * min(0.0, on_spam[len(on_spam) // 4]), high))
        return ranges


def _review(learner: NaiveBayes, groups: Floats, sample: Vector, spam: bool) -> None:
    push = float(learner.parts(sample, groups).sum())
    if (push < _IN_DANGER[spam]) == spam:
        aim = 1 if spam else -1  # the margin for which the learner strives
        learner.learn(sample, groups, spam, aim + push - _TARGET[spam])


def counted(push: float, noise: Sequence[float], lessons: Sequence[int], vector: Vector) -> float:
    """The part of a push that is beyond the noise, and that so many lessons can justify."""
    beyond = push - min(max(push, noise[0]), noise[1])
    # Messages with next to no words all look alike, so it takes more lessons to judge them.
    most = _MOST_PER_LESSON * min(1.0, (vector.sizes.item(Group.WORDS) + 1) / _FEW_WORDS)
    return min(max(beyond, -most * lessons[0]), most * lessons[1])
