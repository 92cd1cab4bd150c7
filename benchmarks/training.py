"""CPU time and peak memory of `train`, `forget` and a full replay, as a user runs them.

    python -m benchmarks.training INDEX... [--messages 100000] [--model svm]

The indexes' messages are repeated until there are enough. Each repeat has a Message-ID and a few
words of its own, so that it is a new lesson. It is still a near copy, which the SVM learns with
less work than fresh mail: compare with --messages set to the indexes' own size.
"""

import argparse
import itertools
import os
import random
import re
import string
import subprocess
import sys
import tempfile
from pathlib import Path

from spamd.learning.sources import read_index


def write_mail(indexes: list[Path], count: int, folder: Path) -> list[Path]:
    chance = random.Random(0)
    entries = [entry for index in indexes for entry in read_index(index)]
    chance.shuffle(entries)
    paths, lines = [], []
    for number, (spam, source) in zip(range(count), itertools.cycle(entries)):
        raw = re.sub(rb"\AFrom .*\n", b"", source.read_bytes())
        words = " ".join("".join(chance.choices(string.ascii_lowercase, k=6)) for _ in range(5))
        paths.append(folder / str(number))
        paths[-1].write_bytes(b"Message-ID: <%d@bench>\n%b\n%b\n" % (number, raw, words.encode()))
        lines.append(f"{'spam' if spam else 'ham'} {number}\n")
    (folder / "index").write_text("".join(lines))
    return paths


def measure(title: str, config: Path, *arguments: str | Path) -> None:
    command = [sys.executable, "-m", "spamd", "--config", config, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        _, status, usage = os.wait4(process.pid, 0)
        said = process.communicate()[0].strip()
    if status:
        sys.exit(f"{title} failed")
    seconds, megabytes = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
    print(f"{title:<18} {seconds:6.1f} s of CPU {megabytes:5.0f} MB   {said}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("indexes", nargs="+", type=Path, metavar="INDEX")
    parser.add_argument("--messages", type=int, default=100_000)
    parser.add_argument("--model", default="svm")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        paths = write_mail(options.indexes, options.messages, folder)
        config = folder / "config.yaml"
        config.write_text(f"state_dir: state\nmodel: {options.model}\n")
        measure("train", config, "train", "--index", folder / "index")
        measure("forget the oldest", config, "forget", paths[0])
        measure("replay, one more", config, "train", "--spam", paths[0])
        measure("forget that one", config, "forget", paths[0])
        for path in sorted((folder / "state").iterdir()):
            print(f"{path.name:<18} {path.stat().st_size / 2**20:6.1f} MB on disk")


if __name__ == "__main__":
    main()
