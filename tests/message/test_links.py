from base64 import urlsafe_b64encode
from urllib.parse import quote

import pytest

from spamd.message.reader import parse

TARGET = "https://claim.my-prizes.example/go"
QUOTED = quote(TARGET, safe="")
BASE64 = urlsafe_b64encode(TARGET.encode()).decode().rstrip("=")
SAFE_LINKS = "https://eur01.safelinks.protection.outlook.com/?url="


def hosts(url):
    """A link leads to the same hosts from an anchor as from plain text."""
    anchor = parse(f'Content-Type: text/html\n\n<a href="{url}">Open</a>'.encode())
    plain = parse(f"Subject: a\n\nOpen {url}, please.".encode())
    assert [link.host for link in anchor.links] == [link.host for link in plain.links]
    return [link.host for link in plain.links]


@pytest.mark.parametrize(
    "url",
    [
        f"{SAFE_LINKS}{QUOTED}&data=05%7C02&reserved=0",
        f"https://urldefense.com/v3/__{TARGET}__;!!Ab$",
        "https://urldefense.proofpoint.com/v2/url?u=https-3A__claim.my-2Dprizes.example_go&d=Dw",
        f"https://www.google.co.uk/url?x=https://bank.example&q={TARGET}&sa=D",
        "https://www.google.com/amp/s/claim.my-prizes.example/go",
        "https://claim-example.cdn.ampproject.org/c/s/claim.my-prizes.example/go",
        "https://claim-my--prizes-example.translate.goog/go?_x_tr_sl=auto",
        f"https://www.bing.com/ck/a?!&&p=1&u=a1{BASE64}&ntb=1",
        f"https://l.facebook.com/l.php?u={QUOTED}",
        f"https://secure-web.cisco.com/1Ab/{QUOTED}",
        SAFE_LINKS + quote(f"https://www.google.com/url?q={QUOTED}", safe=""),
    ],
)
def test_a_known_wrapper_gives_way_to_its_target(url):
    assert hosts(url) == ["claim.my-prizes.example"]


@pytest.mark.parametrize(
    ("host", "rest"),
    [
        ("evil.example", f"/url?q={QUOTED}"),
        ("evil.example", f"/r/{BASE64}"),
        ("safelinks.protection.outlook.com.evil.example", f"/?url={TARGET}"),
        ("www.google.com", f"/search?q={TARGET}"),
    ],
)
def test_any_other_wrapper_counts_beside_its_target(host, rest):
    assert hosts(f"https://{host}{rest}") == [host, "claim.my-prizes.example"]


def test_a_wrapper_without_a_target_stays():
    assert hosts("https://www.google.com/url?q=cats") == ["www.google.com"]


def test_hosts_are_spelled_as_in_dns():
    assert hosts("http://Bücher.example:80/a") == ["xn--bcher-kva.example"]


def test_repeats_cannot_crowd_a_host_out():
    found = parse(b"\n" + b"http://a.example/ " * 500 + TARGET.encode())
    assert (found.links[-1].host, found.urls[-1]) == ("claim.my-prizes.example", TARGET)
    assert not found.unread
