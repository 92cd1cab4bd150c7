"""The untrained filter, Rspamd and SpamAssassin on the same mail, all with no network.

    python starter/build.py CORPORA --folds FOLDS
    python -m benchmarks.first_day CORPORA FOLDS [--peers] [--auth-host mx.example.com]

Each message goes through the whole pipeline, with a starter, a scale and points that were fitted
without its source. No starter is fitted on `notices`, so the shipped one scores those. Each cell is
the number of messages that were tagged or held, and in brackets the number held.
"""

import argparse
import json
import random
import re
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

from kit import peers
from spamd.checks.construction import ConstructionCheck
from spamd.config import Settings
from spamd.learning.sources import read_index
from spamd.models import shipped
from spamd.pipeline import Pipeline

ROWS = {
    "inbox spam": "Inbox spam",
    "list spam of 2024": "List spam of 2024",
    "list spam": "Earlier list spam",
    "Chinese spam": "Chinese spam",
    "inbox ham": "Inbox ham",
    "notices": "Notices",
    "bounces": "Bounces",
    "templates": "Other templates",
    "newsletters": "Newsletters",
    "old newsletters": "Newsletters of 2002",
    "list ham": "Ordinary mail",
    "old ham": "Ordinary mail",
    "Enron ham": "Ordinary mail",
    "Chinese ham": "Chinese ham",
}
# Most of the other mail has lost its header fields, which the peers would hold against it.
PEER_ROWS = ["Inbox spam", "List spam of 2024", "Inbox ham", "Notices"]
PEER_SAMPLE = 200  # of each row, since SpamAssassin is slow
RSPAMD_TAGS_AT = 6
INBOX_RELAY = "23.95.222.152"  # the collector's own, whose name looks like a home connection's

Actions = dict[str, dict[str, str]]  # for each row, the action for each file


def our_actions(kind: str, corpora: Path, folds: Path, auth_hosts: list[str]) -> Actions:
    notices = [("notices", str(path)) for _, path in read_index(corpora / "notices" / "index")]
    runs = [
        (path.with_suffix(".model"), json.loads(path.read_text())) for path in folds.glob("*.json")
    ]
    runs.append((shipped.PATH, {"points": {}, "mail": notices}))
    actions: Actions = defaultdict(dict)
    for starter, unseen in runs:
        with untrained(starter, unseen["points"], kind, auth_hosts) as pipeline:
            for name, path in unseen["mail"]:
                if name in ROWS:
                    scan = pipeline.scan(Path(path).read_bytes(), explain=False)
                    actions[ROWS[name]][path] = scan.decision.action
    return actions


@contextmanager
def untrained(
    starter: Path, points: dict[str, float], kind: str, auth_hosts: list[str]
) -> Iterator[Pipeline]:
    """A filter as it would be if this starter and these points were the shipped ones."""
    shipped.load.cache_clear()
    with (
        tempfile.TemporaryDirectory() as state,
        patch.object(shipped, "PATH", starter),
        patch.dict(ConstructionCheck.POINTS, points),
        closing(
            Pipeline(Settings(state_dir=Path(state), model=kind, auth_hosts=auth_hosts))
        ) as ours,
    ):
        yield ours


def rspamd_tags(paths: list[str]) -> list[bool]:
    with tempfile.TemporaryDirectory() as folder, peers.rspamd(Path(folder)) as server:
        return [server.score(Path(path).read_bytes()) >= RSPAMD_TAGS_AT for path in paths]


def spamassassin_tags(paths: list[str]) -> list[bool]:
    """One process reads all the files, in order, and writes each out with its verdict."""
    command = ["spamassassin", "--local", "--nocreate-prefs", "--cf=use_bayes 0"]
    command += ["--cf=report_safe 0", "--cf=add_header all First-Day _YESNO_"]
    command += [f"--cf=trusted_networks {INBOX_RELAY}"]
    output = subprocess.run([*command, *paths], stdout=subprocess.PIPE, check=True).stdout
    return [verdict == b"Yes" for verdict in re.findall(rb"X-Spam-First-Day: (\w+)", output)]


def peer_actions(tags: Callable[[list[str]], list[bool]], sample: dict[str, list[str]]) -> Actions:
    paths = [path for row in sample.values() for path in row]
    taken = ("tag" if tagged else "deliver" for tagged in tags(paths))
    actions = dict(zip(paths, taken, strict=True))
    return {row: {path: actions[path] for path in sample[row]} for row in sample}


def print_table(rows: dict[str, list[str]], columns: dict[str, Actions]) -> None:
    print("\n| Mail | Of |", " | ".join(columns), "|\n" + "|---" * (len(columns) + 2) + "|")
    for row, paths in rows.items():
        cells = []
        for actions in columns.values():
            taken = [actions[row][path] for path in paths]
            flagged, held = len(taken) - taken.count("deliver"), taken.count("quarantine")
            cells.append(f"{flagged:,}, {flagged / len(taken):.1%}" + (f" ({held:,})" * bool(held)))
        print(f"| {row} | {len(paths):,} |", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("corpora", type=Path)
    parser.add_argument("folds", type=Path)
    parser.add_argument("--peers", action="store_true")
    parser.add_argument("--auth-host", action="append", default=[])
    arguments = parser.parse_args()
    if arguments.peers:
        peers.isolate()
    columns = {
        f"`{kind}`": our_actions(kind, arguments.corpora, arguments.folds, arguments.auth_host)
        for kind in ("svm", "nb")
    }
    rows = {row: sorted(columns["`svm`"][row]) for row in ROWS.values()}
    print_table(rows, columns)
    if arguments.peers:
        choose = random.Random(0).sample
        sample = {row: choose(rows[row], min(len(rows[row]), PEER_SAMPLE)) for row in PEER_ROWS}
        columns["Rspamd"] = peer_actions(rspamd_tags, sample)
        columns["SpamAssassin"] = peer_actions(spamassassin_tags, sample)
        print_table(sample, columns)


if __name__ == "__main__":
    main()
