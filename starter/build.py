"""Rebuild the starter that ships in the package, and print the points that suit it.

    python starter/build.py CORPORA [--folds DIR]

It needs the `lab` extra. CORPORA holds the folders spamassassin, enron, modern, modern-raw,
chinese, bounces, recent and inbox, each with an index in the TREC layout.

Sources are dealt into five folds, and a model is fitted without each fold in turn. Their scores for
the mail that they have not seen set the scale and the signals' points. The shipped starter is then
fitted to all the mail. With --folds, each fold's model is saved for benchmarks/first_day.py, with
a scale and points that were set without that fold too.
"""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import calibration
import fitting
import numpy as np
from mail import FOLDS, LATEST_SPAM, Mail, load

from spamd.models import Model, file, shipped
from spamd.models.file import Arrays, Meta

MODELS = ("svm", "nb")
COMMON = 100  # messages that have a word; a rarer one's weight may be another feature's
STRONGEST = 100


def calibrate(mail: Sequence[Mail], folds: Sequence[Arrays]) -> tuple[Meta, dict[str, float]]:
    """Each model's scale and the signals' points. A message is scored by its own fold's model."""
    meta = {}
    for kind in MODELS:
        plain = [shipped.Starter(kind, {kind: [[1, 0, 0]]}, arrays) for arrays in folds]
        raw = [plain[each.fold].parts(each.features.vector, False)[0].sum() for each in mail]
        meta[kind] = calibration.lines(mail, np.array(raw))
    models = [Model("svm", shipped.Starter("svm", meta, arrays)) for arrays in folds]
    content = [models[each.fold].score(each.features).points for each in mail]
    return meta, calibration.points(mail, np.array(content))


def save_folds(folder: Path, mail: Sequence[Mail], folds: Sequence[Arrays]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for fold, arrays in enumerate(folds):
        meta, points = calibrate(seen_by(fold, mail), folds)
        file.write(folder / f"{fold}.model", meta, arrays)
        unseen = [(each.kind, str(each.path)) for each in mail if each.fold == fold and each.path]
        (folder / f"{fold}.json").write_text(json.dumps({"points": points, "mail": unseen}))


def seen_by(fold: int, mail: Sequence[Mail]) -> list[Mail]:
    return [each for each in mail if each.fold != fold and each.kind != LATEST_SPAM]


def strongest_words(mail: Sequence[Mail], meta: Meta, arrays: Arrays) -> list[str]:
    """For `model top`: the common words that weigh most, either way, in the shipped starter."""
    seen = Counter(word for each in mail for word in set(each.features.words))
    words = sorted(word for word, times in seen.items() if times >= COMMON)
    chosen = set()
    for kind in MODELS:
        ranked = np.argsort(Model(kind, shipped.Starter(kind, meta, arrays)).word_weights(words))
        chosen.update(words[place] for place in (*ranked[:STRONGEST], *ranked[-STRONGEST:]))
    return sorted(chosen)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--folds", type=Path)
    arguments = parser.parse_args()
    mail = load(arguments.corpora.resolve())
    folds = [fitting.fit(seen_by(fold, mail)) for fold in range(FOLDS)]
    if arguments.folds:
        save_folds(arguments.folds, mail, folds)
    meta, points = calibrate(mail, folds)
    arrays = fitting.fit(mail)
    file.write(shipped.PATH, meta, arrays)
    shipped.PATH.chmod(0o644)
    words = strongest_words(mail, meta, arrays)
    shipped.WORDS_PATH.write_text("\n".join(words) + "\n", encoding="utf-8")
    print(f"Wrote {shipped.PATH}: {shipped.PATH.stat().st_size:,} bytes")
    print("For spamd/checks/construction:\nFITTED_POINTS =", json.dumps(points, indent=4))


if __name__ == "__main__":
    main()
