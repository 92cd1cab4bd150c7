"""A site's store and pages without its daemon, so that a test can choose scores and times."""

import email
import email.policy
import re
import subprocess
import threading
import time
from contextlib import ExitStack, contextmanager
from html import unescape

import httpx
import uvicorn
from msgspec import structs

from kit import mail
from kit.ports import free_port, listening, wait_for
from spamd.decision import Decision, Reason
from spamd.envelope import Envelope, Recipient
from spamd.intake.delivery import identity, summarise
from spamd.operations import signing, urls
from spamd.operations.accounts import Accounts
from spamd.operations.actor import Actor
from spamd.operations.held import HeldMail
from spamd.operations.policies import Policies
from spamd.pipeline import Pipeline
from spamd.store import Database, history, search
from spamd.store.quarantine import HoldRequest, Quarantine
from spamd.web.app import make_app
from spamd.web.site import Site

PASSWORD = "correct horse battery"
BO, CY = "bo@example.com", "cy@example.com"


class Desk(ExitStack):
    def __init__(self, site):
        super().__init__()
        self.site = site
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.configure()
        self.database = self.enter_context(Database.open(self.settings))
        self._pipeline = Pipeline(self.settings)
        self._serving = False

    def configure(self, review=(), **keys):
        self.site.configure(review={"listen": f"127.0.0.1:{self.port}", **dict(review)}, **keys)
        self.settings = self.site.settings

    def actions(self, person=None):
        return HeldMail(
            self.database, self.settings, Actor.recipient(person) if person else Actor.admin("root")
        )

    def passed(self, subject="Notes", action="deliver", to=(BO,), raw=None, **more):
        """Record a message as the daemon would, and return its id. `more` overrides its summary."""
        raw = raw or mail.make(f"{mail.HAM_TEXT}\n{subject}", subject)
        sender, parameters = more.pop("sender", "ann@example.org"), more.pop("parameters", "")
        observed, reply = more.pop("observed", False), more.pop("reply", "250 Ok")
        envelope = Envelope(
            sender, parameters, [a if isinstance(a, Recipient) else Recipient(a) for a in to]
        )
        scan = self._pipeline.scan(raw, envelope)
        score = more.pop("score", scan.decision.score)
        signals = more.pop("signals", scan.decision.signals)
        verdict = "ham" if action == "deliver" else "spam"
        decision = Decision(action, verdict, score, 5.0, more.pop("reason", Reason.SCORE), signals)
        own = more.pop("own", {})  # by address, how a copy's decision differs
        decisions = [structs.replace(decision, **own.get(address, {})) for address in to]
        summary = structs.replace(summarise(identity(raw, envelope), raw, envelope, scan), **more)
        if action == "quarantine" and not observed:
            copies = list(zip(envelope.recipients, decisions, strict=True))
            request = HoldRequest(summary, envelope, copies, raw, past_cap=True)
            Quarantine(self.database, self.settings).hold([request])
        entries = [
            history.Entry(*each, reply)
            for each in zip(scan.mail.addressees, decisions, strict=True)
        ]
        history.append(self.database, [history.Event(summary, entries, observed)])
        return summary.id

    def hold(self, subject="Notes", score=12.0, **more):
        return self.passed(subject, "quarantine", score=score, **more)

    def held(self):
        """By subject, the mailboxes for which each message is held."""
        found = search.each(self.database, search.Search())
        return {listing.subject: [copy.mailbox for copy in listing.copies] for listing in found}

    def serve(self):
        if not self._serving:
            self._serving = True
            app = make_app(Site(self.database, self.settings))
            server = uvicorn.Server(uvicorn.Config(app, port=self.port, log_level="warning"))
            thread = threading.Thread(target=server.run)
            thread.start()
            self.callback(thread.join)
            self.callback(setattr, server, "should_exit", True)
            wait_for(lambda: server.started)
        return self.url

    @property
    def accounts(self):
        return Accounts(self.database, Actor.admin("root"))

    @property
    def policies(self):
        return Policies(self.database, self.settings, Actor.admin("root"))

    def add_admin(self, name="admin", domains=()):
        self.accounts.add_user(name, PASSWORD, domains)

    def visitor(self, daemon=False, **options):
        """With `daemon`, the pages are those of the running site."""
        if daemon:
            wait_for(lambda: listening(self.port))
        client = Visitor(base_url=self.url if daemon else self.serve(), **options)
        self.callback(client.close)
        return client

    def admin(self, name="admin", domains=()):
        self.add_admin(name, domains)
        client = self.visitor()
        assert client.log_in(name).status_code == 200
        return client

    def link(self, person):
        self.serve()
        return urls.for_recipient(signing.Signer(self.database), self.settings, person)


class Visitor(httpx.Client):
    def __init__(self, **options):
        super().__init__(follow_redirects=True, trust_env=False, timeout=60, **options)

    def csrf(self, page):
        return re.search(r'name="csrf" value="(\w+)"', self.get(page).text)[1]

    def submit(self, page, token_from=None, **fields):
        return self.post(page, data={"csrf": self.csrf(token_from or page), **fields})

    def log_in(self, name="admin", password=PASSWORD, **more):
        return self.submit("login", name=name, password=password, **more)


@contextmanager
def stalled(sink, then=None):
    """The sink answers DATA only after the block. Gives an event for a sender's getting there."""
    sending, carry_on = threading.Event(), threading.Event()

    def answer(stage, text):
        if stage != "DATA":
            return None
        sending.set()
        carry_on.wait()
        return then

    usual, sink.answer = sink.answer, answer
    try:
        yield sending
    finally:
        sink.answer = usual
        carry_on.set()


def kill_while_sending(site, sink, *args):
    with stalled(sink) as sending, subprocess.Popen([*site.command, *args]) as command:
        reached = sending.wait(60)
        command.kill()
    assert reached


def banner(response):
    """The notice or the problem at the top of a page."""
    return unescape(re.search(r'role="(?:status|alert)">([^<]*)', response.text)[1])


def read(received, kind="plain"):
    """The text of a digest that the sink received."""
    message = email.message_from_bytes(received.data, policy=email.policy.default)
    return message.get_body((kind,)).get_content()


def links_in(received):
    return re.findall(r"http\S+", read(received))


def hours_ago(hours):
    return time.time() - 3600 * hours
