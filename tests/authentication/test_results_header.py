import pytest

from spamd.checks.authentication import results_header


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
