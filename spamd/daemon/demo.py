"""A throwaway site: the real daemon, a Maildir as its next hop, and some sample mail."""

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
from email.utils import formatdate, make_msgid, parseaddr
from pathlib import Path
from typing import Any

import yaml
from aiosmtpd.controller import Controller
from aiosmtpd.handlers import Mailbox

from spamd import config
from spamd.errors import Failure
from spamd.operations.accounts import Accounts
from spamd.operations.actor import Actor
from spamd.store import Database
from spamd.store.tracing import HistorySearch, RecipientOutcome, Tracer

_HOST = "127.0.0.1"
_DOMAIN = "harbour-trading.example"
_MAIL_SERVER = f"mx.{_DOMAIN}"
_RECIPIENT = f"you@{_DOMAIN}"


@dataclass(frozen=True)
class SampleResult:
    author: str
    subject: str
    outcome: RecipientOutcome
    explained: bool  # whether its signals are worth printing


@dataclass(frozen=True)
class Demo:
    config_path: Path
    inbox: Path
    smtp_address: str
    review_url: str
    user: str
    password: str
    results: list[SampleResult]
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
            "auth_hosts": [_MAIL_SERVER],
            "local_domains": [_DOMAIN],
            "review": {"listen": f"{_HOST}:{review_port}"},
        }
        path.write_text(yaml.safe_dump(keys))
        settings = config.load(path)
        database = stack.enter_context(Database.open(settings))
        password = secrets.token_urlsafe(12)
        Accounts(database, Actor.admin("demo")).add_user("admin", password)
        handler = Mailbox(folder / "inbox")
        inbox = Controller(handler, _HOST, inbox_port, server_hostname="inbox", ready_timeout=30)
        inbox.start()
        stack.callback(inbox.stop)
        daemon = stack.enter_context(_daemon(path, folder / "daemon.log"))
        samples = yaml.safe_load(Path(__file__).with_name("demo-mail.yaml").read_bytes())
        with smtplib.SMTP(_HOST, port, "demo") as client:
            for sample in samples:
                client.send_message(_message(sample))
        results = _results(Tracer(database, settings, HistorySearch()), samples)
        addresses = f"{_HOST}:{port}", f"http://{_HOST}:{review_port}/"
        yield Demo(path, folder / "inbox", *addresses, "admin", password, results, daemon)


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


def _message(sample: dict[str, Any]) -> EmailMessage:
    message = EmailMessage(SMTP)
    if "results" in sample:
        message["Authentication-Results"] = f"{_MAIL_SERVER}; {sample['results']}"
    message["From"], message["To"] = sample["from"], _RECIPIENT
    message["Subject"], message["Date"] = sample["subject"], formatdate()
    message["Message-ID"] = make_msgid(domain="example.org")
    message.set_content(sample["text"])
    return message


def _results(tracer: Tracer, samples: list[dict[str, Any]]) -> list[SampleResult]:
    """What the daemon's history says of the samples, the lowest score first."""
    deadline = time.monotonic() + 60
    while len(traces := list(tracer.each())) < len(samples):
        if time.monotonic() > deadline:
            raise Failure("the daemon has not recorded the sample mail")
        time.sleep(0.05)
    explained = {parseaddr(sample["from"])[1] for sample in samples if "explained" in sample}
    results = [
        SampleResult(trace.author, trace.subject, trace.recipients[0], trace.author in explained)
        for trace in traces
    ]
    return sorted(results, key=lambda result: result.outcome.score)
