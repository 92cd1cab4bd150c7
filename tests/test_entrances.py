"""Each operation gives the same result by the command, the pages, the API, spamc and Python."""

import json
import re
import subprocess
from html import unescape

import pytest
from sqlalchemy import select

from kit import mail
from kit.desk import BO, Desk
from kit.ports import free_port, wait_for
from kit.teaching import NOTES, OFFER
from spamd.api import Failure, Filter
from spamd.store import lessons
from spamd.store.audit import audit


class Entrances:
    """Each method gives, by entrance, a function that does one operation through it."""

    def __init__(self, desk):
        self.site, self._database, self._port = desk.site, desk.database, free_port()
        self._pages = desk.admin()
        token = self.site.cli("token", "add", "script", check=True).stdout.strip()
        self._api = desk.visitor(headers={"Authorization": f"Bearer {token}"})
        self._python = desk.enter_context(Filter(self.site.config_path))
        spamc = {"listen": f"127.0.0.1:{self._port}", "allow_tell": True}
        self.site.configure(spamc=spamc, review={"listen": None}).start()

    def listed(self, *command):
        printed = self.site.cli(*command, "--json", check=True).stdout
        return [json.loads(line) for line in printed.splitlines()]

    def _spamc(self, *options, raw):
        command = ["spamc", "-F", "/dev/null", "-x", "-d", "127.0.0.1", "-p", str(self._port)]
        return subprocess.run([*command, *options], input=raw, capture_output=True).stdout.decode()

    def checks(self, raw, with_daemon=True):
        """By entrance, the points of each signal."""

        def from_json(answer):
            assert sum(s["points"] for s in answer["signals"]) == pytest.approx(answer["score"])
            assert all(signal["detail"].endswith(".") for signal in answer["signals"])
            return {signal["name"]: signal["points"] for signal in answer["signals"]}

        def from_text(pattern, text):
            return {name: float(points) for points, name in re.findall(pattern, text, re.M)}

        lines = r"^ *([-+]\d+\.\d\d) ([A-Z][A-Z0-9_]+)"
        page = self._pages.submit("check", message=raw.decode(), recipient=BO).text
        answer = self._api.post("/api/check", content=raw, params={"recipient": BO}).json()
        command = ("check", "--to", BO, "-")
        found = {
            "json": from_json(json.loads(self.site.cli(*command, "--json", input=raw).stdout)),
            "command": from_text(lines, self.site.cli(*command, input=raw).stdout),
            "pages": from_text(r">([-+\d.]+)</td>\s*<th[^>]*><code>(\w+)", unescape(page)),
            "api": from_json(answer["recipients"][BO]),
            "python": {s.name: s.points for s in self._python.check(raw, recipient=BO).signals},
        }
        if with_daemon:
            found["spamc"] = from_text(lines, self._spamc("-R", "-u", BO, raw=raw))
            wait_for(lambda: self.listed("history"))
            found["history"] = from_text(lines, self.site.cli("history", "--limit", 1).stdout)
        return found

    def teach(self):
        def python(raw):
            try:
                self._python.train(raw, spam=True)
            except Failure as error:
                assert "empty" in str(error)

        return {
            "command": lambda raw: self.site.cli("train", "--spam", "-", input=raw),
            "pages": lambda raw: self._pages.submit("check", message=raw.decode(), do="spam"),
            "api": lambda raw: self._api.post("/api/train?label=spam", content=raw),
            "spamc": lambda raw: self._spamc("-L", "spam", "-u", "root", raw=raw),
            "python": python,
        }

    def forget(self):
        return {
            "command": lambda raw: self.site.cli("forget", "-", input=raw),
            "spamc": lambda raw: self._spamc("-L", "forget", "-u", "root", raw=raw),
            "python": self._python.forget,
        }

    def act(self, action):
        def api(held_id):
            if action == "delete":
                return self._api.delete(f"/api/quarantine/{held_id}")
            return self._api.post(f"/api/quarantine/{held_id}/{action}")

        return {
            "command": lambda held_id: self.site.cli("quarantine", action, held_id),
            "pages": lambda held_id: self._pages.submit(f"held/{held_id}", do=action),
            "api": api,
        }

    def effects(self, operation, *arguments):
        """What the operation adds to the record of actions, and to the lessons of each label."""

        def state():
            labels = [lesson.spam for lesson in lessons.each(self._database)]
            with self._database.reading() as connection:
                record = connection.scalars(select(audit.c.action).order_by(audit.c.at.desc()))
                return list(record), labels.count(False), labels.count(True)

        before = state()
        operation(*arguments)
        actions, ham, spam = state()
        return actions[: len(actions) - len(before[0])], ham - before[1], spam - before[2]


@pytest.fixture
def entrances(site):
    with Desk(site) as desk:
        yield Entrances(desk)


def alike(found):
    assert found == dict.fromkeys(found, found["command"])
    return found["command"]


def test_checking_even_without_the_published_files(entrances, sink):
    site, raw = entrances.site, mail.make(NOTES, "Minutes")
    site.cli("rule", "add", "link", "wiki.example.org", "--points", "0.5", check=True)
    site.cli("list", "allow", "example.org", check=True)
    site.cli("train", "--spam", "-", input=raw, check=True)
    signals = alike(entrances.checks(raw))
    assert {"CONTENT", "LESSON", "ALLOWED"} < signals.keys()
    site.send(raw)
    assert sink.messages[0].header("X-Spam-Status").endswith(f" tests={','.join(sorted(signals))}")
    site.stop()
    for name in ("site.model", "policy.json"):
        (site.settings.state_dir / name).unlink()
    assert alike(entrances.checks(raw, with_daemon=False)) == signals


def test_teaching_and_forgetting(entrances):
    def twice_and_the_unfit(teach, raw):
        for each in (raw, raw, mail.SPAM, b""):
            teach(each)

    given = {name: mail.make(f"{OFFER} {name}") for name in entrances.teach()}
    taught = {
        name: entrances.effects(twice_and_the_unfit, teach, given[name])
        for name, teach in entrances.teach().items()
    }
    assert alike(taught) == (["taught spam"], 0, 1)
    forgotten = {
        name: entrances.effects(forget, given[name]) for name, forget in entrances.forget().items()
    }
    assert alike(forgotten) == (["forgot"], 0, -1)


def test_acting_on_held_mail(entrances, sink):
    site = entrances.site
    site.cli("list", "block", "example.org", check=True)
    for action, taught in {"release": (1, 0), "confirm": (0, 1), "delete": (0, 0)}.items():
        done = {}
        for name, act in entrances.act(action).items():
            reply = site.send(mail.make(f"{NOTES} {action} {name}"))
            done[name] = entrances.effects(act, reply.split()[-1])
        assert alike(done)[1:] == taught
    assert (len(sink.messages), site.held()) == (3, [])
