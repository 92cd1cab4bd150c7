"""The scripts behind the published figures, on small made-up corpora."""

import importlib
import subprocess
import sys
from pathlib import Path

import pytest

from kit.invented import features_of, message
from spamd.models import file, shipped

ROOT = Path(__file__).parents[2]
SETS = "spamassassin", "enron", "modern", "modern-raw", "chinese", "bounces", "recent", "inbox"


@pytest.fixture
def corpora(tmp_path):
    """Every corpus is the same sixty messages."""
    for number in range(60):
        (tmp_path / f"{number}.eml").write_bytes(message(number, number % 2 == 1))
    rows = (f"{number}.eml\tlists-ham\ten\t2020\t{number}\n" for number in range(60))
    sources = "file\tsource\tlanguage\tyear\tgroup\n" + "".join(rows)
    for name in SETS:
        numbers = range(0, 60, 2 if name == "bounces" else 1)
        (tmp_path / name).mkdir()
        lines = (f"{'spam' if number % 2 else 'ham'} ../{number}.eml\n" for number in numbers)
        (tmp_path / name / "index").write_text("".join(lines))
        (tmp_path / name / "sources.tsv").write_text(sources)
    return tmp_path


def test_the_benchmark_runs_ours_and_a_peer(corpora):
    command = [sys.executable, "-m", "benchmarks.accuracy", corpora, "--sets", "modern"]
    command += "--filters", "svm", "bogofilter"
    printed = subprocess.check_output(command, text=True, cwd=ROOT)
    rows = [line.strip("| ").split(" | ") for line in printed.splitlines()[2:]]
    assert [row[1:3] for row in rows] == [
        ["svm", "index"],
        ["svm", "mean of 5 shuffles"],
        ["bogofilter", "index"],
    ]
    assert [float(row[3].split(" / ")[1]) for row in rows] == [0, 0, 0]


def test_a_rebuilt_starter_knows_its_corpora(corpora, monkeypatch, capsys):
    monkeypatch.syspath_prepend(ROOT / "starter")
    build = importlib.import_module("build")
    monkeypatch.setattr(shipped, "PATH", corpora / "starter.model")
    monkeypatch.setattr(shipped, "WORDS_PATH", corpora / "words.txt")
    monkeypatch.setattr(sys, "argv", ["build.py", str(corpora)])
    build.main()
    assert "FITTED_POINTS" in capsys.readouterr().out
    for kind in "svm", "nb":
        # These corpora have no hard ham to set a scale by, so the weights are read without one.
        unscaled = shipped.Starter(kind, {kind: [[1, 0, 0]]}, file.read(shipped.PATH)[1])
        vectors = (features_of(message(99, spam)).vector for spam in (False, True))
        ham, spam = (unscaled.parts(vector, False)[0].sum() for vector in vectors)
        assert ham < 0 < spam
