"""Our speed with SPF, DKIM, DMARC and two DNS lists: `python -m benchmarks.network_speed CORPORA`.

The corpora's own signatures no longer verify, so each message is signed anew for its From domain,
and unbound serves that domain's key, SPF and DMARC records. Caches start with only the warm-up's
senders. Everything runs in a network namespace of its own.
"""

import asyncio
import multiprocessing
import re
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import click
import dkim
import uvloop

from benchmarks import load
from benchmarks.speed import SMTP_PORT, TURNS, Corpus, ours, row, scratch
from kit import peers, signing
from kit.dns import Unbound, txt
from kit.ports import free_port
from spamd.message import headers

CORPORA = ("inbox", "modern-raw", "spamassassin", "chinese")
LATENCY = 0.05
DOMAIN = re.compile(r"(?:[a-z0-9][a-z0-9-]{0,40}\.){1,5}[a-z]{2,12}")
SHARED_RECORDS = [
    txt("_spf.sender.example", "v=spf1 ip4:198.18.0.0/15 -all"),
    "2.0.0.127.zen.spamhaus.org A 127.0.0.2",
    "test.dbl.spamhaus.org A 127.0.1.2",
]


def authenticated(messages: list[bytes]) -> list[load.Addressed]:
    """Each message that dkimpy can sign, from one of its domain's four clients."""
    result = []
    for number, raw in enumerate(messages):
        end = headers.head_end(raw)
        raw = headers.without(raw[:end], b"dkim-signature") + raw[end:]
        domain = headers.address(headers.value(raw[:end], b"From"))[1].rpartition("@")[2]
        domain = domain if DOMAIN.fullmatch(domain) else "sender.example"
        network = zlib.crc32(domain.encode())
        client = b"198.18.%d.%d" % (network % 256, network // 256 % 250 + number % 4)
        with suppress(dkim.DKIMException, IndexError):
            signed = signing.signed(raw, domain)
            result.append(load.Addressed.of(signed, b"bounce@" + domain.encode(), client))
    return result


def records(messages: list[load.Addressed]) -> Iterator[str]:
    yield from SHARED_RECORDS
    for domain in {message.sender.decode().partition("@")[2] for message in messages}:
        yield txt(domain, "v=spf1 include:_spf.sender.example -all")
        yield txt(f"_dmarc.{domain}", "v=DMARC1; p=reject")
        yield txt(f"rsa._domainkey.{domain}", signing.key_text("rsa"))


def settings(resolver: str) -> str:
    return f"dns: {{resolver: '{resolver}'}}\ndns_lists: [zen.spamhaus.org, dbl.spamhaus.org]"


def for_smtp(messages: list[load.Addressed]) -> list[load.Addressed]:
    return [load.Addressed.of(load.on_the_wire(m), m.sender, m.client) for m in messages]


def beside_rspamd(corpus: Corpus, warm_up: list, timed: list, unbound: Unbound) -> None:
    click.echo(f"{corpus.name}: {len(timed)} messages")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(scratch()))
        rspamd = stack.enter_context(peers.rspamd(folder, peers.rspamd_with_dns(unbound.address)))
        for spam, path in corpus.taught:
            rspamd.learn(path.read_bytes(), spam)
        site = stack.enter_context(ours(corpus, settings(unbound.address)))
        runs = (
            (load.smtp, SMTP_PORT, for_smtp, stack.enter_context(site.serving())),
            (load.rspamd, peers.SCAN_PORT, list, list(rspamd.pids)),
        )
        turns, queries = [[], []], [0, 0]
        for number, share in enumerate([warm_up, *(timed[n::TURNS] for n in range(TURNS))]):
            for place, (speaker, port, prepared, pids) in enumerate(runs):
                before = len(unbound.queries())
                result = load.drive(speaker, port, prepared(share), pids)
                if number:
                    turns[place].append(result)
                    queries[place] += len(unbound.queries()) - before
        # Neither may be quick by leaving the work undone.
        verified = rspamd.symbols(bytes(timed[0]), timed[0].sender, timed[0].client)
        assert {"R_SPF_ALLOW", "R_DKIM_ALLOW"} <= verified, verified
        assert {"DMARC_POLICY_ALLOW", "MISSING_FROM"} & verified, verified
        assert "DNS" not in site.config.with_name("log").read_text()
    mine, theirs = map(load.Result.joined, turns)
    asked = [f"{count / len(timed):.1f} queries a message" for count in queries]
    row("spamd-filter", mine, asked[0])
    row("Rspamd", theirs, f"{asked[1]}, {theirs.cpu_ms / mine.cpu_ms:.1f} times our CPU")


def with_latency(corpus: Corpus, warm_up: list, timed: list, unbound: Unbound) -> None:
    click.echo(f"{len(timed)} messages of all the sets, over 100 connections")
    rates = []
    with ours(corpus) as site:
        for seconds in (0, LATENCY):
            with _delayed(unbound.port, seconds) as resolver:
                site.configure(settings(resolver))
                with site.serving() as pids:
                    load.drive(load.smtp, SMTP_PORT, for_smtp(warm_up), pids)
                    result = load.drive(load.smtp, SMTP_PORT, for_smtp(timed), pids, 100)
            rates.append(result.rate)
            row(f"{seconds * 1000:.0f} ms an answer", result, f"{rates[-1] / rates[0]:.0%}")


@contextmanager
def _delayed(upstream: int, seconds: float) -> Iterator[str]:
    """The address of a relay that holds each answer back."""
    port = free_port()
    process = multiprocessing.Process(target=_relay, args=(port, upstream, seconds))
    process.start()
    try:
        yield f"{load.HOST}:{port}"
    finally:
        process.terminate()
        process.join()


def _relay(port: int, upstream: int, seconds: float) -> None:
    class Relay(asyncio.DatagramProtocol):
        def connection_made(self, transport) -> None:
            self.transport, self.askers, self.count = transport, {}, 0

        def datagram_received(self, data: bytes, source) -> None:
            # Queries get ids of the relay's own, since those of several workers could clash.
            if source[1] != upstream:
                self.count = (self.count + 1) % 65536
                self.askers[self.count] = data[:2], source
                self.transport.sendto(self.count.to_bytes(2) + data[2:], (load.HOST, upstream))
            else:
                own_id, asker = self.askers[int.from_bytes(data[:2])]
                loop = asyncio.get_running_loop()
                loop.call_later(seconds, self.transport.sendto, own_id + data[2:], asker)

    async def serve() -> None:
        await asyncio.get_running_loop().create_datagram_endpoint(Relay, (load.HOST, port))
        await asyncio.Event().wait()

    uvloop.run(serve())


@click.command()
@click.argument("corpora", type=click.Path(exists=True, path_type=Path))
@click.argument("names", nargs=-1, type=click.Choice(CORPORA))
@click.option("--messages", default=1000, show_default=True, help="The most to time of each set.")
@click.option("--peer/--no-peer", default=True, help="Compare with Rspamd.")
def main(corpora: Path, names: tuple[str, ...], messages: int, peer: bool) -> None:
    """Time the named sets, or all four, from the unpacked CORPORA."""
    peers.isolate()
    sets = [Corpus(corpora / name) for name in names or CORPORA]
    warm_ups = [authenticated(corpus.warm_up) for corpus in sets]
    timed = [authenticated(corpus.timed[:messages]) for corpus in sets]
    mixed = sorted((m for each in timed for m in each), key=zlib.crc32)
    with scratch() as folder:
        everything = mixed + [message for each in warm_ups for message in each]
        unbound = Unbound(Path(folder), records(everything)).start()
        try:
            for run in zip(sets, warm_ups, timed, strict=True) if peer else ():
                beside_rspamd(*run, unbound)
            with_latency(sets[0], warm_ups[0], mixed, unbound)
        finally:
            unbound.stop()


if __name__ == "__main__":
    main()
