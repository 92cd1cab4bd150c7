"""What the admin should be told about the site's lessons, in `status` and on Overview."""

from spamd.config import Settings
from spamd.store import Database


def about_lessons(database: Database, settings: Settings) -> list[str]:
    """Each warning as a plain sentence."""
    return []
