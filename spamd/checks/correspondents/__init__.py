"""Whom the site writes to, and who imitates them."""

from spamd.checks.base import Check


class CorrespondentCheck(Check):
    pass
