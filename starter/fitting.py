"""Fitting the starter's arrays to training mail, in batch. The same mail gives the same arrays."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from mail import LATEST_SPAM, Mail
from scipy import sparse
from sklearn.svm import LinearSVC

from spamd.features import SLOTS, Group
from spamd.models import shipped
from spamd.models.file import Arrays
from spamd.models.samples import Samples

# For each kind of mail: how much one message counts, and how many are shipped as samples. Scarce
# kinds count more, and so does mail like today's.
KINDS = {
    "old ham": (2, 30),
    "Enron ham": (0.6, 40),
    "list ham": (1, 30),
    "old newsletters": (6, 40),
    "newsletters": (4, 40),
    "templates": (8, 70),
    "bounces": (4, 20),
    "Chinese ham": (1, 60),
    "inbox ham": (50, 111),
    "written ham": (12, 230),
    "written hard ham": (12, 40),
    "old spam": (0.35, 5),
    "Enron spam": (0.1, 5),
    "modern spam": (3, 10),
    "list spam": (3, 10),
    LATEST_SPAM: (5, 10),
    "Chinese spam": (2, 10),
    "inbox spam": (15, 10),
    "written spam": (8, 10),
}
# Spam in any other language is left out. With no ham beside it, it would condemn the language.
LANGUAGES = ("en", "zh", "ja", "ko", "de", "fr", "es", "pt", "it", "nl", "ru")
JAPANESE_SPAM = 0.3  # it so outnumbers real Japanese ham that it would condemn plain politeness
SMOOTHING = 0.04
NEUTRAL_SIZE = 1.5  # the SVM scales each feature by this plus the size of its log-ratio
SVM_C = 0.03
BAYES_ROUNDS = 8
BAYES_NEAR = (11, 25)  # margins, for other text and for Chinese
SAMPLE_FEATURES = 4000  # longer messages would take too much room


def matrix(mail: Sequence[Mail]) -> sparse.csr_array:
    vectors = [each.features.vector for each in mail]
    rows = sparse.csr_array(
        (
            np.concatenate([shipped.values(vector) for vector in vectors]),
            np.concatenate([vector.slots for vector in vectors], dtype=np.int32),
            np.cumsum([0, *(len(vector.slots) for vector in vectors)], dtype=np.int32),
        ),
        shape=(len(vectors), SLOTS),
    )
    rows.eliminate_zeros()
    return rows


def fit(mail: Sequence[Mail]) -> Arrays:
    mail = [each for each in mail if not each.spam or each.language in (*LANGUAGES, "")]
    rows = matrix(mail)
    spam = np.array([each.spam for each in mail])
    importance = _importance(mail)
    near = np.array([BAYES_NEAR[each.features.chinese] for each in mail])
    bayes, svm = _naive_bayes(rows, spam, importance, near), _svm(rows, spam, importance)
    # An SVM learns no more than parts its training mail. Mixed evenly with naive Bayes, as a
    # site's own is, it catches 1 to 9 more in a hundred of other spam for the same ham.
    mixed = svm / np.std(rows @ svm) + bayes / np.std(rows @ bayes)
    return {
        "nb": _codes(bayes),
        "svm": _codes(mixed),
        "vocabulary": np.packbits(_vocabulary(mail)),
        **_samples(mail),
    }


def _importance(mail: Sequence[Mail]) -> np.ndarray:
    """A campaign of a hundred messages that open alike counts as ten."""
    openings = [each.spam and each.features.words.hashes[:20].tobytes() for each in mail]
    copies = Counter(openings)
    shares = [copies[opening] ** -0.5 if opening else 1 for opening in openings]
    damped = [JAPANESE_SPAM if each.spam and each.language == "ja" else 1 for each in mail]
    return np.array([KINDS[each.kind][0] for each in mail]) * shares * damped


def _log_ratios(rows: sparse.csr_array, spam: np.ndarray, importance: np.ndarray) -> np.ndarray:
    spams, hams = (rows.T @ (importance * side).astype(np.float32) for side in (spam, ~spam))
    mean = (spams.sum() + hams.sum()) / 2
    return np.log((spams * mean / spams.sum() + SMOOTHING) / (hams * mean / hams.sum() + SMOOTHING))


def _naive_bayes(
    rows: sparse.csr_array, spam: np.ndarray, importance: np.ndarray, near: np.ndarray
) -> np.ndarray:
    """Messages that are wrong or near the line are counted again, as a site's are."""
    repeats = np.ones(len(spam))
    for _ in range(BAYES_ROUNDS):
        margins = rows @ _log_ratios(rows, spam, importance * repeats**2)
        repeats += np.where(spam, margins, -margins) < near
    return _log_ratios(rows, spam, importance * repeats**2)


def _svm(rows: sparse.csr_array, spam: np.ndarray, importance: np.ndarray) -> np.ndarray:
    sizes = NEUTRAL_SIZE + np.abs(_log_ratios(rows, spam, importance))
    scaled = sparse.csr_array(
        (rows.data * sizes[rows.indices], rows.indices, rows.indptr), rows.shape
    )
    machine = LinearSVC(C=SVM_C, fit_intercept=False, dual=True, tol=0.3, random_state=0)
    return machine.fit(scaled, spam, sample_weight=importance).coef_[0] * sizes


def _codes(weights: np.ndarray) -> np.ndarray:
    """A byte for each weight. Square roots keep the many small ones from rounding to zero."""
    typical = np.quantile(np.abs(weights), 0.999)  # so that every fold's codes share one scale
    roots = np.sign(weights) * np.sqrt(np.abs(weights) / typical) * 40
    return np.round(roots).clip(-127, 127).astype(np.int8)


def _vocabulary(mail: Sequence[Mail]) -> np.ndarray:
    """The common words of each language. English has ham enough to do without its spam."""
    english, others = np.zeros((2, SLOTS), np.int32)
    for each in mail:
        vector = each.features.vector
        words = vector.slots[vector.span(Group.WORDS)]
        if each.language in LANGUAGES[1:]:
            others[words] += 1
        elif each.language == "en" and not each.spam:
            english[words] += 1
    return (english >= 10) | (others >= 3)


def _samples(mail: Sequence[Mail]) -> Arrays:
    samples = Samples("ham", {}), Samples("spam", {})
    chosen: Counter[str] = Counter()
    for index in np.random.default_rng(0).permutation(len(mail)):
        each = mail[index]
        vector = each.features.vector
        fits = len(vector.keys) <= SAMPLE_FEATURES or each.kind == "inbox ham"
        if fits and chosen[each.kind] < KINDS[each.kind][1]:
            chosen[each.kind] += 1
            samples[each.spam].add(vector, each.features.chinese)
    return samples[0].arrays() | samples[1].arrays()
