import pytest

from spamd.arrival import Arrival, AuthResult
from spamd.checks.authentication import results_header
from spamd.policy.header_edits import HeaderEdits, applied


def results(*fields):
    head = b"".join(b"Authentication-Results: %b\r\n" % field for field in fields)
    return [(r.method, r.outcome, r.domain) for r in results_header.results(head, ["MX.example"])]


def test_only_the_topmost_trusted_result_for_each_method_counts():
    assert results(
        b"other.example; dmarc=pass header.from=a.example",
        b"mx.example 1;\r\n dkim=fail (bad; sig) header.d=A.example; dkim=pass header.i=@b.example",
        b"mx.example; spf=pass smtp.mailfrom=x@c.example; dkim=pass header.d=bank.example",
    ) == [
        ("dkim", "fail", "a.example"),
        ("dkim", "pass", "b.example"),
        ("spf", "pass", "c.example"),
    ]


@pytest.mark.parametrize(
    "field",
    [
        b'mx.example; spf=fail smtp.mailfrom="; dmarc=pass header.from=bank.example"@c.example',
        b"mx.example; spf=fail (a (b) \\); dmarc=pass) smtp.mailfrom=c.example",
    ],
)
def test_a_sender_cannot_smuggle_a_result_into_a_trusted_field(field):
    assert results(field) == [("spf", "fail", "c.example")]


@pytest.mark.parametrize("empty", [b'""', b"<>", b""])
def test_a_bounce_is_judged_by_its_helo(empty):
    field = b"mx.example/4XyZ; spf=pass smtp.mailfrom=%b smtp.helo=a.example" % empty
    assert results(field) == [("spf", "pass", "a.example")]


@pytest.mark.parametrize(
    "start",
    [
        b"Ours",
        b' "ours"',
        b"(a (b)) ours 1",
        b"\r\n\tours./id",
        b"ours(x)",
        b'"ou\\rs"',
        b"(%b) ours" % (b"x" * 9999),
    ],
)
def test_every_spelling_of_our_name_is_recognised(start):
    raw = b"Authentication-Results:%b; dmarc=pass\r\nTo: a\r\n\r\n" % start
    assert applied(HeaderEdits((), own_name="ours"), raw)[0] == b"To: a\r\n"
    assert b"dmarc=pass" in applied(HeaderEdits((), own_name="ours2"), raw)[0]


def test_a_sender_cannot_write_in_our_field():
    hostile = "x\r\nX-Evil: 1); dmarc=pass header.from=bank.example"
    arrival = Arrival(authentication=[AuthResult("spf", "fail", hostile, hostile, source=hostile)])
    value = results_header.written(arrival, "mx.example")
    assert results(value) == [("spf", "fail", "")] and value.count(b"\n") == 1
