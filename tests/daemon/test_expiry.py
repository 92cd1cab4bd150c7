import threading
import time

from kit import mail
from kit.ports import wait_for
from spamd.daemon import expiry
from spamd.store import Database


def test_a_clock_that_leaps_a_year_expires_nothing_until_it_has_held(site, monkeypatch):
    site.configure(quarantine={"keep_days": 30}).start().send(mail.SPAM)
    wait_for(lambda: site.cli("history").stdout)
    site.stop()
    later = time.time() + 365 * 86400
    with Database.open(site.settings) as database:
        expiry.Expiry(database, site.settings, threading.Event()).run()
        monkeypatch.setattr(time, "time", lambda: later)
        monkeypatch.setattr(expiry, "EVERY_SECONDS", 8 * 3600)
        chore = expiry.Expiry(database, site.settings, threading.Event())
        for _ in range(3):
            chore.run()
        assert site.held() and site.cli("history").stdout
        chore.run()
        assert not site.held() and not site.cli("history").stdout
