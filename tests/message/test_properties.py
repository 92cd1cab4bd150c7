"""The promises that the fuzzer checks, on seeded input and on all that it has found."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit import fuzz_targets as fuzz
from kit import hostile
from spamd.message import limits
from spamd.message.reader import parse

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
inputs = st.lists(st.sampled_from(fuzz.PIECES) | st.binary(max_size=6), max_size=30).map(b"".join)
READERS = [
    fuzz.message,
    fuzz.html,
    fuzz.calendar,
    fuzz.link,
    fuzz.header_fields,
    fuzz.lesson,
    fuzz.words,
]
FINDINGS = [
    b"From \nReturn-Path:\nFrom \nContent-Transfer-Encoding:",
    b"From :",
    b"h:\n\r:\nSubject:\n-",
    b"\x00\r",
    b"Content-Type:multipart/a\n\n" + b"a\r\n" * 400 + b"--b\r\nContent-",
    b"Content-Type:multipart/a;boundary=b\n\n--b\nContent-Type:multipart/a\n\n--c\nContent-\n"
    b"--b\nContent-Type:a/b\n\n--\n",
    b"Content-Type:multipart/n\n--0\r0\nContent-Type:t/r\n-",
    b"Content-Type:multipart/d\n\n\r\nNG\n--7\nContent-:",
    b"From:a\nstray\nX-Spam-Prev-Subject:\nSubject:b\n\ntext",
    b"X-Spam-Prev-Subject:\nstray\nSubject:b\n\n<p>a\x1b$Jtext<p\xbc",
    b"e@o.e@o.c",
    b"\x00\x01A",
]


@pytest.mark.parametrize("target", READERS)
@seeded
@given(data=inputs)
def test_any_input_is_read(target, data):
    target(data)


@pytest.mark.parametrize("target", READERS)
@pytest.mark.parametrize("data", FINDINGS)
def test_what_the_fuzzer_found(target, data):
    target(data)


@seeded
@given(inputs.filter(lambda data: b"\0" not in data and b"\xff\xfe" not in data))
def test_line_ends_make_no_difference(data):
    unix = data.replace(b"\r", b"")
    first, second = parse(unix), parse(unix.replace(b"\n", b"\r\n"))
    assert (first.head, first.subject, first.text) == (second.head, second.subject, second.text)


@pytest.mark.parametrize("shape", hostile.SHAPES)
def test_hostile_messages_stay_within_the_limits(shape):
    found = parse(hostile.SHAPES[shape](400_000))
    assert len(found.head) <= limits.MAX_HEAD
    assert len(found.subject) <= limits.MAX_FIELD
    assert len(found.text) <= limits.MAX_TEXT
    assert len(found.links) <= limits.MAX_LINKS
    assert len(found.attachments) <= limits.MAX_ATTACHMENTS
