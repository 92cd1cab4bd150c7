"""Joins a private Postfix to a site, with the lines that `setup postfix` prints."""

from kit.ports import free_port
from spamd.aliases import book
from spamd.install.services import Service, Smtpd
from spamd.install.wiring import plan


def wire(postfix, site, mode="after-queue"):
    """Call it before starting either. Returns the port on which Postfix takes mail back."""
    port = free_port()
    site.configure(next_hop=f"127.0.0.1:{port}")
    service = Service(postfix.service, "inet", "n - n - -", "smtpd")
    book.link(site.settings, postfix.etc)
    wiring = plan(site.settings, mode, [Smtpd(service)])
    master = postfix.etc / "master.cf"
    text = master.read_text().replace(str(service), str(wiring.entrances[0]))
    master.write_text(text + "".join(f"{each}\n" for each in wiring.services))
    return port


def setup(postfix, site, *args, check=True):
    """Run a `setup` subcommand on the private Postfix."""
    return site.cli("setup", *args, "--postfix-config", postfix.etc, check=check)


def apply(postfix, site, mode="after-queue", *more, check=True):
    """Wire them as an admin would. The site must be running, with a next hop of its own."""
    options = "--apply", "--mode", mode, "--service", postfix.service
    return setup(postfix, site, "postfix", *options, *more, check=check)


def start_apart(postfix, site, **keys):
    """Start both, ready for `apply`."""
    site.configure(next_hop=f"127.0.0.1:{free_port()}").configure(**keys).start()
    postfix.start()


def delivered(postfix, sink):
    """Every recipient of every message so far, once the queue is empty."""
    postfix.wait_until_empty()
    return sorted(to for message in sink.messages for to in message.recipients)
