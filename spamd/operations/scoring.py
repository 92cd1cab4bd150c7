"""Scoring on request: a message that someone gives, or one that is held."""

import threading
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import structs

from spamd.arrival import Arrival
from spamd.config import Settings
from spamd.envelope import Envelope

if TYPE_CHECKING:
    from spamd.aliases.resolver import Resolver
    from spamd.pipeline import Pipeline, Scan


class Scorer:
    """For any thread. The model is not loaded until something is scored."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._lock = threading.Lock()

    @cached_property
    def _pipeline(self) -> "Pipeline":
        from spamd.operations import current

        return current.pipeline(self._settings)

    @cached_property
    def _aliases(self) -> "Resolver":
        from spamd.aliases.resolver import Resolver

        return Resolver(self._settings)

    def close(self) -> None:
        if "_pipeline" in vars(self):
            self._pipeline.close()

    def scan(
        self,
        raw: bytes,
        envelope: Envelope | None = None,
        *,
        arrival: Arrival | None = None,
        network: bool = False,
    ) -> "Scan":
        """Score a message by the lessons and lists as they are stored. Nothing is changed.

        A group alias has a decision for each member, in the order of `scan.mail.addressees`.
        """
        from spamd.operations import current

        with self._lock:
            pipeline = self._pipeline
            pipeline.refresh()
            if not pipeline.has_published_files:
                current.publish(self._settings)
                pipeline.refresh()
            if envelope and envelope.recipients and arrival is None:
                recipients = self._aliases.look_up(envelope.recipients)
                envelope = structs.replace(envelope, recipients=recipients)
            return pipeline.scan(raw, envelope, arrival=arrival, network=network)
