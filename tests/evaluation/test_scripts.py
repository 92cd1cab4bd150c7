"""The scripts behind the published figures, on small made-up corpora."""

import importlib
import subprocess
import sys
from pathlib import Path

import pytest

from kit.invented import features_of, message
from spamd import models
from spamd.models import file, shipped

ROOT = Path(__file__).parents[2]


@pytest.fixture
def corpora(tmp_path):
    """Every corpus is the same sixty messages."""
    for number in range(60):
        (tmp_path / f"{number}.eml").write_bytes(message(number, number % 2 == 1))
    for name in "spamassassin", "enron", "modern", "modern-raw", "chinese", "bounces":
        numbers = range(0, 60, 2 if name == "bounces" else 1)
        (tmp_path / name).mkdir()
        lines = (f"{'spam' if number % 2 else 'ham'} ../{number}.eml\n" for number in numbers)
        (tmp_path / name / "index").write_text("".join(lines))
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
    monkeypatch.setattr(build, "FIRST_LESSONS", [(5, 5)])
    monkeypatch.setattr(shipped, "PATH", corpora / "starter.model")
    monkeypatch.setattr(shipped, "WORDS_PATH", corpora / "words.txt")
    monkeypatch.setattr(sys, "argv", ["build.py", str(corpora)])
    build.main()
    assert "| written zh ham |" in capsys.readouterr().out
    for kind in "svm", "nb":
        model = models.Model(kind, shipped.Starter(kind, *file.read(shipped.PATH)))
        ham, spam = (model.score(features_of(message(99, s))).points for s in (False, True))
        assert spam > max(ham + 5, 5)
