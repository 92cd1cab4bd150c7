"""The features that all of a site's mail has, such as those of a banner or of its own servers.

They are no evidence. Left in, they would take the blame for a lesson that has little else, and
for all the spam of a site that teaches no ham.
"""

import numpy as np

from spamd.features import Vector
from spamd.models.learners import Floats, NaiveBayes
from spamd.models.samples import Samples
from spamd.text import Hashes

_LATEST = 6  # lessons of each class that are compared
_FEWEST = 4
_TEMPLATE = 0.75  # the share of their features that the messages of one campaign have in common


def keys(ham: Samples, spam: Samples) -> Hashes:
    """What the latest lessons share. If they have one label and that is most of each, they are
    one campaign or one sender's template, and nothing is returned."""
    latest = [*ham.latest(_LATEST), *spam.latest(_LATEST)]
    if len(latest) < _FEWEST:
        return np.zeros(0, np.uint32)
    every, others = np.sort(np.concatenate(latest)), len(latest) - 1
    shared: Hashes = every[others:][every[others:] == every[:-others]]
    both_classes = len(ham) and len(spam)
    return shared if both_classes or len(shared) < _TEMPLATE * max(map(len, latest)) else shared[:0]


def unlearn(learner: NaiveBayes, groups: Floats, shared: Hashes) -> None:
    """Take back what was learned against them before they were seen to be common."""
    vector = Vector(shared)
    if (push := float(learner.parts(vector, groups).sum())) > 0:
        learner.learn(vector, groups, False, push - 1)
