"""What a check is, and what it is given.

A check has up to two steps. `gather` may wait, for DNS or another process, and notes what it finds
in `mail.arrival`. `signals` is pure: it reads the message and that record. Rescoring and replay
skip the first step, and so give the result that the message got when it arrived.
"""

from collections.abc import Awaitable, Collection, Iterable, Mapping
from typing import Any, ClassVar

from msgspec import Struct

from spamd.arrival import Arrival
from spamd.config import Settings
from spamd.envelope import Addressee, Envelope
from spamd.features import Features
from spamd.message import Message
from spamd.models.site import SiteModel
from spamd.signals import Kind, Signal
from spamd.snapshot import Snapshot


class Mail(Struct, kw_only=True):
    """One message on its way through the checks."""

    raw: bytes
    envelope: Envelope
    addressees: list[Addressee]  # one for each recipient of the envelope
    message: Message
    author_name: str  # the display name in the From field
    author: str  # the address in it, with its domain as `domains.to_ascii` spells it
    arrival: Arrival
    model: SiteModel
    snapshot: Snapshot
    network: bool = False  # whether checks may ask DNS or another server
    live: bool = False  # it is really being received, so checks may count it
    explain: bool = False  # someone will read the reasons, even those for plain ham
    deadline: float = 0.0  # by the event loop's clock, for all that waits
    features: Features | None = None  # from the content check on
    signals: list[Signal] = []  # of the checks that have run so far


class Check:
    """One instance serves one process, on one thread. An exception in `gather` gives no points."""

    POINTS: ClassVar[Mapping[str, float]] = {}  # as shipped; the `points` setting changes them
    # Whether `gather` must wait until the links in attachments have been added to the message.
    AFTER_ATTACHMENTS: ClassVar[bool] = False

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._points = {**self.POINTS, **settings.points}

    def names(self) -> Collection[str]:
        """The signals whose points the admin may change."""
        return self.POINTS.keys()

    def signal(self, name: str, detail: str, kind: Kind = "evidence", **more: Any) -> Signal:
        return Signal(name, self._points[name], detail, kind, **more)

    def preload(self) -> None:
        """Load now what the daemon's workers should share. No thread or socket may stay open."""

    def refresh(self) -> None:
        """Take up a newly published file. It is called before each message, so must be quick."""

    def gather(self, mail: Mail) -> Awaitable[None] | None:
        """Return something to await only if there is need, since that has a cost."""
        return None

    def failed(self, mail: Mail) -> None:
        """Called when `gather` raised, or was cancelled at the deadline."""

    def signals(self, mail: Mail) -> Iterable[Signal]:
        return ()

    def close(self) -> None:
        """End whatever processes and connections `gather` has started."""
