from concurrent.futures import ThreadPoolExecutor

import pytest

from kit import mail
from kit.desk import BO, CY, kill_while_sending, stalled
from spamd.errors import Failure, StoreError
from spamd.operations import leases
from spamd.store import audit, lessons
from spamd.store.quarantine import NotHeld, Quarantine
from spamd.store.quarantine_tables import held_recipients


def taught(desk):
    return [(lesson.spam, lesson.person, lesson.given_by) for lesson in lessons.each(desk.database)]


def recorded(desk):
    return sorted((d.who, d.action, d.scope) for d in audit.recent(desk.database, 100))


def test_a_release_delivers_the_original_under_its_envelope_and_teaches(any_desk, sink):
    raw = mail.make(".dot\n你好", headers=["X-Spam-Flag: YES"])
    to = ("Bo+news@Example.com", CY)
    held_id = any_desk.hold(raw=raw, to=to, sender="", parameters="SIZE=10 BODY=8BITMIME")
    assert any_desk.actions().release(held_id) == list(to)
    [got] = sink.messages
    assert got.commands[0] == "MAIL FROM:<> BODY=8BITMIME"
    assert got.recipients == list(to)
    assert got.data.endswith(raw.replace(b"X-Spam-Flag: YES\r\n", b""))
    assert got.header("X-Spam-Status").startswith("No, ") and not got.header("X-Spam-Flag")
    assert taught(any_desk) == [(False, "", "root")]
    assert recorded(any_desk) == [("root", "released", BO), ("root", "released", CY)]
    assert Quarantine(any_desk.database, any_desk.settings).size() == 0
    with pytest.raises(NotHeld):
        any_desk.actions().release(held_id)


def test_concurrent_releases_send_once(any_desk, sink):
    held_id = any_desk.hold()
    with ThreadPoolExecutor(6) as pool:
        tries = [pool.submit(any_desk.actions().release, held_id) for _ in range(6)]
    assert sum(isinstance(each.exception(), Failure) for each in tries) == 5
    assert len(sink.messages) == 1


def test_a_copy_under_release_is_not_deleted_and_survives_a_failure(any_desk, sink, clock):
    held_id = any_desk.hold()
    with ThreadPoolExecutor(1) as pool, stalled(sink, "451 Not now") as sending:
        release = pool.submit(any_desk.actions().release, held_id)
        assert sending.wait(60)
        for action in ("release", "delete", "confirm"):
            with pytest.raises(Failure, match=r"being released.* again in"):
                getattr(any_desk.actions(), action)(held_id)
    assert "451 Not now" in str(release.exception())
    assert any_desk.held() == {"Notes": [BO]}
    assert taught(any_desk) == recorded(any_desk) == []


def test_a_slow_release_keeps_its_lease(any_desk, sink, clock):
    held_id = any_desk.hold()
    with ThreadPoolExecutor(1) as pool, stalled(sink) as sending:
        release = pool.submit(any_desk.actions().release, held_id)
        assert sending.wait(60)
        clock.outlast_lease(any_desk.database, held_recipients)
        with pytest.raises(Failure, match="being released"):
            any_desk.actions().release(held_id)
    assert release.result() == [BO] and len(sink.messages) == 1


def test_a_release_that_was_locked_out_keeps_its_lease(any_desk, sink, clock, monkeypatch):
    def locked(*_):
        raise StoreError("the database is locked")

    def unlock():
        monkeypatch.setattr(Quarantine, "renew", renew)
        clock.outlast_lease(any_desk.database, held_recipients)

    held_id, renew = any_desk.hold(), Quarantine.renew
    monkeypatch.setattr(Quarantine, "renew", locked)
    monkeypatch.setattr(leases, "wait_for_renewal", unlock)
    with ThreadPoolExecutor(2) as pool, stalled(sink) as sending:
        release = pool.submit(any_desk.actions().release, held_id)
        assert sending.wait(60)
        clock.skip_a_lease()
        assert "being released" in str(
            pool.submit(any_desk.actions().release, held_id).exception(60)
        )
    assert release.result() == [BO] and len(sink.messages) == 1


@pytest.mark.parametrize("patient", [True, False])
def test_a_release_waits_for_the_database_to_record_it(desk, sink, clock, monkeypatch, patient):
    def away_twice(*args):
        if next(failures, False):
            raise StoreError("the database is away")
        finish(*args)

    held_id, finish, failures = desk.hold(), Quarantine.remove, iter([True, True])
    monkeypatch.setattr(Quarantine, "remove", away_twice)
    if patient:
        assert desk.actions().release(held_id) == [BO] and desk.held() == {}
    else:
        monkeypatch.setattr(leases, "PATIENCE_SECONDS", -1)
        with pytest.raises(Failure, match=f"was delivered to {BO}, but is still listed"):
            desk.actions().release(held_id)
    assert len(sink.messages) == 1


def test_a_killed_release_can_soon_be_repeated(any_desk, sink, clock):
    held_id = any_desk.hold()
    kill_while_sending(any_desk.site, sink, "quarantine", "release", held_id)
    assert any_desk.held() == {"Notes": [BO]}
    clock.skip_a_lease()
    assert any_desk.actions().release(held_id) == [BO]
    assert len(sink.messages) == 1


def test_a_refused_recipient_stays_held_and_the_other_is_not_sent_it_again(desk, sink):
    held_id = desk.hold(to=(BO, CY))
    sink.answer = lambda stage, text: "550 Unknown" if CY in text else None
    with pytest.raises(Failure, match=r"cy@example.com \(550 Unknown\)"):
        desk.actions().release(held_id)
    assert desk.held() == {"Notes": [CY]}
    sink.answer = lambda stage, text: None
    desk.actions().release(held_id)
    assert [got.recipients for got in sink.messages] == [[BO], [CY]]


def test_with_the_next_hop_down_the_message_can_be_released_at_once_later(desk, sink):
    held_id = desk.hold()
    sink.stop()
    with pytest.raises(Failure, match="still held"):
        desk.actions().release(held_id)
    sink.start()
    assert desk.actions().release(held_id) == [BO]


def test_a_failure_to_teach_spoils_a_confirmation_but_not_a_release(desk, sink, monkeypatch):
    def fail(*args):
        raise StoreError("the disk is full")

    held_id = desk.hold()
    monkeypatch.setattr(lessons, "add", fail)
    with pytest.raises(StoreError):
        desk.actions().confirm(held_id)
    assert desk.actions().release(held_id) == [BO]
    assert len(sink.messages) == 1 and desk.held() == {}


def test_the_test_message_is_not_learned(desk):
    desk.actions().release(desk.hold(raw=mail.SPAM))
    assert taught(desk) == []


def test_each_recipient_has_a_copy_and_lessons_of_their_own(any_desk, sink):
    held_id = any_desk.hold(to=(BO, CY, "di@example.com"))
    any_desk.actions(BO).release(held_id, recipient=CY)
    any_desk.actions(CY).confirm(held_id)
    for action in ("release", "confirm", "delete"):
        with pytest.raises(NotHeld):
            getattr(any_desk.actions(BO), action)(held_id)
    assert [got.recipients for got in sink.messages] == [[BO]]
    assert any_desk.held() == {"Notes": ["di@example.com"]}
    assert taught(any_desk) == [(False, BO, BO), (True, CY, CY)]


def test_an_admin_can_act_for_one_mailbox_or_domain(any_desk, sink):
    held_id = any_desk.hold(to=(BO, CY, "di@example.net", "ed@example.edu"))
    any_desk.actions().release(held_id, "example.net")
    any_desk.actions().delete(held_id, "example.edu")
    any_desk.actions().release(held_id, "BO+x@example.com")
    with pytest.raises(NotHeld):
        any_desk.actions().release(held_id, "example.org")
    assert [got.recipients for got in sink.messages] == [["di@example.net"], [BO]]
    any_desk.actions().delete(held_id)
    assert any_desk.held() == {}


def test_the_record_of_messages_expires_and_that_of_policy_stays(any_desk):
    for entry in (
        audit.AuditEntry("root", "deleted", "old", at=10),
        audit.AuditEntry("root", "blocked", at=10),
        audit.AuditEntry("root", "deleted", "new", at=30),
    ):
        audit.note(any_desk.database, entry)
    assert audit.expire(any_desk.database, 20) == 1
    assert [entry.id for entry in audit.recent(any_desk.database, 9)] == ["new", ""]
