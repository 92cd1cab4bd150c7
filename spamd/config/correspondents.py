"""The settings of the site's own people and of those whom they write to."""

from spamd.config.base import Section


class Correspondents(Section, frozen=True):
    pass
