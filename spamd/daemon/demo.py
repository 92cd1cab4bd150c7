"""A throwaway site: the real daemon, a Maildir as its next hop, and some sample mail."""

import email
import secrets
import smtplib
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, make_msgid
from pathlib import Path

import yaml
from aiosmtpd.controller import Controller
from aiosmtpd.handlers import Mailbox

from spamd import config
from spamd.errors import Failure
from spamd.operations.accounts import Accounts
from spamd.operations.actor import Actor
from spamd.store import Database, search

_HOST = "127.0.0.1"
_RECIPIENT = "you@example.com"


@dataclass(frozen=True)
class SampleResult:
    subject: str
    score: float
    verdict: str
    fate: str


@dataclass(frozen=True)
class Demo:
    config_path: Path
    inbox: Path
    smtp_address: str
    review_url: str
    user: str
    password: str
    outcomes: list[SampleResult]
    daemon: "subprocess.Popen[bytes]"


@contextmanager
def running() -> Iterator[Demo]:
    """The site, with the samples sent. Nothing of it is left afterwards."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="spamd-filter-demo-")))
        port, inbox_port, review_port = _free_ports(3)
        path = folder / "config.yaml"
        keys = {
            "listen": f"{_HOST}:{port}",
            "next_hop": f"{_HOST}:{inbox_port}",
            "state_dir": "state",
            "workers": 1,
            "authentication": {"verify": False},  # so that nothing asks DNS
            "auth_hosts": ["mx.example.com"],
            "review": {"listen": f"{_HOST}:{review_port}"},
        }
        path.write_text(yaml.safe_dump(keys))
        database = stack.enter_context(Database.open(config.load(path)))
        password = secrets.token_urlsafe(12)
        Accounts(database, Actor.admin("demo")).add_user("admin", password)
        handler = Mailbox(folder / "inbox")
        inbox = Controller(handler, _HOST, inbox_port, server_hostname="inbox", ready_timeout=30)
        inbox.start()
        stack.callback(inbox.stop)
        daemon = stack.enter_context(_daemon(path, folder / "daemon.log"))
        with smtplib.SMTP(_HOST, port, "demo") as client:
            for sample in _samples():
                client.send_message(sample)
        outcomes = [_delivered(path.read_bytes()) for path in (folder / "inbox/new").iterdir()]
        held = search.each(database, search.Search())
        outcomes += [SampleResult(each.subject, each.score, "spam", "quarantined") for each in held]
        outcomes.sort(key=lambda outcome: outcome.score)
        addresses = f"{_HOST}:{port}", f"http://{_HOST}:{review_port}/"
        yield Demo(path, folder / "inbox", *addresses, "admin", password, outcomes, daemon)


def _free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        probes = [stack.enter_context(socket.create_server((_HOST, 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]


@contextmanager
def _daemon(config_path: Path, log_path: Path) -> Iterator["subprocess.Popen[bytes]"]:
    command = [sys.executable, "-P", "-m", "spamd", "--config", str(config_path), "serve"]
    with log_path.open("wb") as log, subprocess.Popen(command, stderr=log) as daemon:
        try:
            while "ready: " not in log_path.read_text():
                if daemon.poll() is not None:
                    raise Failure(f"the daemon did not start: {log_path.read_text()}")
                time.sleep(0.05)
            yield daemon
        finally:
            daemon.terminate()


def _samples() -> Iterator[EmailMessage]:
    text = Path(__file__).with_name("demo-mail.yaml").read_text(encoding="utf-8")
    for sample in yaml.safe_load(text):
        message = EmailMessage(SMTP)
        message["From"], message["To"] = sample["from"], _RECIPIENT
        message["Subject"], message["Date"] = sample["subject"], formatdate()
        message["Message-ID"] = make_msgid(domain="example.org")
        message.set_content(sample["text"])
        yield message


def _delivered(raw: bytes) -> SampleResult:
    message = email.message_from_bytes(raw, policy=SMTP)
    status = dict(word.split("=") for word in message["X-Spam-Status"].split() if "=" in word)
    fate = "tagged" if message["X-Spam-Flag"] else "delivered"
    return SampleResult(str(message["Subject"]), float(status["score"]), status["verdict"], fate)
