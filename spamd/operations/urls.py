"""Where people find the pages. No link is given that a browser would refuse to open."""

import socket
from typing import NamedTuple

from spamd.config import Settings
from spamd.operations import signing

USUAL_PORT = 10081
_REFUSED_PORT = 10080  # by browsers, though it is the default of review.listen


class Tunnel(NamedTuple):
    command: str
    url: str


def pages_url(settings: Settings) -> str | None:
    """With a final slash; None if a browser cannot reach the pages by itself."""
    review = settings.review
    if review.public_url:
        return review.public_url.rstrip("/") + "/"
    if not review.listen or review.listen.path or review.listen.port == _REFUSED_PORT:
        return None
    return f"http://{review.listen.reachable}/"


def tunnel(settings: Settings) -> Tunnel | None:
    """How an admin at another machine reaches pages that have a port and no public address."""
    listen = settings.review.listen
    if settings.review.public_url or not listen or listen.path:
        return None
    port = USUAL_PORT if listen.port == _REFUSED_PORT else listen.port
    command = f"ssh -L {port}:{listen.reachable} {socket.gethostname()}"
    return Tunnel(command, f"http://127.0.0.1:{port}/")


def for_recipient(signer: signing.Signer, settings: Settings, mailbox: str) -> str:
    token = signer.sign(signing.RECIPIENT, mailbox, settings.review.link_days * 86400)
    return f"{pages_url(settings)}my/{token}"
