"""The settings of attachments and of ClamAV."""

from spamd.config.base import Section


class Attachments(Section, frozen=True):
    pass


class Clamav(Section, frozen=True):
    pass
