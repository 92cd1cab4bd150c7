"""Real notices and their forgeries, for lessons. Model-written."""

import random

from kit.mail import make

AUTH_HOST = "mx.example.com"
INVOICE = (
    "Dear customer,\n\nPlease find below invoice {number} for the timber and fittings that we "
    "delivered to your workshop last week. The amount is due within thirty days, by transfer to "
    "our usual account. You can view the invoice and its delivery note at https://{host}/invoices "
    "and download a copy for your records. If anything is missing, call our accounts office.\n\n"
    "Kind regards, the accounts team of Birchwood Supplies"
)
_NEWS = """
    we changed the opening hours of the yard and the counter closes earlier on fridays
    new stock of oak beech larch and plywood arrived while hinges screws and glue are delayed
    our driver will phone before each delivery so that someone can unload the pallets
"""


def sent(body, subject, author, passed=True):
    """A message with the results of the site's own server: SPF passed, or failed."""
    domain = author.rpartition("@")[2].rstrip(">")
    result = f"{AUTH_HOST}; spf={'pass' if passed else 'fail'} smtp.mailfrom={domain}"
    return make(body, subject, author, [f"Authentication-Results: {result}"])


def invoice(number, domain="birchwood.example", passed=True, host=None):
    body = INVOICE.format(number=number, host=host or domain)
    return sent(body, f"Invoice {number}", f"Birchwood Supplies <accounts@{domain}>", passed)


def letter(number, author="news@birchwood.example", passed=True):
    """A message that is no near copy of another."""
    words = random.Random(number).choices(_NEWS.split(), k=44)
    return sent(" ".join(words[4:]), " ".join(words[:4]), author, passed)
