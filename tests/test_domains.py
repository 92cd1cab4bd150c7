import pytest

from spamd import domains


@pytest.mark.parametrize(
    ("one", "other", "same_owner"),
    [
        ("www.dhl.de", "dhl.de", True),
        ("a.example.co.uk", "B.Example.co.uk.", True),
        ("shop.Bücher.example", "xn--bcher-kva.example", True),
        ("ｓhop。example", "shop.example", True),
        ("a.github.io", "b.github.io", False),
        ("example.co.uk", "other.co.uk", False),
        ("faß.de", "fass.de", False),
        ("192.0.2.1", "198.51.2.1", False),
        ("", "", False),
    ],
)
def test_alignment(one, other, same_owner):
    assert domains.aligned(one, other) == domains.aligned(other, one) == same_owner


@pytest.mark.parametrize(
    "name", ["\ud800.example", "a..ü", "xn--.x", "xn--999999999.x", "ü" * 9999]
)
def test_any_text_has_a_spelling(name):
    assert domains.to_ascii(domains.to_ascii(name)) == domains.to_ascii(name)
    assert domains.registered(name) and domains.to_unicode(name)
