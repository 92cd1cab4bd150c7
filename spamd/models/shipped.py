"""The starter: what a model knows before a site has taught it. It never changes at run time.

starter/build.py makes it. One file serves every kind of model, and processes share its memory.
"""

from functools import cache
from pathlib import Path

import numpy as np

from spamd.features import Vector
from spamd.models import file
from spamd.models.file import Arrays, Meta
from spamd.models.learners import Floats
from spamd.models.samples import Samples
from spamd.models.scale import TAG_MARGIN

PATH = Path(__file__).with_name("starter.model")
WORDS_PATH = PATH.with_name("starter-words.txt")  # its strongest, since it keeps only hashes

# The starter judges by wording alone. Layout, links and header fields differ so much between the
# corpora that they would tell it only which corpus a message is from.
_GROUPS = np.array([1, 1, 0.4, 1, 0.4, 0, 0, 0, 0], np.float32)
_PADDING = 80  # added to each group's size, so that a short text says less


def values(vector: Vector) -> Floats:
    """The message as the starter sees it."""
    return (_GROUPS / np.sqrt(vector.sizes + _PADDING)).astype(np.float32).repeat(vector.sizes)


class Starter:
    def __init__(self, kind: str, meta: Meta, arrays: Arrays) -> None:
        self._codes = arrays[kind]  # a byte a slot: the signed square root of its weight
        self._calibration = meta[kind]  # for other text, then for Chinese
        self.vocabulary = arrays["vocabulary"]  # a bit a slot: whether its word is known
        self._arrays = arrays

    def parts(self, vector: Vector, chinese: bool) -> tuple[Floats, float]:
        """Each feature's part of the margin, and the part that is no feature's."""
        slope, offset, flattening = self._calibration[chinese]
        roots = self._codes.take(vector.slots).astype(np.float32)
        parts = roots * np.abs(roots) * values(vector) * slope
        # The starter has never seen this site's ham, so it is slow to go from tagging to holding.
        return parts, offset - flattening * max(float(parts.sum()) + offset - TAG_MARGIN, 0.0)

    def samples(self, spam: bool) -> Samples:
        """Mail of one class, of every kind that the starter has met."""
        return Samples("spam" if spam else "ham", self._arrays)


@cache
def load(kind: str) -> Starter:
    return Starter(kind.removesuffix("-rbf"), *file.read(PATH))
