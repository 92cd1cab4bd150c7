"""Numbered mail under load and under faults, and then an account of every message.

The seed fixes the mail and the order of the faults; their timing is the machine's. Needs root,
to keep the state on a small file system of its own that can be filled.
"""

import os
import random
import re
import sqlite3
import subprocess
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from itertools import islice

import psutil

from kit import documents, mail
from kit.clamd import Clamd
from kit.dns_stub import NXDOMAIN, SERVFAIL, StubResolver
from kit.sink import Drop
from spamd.errors import Failure
from spamd.store import Database, search
from spamd.store.quarantine import Quarantine

CLIENTS = 6
_WITH_A_PDF = documents.message(
    {"minutes.pdf": documents.pdf(mail.HAM_TEXT[:80], "https://example.org")}
)


@dataclass
class Account:
    accepted: int  # got a 250
    refused: int  # got the next hop's 5xx
    retries: int
    in_inbox: int
    in_quarantine: int
    duplicates: Counter  # extra copies, by what caused them
    lost: list
    damaged: list
    held_twice: list
    bounced_by_us: list
    faults: Counter


def numbered(seed, number):
    """Every third message is spam, and of the others one in twenty has an attachment."""
    if number % 30 == 1:
        return b"X-Number: %d\r\n%s" % (number, re.sub(rb"\r?\n", b"\r\n", _WITH_A_PDF))
    chance = random.Random(f"{seed} {number}")
    filler = [f".{chance.getrandbits(200):x}" for _ in range(chance.choice([0, 3, 30]))]
    body = (mail.HAM if number % 3 else mail.SPAM).partition(b"\r\n\r\n")[2]
    return b"X-Number: %d\r\nSubject: Notes\r\n\r\n%s%s\r\n" % (
        number,
        body,
        "\r\n".join(filler).encode(),
    )


def _number(raw):
    found = re.search(rb"X-Number: (\d+)", raw)
    return int(found[1]) if found else -1


@contextmanager
def small_disk(path, megabytes):
    path.mkdir()
    subprocess.run(
        ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m,mode=700", "none", path], check=True
    )
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", path], check=True)


class Trial:
    def __init__(self, site, sink, seed):
        self.site, self.sink, self.seed = site, sink, seed
        self.chance = random.Random(seed)
        self.state = site.settings.state_dir
        self.resolver, self.clamd = StubResolver(), Clamd(site.folder / "clamd")
        self.replies = {}
        self.retries = 0
        self.doubts = defaultdict(list)  # for each number, each event that may have repeated it
        self.allowed = 0  # the clients send up to this number, so that faults and mail keep pace
        self.finished = False

    def run(self, messages, faults):
        kinds = [name for name in dir(self) if name.startswith("fault_")]
        plan = (kinds * faults)[:faults]
        self.chance.shuffle(plan)
        self.site.configure(
            workers=2,
            relay={"timeout": 2},
            dns={"resolver": self.resolver.address, "timeout": 1},
            clamav=self.clamd.socket,
            limits={"check_seconds": 3},
        )
        with small_disk(self.state, 100 + messages // 200), ThreadPoolExecutor(CLIENTS) as pool:
            try:
                self.clamd.start()
                self.site.start()
                clients = [
                    pool.submit(self._send, range(n, messages, CLIENTS)) for n in range(CLIENTS)
                ]
                for turn, name in enumerate(plan, 1):
                    self._wait_for_replies(clients)
                    self.allowed = messages * turn // faults
                    time.sleep(self.chance.uniform(0, 0.03))
                    getattr(self, name)()
                self._wait_for_replies(clients)
                assert self.site.stop() == 0
                return self._account(Counter(name.removeprefix("fault_") for name in plan))
            finally:
                self.finished = True
                self.site.kill()
                self.clamd.stop()

    def _wait_for_replies(self, clients):
        deadline = time.monotonic() + 120
        while len(self.replies) < self.allowed:
            assert time.monotonic() < deadline, "the mail has stopped"
            for client in clients:
                assert not client.done() or client.result() is None
            time.sleep(0.005)

    def _send(self, numbers):
        """Like a mail server, it tries each message until the answer is final."""
        client = None
        for number in numbers:
            while number not in self.replies and not self.finished:
                reply = "4"
                if number < self.allowed:
                    try:
                        client = client or self.site.client()
                        reply = client.send(
                            numbered(self.seed, number),
                            f"ann@host{number % 5000}.example",
                            xforward=f"IDENT=Q{number} ADDR=192.0.2.1",
                        )
                    except OSError:
                        if client:
                            self.doubts[number].append("the client lost its connection")
                        client = client and client.close()
                    if reply.startswith("451 4.4.1"):
                        self.doubts[number].append("the next hop did not answer")
                    self.retries += reply[0] == "4"
                if reply[0] == "4":
                    time.sleep(0.01)
                else:
                    self.replies[number] = reply
        if client:
            client.close()

    def _account(self, faults):
        damaged = []

        def number_of(raw):
            number = _number(raw)
            if raw[raw.find(b"X-Number: ") :] != numbered(self.seed, number):
                damaged.append(number)
            return number

        inbox = Counter(number_of(message.data) for message in self.sink.messages)
        with Database.open(self.site.settings) as database:
            quarantine = Quarantine(database, self.site.settings)
            listed = search.each(database, search.Search())
            held = Counter(number_of(quarantine.original(each.id).raw) for each in listed)
        accepted = [number for number, reply in self.replies.items() if reply[0] == "2"]
        everywhere = inbox + held
        duplicates = Counter()
        for number, copies in everywhere.items():
            doubts = self.doubts[number]
            duplicates.update((doubts[::-1] + ["unexplained"] * copies)[: copies - 1])
        return Account(
            accepted=len(accepted),
            refused=len(self.replies) - len(accepted),
            retries=self.retries,
            in_inbox=len(inbox),
            in_quarantine=len(held),
            duplicates=duplicates,
            lost=[number for number in accepted if number not in everywhere],
            damaged=damaged,
            held_twice=[number for number, copies in held.items() if copies > 1],
            bounced_by_us=[r for r in self.replies.values() if r[0] == "5" and "sink" not in r],
            faults=faults,
        )

    def _pause(self):
        time.sleep(self.chance.uniform(0.05, 0.4))

    def _next_hop(self, stages, behaviour):
        stage = self.chance.choice(stages)
        self.sink.answer = lambda at, _: behaviour() if at == stage else None
        self._pause()
        self.sink.answer = lambda *_: None

    def _command(self, *args):
        silent = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.Popen([*self.site.command, *map(str, args)], **silent)

    def fault_kill_worker(self):
        with suppress(psutil.NoSuchProcess, IndexError):
            self.chance.choice(self.site.workers()).kill()

    def fault_kill_daemon(self):
        self.site.kill()
        self.site.start()

    def fault_reload(self):
        self.site.reload()

    def fault_next_hop_down(self):
        self.sink.stop()
        self._pause()
        self.sink.start()

    def fault_next_hop_slow(self):
        delay = self.chance.choice([0.5, 2.5])
        self._next_hop(["RCPT", "DATA", "."], lambda: time.sleep(delay))

    def fault_next_hop_defers(self):
        self._next_hop(["MAIL", "RCPT", "DATA", "."], lambda: "451 4.3.0 The sink is busy")

    def fault_next_hop_refuses(self):
        refusals = iter(["554 5.7.0 The sink refuses"] * 5)
        self._next_hop(["MAIL", "RCPT", "DATA", "."], lambda: next(refusals, None))

    def fault_next_hop_drops_before_the_dot(self):
        self._next_hop(["RCPT", "DATA", "."], _drop)

    def fault_next_hop_drops_after_the_dot(self):
        self._next_hop(["kept"], _drop)

    def fault_client_vanishes(self):
        for _ in range(10):
            raw = numbered(self.seed, 10**9 + self.chance.randrange(10**6))
            stream = raw.replace(b"\r\n.", b"\r\n..") + b".\r\n"
            with suppress(OSError), self.site.client() as client:
                if client.begin().startswith("354"):
                    client.socket.sendall(stream[: self.chance.choice([len(raw) // 2, None])])

    def fault_disk_full(self):
        disk = os.statvfs(self.state)
        with (self.state / "filler").open("wb") as filler, suppress(OSError):
            os.posix_fallocate(filler.fileno(), 0, disk.f_bavail * disk.f_frsize)
        time.sleep(1)
        (self.state / "filler").unlink()

    def fault_database_locked(self):
        with closing(sqlite3.connect(self.state / "store.sqlite", timeout=60)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            self._pause()

    def fault_model_damaged(self):
        with (self.state / "site.model").open("ab") as model:
            model.truncate(self.chance.randrange(model.tell() + 100))

    def fault_resolver_fails(self):
        self.resolver.code = self.chance.choice([SERVFAIL, None])
        time.sleep(1.5)
        self.resolver.code = NXDOMAIN

    def fault_clamd_down(self):
        self.clamd.stop()
        self._pause()
        self.clamd.start()

    def fault_decoder_dies_or_hangs(self):
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(self.site.process.pid).children(recursive=True):
                if "spamd.attachments.decoder" in " ".join(child.cmdline()):
                    self.chance.choice([child.kill, child.suspend])()

    def fault_kill_release(self):
        with Database.open(self.site.settings) as database, suppress(Failure):
            ids = [each.id for each in islice(search.each(database, search.Search()), 20)]
            for held_id in ids:
                original = Quarantine(database, self.site.settings).original(held_id)
                self.doubts[_number(original.raw)].append("a release was killed")
            releases = [self._command("quarantine", "release", *ids) for _ in range(2)]
            ports = set()  # none until a release has reached the next hop
            while not ports and any(each.poll() is None for each in releases):
                with suppress(psutil.NoSuchProcess):
                    ports = {c for r in releases for c in psutil.Process(r.pid).net_connections()}
            time.sleep(self.chance.uniform(0, 0.05))
            for each in releases:
                each.kill()
                each.wait()

    def fault_kill_training(self):
        folder = self.site.folder / f"lessons-{self.chance.getrandbits(32)}"
        folder.mkdir()
        for number in range(50):
            (folder / str(number)).write_bytes(mail.make(f"{mail.HAM_TEXT} {folder.name} {number}"))
        training = self._command("train", "--ham", folder)
        with suppress(subprocess.TimeoutExpired):
            training.wait(self.chance.uniform(0.4, 1.2))
        training.kill()
        training.wait()
        self.fault_kill_daemon()


def _drop():
    raise Drop
