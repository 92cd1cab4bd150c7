"""Our speed beside Rspamd's, SpamAssassin's and bogofilter's: `python -m benchmarks.speed CORPORA`.

Each filter learns the first half of a corpus and is timed on the second, which it has not seen.
CPU time is that of the whole process tree. Everything runs in a network namespace of its own.
"""

import base64
import random
import re
import resource
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice, takewhile
from pathlib import Path

import click

from benchmarks import load
from kit import documents, peers
from kit.ports import listening
from spamd.learning.sources import read_index
from spamd.message.gtube import GTUBE

CORPORA = ("modern-raw", "spamassassin", "chinese", "inbox")
OFFLINE = "authentication: {verify: false}"
SMTP_PORT, MILTER_PORT, SPAMC_PORT, SPAMPD_PORT = 10025, 10030, 10783, 10040
WARM_UP = 200  # messages of the first half, so that no filter is timed while it loads things
SPAMPD_SAMPLE = 150
TURNS = 3
IDLE_SECONDS = 30


def as_sent(path: Path) -> bytes:
    return re.sub(rb"\r?\n", b"\r\n", re.sub(rb"\AFrom .*\n", b"", path.read_bytes()))


def with_files(number: int) -> bytes:
    """A message that makes a worker start its decoder, and that load its usual libraries."""
    picture = documents.saved(documents.photo(300, 200, number))
    return documents.message({"a.pdf": documents.pdf(), "b.png": picture}, f"Number {number}.")


class Corpus:
    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        entries = read_index(folder / "index")
        self.taught, self.unseen = entries[: len(entries) // 2], entries[len(entries) // 2 :]
        if self.name == "inbox":  # which is too small for Rspamd's Bayes to start
            self.taught = Corpus(folder.with_name("modern-raw")).taught + self.taught
        self.warm_up = [as_sent(path) for _, path in self.taught[-WARM_UP:]]
        self.warm_up += map(with_files, range(2 * load.CONNECTIONS))
        self.timed = [as_sent(path) for _, path in self.unseen]

    def run(
        self, speaker: load.Speaker, port: int, pids: list[int], turn: int | None = None
    ) -> load.Result:
        """Time all the unseen mail, or one turn's share of it."""
        prepared = load.on_the_wire if port == SMTP_PORT else bytes
        if not turn:
            load.drive(speaker, port, map(prepared, self.warm_up), pids)
        messages = self.timed if turn is None else self.timed[turn::TURNS]
        return load.drive(speaker, port, [prepared(raw) for raw in messages], pids)


def scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(dir="/var/tmp")  # on a disk, so that syncing costs


class Ours:
    """A site with the default settings, but for the given lines. Only they can turn DNS on."""

    def __init__(self, folder: Path, corpus: Corpus, settings: str) -> None:
        self.config, self.index = folder / "config.yaml", folder / "index"
        self.command = [str(Path(sys.executable).with_name("spamd-filter")), "-c", str(self.config)]
        self.configure(settings)
        lines = (f"{'spam' if spam else 'ham'} {path.absolute()}\n" for spam, path in corpus.taught)
        self.index.write_text("".join(lines))
        self.training = timed([*self.command, "train", "--index", self.index])
        self.ready_seconds = 0.0

    def configure(self, settings: str) -> None:
        offline = "" if "dns:" in settings else OFFLINE
        self.config.write_text(f"state_dir: state\n{offline}\n{settings}\n")

    @contextmanager
    def serving(self) -> Iterator[list[int]]:
        started = time.perf_counter()
        log = self.config.with_name("log").open("wb")
        with log, subprocess.Popen([*self.command, "serve"], stderr=log) as daemon:
            try:
                while not listening(SMTP_PORT):
                    if daemon.poll() is not None:
                        raise click.ClickException(Path(log.name).read_text())
                    time.sleep(0.01)
                load.beside_inbox(load.smtp(SMTP_PORT, iter([b"\r\nhi\r\n.\r\n"]), float))
                self.ready_seconds = time.perf_counter() - started
                time.sleep(2)  # for the review server to finish starting
                yield [daemon.pid]
            finally:
                daemon.terminate()


@contextmanager
def ours(corpus: Corpus, settings: str = "") -> Iterator[Ours]:
    with scratch() as folder:
        yield Ours(Path(folder), corpus, settings)


def timed(command: list, given: bytes = b"", good=(0,)) -> tuple[float, float]:
    """The CPU and wall-clock seconds of a command."""
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    done = subprocess.run(command, input=given, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode not in good:
        raise click.ClickException(f"{command[0]}: {done.stderr.decode()}")
    return sum(after[:2]) - sum(before[:2]), time.perf_counter() - started


def row(name: str, result: load.Result, note: str = "") -> None:
    click.echo(
        f"  {name:24}{result.cpu_ms:8.2f} ms CPU {result.rate:6.0f}/s"
        f"  p50 {result.percentile_ms(50):6.1f} ms  p99 {result.percentile_ms(99):6.1f} ms"
        f" {result.memory:5.0f} MB  {note}"
    )


@contextmanager
def _side_by_side(corpus: Corpus) -> Iterator[tuple[list[int], list[int]]]:
    """Our processes and Rspamd's, both trained."""
    with scratch() as folder, peers.rspamd(Path(folder)) as rspamd:
        for spam, path in corpus.taught:
            rspamd.learn(path.read_bytes(), spam)
        with ours(corpus) as site, site.serving() as pids:
            yield pids, list(rspamd.pids)


def proxy(corpora: list[Corpus]) -> None:
    """Our whole path against Rspamd's scan and spampd's proxy."""
    for corpus in corpora:
        click.echo(f"{corpus.name}: {len(corpus.timed)} messages")
        with _side_by_side(corpus) as (our_pids, their_pids):
            runs = (load.smtp, SMTP_PORT, our_pids), (load.rspamd, peers.SCAN_PORT, their_pids)
            # In turns, so that a change in the machine's speed falls on both alike.
            turns = [[corpus.run(*run, part) for run in runs] for part in range(TURNS)]
            mine, theirs = (load.Result.joined(results) for results in zip(*turns, strict=True))
        row("spamd-filter", mine)
        row("Rspamd", theirs, f"{theirs.cpu_ms / mine.cpu_ms:.1f} times our CPU")
        with _spampd() as pid:
            plain = partial(load.smtp, like_postfix=False)
            sample = [load.on_the_wire(raw) for raw in corpus.timed[:SPAMPD_SAMPLE]]
            load.drive(plain, SPAMPD_PORT, map(load.on_the_wire, corpus.warm_up[:16]), [pid])
            theirs = load.drive(plain, SPAMPD_PORT, sample, [pid])
        row("spampd", theirs, f"{theirs.cpu_ms / mine.cpu_ms:.0f} times our CPU")


@contextmanager
def _spampd() -> Iterator[int]:
    with scratch() as folder, socket.socket(type=socket.SOCK_DGRAM) as syslog:
        syslog.bind((load.HOST, 514))  # it does not start without one
        Path(folder).chmod(0o777)
        Path(folder, "local.cf").write_text("use_bayes 0\n")  # rules only, which is its quickest
        options = {
            "host": f"{load.HOST}:{SPAMPD_PORT}",
            "relayhost": f"{load.HOST}:{load.INBOX_PORT}",
            "saconfig": f"{folder}/local.cf",
            "pid": f"{folder}/pid",
            "logsock": "inet",
            "children": 8,
            "maxsize": 10_000,
            "maxrequests": 1000,
        }
        command = ["/usr/sbin/spampd", "--local-only", "--nodetach", "--tagall"]
        command += [f"--{name}={value}" for name, value in options.items()]
        with peers.running(command, lambda: listening(SPAMPD_PORT)) as pid:
            yield pid


def quiet(corpora: list[Corpus]) -> None:
    """A small site: no mail at all, and then two messages a second, each on its own connection."""
    corpus = corpora[-1]
    with _side_by_side(corpus) as (our_pids, their_pids):
        for name, speaker, port, pids, prepared in (
            ("spamd-filter", load.smtp, SMTP_PORT, our_pids, load.on_the_wire),
            ("Rspamd", load.rspamd, peers.SCAN_PORT, their_pids, bytes),
        ):
            load.drive(speaker, port, map(prepared, corpus.warm_up), pids)
            before = load.cpu_seconds(pids)
            time.sleep(IDLE_SECONDS)
            idle = (load.cpu_seconds(pids) - before) / IDLE_SECONDS
            result = load.drive(load.trickling(speaker), port, map(prepared, corpus.timed), pids, 1)
            result.cpu -= idle * result.seconds
            row(name, result, f"beside {idle * 1000:.1f} ms a second while idle")


def variants(corpora: list[Corpus]) -> None:
    """The other front ends, models and text engine."""
    for corpus in corpora[1:]:
        click.echo(corpus.name)
        for name, settings, speaker, port in (
            (
                "milter",
                f"milter: {{listen: '{load.HOST}:{MILTER_PORT}'}}",
                load.milter,
                MILTER_PORT,
            ),
            ("spamc", f"spamc: {{listen: '{load.HOST}:{SPAMC_PORT}'}}", load.spamc, SPAMC_PORT),
            ("proxy, holding nothing", "thresholds: {quarantine: null}", load.smtp, SMTP_PORT),
            ("proxy, reconnecting", "", load.smtp_reconnecting, SMTP_PORT),
            ("proxy, nb", "model: nb", load.smtp, SMTP_PORT),
            ("proxy, svm-rbf", "model: svm-rbf", load.smtp, SMTP_PORT),
            ("proxy, jieba-nltk", "text: {engine: jieba-nltk}", load.smtp, SMTP_PORT),
        ):
            with ours(corpus, settings) as site, site.serving() as pids:
                row(name, corpus.run(speaker, port, pids))


def _repeated(corpus: Corpus, count: int, tail: bytes = b"") -> Iterable[bytes]:
    return islice(cycle([load.on_the_wire(raw + tail) for raw in corpus.timed]), count)


def workers(corpora: list[Corpus]) -> None:
    """One worker against two; then a flood of spam against the same mail relayed."""
    corpus, count, relaying = corpora[1], 15_000, "thresholds: {quarantine: null}"
    results = []
    with ours(corpus) as site:
        for name, settings, tail in (
            ("1 worker, relaying", f"workers: 1\n{relaying}", b""),
            ("2 workers, relaying", f"workers: 2\n{relaying}", b""),
            ("2 workers, all held", "workers: 2", GTUBE.encode() + b"\r\n"),
        ):
            site.configure(settings)
            with site.serving() as pids:
                mail = _repeated(corpus, count, tail)
                before = time.process_time()
                results.append(load.drive(load.smtp, SMTP_PORT, mail, pids, connections=20))
                generator = (time.process_time() - before) / results[-1].seconds
            ratio = (
                f"{results[-1].rate / results[-2].rate:.2f} of the above, " if results[1:] else ""
            )
            row(name, results[-1], f"{ratio}load generator {generator:.0%} of a core")


def large(corpora: list[Corpus]) -> None:
    """25 MB messages, alone and beside small ones."""
    corpus = corpora[0]
    head = b"Subject: Photos\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n"
    head += b"Content-Type: image/jpeg\r\nContent-Transfer-Encoding: base64\r\n\r\n"
    picture = base64.encodebytes(random.Random(1).randbytes(18_250_000)).replace(b"\n", b"\r\n")
    prose = b"Thanks for the patch. I tried it, and the build works again.\r\n"
    shapes = {
        "attachment": head + picture + b"--b\r\n\r\n" + prose + b"--b--\r\n",
        "text": b"Subject: Log\r\n\r\n" + prose * (25_000_000 // len(prose)),
        "attachment, held": head + picture + b"--b\r\n\r\n" + GTUBE.encode() + b"\r\n--b--\r\n",
    }
    with ours(corpus, "workers: 1") as site:
        for name, raw in shapes.items():
            message = load.on_the_wire(raw)
            with site.serving() as pids:
                load.drive(load.smtp, SMTP_PORT, map(load.on_the_wire, corpus.warm_up), pids)
                before = _peak_megabytes(pids, reset=True)
                alone = load.drive(load.smtp, SMTP_PORT, [message] * 10, pids, connections=1)
                growth = (_peak_megabytes(pids) - before) * 2**20 / len(raw)
                beside = _small_beside(corpus, message)
            note = f"peak {growth:.1f} times its size; small mail p99 {beside:.0f} ms"
            row(name, alone, note)


def _peak_megabytes(pids: list[int], *, reset: bool = False) -> float:
    total = 0
    for process in load.tree(pids):
        if reset:
            Path(f"/proc/{process.pid}/clear_refs").write_text("5")
        total += int(
            re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[0]
        )
    return total / 1024


def _small_beside(corpus: Corpus, message: bytes) -> float:
    """The 99th percentile of small ham's milliseconds, while large messages follow one another."""
    small: list[float] = []
    big: list[float] = []
    ham = [
        load.on_the_wire(r)
        for r, (spam, _) in zip(corpus.timed, corpus.unseen, strict=True)
        if not spam
    ]
    load.beside_inbox(
        load.smtp(SMTP_PORT, iter([message] * 10), big.append),
        load.smtp(SMTP_PORT, takewhile(lambda _: len(big) < 10, cycle(ham)), small.append),
    )
    return statistics.quantiles(small, n=100, method="inclusive")[98] * 1000


def commands(corpora: list[Corpus]) -> None:
    """The command line, start-up included."""
    for corpus in corpora:
        paths = [path for _, path in corpus.unseen]
        with ours(corpus) as site, scratch() as folder:
            bogofilter = peers.Bogofilter(Path(folder))
            for label in (False, True):
                taught = "".join(f"{path}\n" for spam, path in corpus.taught if spam == label)
                timed([*bogofilter.command, "-b", "-s" if label else "-n"], taught.encode())
            listed = "".join(f"{path}\n" for path in paths).encode()
            theirs = min(
                timed([*bogofilter.command, "-bT"], listed, (0, 1, 2))[0] for _ in range(3)
            )

            def run(*args, repeats=3, site=site):
                return min(timed([*site.command, *args]) for _ in range(repeats))

            many, one = run("check", "--json", *paths), run("check", "--json", paths[0])
            each = 1000 / len(paths)
            click.echo(
                f"{corpus.name}: check {many[0] * each:.2f} ms CPU a message"
                f" ({(many[0] - one[0]) * each:.2f} without start-up), bogofilter"
                f" {theirs * each:.2f}: {many[0] / theirs:.1f} times; one message {one[1]:.2f} s"
            )
            evaluation = run("eval", "--online", "--index", site.index, repeats=1)
            one_lesson = run("train", "--spam", paths[0], repeats=1)
            forgetting = run("forget", corpus.taught[0][1], repeats=1)
            with site.serving():
                click.echo(
                    f"  of {len(corpus.taught)} messages: train {site.training[1]:.1f} s, eval"
                    f" {evaluation[1]:.1f} s, one more lesson {one_lesson[1]:.2f} s, forget the"
                    f" first {forgetting[1]:.1f} s; --help {run('--help')[1]:.2f} s; the daemon"
                    f" ready in {site.ready_seconds:.2f} s"
                )


def soak(corpora: list[Corpus]) -> None:
    """Memory over a million messages, each with words never seen before."""
    chance = random.Random(1)
    pool = [load.on_the_wire(raw)[:-3] for each in corpora for raw in each.timed if len(raw) < 8000]
    chance.shuffle(pool)

    def unique(body: bytes) -> bytes:
        return body + base64.b32encode(chance.randbytes(10)) + b"\r\n.\r\n"

    mail = map(unique, cycle(pool))
    settings = "workers: 2\nquarantine: {max_size_mb: 200}"
    with ours(corpora[1], settings) as site, site.serving() as pids:
        for step in range(1, 11):
            row(
                f"{step * 100_000:,}", load.drive(load.smtp, SMTP_PORT, islice(mail, 100_000), pids)
            )


PARTS = {part.__name__: part for part in (proxy, quiet, variants, workers, large, commands, soak)}


@click.command()
@click.argument("corpora", type=click.Path(exists=True, path_type=Path))
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(corpora: Path, parts: tuple[str, ...]) -> None:
    """Run the named PARTS, or all but the soak, on the unpacked CORPORA."""
    peers.isolate()
    loaded = [Corpus(corpora / name) for name in CORPORA]
    for name in parts or [name for name in PARTS if name != "soak"]:
        click.secho(PARTS[name].__doc__, bold=True)
        PARTS[name](loaded)


if __name__ == "__main__":
    main()
