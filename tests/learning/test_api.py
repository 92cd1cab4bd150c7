import subprocess
import sys
from pathlib import Path

from kit.mail import make
from kit.teaching import NOTES
from spamd.api import Filter

EXAMPLE = Path(__file__).parents[2] / "examples/check_and_train.py"


def test_the_example(site):
    said = subprocess.check_output([sys.executable, EXAMPLE, site.config_path], text=True)
    before, taught, forgotten = (line.partition(": ")[2] for line in said.splitlines())
    assert taught.startswith("spam")
    assert before == forgotten != taught


def test_a_filter_follows_what_another_is_taught(site):
    site.configure(learning={"daily_cap": 0})
    raw = make(NOTES)
    with Filter(site.config_path) as watcher, Filter(site.config_path) as teacher:
        before = watcher.check(raw)
        assert teacher.train(raw, spam=True, person="bo@example.com")
        assert not teacher.train(raw, spam=True, person="bo@example.com")
        assert watcher.check(raw, recipient="bo@example.com").verdict == "spam"
        assert watcher.check(raw) == before
        assert not teacher.forget(raw)
        assert teacher.forget(raw, person="bo@example.com")
        assert watcher.check(raw, recipient="bo@example.com") == before
