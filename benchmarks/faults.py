"""The fault test at length: `python -m benchmarks.faults`, as root."""

import tempfile
from pathlib import Path

import click

from kit.daemon import Site
from kit.faults import Trial
from kit.sink import Sink


@click.command()
@click.option("--messages", default=100_000)
@click.option("--faults", default=200)
@click.option("--seed", default=1)
def main(messages: int, faults: int, seed: int) -> None:
    sink = Sink().start()
    with tempfile.TemporaryDirectory() as folder:
        account = Trial(Site(Path(folder), sink.address), sink, seed).run(messages, faults)
    for name, value in vars(account).items():
        click.echo(f"{name}: {value}")
    wrong = account.lost or account.damaged or account.held_twice or account.bounced_by_us
    if wrong or account.duplicates["unexplained"]:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
