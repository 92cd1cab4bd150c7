import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import func, select

from spamd.decision import Decision
from spamd.envelope import Envelope, Recipient
from spamd.errors import Failure
from spamd.store import Database
from spamd.store.quarantine import HoldRequest, NotHeld, Quarantine
from spamd.store.quarantine_tables import held_pieces
from spamd.store.summary import Summary
from spamd.store.views import WHOLE_SITE, View

BO, CY = Recipient("Bo+x@example.com", "NOTIFY=NEVER"), Recipient("c\udcff@example.com")


@pytest.fixture
def database(site, database_url):
    with Database.open(site.configure(database=database_url).settings) as opened:
        yield opened


@pytest.fixture
def quarantine(site, database):
    return Quarantine(database, site.settings)


def arrival(name, recipients, raw=b"Subject: \0\xff 100%?\r\n\r\n", at=1.0):
    summary = Summary(name, at, len(raw), "", "", "")
    envelope = Envelope("a\udce9@example.org", "RET=HDRS", recipients)
    decision = Decision("quarantine", "spam", 12.0, 5.0)
    return HoldRequest(summary, envelope, [(to, decision) for to in recipients], raw)


def test_a_large_message_comes_back_whole_and_leaves_nothing(quarantine, database):
    given = arrival("a", [BO, CY], random.Random(1).randbytes(3 * 2**20 + 1))
    quarantine.hold([given])
    original = quarantine.original("a")
    assert (original.raw, original.envelope) == (given.raw, given.envelope)
    quarantine.remove("a", [BO, CY])
    assert quarantine.size() == 0
    with database.reading() as connection:
        assert connection.scalar(select(func.count()).select_from(held_pieces)) == 0


def test_holding_again_adds_only_new_recipients(quarantine):
    assert quarantine.hold([arrival("a", [BO, BO]), arrival("a", [BO])]) == [True, True]
    quarantine.hold([arrival("a", [BO, CY])])
    assert quarantine.original("a").envelope.recipients == [BO, CY]
    assert quarantine.size() == len(quarantine.original("a").raw)


def test_one_persons_copy_is_theirs_alone(quarantine):
    quarantine.hold([arrival("a", [BO, CY])])
    claimed = quarantine.claim("a", View(mailbox="bo@example.com"), 60).envelope.recipients
    quarantine.remove("a", claimed)
    assert quarantine.original("a").envelope.recipients == [CY]
    with pytest.raises(NotHeld):
        quarantine.original("a", View(mailbox="bo@example.com"))


def test_one_of_many_concurrent_claims_wins(quarantine):
    def claims(_):
        try:
            return bool(quarantine.claim("a", WHOLE_SITE, 60))
        except Failure as error:
            assert "being released" in str(error)
            return False

    quarantine.hold([arrival("a", [BO, CY])])
    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(claims, range(8))) == 1


def test_a_lease_that_ran_out_can_be_claimed_again(quarantine):
    quarantine.hold([arrival("a", [BO])])
    quarantine.claim("a", WHOLE_SITE, -1)
    assert quarantine.claim("a", WHOLE_SITE, 60).envelope.recipients == [BO]


def test_expiry_takes_only_the_old(quarantine):
    quarantine.hold([arrival("old", [BO], at=1.0), arrival("new", [BO], at=3.0)])
    assert (quarantine.expire(before=2.0), quarantine.expire(before=2.0)) == (1, 0)
    assert quarantine.original("new")
