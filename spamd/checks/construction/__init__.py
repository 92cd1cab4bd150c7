"""How a message is sent and built."""

from spamd.checks.base import Check


class ConstructionCheck(Check):
    pass
