"""Asking DNS, without ever stopping the mail.

Code that needs DNS is written as a lookup: a generator that yields a question and is sent the
answer. It does no I/O itself, so with a warm cache it runs to its end without an event loop.
"""

from spamd.dns.records import FAILED, NO_NAME, Answer, Lookup, Question, RecordType, is_name
from spamd.dns.resolver import Resolver, run_now, shared_resolver, trouble

__all__ = [
    "FAILED",
    "NO_NAME",
    "Answer",
    "Lookup",
    "Question",
    "RecordType",
    "Resolver",
    "is_name",
    "run_now",
    "shared_resolver",
    "trouble",
]
