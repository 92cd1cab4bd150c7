"""`check`, `tokens`, `train`, `forget`, `lessons` and `model`, as users run them."""

import gzip
import json
import os
import pwd
import shutil
import subprocess
import sys
from email.message import EmailMessage
from email.parser import BytesParser

import pytest

from kit import mail
from kit.teaching import NOTES, OFFER, distinct, labelled
from spamd.models.site import MODEL_FILE


@pytest.fixture
def put(folder):
    def write(name, raw):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(raw)
        return folder / name

    return write


def lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def checked(site, *arguments):
    return lines(site.cli("check", "--json", *arguments, check=True))


def test_check_keeps_the_order_does_the_rest_and_creates_nothing(site, put):
    spam, ham = put("z", mail.SPAM), put("a", mail.HAM)
    done = site.cli("check", "--json", spam, "missing", "-", ham, input=mail.HAM)
    assert (done.returncode, done.stderr.count("missing: No such file")) == (1, 1)
    assert [(line["path"], line["verdict"], line["action"]) for line in lines(done)] == [
        (str(spam), "spam", "quarantine"),
        ("-", "ham", "deliver"),
        (str(ham), "ham", "deliver"),
    ]
    assert lines(done)[0]["evidence"][0] == ["GTUBE", lines(done)[0]["score"]]
    assert not site.settings.state_dir.exists()


def test_check_of_a_trained_site_imports_nothing_heavy(school, put):
    school.teach(distinct(1), True)
    command = [sys.executable, "-X", "importtime", *school.site.command[1:], "check"]
    done = subprocess.run([*command, put("a", mail.HAM)], capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "spamd.pipeline" in imported
    assert not imported & {"rich", "nltk", "jieba", "rjieba"}


def test_check_explains_itself_in_plain_text(site, put):
    path = put(os.fsdecode(b"\x1b[2J\xff"), mail.make(OFFER, "=?utf-8?q?Won=1B[31m=C2=9B?="))
    said = site.cli("check", path, check=True).stdout
    assert "for spam: " in said
    assert "Won" in said
    assert said.replace("\n", "").isprintable()


def test_check_applies_a_recipient_s_policy(site, put):
    site.configure(recipients={"bo@example.com": {"block": ["example.net"]}})
    path = put("a", mail.HAM)
    assert checked(site, path, "--from", "x@example.net")[0]["action"] == "deliver"
    (line,) = checked(site, path, "--from", "x@example.net", "--to", "bo@example.com")
    assert (line["action"], line["reason"]) == ("quarantine", "blocked")


@pytest.mark.parametrize("change", ["damaged", "deleted", "model", "features", "stop list"])
def test_check_gives_the_result_of_the_lessons_whatever_became_of_the_model(
    new_school, put, change
):
    stop_list = put("stop", b"hello\n")
    school = new_school(text={"stop_words": str(stop_list)})
    school.teach_all(labelled(range(6)))
    model = school.settings.state_dir / MODEL_FILE
    keys = {"model": {"model": "nb"}, "features": {"features": {"headers": False}}}.get(change, {})
    if change == "damaged":
        model.write_bytes(model.read_bytes()[:-100])
    elif change == "deleted":
        model.unlink()
    elif change == "stop list":
        stop_list.write_text("the\nto\nand\n")
    fresh = new_school(text={"stop_words": str(stop_list)}, **keys)
    fresh.teach_all(labelled(range(6)))
    probe = put("probe", distinct(99))
    assert checked(school.site.configure(**keys), probe) == checked(fresh.site, probe)


def test_check_sees_lessons_that_no_trainer_has_learned_yet(new_school, database_url, put):
    school = new_school(database=database_url)
    school.teach(distinct(1), True)
    school.store([(mail.HAM, True)])
    assert checked(school.site, put("a", mail.HAM))[0]["verdict"] == "spam"


def test_check_of_a_trained_site_changes_no_file(site, put):
    def files():
        return {path: path.stat().st_mtime_ns for path in site.settings.state_dir.iterdir()}

    site.cli("train", "--ham", put("a", mail.HAM), check=True)
    checked(site, put("b", mail.SPAM))  # this publishes the lists, which nothing has done yet
    before = files()
    checked(site, put("b", mail.SPAM))
    assert files() == before


def test_check_says_why_it_cannot_rebuild(site, put):
    site.settings.state_dir.mkdir()
    (site.settings.state_dir / "store.sqlite").write_bytes(b"rubbish" * 1000)
    done = site.cli("check", put("a", mail.HAM))
    assert (done.returncode, done.stdout) == (1, "")
    assert "has to be rebuilt" in done.stderr
    assert "not a database" in done.stderr


def test_tokens(site):
    raw = mail.make("Pay $25 at https://example.net 发票", "Running")
    words = site.cli("tokens", "-", input=raw, check=True).stdout.splitlines()
    assert words == ["run", "pai", "dollar", "number", "at", "httpaddr", "发票"]


def test_train_counts_and_goes_on_past_what_it_cannot_read(site, put):
    separator = b"From a@example.org Fri Jan  1 10:00:00 2027\n"
    put("box", separator + distinct(1) + b"\n" + separator + distinct(2))
    put("two", distinct(2))
    put("empty", b"")
    index = put("index", b"spam box\nham gone\nham two\nham empty\n")
    done = site.cli("train", "--index", index)
    assert (done.returncode, done.stdout) == (1, "Learned 2 new, 0 relabelled; 0 known already.\n")
    assert "gone: No such file" in done.stderr
    done = site.cli("train", "--spam", index.with_name("box"), check=True)
    assert done.stdout == "Learned 1 new, 1 relabelled; 0 known already.\n"


def test_train_takes_what_a_wildcard_gives_but_no_archive(site, put):
    a, b, c = (put(str(number), distinct(number)) for number in range(3))
    done = site.cli("train", "--spam", a, b, put("z", gzip.compress(mail.HAM)), "--ham", c)
    assert done.returncode == 1
    assert "z: not a message" in done.stderr
    labels = [line["label"] for line in lines(site.cli("lessons", "--json"))]
    assert sorted(labels) == ["ham", "spam", "spam"]


def test_spam_and_ham_given_together_are_mixed_in_a_way_that_forget_undoes(new_site, put, folder):
    for number, (raw, spam) in enumerate(labelled(range(20))):
        put(f"{'spam' if spam else 'ham'}/{number}", raw)
    site, fresh, extra = new_site(), new_site(), put("extra", distinct(50))
    both = ["--spam", folder / "spam", "--ham", folder / "ham"]
    site.cli("train", "--spam", extra, *both, check=True)
    site.cli("forget", extra, check=True)
    record = lines(site.cli("history", "--actions", "--json"))
    assert {entry["action"]: entry["detail"] for entry in record} == {
        "taught ham and spam": "21 lessons",
        "forgot": "1 lesson",
    }
    fresh.cli("train", *both, check=True)
    labels = [line["label"] for line in lines(site.cli("lessons", "--json"))]
    assert labels not in (sorted(labels), sorted(labels, reverse=True))
    assert checked(site, extra) == checked(fresh, extra)


def test_train_from_spam_forwarded_as_an_attachment(site, put):
    spam, forward = mail.make(NOTES), EmailMessage()
    forward["Subject"] = "Fwd: this is spam"
    forward.set_content("See the attachment.")
    forward.add_attachment(BytesParser().parsebytes(spam))
    paths = ["--spam", put("forward", forward.as_bytes()), "--spam", put("bare", mail.HAM)]
    done = site.cli("train", "--attached", *paths)
    assert done.returncode == 1
    assert "bare: no message is attached" in done.stderr
    assert [line["subject"] for line in lines(site.cli("lessons", "--json"))] == ["Notes"]
    assert checked(site, put("spam", spam))[0]["verdict"] == "spam"


def test_a_bad_run_is_listed_and_taken_back(school, put, monkeypatch):
    site = school.site
    with monkeypatch.context() as long_ago:
        long_ago.setattr("time.time", lambda: 1e9)
        school.teach_all(labelled([1]), by="eve")
    school.teach_all(labelled([2]), by="ann")
    before = school.scores()
    site.cli("train", "--by", "eve", "--spam", put("a", mail.HAM), check=True)
    (line,) = lines(site.cli("lessons", "--json", "--by", "eve", "--since", "2002-01-01"))
    assert (line["label"], line["subject"]) == ("spam", "Re: build failure")
    assert site.cli("lessons").stdout.count(" eve ") == 2
    assert site.cli("forget", "--by", "eve", "--since", "1h").stdout == "Forgot 1 lesson.\n"
    assert school.scores() == before


@pytest.mark.parametrize(
    "arguments",
    [
        ["train"],
        ["train", "--spam", "-", "--ham", "-"],
        ["train", "--tune"],
        ["forget"],
        ["forget", "a", "--by", "eve"],
        ["forget", "--since", "01/02/2027"],
    ],
)
def test_usage_errors_change_nothing(site, arguments):
    assert site.cli(*arguments).returncode == 2
    assert not site.settings.state_dir.exists()


def test_model_top_shows_the_starters_words_on_a_fresh_site(site):
    (top,) = lines(site.cli("model", "top", "--json", check=True))
    assert len(top["spam"]) == len(top["ham"]) == 20


def test_model_top_and_rebuild(school):
    school.teach_all([(mail.make("zorblax"), True), (mail.make("quuxen"), False)])
    before = school.scores()
    (top,) = lines(school.site.cli("model", "top", "--json", "--limit", "100000", check=True))
    assert dict(top["spam"])["zorblax"] > 0 > dict(top["ham"])["quuxen"]
    assert top["spam"] == sorted(top["spam"], key=lambda pair: -pair[1])
    assert "from 1 ham and 1 spam" in school.site.cli("model", "rebuild", check=True).stdout
    assert school.scores() == before


def test_root_leaves_only_files_that_the_service_owns(site, put, folder):
    state = site.settings.state_dir
    state.mkdir()
    shutil.chown(state, "nobody")
    for number in range(500):  # enough for a checkpoint
        put(f"spam/{number}", distinct(number))
    site.cli("train", "--spam", folder / "spam", check=True)
    assert {path.owner() for path in state.iterdir()} == {"nobody"}


@pytest.mark.parametrize("command", [["train", "--spam"], ["check"], ["forget"]])
def test_a_user_without_access_is_told_so(school, put, command):
    school.teach(distinct(1), True)
    # Root is given up after the imports, since the checkout may be closed to other users.
    program = (
        "import os, spamd.api, spamd.cli.check, spamd.cli.train, spamd.learning.sources\n"
        f"os.setuid({pwd.getpwnam('nobody').pw_uid}); spamd.cli.main()"
    )
    arguments = [*school.site.command[3:], *command, put("a", mail.HAM)]
    done = subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True)
    assert done.returncode == 1
    assert b"no access to the state directory" in done.stderr
