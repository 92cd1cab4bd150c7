"""Mail that poses as the site, its people or its correspondents, and mail that only seems to."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from kit import company
from spamd import domains
from spamd.checks.correspondents.findings import SIGNALS

CASES = yaml.safe_load(Path(__file__).with_name("cases.yaml").read_text(encoding="utf-8"))
TO = "priya@harborline-trading.com"
LISTED = {
    "people": [{"name": "Dana Listed", "private": ["Dana.Home@gmail.com"]}],
    "genuine": ["namesake.example"],
}


@pytest.fixture(scope="module")
def spam_filter(trained):
    return trained(CASES["sent"], local_domains=CASES["local_domains"], correspondents=LISTED)[1]


def checked(spam_filter, case):
    domain = domains.of_address(company.parts(case["from"])[1])
    raw = company.incoming({"to": TO, "dkim": domain, "dmarc": "pass"} | case)
    return spam_filter.check(raw, recipient=TO)


@pytest.mark.parametrize(
    ("name", "case"), [(name, case) for name, cases in CASES["incoming"].items() for case in cases]
)
def test_case(spam_filter, name, case):
    result = checked(spam_filter, case)
    found = [signal.name for signal in result.signals if signal.name in SIGNALS]
    if name == "none":
        assert found == []
    else:
        assert found == [name]
        assert result.action != "deliver"


def test_the_explanation_names_the_real_one_and_one_signal_does_not_hold(spam_filter):
    result = checked(spam_filter, {"from": "Margaret O'Connell <a@harborlinne-trading.com>"})
    assert result.action == "tag"
    assert "our own domain harborline-trading.com" in result.signals[0].detail
    result = checked(spam_filter, {"from": "Jurgen Muller <a@gmx.de>"})
    assert "Müller, Jürgen <jm@harborline-trading.com>" in result.signals[0].detail


@given(st.text(max_size=40), st.text('ab.-@<>"é王 ,xn', max_size=30), st.binary(max_size=30))
def test_any_header_is_read(spam_filter, name, address, other):
    author = f"{name} <{address}>".encode(errors="replace")
    fields = (
        (b"From", author),
        (b"Reply-To", author[::-1]),
        (b"List-Id", other),
        (b"References", other),
    )
    raw = b"".join(b"%b: %b\r\n" % field for field in fields) + b"\r\nPlease pay."
    assert spam_filter.check(raw, recipient=TO).verdict in ("ham", "unsure", "spam")
