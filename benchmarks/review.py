"""How fast the review pages answer, and digests go out, with a large quarantine.

    python -m benchmarks.review [--held 200000] [--postgresql]

It fills a new site with model-written subjects, held over 30 days for 2,000 mailboxes, with as
much delivered mail again in the history. Then it asks a running daemon for each page over HTTP.
It first lets the review process finish the reading that it does when it starts.
The CPU column is that of the review process, which holds steady on a busy machine.
"""

import argparse
import random
import re
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import psutil
import psycopg

from kit import mail
from kit.daemon import Site
from kit.desk import PASSWORD, Visitor
from kit.ports import free_port, listening, wait_for
from kit.postgres import Postgres
from kit.sink import Sink
from spamd.decision import Decision, Reason
from spamd.digest import sending as digest
from spamd.envelope import Addressee, Envelope, Recipient
from spamd.operations import signing, urls
from spamd.operations.accounts import Accounts
from spamd.operations.actor import Actor
from spamd.signals import CONTENT, Signal
from spamd.store import Database, history, search
from spamd.store.quarantine import HoldRequest, Quarantine
from spamd.store.summary import Summary

SAMPLES = Path(__file__).parent.parent / "starter" / "samples"
MONTH = 29 * 86400
REPEATS = 7
BUSY, QUIET = "info@example.com", "user7@example.com"  # the first gets a third of all mail


def fill(database: Database, settings, count: int) -> None:
    chance = random.Random(1)
    texts = "".join(path.read_text() for path in sorted(SAMPLES.glob("*/*.txt")))
    subjects = re.findall(r"(?m)^Subject: (.*)", texts)
    phrases = [(f"word{number}", 1.25) for number in range(10)]
    raw = mail.make(mail.HAM_TEXT * 10)
    start = time.time() - MONTH
    for first in range(0, 2 * count, 4000):
        requests, events = [], []
        for number in range(first, min(first + 4000, 2 * count)):
            spam = number % 2 == 0
            sender = f"news{chance.randrange(10**6)}@mail.shop{chance.randrange(10**4)}.example"
            to = BUSY if chance.random() < 1 / 3 else f"user{chance.randrange(2000)}@example.com"
            summary = Summary(
                id=chance.randbytes(10).hex(),
                at=start + MONTH * number / (2 * count),
                size=len(raw),
                sender=sender,
                client="192.0.2.1",
                queue_id=f"4Y{number:08X}",
                message_id=f"{number}@example.org",
                author=f"Customer service <{sender}>",
                author_address=sender,
                subject=chance.choice(subjects),
            )
            score = round(10 + chance.expovariate(0.2) if spam else chance.gauss(-4, 3), 2)
            signals = [Signal(CONTENT, score, "Its words and how it is written.", phrases=phrases)]
            action, verdict = ("quarantine", "spam") if spam else ("deliver", "ham")
            decision = Decision(action, verdict, score, 5.0, Reason.SCORE, signals)
            entry = history.Entry(Addressee(to, to), decision, "250 Ok")
            events.append(history.Event(summary, [entry], False))
            if spam:
                envelope = Envelope(sender, "", [Recipient(to)])
                requests.append(HoldRequest(summary, envelope, [(Recipient(to), decision)], raw))
        Quarantine(database, settings).hold(requests)
        history.append(database, events)


def pages(database: Database, settings) -> dict[str, str]:
    [last] = search.page(database, search.Search(min_score=35.0), 1)
    signer = signing.Signer(database)
    week = time.strftime("%Y-%m-%d", time.localtime(time.time() - 7 * 86400))
    return {
        "List": "/",
        "List, newest first": "/?order=newest",
        "List, deep page": f"/?after={last.score}_{last.id}",
        "Search, common word": "/?q=your",
        "Search, rare word": "/?q=shop1234.",
        "Search, Chinese": "/?q=发票",
        "Search, no match": "/?q=nothing-like-it",
        "Search, no match, newest first": "/?q=nothing-like-it&order=newest",
        "Recipient, quiet": f"/?recipient={QUIET}",
        "Recipient, busy": f"/?recipient={BUSY}",
        "Recipient, busy, no match": f"/?recipient={BUSY}&q=nothing-like-it",
        "Domain": "/?recipient=example.com",
        "Domain, no match": "/?recipient=example.net",
        "Last week": f"/?since={week}",
        "Dates, no match": "/?until=2001-01-01",
        "Scores, newest first, no match": "/?min_score=900&order=newest",
        "One message": f"/held/{last.id}",
        "Own page, quiet": urls.for_recipient(signer, settings, QUIET),
        "Own page, busy": urls.for_recipient(signer, settings, BUSY),
        "History": "/history",
        "History, quiet address": f"/history?q={QUIET}",
        "History, busy address": f"/history?q={BUSY}",
        "History, unknown address": "/history?q=nobody@example.net",
        "History, Message-ID": "/history?q=<1234@example.org>",
        "History, queue id": "/history?q=4Y000004D2",
        "History, id": f"/history?q={last.id}",
        "History, text, no match": "/history?q=nothing like it",
        "History, domain, no match": "/history?q=@example.net",
        "History, outcome, no match": "/history?outcome=released",
        "Overview": "/overview?days=30",
        "Overview, other thresholds": "/overview?days=30&tag=4&quarantine=8",
        "Waves": "/waves",
        "Domain admin, list": "/",
        "Domain admin, history": "/history",
    }


def time_pages(site: Site, port: int, paths: dict[str, str]) -> None:
    client = Visitor(base_url=f"http://127.0.0.1:{port}")
    client.log_in().raise_for_status()
    server = next(
        child
        for child in psutil.Process(site.process.pid).children()
        if any(c.laddr.port == port and c.raddr for c in child.net_connections("tcp"))
    )
    begun = time.perf_counter()
    while server.cpu_percent(1.0) > 2:
        pass
    print(f"The review process warmed up for {time.perf_counter() - begun - 1:.0f} s\n")
    print(f"| {'Page':32} | First, ms | Median, ms | CPU, ms |\n|---|---|---|---|")
    for name, path in paths.items():
        if name.startswith("Domain admin"):
            client.log_in("customer").raise_for_status()
        times = []
        for repeat in range(1 + REPEATS):
            if repeat == 1:
                cpu = sum(server.cpu_times()[:2])
            begun = time.perf_counter()
            client.get(path).raise_for_status()
            times.append(1000 * (time.perf_counter() - begun))
        cpu = 1000 * (sum(server.cpu_times()[:2]) - cpu) / REPEATS
        print(f"| {name:32} | {times[0]:9.0f} | {statistics.median(times):10.0f} | {cpu:7.0f} |")
    print(f"\nReview process: {server.memory_full_info().pss >> 20} MiB (PSS)")
    client.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--held", type=int, default=200_000)
    parser.add_argument("--postgresql", action="store_true")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        folder.chmod(0o755)
        sink, port = Sink().start(), free_port()
        stack.callback(sink.stop)
        review = {"listen": f"127.0.0.1:{port}", "public_url": f"http://127.0.0.1:{port}"}
        site = Site(folder / "site", sink.address)
        site.configure(review=review, local_domains=["example.com"])
        if options.postgresql:
            postgres = Postgres(folder)
            stack.callback(postgres.stop)
            site.configure(database=postgres.new_database())
        settings = site.settings
        database = stack.enter_context(Database.open(settings))
        fill(database, settings, options.held)
        if options.postgresql:  # as autovacuum would have done during that month
            with psycopg.connect(settings.database, autocommit=True) as connection:
                connection.execute("VACUUM ANALYZE")
        accounts = Accounts(database, Actor.admin("benchmark"))
        accounts.add_user("admin", PASSWORD)
        accounts.add_user("customer", PASSWORD, ["example.com"])
        stack.callback(site.kill)
        site.start()
        wait_for(lambda: listening(port))
        time_pages(site, port, pages(database, settings))

        begun, cpu = time.perf_counter(), time.process_time()
        sent = digest.send_now(database, settings)
        seconds, cpu = time.perf_counter() - begun, time.process_time() - cpu
        print(f"{sent:,} digests of all held mail: {seconds:.1f} s, {cpu:.1f} s of CPU")


if __name__ == "__main__":
    main()
