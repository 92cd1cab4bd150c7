"""Our models, bogofilter and Rspamd on the same mail in the same order.

    python -m benchmarks.accuracy CORPORA [--shuffles 5] [--cache DIR]

CORPORA holds a folder for each set, with an index in the TREC layout. Every filter starts empty,
scores each message and then learns it. Each cell of the table is (1-ROCA)% over the whole run,
the same over its second half, and the per cent of spam missed at 0.1% false positives.
"""

import argparse
import hashlib
import random
import tempfile
from pathlib import Path

import numpy as np

from kit import peers
from spamd import models
from spamd.features import Extractor
from spamd.learning import evaluation
from spamd.learning.metrics import roc
from spamd.learning.sources import read_index
from spamd.text import Tokeniser

SETS = ["spamassassin", "enron", "modern", "chinese"]
PEERS = {"bogofilter": peers.bogofilter, "rspamd": peers.rspamd}
FILTERS = ["svm", "nb", *PEERS]

Mail = list[evaluation.Example]


def our_scores(kind: str, mail: Mail) -> list[float]:
    outcomes = evaluation.online(models.empty(kind), Extractor(Tokeniser()), mail)
    return [outcome.score.points for outcome in outcomes]


def peer_scores(name: str, mail: Mail, cache: Path | None) -> list[float]:
    identity = hashlib.sha256()
    for example in mail:
        identity.update(bytes([example.spam]) + example.raw)
    saved = cache and cache / f"{name}-{identity.hexdigest()[:16]}.txt"
    if saved and saved.exists():
        return np.loadtxt(saved).tolist()
    scores = []
    with tempfile.TemporaryDirectory() as folder, PEERS[name](Path(folder)) as peer:
        for example in mail:
            scores.append(peer.score(example.raw))
            peer.learn(example.raw, example.spam)
    if saved:
        saved.parent.mkdir(parents=True, exist_ok=True)
        np.savetxt(saved, scores)
    return scores


def figures(mail: Mail, scores: list[float]) -> tuple[float, float, float]:
    labels, half = [example.spam for example in mail], len(mail) // 2
    whole, second = roc(labels, scores), roc(labels[half:], scores[half:])
    if not whole or not second:
        raise SystemExit("each half of a set must hold both spam and ham")
    return whole.area_above, second.area_above, whole.missed_at(0.1)


def print_row(name: str, filter_name: str, order: str, runs: list[tuple[float, ...]]) -> None:
    cell = "{:.3f} / {:.3f} / {:.1f}".format(*np.mean(runs, axis=0))
    print(f"| {name} | {filter_name} | {order} | {cell} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--sets", nargs="+", default=SETS)
    parser.add_argument("--filters", nargs="+", default=FILTERS, choices=FILTERS)
    parser.add_argument("--shuffles", type=int, default=5, help="further orders, for our models")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the peers' scores")
    options = parser.parse_args()
    if PEERS.keys() & options.filters:
        peers.isolate()
    print("| Set | Filter | Order | Figures |\n|---|---|---|---|")
    for name in options.sets:
        mail = [
            evaluation.Example(str(path), spam, path.read_bytes())
            for spam, path in read_index(options.corpora / name / "index")
        ]
        orders = [random.Random(seed).sample(mail, len(mail)) for seed in range(options.shuffles)]
        for each in options.filters:
            if each in PEERS:
                scores = peer_scores(each, mail, options.cache)
            else:
                scores = our_scores(each, mail)
            print_row(name, each, "index", [figures(mail, scores)])
            if orders and each not in PEERS:
                runs = [figures(order, our_scores(each, order)) for order in orders]
                print_row(name, each, f"mean of {len(runs)} shuffles", runs)


if __name__ == "__main__":
    main()
