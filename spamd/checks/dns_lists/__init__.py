"""DNS blocklists and allow lists."""

from spamd.checks.base import Check


class DnsListCheck(Check):
    pass
