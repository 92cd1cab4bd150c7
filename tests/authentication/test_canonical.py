"""DKIM's two forms of a body, against a line-by-line reading of RFC 6376, section 3.4."""

import hashlib
import re
from unittest import mock

from hypothesis import given, settings
from hypothesis import strategies as st

from spamd.checks.authentication import canonical

bodies = st.lists(st.sampled_from([b"\r\n", b"\r", b"\n", b" ", b"\t", b"a"])).map(b"".join)


def by_lines(body, relaxed):
    lines = re.split(rb"\r?\n", body)
    if relaxed:
        lines = [re.sub(rb"[ \t]+", b" ", line).removesuffix(b" ") for line in lines]
    while lines and not lines[-1]:
        lines.pop()
    return b"".join(line + b"\r\n" for line in lines) or (b"" if relaxed else b"\r\n")


@settings(max_examples=2000)
@given(bodies, st.booleans(), st.integers(1, 20))
def test_a_body_hashes_alike_wherever_it_is_cut(body, relaxed, chunk):
    expected = by_lines(body, relaxed)
    with mock.patch.object(canonical, "_CHUNK", chunk):
        found = canonical.SignedMessage(b"A: b\r\n\r\n" + body).body_hash(relaxed)
    assert found == (hashlib.sha256(expected).digest(), len(expected))
