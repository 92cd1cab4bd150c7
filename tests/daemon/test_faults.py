from contextlib import suppress

from kit import mail
from kit.faults import Trial, small_disk
from kit.ports import wait_for


def test_no_accepted_message_is_lost(site, sink):
    account = Trial(site, sink, seed=1).run(messages=4500, faults=18)
    assert (account.lost, account.damaged, account.held_twice) == ([], [], [])
    assert account.bounced_by_us == []
    assert account.duplicates["unexplained"] == 0
    assert account.accepted + account.refused == 4500
    assert min(account.in_inbox, account.in_quarantine, account.retries) > 0
    assert len(account.faults) == 18


def test_on_a_full_disk_ham_flows_and_spam_waits(site, sink):
    spam = mail.SPAM + b"padding\r\n" * 50_000
    state = site.settings.state_dir
    with small_disk(state, 32):
        site.start()
        # A file that the maintenance process failed to finish would give its room back.
        wait_for(lambda: (state / "site.model").exists() and (state / "policy.json").exists())
        filler = state / "filler"
        with suppress(OSError):
            filler.write_bytes(bytes(32 << 20))
        assert site.send(spam).startswith("451")
        assert site.send(mail.HAM).startswith("250")
        filler.unlink()
        assert site.send(spam).startswith("250")
        assert (len(site.held()), len(sink.messages)) == (1, 1)
        site.kill()


def test_a_damaged_model_is_rebuilt_while_mail_flows(site, sink):
    site.cli("train", "--spam", "-", input=mail.HAM, check=True)
    site.configure(thresholds={"quarantine": None}).start()

    def flagged():
        assert site.send(mail.HAM).startswith("250")
        return sink.messages[-1].header("X-Spam-Flag")

    assert flagged()
    (site.settings.state_dir / "site.model").write_bytes(b"damaged")
    wait_for(flagged)
    assert "died" not in site.log()
