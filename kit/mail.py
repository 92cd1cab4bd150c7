"""Messages for tests. All are model-written."""

import itertools

from spamd.message.gtube import GTUBE

_numbers = itertools.count(1)


def make(body, subject="Notes", author="ann@example.org", headers=()):
    """A message with CRLF line ends and a Message-ID of its own."""
    lines = [
        f"From: {author}",
        "To: bo@example.com",
        f"Subject: {subject}",
        "Date: Fri, 01 Jan 2027 10:00:00 +0000",
        f"Message-ID: <{next(_numbers)}@example.org>",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=utf-8",
        *headers,
        "",
        *body.split("\n"),
        "",
    ]
    return "\r\n".join(lines).encode()


HAM_TEXT = (
    "Thanks for the patch. I tried it on the test machine and the build works again, but the\n"
    "driver still prints a warning at boot. Could we look at it together at tomorrow's meeting?"
)
HAM = make(HAM_TEXT, "Re: build failure")
SPAM = make(f"This is the test string.\n{GTUBE}", "A test of the filter")  # always scores 1000
