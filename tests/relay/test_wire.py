"""DATA in and DATA out, against line-by-line readings of RFC 5321."""

import re
from unittest import mock

from hypothesis import given, settings
from hypothesis import strategies as st

from spamd.config import Settings
from spamd.decision import Decision
from spamd.frontends.smtp.framing import DataReader
from spamd.policy import header_edits
from spamd.relay import wire

awkward = st.lists(st.sampled_from([b"\r\n", b"\r", b"\n", b".", b"\r\n.", b"a", b"\0"])).map(
    b"".join
)
sizes = st.lists(st.integers(1, 6), min_size=1)


def cut(data, lengths):
    position = turn = 0
    while position < len(data):
        yield data[position : (position := position + lengths[turn % len(lengths)])]
        turn += 1


def read_in_chunks(stream, lengths):
    reader, content = DataReader(), b""
    chunks = cut(stream, lengths)
    for chunk in chunks:
        piece, rest = reader.feed(chunk)
        content += piece
        if rest is not None:
            return content, rest + b"".join(chunks)
    return None


def read_by_lines(stream):
    lines = stream.split(b"\r\n")
    if b"." not in lines[:-1]:
        return None
    end = lines.index(b".")
    content = b"".join(line.removeprefix(b".") + b"\r\n" for line in lines[:end])
    return content, b"\r\n".join(lines[end + 1 :])


@settings(max_examples=1000)
@given(awkward, awkward, sizes)
def test_chunking_never_changes_what_is_read(before, after, lengths):
    for stream in (before + after, before + b"\r\n.\r\n" + after):
        assert read_in_chunks(stream, lengths) == read_by_lines(stream)
        assert read_in_chunks(stream, [999]) == read_by_lines(stream)


@settings(max_examples=1000)
@given(awkward, sizes, st.integers(1, 9))
def test_the_next_hop_reads_the_same_bytes_but_for_bare_line_ends(message, lengths, piece):
    with mock.patch.object(wire, "_PIECE", piece):
        sent = b"".join(wire.encoded(cut(message, lengths)))
    expected = re.sub(rb"\r\n|\r|\n", b"\r\n", message)
    expected += b"" if expected.endswith(b"\r\n") or not expected else b"\r\n"
    assert read_by_lines(sent) == (expected, b"")


fields = st.lists(
    st.sampled_from([b"A: b\r\n", b"X-Spa: \xff\r\n c\r\n", b"x-spam-a: 1\r\n\t2\r\n"])
)


@given(fields, awkward)
def test_marking_removes_only_spam_fields(head, body):
    changes = header_edits.for_decision(Decision("tag", "spam", 6, 5), Settings(), "id")
    marked = b"".join(header_edits.applied(changes, b"".join(head) + b"\r\n" + body))
    ours = b"".join(b"%s: %s\r\n" % field for field in changes.added)
    kept = b"".join(field for field in head if not field.startswith(b"x-spam"))
    assert marked == ours + kept + b"\r\n" + body
