"""Mail in an invented language, whose classes share half their words. No starter knows it."""

import random

from spamd.features import Extractor
from spamd.message import read
from spamd.text import Tokeniser

_chance = random.Random(0)
_WORDS = [
    "".join(_chance.choices("bdgkqvxz", k=3)) + _chance.choice(["uul", "yrr"]) for _ in range(450)
]
_COMMON, _OWN = _WORDS[:150], (_WORDS[150:300], _WORDS[300:])
_EXTRACTOR = Extractor(Tokeniser())


def message(number, spam, head=""):
    words = random.Random(2 * number + spam).choices(_COMMON + _OWN[spam], k=43)
    return f"{head}Subject: {' '.join(words[:3])}\n\n{' '.join(words[3:])}\n".encode()


def features_of(raw):
    return _EXTRACTOR.extract(read(raw))


def lessons(numbers):
    """(features, is spam) for a ham and a spam of each number."""
    return [(features_of(message(n, spam)), spam) for n in numbers for spam in (False, True)]


def taught(model, examples):
    for features, spam in examples:
        model.learn(features, spam)
    return model
