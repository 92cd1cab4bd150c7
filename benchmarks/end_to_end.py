"""Whole corpora through real Postfix and the filter: `python -m benchmarks.end_to_end CORPORA`.

In both modes, with both models and both text engines, each message must be found exactly once,
in the inbox or in the quarantine. Needs root.
"""

import itertools
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import click

from benchmarks.speed import as_sent
from kit.client import Client
from kit.daemon import Site
from kit.postfix import Postfix
from kit.sink import Sink
from kit.wiring import wire
from spamd.learning.sources import read_index


def trial(messages: list[bytes], mode: str, model: str, engine: str) -> Counter[str]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        folder.chmod(0o755)
        sink = Sink().start()
        site, postfix = Site(folder / "site", sink.address), Postfix(folder / "postfix", sink.port)
        for ending in (sink.stop, site.kill, postfix.stop):
            stack.callback(ending)
        wire(postfix, site.configure(model=model, text={"engine": engine}, workers="auto"), mode)
        site.start()
        postfix.start()

        def send(numbers: range) -> None:
            with Client(postfix.port) as client:
                for n in numbers:
                    reply = client.send(messages[n], "a@example.org", [f"m{n}@example.com"])
                    assert reply.startswith("250"), reply

        with ThreadPoolExecutor(4) as pool:
            list(pool.map(send, [range(start, len(messages), 4) for start in range(4)]))
        postfix.wait_until_empty(600)
        held = [to for each in site.held() for to in each["recipients"]]
        found = Counter(held + [to for each in sink.messages for to in each.recipients])
        return Counter(
            sent=len(messages),
            inbox=len(sink.messages),
            tagged=sum(bool(each.header("X-Spam-Flag")) for each in sink.messages),
            held=len(held),
            unscored=sum(not each.header("X-Spam-Status") for each in sink.messages),
            missing=sum(f"m{n}@example.com" not in found for n in range(len(messages))),
            extra=found.total() - len(messages),
        )


@click.command()
@click.argument("corpora", type=click.Path(exists=True, path_type=Path))
def main(corpora: Path) -> None:
    indexes = [read_index(corpora / name / "index") for name in ("modern-raw", "chinese")]
    messages = [as_sent(path) for _, path in itertools.chain(*indexes)]
    failed = False
    for choice in itertools.product(
        ("after-queue", "before-queue"), ("svm", "nb"), ("native", "jieba-nltk")
    ):
        counts = trial(messages, *choice)
        click.echo(" ".join([*choice, *(f"{name}={n}" for name, n in counts.items())]))
        failed |= any(counts[name] for name in ("unscored", "missing", "extra"))
    raise SystemExit(failed)


if __name__ == "__main__":
    main()
