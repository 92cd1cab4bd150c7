"""The trainer keeps the published model true to the lessons, whatever happens to it."""

import errno
import logging
import subprocess
import threading
from contextlib import contextmanager

import numpy as np
import pytest

from kit.mail import make
from kit.ports import wait_for
from kit.teaching import NOTES, NOTES_AGAIN, distinct, labelled
from spamd.envelope import Envelope, Recipient
from spamd.errors import Failure
from spamd.learning import builder, trainer
from spamd.learning.lock import LOCK_FILE, TrainerLock
from spamd.message.canonical import canonical
from spamd.models import file
from spamd.models.site import MODEL_FILE, SiteModel
from spamd.pipeline import Pipeline
from spamd.store import lessons


@contextmanager
def running(school):
    stop = threading.Event()
    thread = threading.Thread(
        target=trainer.Trainer(school.database, school.settings).run, args=[stop]
    )
    thread.start()
    try:
        wait_for(lambda: TrainerLock(school.settings.state_dir).read() != trainer.Note())
        yield
    finally:
        stop.set()
        thread.join()


def published(school):
    """How many lessons the published model holds; None while it is not sound."""
    try:
        site = SiteModel.load(school.settings)
    except Failure:
        return None
    return site.lessons if site.provenance.config_digest else None


def test_lessons_are_published_without_being_asked_for(new_school, database_url):
    school = new_school(database=database_url)
    with running(school):
        school.store(labelled(range(3)))
        wait_for(lambda: published(school) == 3)
        lessons.remove_chosen(school.database, lessons.Choice("tester"))
        wait_for(lambda: published(school) == 0)


def test_writing_into_the_file_does_not_touch_the_model_being_taught(new_school):
    school, undisturbed = new_school(), new_school()
    undisturbed.teach_all(labelled(range(8)))
    school.teach_all(labelled(range(5)))
    school.store(labelled(range(5, 8)))
    steps = builder.Builder(school.database, school.settings, serving=True).steps()
    next(steps)
    path = school.settings.state_dir / MODEL_FILE
    with path.open("r+b") as model:
        model.write(bytes(path.stat().st_size))
    list(steps)
    taught, expected = (SiteModel.load(each.settings) for each in (school, undisturbed))
    np.testing.assert_equal(taught.model.state(), expected.model.state())


@pytest.mark.parametrize("lost", [MODEL_FILE, LOCK_FILE])
@pytest.mark.parametrize("how", ["deleted", "damaged"])
def test_a_lost_file_is_made_again(school, lost, how):
    school.teach_all(labelled(range(5)))
    before = school.scores()
    with running(school):
        path = school.settings.state_dir / lost
        if how == "deleted":
            path.unlink()
        else:
            with path.open("r+b") as damaged:
                damaged.write(b"rubbish")
        wait_for(lambda: path.exists() and published(school) == 5)
        assert school.scores() == before


def test_another_database_with_as_many_lessons_is_noticed(new_school):
    school, other = new_school(), new_school()
    school.teach_all(labelled(range(3)))
    other.teach_all(labelled(range(3, 6)))
    (school.settings.state_dir / MODEL_FILE).replace(other.settings.state_dir / MODEL_FILE)
    other.catch_up()
    assert other.label(distinct(4)) == "spam"
    assert other.label(distinct(0)) is None


def test_a_full_disk_is_logged_once_and_told_to_commands(school, monkeypatch, caplog):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(trainer, "_RETRY_SECONDS", 0.02)
    monkeypatch.setattr(trainer, "_PATIENCE_SECONDS", 0.3)
    with running(school):
        school.catch_up()
        with monkeypatch.context() as patch:
            patch.setattr(file, "write", full)
            with pytest.raises(Failure, match="No space left"):
                school.teach(distinct(1), True)
        wait_for(lambda: published(school) == 1)
    assert [record.levelno for record in caplog.records].count(logging.ERROR) == 1


def test_the_database_may_go_away(new_school, postgres, caplog):
    school = new_school(database=postgres.new_database())
    with running(school):
        school.teach(distinct(1), True)
        postgres.stop()
        wait_for(lambda: "lessons must wait" in caplog.text)
        assert school.verdict(distinct(1)) == "spam"
        postgres.start()
        school.store(labelled([2]))
        wait_for(lambda: published(school) == 2)


def test_a_command_says_so_when_the_daemon_has_other_settings(new_school, school, monkeypatch):
    monkeypatch.setattr(trainer, "_PATIENCE_SECONDS", 0.1)
    with running(school):
        school.teach(distinct(1), True)
        with pytest.raises(Failure, match="other settings"):
            new_school(school.site, model="nb").scores()


def test_a_command_takes_over_when_the_trainer_goes(school):
    school.store(labelled(range(3)))
    with TrainerLock(school.settings.state_dir) as lock:
        assert lock.acquire()
        command = threading.Thread(target=school.catch_up)
        command.start()
        command.join(0.3)
        assert published(school) is None
    command.join()
    assert published(school) == 3


def test_a_correction_is_published_in_the_middle_of_a_replay(school, monkeypatch):
    monkeypatch.setattr(builder, "_LOOK_SECONDS", 0)
    school.teach_all(labelled(range(30)))
    lessons.remove(school.database, [distinct(0)], "")
    steps = builder.Builder(school.database, school.settings, serving=True).steps()
    next(steps)
    school.store([(make(NOTES), True)])
    for _ in range(3):
        next(steps)
    assert SiteModel.load(school.settings).lessons == 31
    assert published(school) is None
    list(steps)
    assert published(school) == 30


def test_a_correction_does_not_wait_behind_a_bulk(new_school, database_url, monkeypatch):
    monkeypatch.setattr(builder, "_LOOK_SECONDS", -1)
    monkeypatch.setattr(builder, "_BACKLOG", 30)
    school, in_turn = new_school(database=database_url), new_school()
    for each in (school, in_turn):
        each.teach_all(labelled(range(3)))
        each.store(labelled(range(3, 50)))
        each.store([(make(NOTES), True)])
        each.store(labelled(range(50, 90)))
    steps = builder.Builder(school.database, school.settings, serving=True).steps()
    for _ in range(3):
        next(steps)
    scan = Pipeline(school.settings).scan(make(NOTES_AGAIN))
    assert scan.decision.verdict == "spam" and published(school) is None
    list(steps)
    assert published(school) == 91
    assert school.scores() == in_turn.scores()


def test_training_that_is_killed_loses_nothing(new_school):
    school, fresh = new_school(), new_school()
    fresh.teach_all(labelled(range(1500)))
    school.store(labelled(range(1500)))
    state = school.settings.state_dir
    with subprocess.Popen([*school.site.command, "model", "rebuild"]) as command:
        wait_for((state / LOCK_FILE).exists)
        command.kill()
    (state / f".{MODEL_FILE}.half-written").write_bytes(b"x")
    assert school.scores() == fresh.scores()
    assert not list(state.glob(".*"))


def test_every_worker_of_a_running_daemon_takes_up_a_correction(site, sink, folder):
    def flagged():
        assert site.send(make(NOTES_AGAIN)).startswith("250")
        return b"X-Spam-Flag: YES" in sink.messages[-1].data

    site.configure(workers=2, thresholds={"quarantine": None}).start()
    assert not flagged()
    (folder / "mistake").write_bytes(make(NOTES))
    site.cli("train", "--spam", folder / "mistake", check=True)
    wait_for(lambda: all(flagged() for _ in range(10)))
    site.cli("forget", folder / "mistake", check=True)
    wait_for(lambda: not any(flagged() for _ in range(10)))


@pytest.mark.parametrize("person", ["", "bo@example.com"])
def test_a_forgotten_lesson_s_near_copies_are_released_before_the_replay(school, person):
    def action():
        envelope = Envelope(recipients=[Recipient("bo@example.com")])
        return Pipeline(school.settings).scan(make(NOTES_AGAIN), envelope).decisions[0].action

    school.teach(mistake := make(NOTES), True, person)
    school.teach_all(labelled(range(30)))
    assert action() != "deliver"
    lessons.remove(school.database, [canonical(mistake)], person)
    assert not trainer.catch_up(school.database, school.settings, most_replayed=10)
    assert (action(), published(school)) == ("deliver", None)
    school.catch_up()
    assert published(school) == 30


def test_an_idle_trainer_does_not_read_its_model(school, monkeypatch):
    monkeypatch.setattr(trainer, "_AUDIT_SECONDS", 0)
    monkeypatch.setattr(trainer, "POLL_SECONDS", 0.01)
    audits, reads, read, audit = [], [], file.read, builder.Builder.is_complete
    school.teach_all(labelled(range(3)))
    monkeypatch.setattr(
        file, "read", lambda *given, **more: reads.append(1) or read(*given, **more)
    )
    monkeypatch.setattr(builder.Builder, "is_complete", lambda own: audits.append(1) or audit(own))
    with running(school):
        wait_for(lambda: len(audits) > 2)
        settled = len(reads)
        wait_for(lambda: len(audits) > 10)
    assert len(reads) == settled
