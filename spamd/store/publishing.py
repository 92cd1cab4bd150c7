"""The files, other than the model, that workers read in place of the database."""

from spamd.config import Settings
from spamd.store.database import Database
from spamd.store.lists import Lists


def publish_stale(database: Database, settings: Settings) -> None:
    """Write again each file that is missing, damaged or behind the database."""
    Lists(database).publish_if_stale()
