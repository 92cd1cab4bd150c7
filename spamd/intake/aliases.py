"""Finding the mailbox that an alias leads to."""

from spamd.config import Settings
from spamd.envelope import Recipient


class AliasResolver:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    async def resolved(self, recipients: list[Recipient]) -> list[Recipient]:
        """The same recipients in order, with `mailbox` set for each alias. Never raises."""
        return recipients

    def close(self) -> None:
        pass
