"""Asking ClamAV about a message."""

from spamd.checks.base import Check


class ClamavCheck(Check):
    pass
