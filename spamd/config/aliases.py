"""The settings that lead from an alias to its mailbox."""

from spamd.config.base import Section


class Aliases(Section, frozen=True):
    pass
