"""What the sender checks cost: `python -m benchmarks.authentication`.

It times the checks alone, as a worker runs them, against unbound on loopback. The figures are CPU
time of this process, each the best of several rounds.
"""

import tempfile
import time
from pathlib import Path

import uvloop
import yaml

from kit import mail, signing
from kit.dns import Unbound, txt
from kit.dns_stub import StubResolver
from spamd import config
from spamd.checks.authentication import AuthenticationCheck
from spamd.envelope import Envelope
from spamd.pipeline import Pipeline

ROUNDS, COLD = 5, 100
DOMAINS = [f"d{number}.example" for number in range(ROUNDS * COLD + 1)]
LINE = "A line of ordinary text, of about the length that mail programs give it.\n"
FIELDS = [f"X-Field-{number}: {LINE.strip()}" for number in range(20)]


def records(domain):
    return [
        txt(domain, "v=spf1 ip4:198.51.100.0/24 include:esp.example -all"),
        txt(f"_dmarc.{domain}", "v=DMARC1; p=reject"),
        *signing.key_records(domain),
    ]


def message(domain, lines=70, selector="rsa"):
    raw = mail.make(LINE * lines, author=f"ann@{domain}", headers=FIELDS)
    return domain, signing.signed(raw, domain, selector) if selector else raw


async def measure(title, pipeline, rounds, client="192.0.2.1", expected="pass"):
    check = next(each for each in pipeline.checks.checks if type(each) is AuthenticationCheck)
    times = []
    for messages in rounds:
        mails = [pipeline.read(raw, Envelope(f"a@{d}", client=client)) for d, raw in messages]
        started = time.process_time()
        for each in mails:
            each.network = each.live = True
            if step := check.gather(each):
                await pipeline.checks.finish(each, [(check, step)])
            list(check.signals(each))
        times.append((time.process_time() - started) / len(mails))
        outcomes = {result.outcome for result in mails[-1].arrival.authentication}
        assert outcomes == ({expected} if expected else set()), outcomes
    print(f"{title:45}{min(times) * 1000:9.3f} ms")


async def main(folder):
    def pipeline(resolver):
        keys = {"state_dir": "state", "dns": {"resolver": resolver.address}}
        return Pipeline(config.parse(yaml.safe_dump(keys), folder / "config.yaml"))

    def repeated(each, count=300):
        return [[each] * count] * ROUNDS

    zone = [record for domain in DOMAINS for record in records(domain)]
    unbound = Unbound(folder, [*zone, txt("esp.example", "v=spf1 ip4:192.0.2.0/24 -all")]).start()
    try:
        live, (warm, *others) = pipeline(unbound), DOMAINS
        unsigned, small = message(warm, selector=None), message(warm)
        await measure("unsigned, from a private client", live, repeated(unsigned), "10.0.0.1", "")
        await measure("unsigned, warm cache", live, repeated(unsigned))
        await measure("RSA-2048, 5 kB, warm cache", live, repeated(small))
        await measure("Ed25519, 5 kB, warm cache", live, repeated(message(warm, 70, "ed25519")))
        await measure("RSA-2048, 50 kB, warm cache", live, repeated(message(warm, 700), 50))
        await measure("RSA-2048, 1 MB, warm cache", live, repeated(message(warm, 14_000), 3))
        spaces = warm, small[1].replace(b"A line", b"A" + b" " * 2**20 + b"line", 1)
        await measure("RSA-2048, 1 MB of spaces, warm cache", live, repeated(spaces, 3))
        cold = [[message(domain) for domain in others[n::ROUNDS]] for n in range(ROUNDS)]
        await measure("RSA-2048, 5 kB, three queries", live, cold)
        silent = pipeline(StubResolver(None))
        await measure(
            "RSA-2048, 5 kB, silent resolver", silent, repeated(small), expected="temperror"
        )
    finally:
        unbound.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        uvloop.run(main(Path(name)))
