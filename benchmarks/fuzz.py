"""Fuzz a parser with atheris, which follows coverage.

    uv run --with atheris -m benchmarks.fuzz TARGET [--seconds 600] [--seeds FOLDER]

A target takes any bytes, and raises if the parser fails or breaks one of its promises. An input
that does so, or takes seconds, is saved in the current folder: mend it and keep it as a test.
To add a parser, write its target in kit/fuzz_targets.py and name it in TARGETS.
"""

import argparse
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks import fuzz_protocols
from kit import fuzz_targets

PIECES = [*fuzz_targets.PIECES, *fuzz_protocols.PIECES]
TARGETS: dict[str, Callable[[bytes], None]] = {
    "message": fuzz_targets.message,
    "html": fuzz_targets.html,
    "calendar": fuzz_targets.calendar,
    "link": fuzz_targets.link,
    "headers": fuzz_targets.header_fields,
    "lesson": fuzz_targets.lesson,
    "words": fuzz_targets.words,
    "smtp": fuzz_protocols.smtp,
    "milter": fuzz_protocols.milter,
    "spamc": fuzz_protocols.spamc,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--seeds", type=Path, help="a folder of inputs to start from")
    arguments = parser.parse_args()

    import atheris

    target = TARGETS[arguments.target]
    with atheris.instrument_imports(include=["spamd"]):
        target(b"")
    with tempfile.TemporaryDirectory() as folder:
        pieces, found = Path(folder, "pieces"), Path(folder, "found")
        escaped = ("".join(f"\\x{byte:02x}" for byte in piece) for piece in PIECES)
        pieces.write_text("".join(f'"{piece}"\n' for piece in escaped))
        found.mkdir()
        options = [f"-max_total_time={arguments.seconds}", f"-dict={pieces}", "-max_len=2048"]
        folders = [str(path) for path in (found, arguments.seeds) if path]
        atheris.Setup([sys.argv[0], *options, "-timeout=10", "-seed=1", *folders], target)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
