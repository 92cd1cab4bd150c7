"""The URLs that a regular expression on links is run on.

Rules are written for SpamAssassin's list, which is wider than what a reader can click on. It also
has pictures, forms, and the addresses and bare domains in the text.
"""

import html
import re

from spamd.checks.base import Mail
from spamd.message import limits

_ATTRIBUTE = re.compile(
    r"""=(?i:(?<=src=)|(?<=action=)|(?<=background=)|(?=["']?mailto:))["']?([^\s"'<>]++)"""
)
_HOST = r"(?:[a-z0-9-]{1,63}+\.){1,8}"
_IN_WORD = re.compile(
    rf"(?<![\w.@/+-])(?:([\w.+-]{{1,64}}+@{_HOST}[a-z]{{2,24}}+(?:\?\w+=\S*)?)"
    rf"|{_HOST}(?:com|net|org|info|biz|[a-z]{{2}})(?![\w@-]|\.\w)(?:/[^\s<>\"')]*)?)",
    re.I | re.A,
)


def of_mail(mail: Mail) -> list[str]:
    message, extracted = mail.message, mail.arrival.extracted
    urls = [url if "//" in url[:9] else f"http://{url}" for url in message.urls]
    if extracted:
        urls += [f"http://{host}/" for host in extracted.link_hosts]
    urls += map(html.unescape, _ATTRIBUTE.findall(message.html)[: limits.MAX_LINKS])
    dotted = [word for word in message.text.split() if "." in word and "://" not in word]
    for found in _IN_WORD.finditer(" ".join(dotted)):
        urls.append(f"mailto:{found[1]}" if found[1] else f"http://{found[0]}")
    return urls
