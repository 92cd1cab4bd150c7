"""`check` and `tokens`: what the filter makes of a message."""

from typing import TYPE_CHECKING

import click

from spamd.cli import common
from spamd.cli.mail import Reader

if TYPE_CHECKING:
    from spamd.decision import Decision

_COLOURS = {"ham": "green", "unsure": "yellow", "spam": "red"}


def _ip_address(_context: click.Context, _option: click.Parameter, text: str | None) -> str:
    from ipaddress import ip_address

    try:
        return "" if text is None else str(ip_address(text.strip().strip("[]")))
    except ValueError:
        raise click.BadParameter("give an IP address, such as 192.0.2.1") from None


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--from", "sender", default="", metavar="ADDRESS", help="The envelope's sender.")
@click.option("--to", "recipient", metavar="ADDRESS", help="Apply this recipient's policy.")
@click.option("--client", callback=_ip_address, metavar="IP", help="The server that sent it.")
@click.option("--helo", default="", metavar="NAME", help="The name that the server gave.")
@click.option("--network", is_flag=True, help="Run the checks that ask DNS or ClamAV.")
@common.json_option
def check(
    paths: tuple[str, ...],
    sender: str,
    recipient: str | None,
    client: str,
    helo: str,
    network: bool,
    as_json: bool,
) -> None:
    """Score mail, and show the signals that add up to its score.

    A PATH is a message, a folder, a Maildir, an mbox, or - for standard input. Nothing is
    learned, and the exit status is 0 whatever the verdict.
    """
    from contextlib import closing

    from spamd.envelope import Envelope, Recipient
    from spamd.operations.scoring import Scorer

    recipients = [Recipient(recipient)] if recipient else []
    envelope = Envelope(sender, recipients=recipients, client=client, helo=helo)
    with closing(Scorer(common.settings())) as scorer, Reader() as reader:
        for name, raw in reader.messages(paths):
            scan = scorer.scan(raw, envelope, network=network)
            # A group alias has a decision for each of its members.
            mailboxes = [addressee.mailbox for addressee in scan.mail.addressees] or [""]
            for mailbox, decision in zip(mailboxes, scan.decisions or [scan.decision], strict=True):
                if as_json:
                    common.print_json({"path": name, "mailbox": mailbox} | decision.as_json())
                else:
                    title = f"{name}, for {mailbox}" if len(mailboxes) > 1 else name
                    _explain(title, scan.mail.message.subject, decision)


def _explain(name: str, subject: str, decision: "Decision") -> None:
    from spamd.signals import as_lines

    verdict = click.style(decision.verdict, fg=_COLOURS[decision.verdict], bold=True)
    why = "" if decision.reason == "score" else f" ({decision.reason})"
    lines = [f"{common.plain(name)}: {verdict}, score {decision.score:.1f}, {decision.action}{why}"]
    if subject:
        lines.append(f"  subject: {common.plain(subject[:100])}")
    lines += [f"  {common.plain(line)}" for line in as_lines(decision.signals)]
    click.echo("\n".join(lines))


@click.command()
@click.argument("path")
def tokens(path: str) -> None:
    """Print the words of the subject, the body and the attachments, as the model sees them."""
    from contextlib import closing

    from spamd.operations.scoring import Scorer

    with closing(Scorer(common.settings())) as scorer, Reader() as reader:
        for _, raw in reader.messages([path]):
            features = scorer.scan(raw).mail.features
            assert features is not None
            click.echo("".join(f"{word}\n" for word in features.words), nl=False)
