"""The way of a message: read, the checks that wait, score and policy.

Only the checks do I/O. The model and the lists come from files that are published by rename, and
`refresh` picks up new ones.
"""

import asyncio
import logging
import threading
import time
from functools import cache

import msgspec
from msgspec import Struct

from spamd import files
from spamd.arrival import Arrival, content_digest
from spamd.checks import Mail
from spamd.checks.runner import CheckRunner
from spamd.config import Settings
from spamd.decision import Decision
from spamd.envelope import Envelope, with_ascii_domain
from spamd.errors import Failure
from spamd.message import headers, read
from spamd.models.site import MODEL_FILE, SiteModel
from spamd.policy.deciding import Policy
from spamd.snapshot import SNAPSHOT_FILE, Snapshot

log = logging.getLogger(__name__)

_UNREAD = (-1, -1, -1)


class Scan(Struct):
    """A message that has been through the pipeline."""

    mail: Mail
    decision: Decision  # under the site's own thresholds and lists
    decisions: list[Decision]  # for each recipient of the envelope


class Pipeline:
    """Not for several threads at once, since the stemmer is not."""

    def __init__(self, settings: Settings) -> None:
        files.require_access(settings.state_dir)
        self.settings = settings
        self.checks = CheckRunner(settings)
        self.policy = Policy(settings, Snapshot())
        self._model_path = settings.state_dir / MODEL_FILE
        self._snapshot_path = settings.state_dir / SNAPSHOT_FILE
        self._site: SiteModel | None = None
        self._model_stamp: tuple[int, int, int] | None = _UNREAD
        self._snapshot_stamp: tuple[int, int, int] | None = None
        self._model_loaded = self._snapshot_loaded = False
        self.refresh()

    @property
    def site(self) -> SiteModel:
        if self._site is None:
            self._site = SiteModel.starter(self.settings)
        return self._site

    @property
    def has_published_files(self) -> bool:
        """False while the model's file or the lists' is missing or damaged."""
        return self._model_loaded and self._snapshot_loaded

    def close(self) -> None:
        self.checks.close()

    def refresh(self) -> None:
        """Take up a newly published model or policy. A damaged one leaves the last in force."""
        if (stamp := files.stamp(self._model_path)) != self._model_stamp:
            if stamp and self._model_stamp and stamp[0] == self._model_stamp[0]:
                self._site = None  # changed in place, so what we have mapped is damaged too
            self._model_stamp, self._model_loaded = stamp, False
            try:
                self._site = SiteModel.load(self.settings)
                self._model_loaded = stamp is not None
            except Failure as error:
                log.error("not using the site's model until it is rebuilt: %s", error)
        if (stamp := files.stamp(self._snapshot_path)) != self._snapshot_stamp:
            self._snapshot_stamp, self._snapshot_loaded = stamp, False
            try:
                snapshot = msgspec.json.decode(self._snapshot_path.read_bytes(), type=Snapshot)
                self.policy, self._snapshot_loaded = Policy(self.settings, snapshot), True
            except (OSError, msgspec.DecodeError) as error:
                log.error("keeping the lists in use: %s: %s", self._snapshot_path, error)
        self.policy.lists.refresh()
        self.checks.refresh()

    def read(self, raw: bytes, envelope: Envelope, arrival: Arrival | None = None) -> Mail:
        """The first step. With a stored `arrival`, go straight on to `decide`."""
        message = read(raw, [recipient.address for recipient in envelope.recipients])
        if arrival is None:
            digest = content_digest(message)
            arrival = Arrival(time.time(), envelope.client, envelope.helo, digest=digest)
        elif arrival.extracted:
            arrival.extracted.add_to(message)
        name, address = headers.address(headers.value(message.head, b"From"))
        delimiters = self.settings.recipient_delimiter
        return Mail(
            raw=raw,
            envelope=envelope,
            addressees=[recipient.addressee(delimiters) for recipient in envelope.recipients],
            message=message,
            author_name=name,
            author=with_ascii_domain(address),
            arrival=arrival,
            model=self.site,
            snapshot=self.policy.snapshot,
        )

    def decide(self, mail: Mail) -> Scan:
        """The last steps, which are pure: the signals, and then each recipient's action."""
        mail.model = self.site  # a file that was damaged while the checks waited must not be read
        self.checks.collect_signals(mail)
        return Scan(mail, *self.policy.decide(mail))

    def gather(self, raw: bytes, envelope: Envelope | None = None, network: bool = False) -> Mail:
        """Read a message and wait for its checks, for a caller that has no event loop."""
        mail = self.read(raw, envelope or Envelope())
        mail.network = network
        if waiting := self.checks.start(mail):
            finishing = self.checks.finish(mail, waiting)
            asyncio.run_coroutine_threadsafe(finishing, _background_loop()).result()
        return mail

    def scan(
        self,
        raw: bytes,
        envelope: Envelope | None = None,
        *,
        arrival: Arrival | None = None,
        network: bool = False,
        explain: bool = True,
    ) -> Scan:
        """Every step, for a caller that has no event loop. Only `network` lets a check use DNS."""
        if arrival is None:
            mail = self.gather(raw, envelope, network)
        else:
            mail = self.read(raw, envelope or Envelope(), arrival)
        mail.explain = explain
        return self.decide(mail)


@cache
def _background_loop() -> asyncio.AbstractEventLoop:
    """It lasts, so that checks keep their connections, and works beside a caller's own loop."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="checks", daemon=True).start()
    return loop
