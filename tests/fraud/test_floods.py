"""A subscription bomb, through the daemon."""

import time
from email.utils import formatdate

from kit import company, mail
from kit.ports import wait_for
from spamd.store import Database, floods

DAY = 86_400
ANN, BO, CY, DI, NEW = (f"{name}@example.com" for name in ("ann", "bo", "cy", "di", "new"))


def test_a_flood_is_tagged_and_told_but_never_held(site, sink, database_url):
    site.configure(
        local_domains=["example.com"],
        database=database_url,
        correspondents={"flood_senders": 5},
        recipients={CY: {"opt_out": True}},
        rules={"PYRAMID": {"text": ["pyramid scheme"], "points": 50}},
    )
    now = time.time()
    past = {(mailbox, "bank.example"): now - 15 * DAY for mailbox in (ANN, BO, CY, DI)}
    past[NEW, "bank.example"] = now - 13 * DAY
    past |= {(DI, f"{day}-{n}.example"): now - day * DAY for day in range(1, 14) for n in range(9)}
    with Database.open(site.settings) as database:
        floods.note(database, past, 1000)
    site.start()

    def is_tagged(domain, to, text=mail.HAM_TEXT, at=None):
        received = f"Received: from a (b [192.0.2.9]) by mx.test; {formatdate(at)}\r\n".encode()
        raw = received + company.sent({"from": f"hello@{domain}", "to": to, "text": text})
        count = len(sink.messages)
        site.send(raw, f"hello@{domain}", [to])
        [delivered] = [each for each in sink.messages[count:] if each.sender]
        return b"X-Spam-Flag: YES" in delivered.data

    for number in range(8):
        is_tagged(f"queued{number}.example", BO, at=now - 3600 * (9 - number))
    for mailbox in (NEW, DI, CY, ANN):
        for number in range(8):
            is_tagged(f"list{number}.example", mailbox)
    wait_for(lambda: is_tagged("list8.example", ANN))
    assert is_tagged("list9.example", ANN, "Join our pyramid scheme.")
    assert not is_tagged("bank.example", ANN)
    assert not any(is_tagged("list9.example", mailbox) for mailbox in (BO, CY, DI, NEW))

    def told():
        return sorted(each.recipients[0] for each in sink.messages if not each.sender)

    wait_for(lambda: len(told()) == 4)
    assert told() == [ANN, CY, "postmaster", "postmaster"]
