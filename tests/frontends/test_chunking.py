"""How a connection's bytes are cut never changes what the milter and spamc parsers make of them."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.milter import envelope, options, packet
from kit.parsers import milter_outcome, spamc_outcome
from spamd.envelope import Envelope, Recipient
from spamd.frontends.spamc.request import Request

CUTS = st.lists(st.integers(0, 400))
FIELDS = st.lists(
    st.tuples(
        st.sampled_from([b"Subject", b"X-Spam-Flag"]),
        st.sampled_from([b"", b" a", b"a", b"  a ", b" a\n\tb", b" \xff"]),
    )
)
PACKETS = st.builds(
    packet,
    st.sampled_from([bytes([letter]) for letter in b"ABBCDEEHKLLMMNQRRTU?"]),
    st.sampled_from([b"", b"<a@b>\0", b"Mi\0Q1\0", b"h\x004\0\0::1\0"]) | st.binary(max_size=9),
)
SPAMC_PIECES = st.sampled_from(
    [b"\r\n", b"\n", b"\r", b"User: a\r\n", b"Content-length: 3\r\n", b" b\n", b"x" * 4090]
) | st.binary(max_size=4)


def cut(data, places):
    edges = sorted({0, len(data), *(place for place in places if place < len(data))})
    return [data[start:end] for start, end in pairwise(edges)]


def bytewise(data):
    return cut(data, range(len(data)))


@given(FIELDS, st.lists(st.binary(max_size=20)), CUTS)
def test_the_milter_rebuilds_the_message_exactly(fields, body, places):
    stream = options() + envelope() + b"".join(packet(b"L", b"%b\0%b\0" % f) for f in fields)
    stream += packet(b"N") + b"".join(packet(b"B", piece) for piece in body) + packet(b"E", b"!")
    head = b"".join(b"%b:%b\n" % field for field in fields).replace(b"\n", b"\r\n")
    assert milter_outcome(cut(stream, places))[-1][1] == head + b"\r\n" + b"".join(body) + b"!"


@given(st.sampled_from([0, 0x1FFFFF]), st.lists(PACKETS), st.binary(max_size=6), CUTS)
def test_any_milter_stream(steps, packets, tail, places):
    stream = options(steps=steps) + envelope() + b"".join(packets) + tail
    whole = milter_outcome([stream])
    assert milter_outcome(cut(stream, places)) == milter_outcome(bytewise(stream)) == whole


def test_macros_last_for_a_message_and_the_address_for_a_client():
    first = packet(b"C", b"host\x006\0\x19IPv6:2001:DB8::1\0")
    first += packet(b"D", b"M{auth_authen}\0ann\0{i}\0Q1\0") + packet(b"M", b"<>\0BODY=8BITMIME\0")
    first += packet(b"R", b"a\rb@example.com\0NOTIFY=NEVER\0ORCPT=x\0") + packet(b"E")
    plain = envelope() + packet(b"E")
    outcome = milter_outcome([options(), first, plain, packet(b"K"), plain])
    one, two, three = (step[0] for step in outcome if isinstance(step, tuple))
    to = [Recipient("a b@example.com", "NOTIFY=NEVER ORCPT=x")]
    assert one == Envelope(
        "", "BODY=8BITMIME", to, "2001:db8::1", "Q1", authenticated=True, login="ann"
    )
    assert (two.client, two.queue_id, two.authenticated) == ("2001:db8::1", "", False)
    assert three.client == ""


@given(st.binary(), st.sampled_from([b"\n", b"\r\n"]), st.booleans(), CUTS)
def test_a_spamc_request_gives_its_message_exactly(raw, line_end, sized, places):
    fields = {"user": "bo"} | ({"content-length": str(len(raw))} if sized else {})
    lines = [b"CHECK SPAMC/1.5", *(f"{k.title()}: {v}".encode() for k, v in fields.items())]
    stream = line_end.join([*lines, b"", raw + b"extra" * sized])
    assert spamc_outcome(cut(stream, places)) == (Request("CHECK", (1, 5), fields), raw)


@given(st.sampled_from([b"", b"PING SPAMC/1.5", b"TELL SPAMC/1.5\n"]), st.lists(SPAMC_PIECES), CUTS)
def test_any_spamc_stream(start, pieces, places):
    stream = start + b"".join(pieces)
    assert spamc_outcome(cut(stream, places + [8000 + n for n in places])) == spamc_outcome(
        [stream]
    )


@pytest.mark.parametrize("padding", range(8160, 8175))
def test_spamc_fields_at_their_limit(padding):
    stream = b"CHECK SPAMC/1.5\r\nA: " + b"x" * padding + b"\r\n\r\nmessage"
    assert spamc_outcome(cut(stream, range(8150, 8250))) == spamc_outcome([stream])
