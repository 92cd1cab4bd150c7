"""The words that weigh most. A model keeps only hashes, so the words to ask it about come from
the lessons and from a list that ships with the starter."""

from collections import Counter

from spamd.config import Settings
from spamd.features import Extractor
from spamd.message import read
from spamd.models import shipped
from spamd.operations import current
from spamd.store import Database, lessons

Weighted = list[tuple[str, float]]

_LESSONS_READ = 5000


def strongest_words(
    database: Database, settings: Settings, limit: int
) -> tuple[Weighted, Weighted]:
    """Those for spam and those for ham, the strongest first."""
    pipeline = current.pipeline(settings)
    extractor = Extractor.from_settings(settings)
    seen: Counter[str] = Counter()
    chosen = lessons.evenly(lessons.sequences(database), _LESSONS_READ)
    for lesson in lessons.at(database, chosen):
        seen.update(set(extractor.extract(read(lesson.message)).words))
    # A rare word would show the weight of a common feature that has the same hash.
    common = {word for word, times in seen.items() if times > len(chosen) / 500}
    words = sorted(common.union(shipped.WORDS_PATH.read_text(encoding="utf-8").split()))
    weights = pipeline.site.model.word_weights(words)
    ranked = sorted(zip(words, weights, strict=True), key=lambda pair: -abs(pair[1]))
    spam = [pair for pair in ranked if pair[1] > 0]
    ham = [pair for pair in ranked if pair[1] < 0]
    return spam[:limit], ham[:limit]
