import bz2
import os

import pytest

from spamd.errors import Failure
from spamd.learning import sources

SEPARATOR = b"From ann@example.org Fri Jan  1 10:00:00 2027\n"
ONE = b"Subject: one\n\nFirst.\n"
TWO = b"Subject: two\n\nSecond.\n"


def found(path):
    errors = []
    messages = list(sources.messages(str(path), errors.append))
    assert not errors
    return [(os.path.relpath(name, path.parent), raw) for name, raw in messages]


def put(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(ONE)


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
@pytest.mark.parametrize("block", [1, 7, 1 << 20])
@pytest.mark.parametrize("separator", [SEPARATOR, b"From - Fri Jan 01 10:00 2027\n", b"From x\n"])
def test_an_mbox_is_split_and_unquoted(tmp_path, monkeypatch, line_end, block, separator):
    monkeypatch.setattr(sources, "_BLOCK", block)
    quoted = separator + ONE + b">From here\n>>From there\n\n" + separator + TWO + b"\n"
    (tmp_path / "box").write_bytes(quoted.replace(b"\n", line_end))
    assert found(tmp_path / "box") == [
        ("box:1", (ONE + b"From here\n>From there\n").replace(b"\n", line_end)),
        ("box:2", TWO.replace(b"\n", line_end)),
    ]


@pytest.mark.parametrize(
    "raw",
    [
        SEPARATOR + ONE,
        SEPARATOR + ONE + b"\nFrom what I hear, it works.\nNote: it may not.\n",
        SEPARATOR + ONE + b"\n" + SEPARATOR + b"is how an mbox starts.\n",
        ONE + b"\n" + SEPARATOR + TWO,
        b"",
    ],
)
def test_anything_else_is_one_message(tmp_path, raw):
    (tmp_path / "one").write_bytes(raw)
    assert found(tmp_path / "one") == [("one", raw)]


def test_a_maildir_gives_cur_and_new_only(tmp_path):
    put(tmp_path / "M", "new/3", "cur/2:2,S", "cur/1:2,", "tmp/4", ".Junk/cur/5", "Junk/cur/6")
    put(tmp_path / "M", "dovecot.index", "dovecot-uidlist", "subscriptions")
    assert [name for name, _ in found(tmp_path / "M")] == ["M/cur/1:2,", "M/cur/2:2,S", "M/new/3"]
    assert [name for name, _ in found(tmp_path / "M/.Junk")] == [".Junk/cur/5"]


def test_mail_that_is_marked_as_deleted_is_left_out(tmp_path):
    put(tmp_path / "M", "cur/1:2,ST", "cur/2:2,RS", "cur/3:2,Tab", "cur/4.HOST:2,St")
    assert [name for name, _ in found(tmp_path / "M")] == ["M/cur/2:2,RS", "M/cur/4.HOST:2,St"]
    deleted = [b"X-Mozilla-Status: 0009", b"X-Mozilla-Status2: 10200000", b"X-Status: AD"]
    kept = [b"X-Mozilla-Status: 8001", b"X-Mozilla-Status2: 10000000", b"X-Status: AF"]
    mail = [SEPARATOR + b"%b\n%b%b\n\n" % (mark, ONE, deleted[0]) for mark in deleted + kept]
    (tmp_path / "box").write_bytes(b"".join(mail).replace(b"\n", b"\r\n"))
    assert [name for name, _ in found(tmp_path / "box")] == ["box:4", "box:5", "box:6"]
    (tmp_path / "box").write_bytes(mail[0])
    assert found(tmp_path / "box") == []


def test_train_refuses_what_is_no_message_and_learns_the_rest(site, tmp_path):
    put(tmp_path / "F", "good")
    for number in range(12):
        (tmp_path / f"F/{number}").write_bytes(bz2.compress(TWO, 1))
    done = site.cli("train", "--spam", tmp_path / "F")
    assert done.returncode == 1
    assert "Learned 1 new" in done.stdout
    assert "F/0: not a message: it is binary data" in done.stderr
    assert "2 more are not messages" in done.stderr
    assert "over IMAP" in done.stderr


def test_a_folder_is_walked_in_order_without_what_is_not_mail(tmp_path):
    put(tmp_path / "F", "b", "a/z", "new/y", "c.eml", ".DS_Store", "Thumbs.db", "Inbox.msf")
    put(tmp_path / "F", "dovecot.index.log", "courier-notice.eml")
    os.mkfifo(tmp_path / "F/pipe")
    (tmp_path / "F/loop").symlink_to(tmp_path / "F")
    names = [name for name, _ in found(tmp_path / "F")]
    assert names == ["F/a/z", "F/b", "F/c.eml", "F/courier-notice.eml", "F/new/y"]


def test_what_cannot_be_read_is_reported_and_the_rest_comes(tmp_path):
    put(tmp_path, "b")
    (tmp_path / "a").symlink_to("gone")
    errors = []
    assert [raw for _, raw in sources.messages(str(tmp_path), errors.append)] == [ONE]
    assert [error.filename for error in errors] == [str(tmp_path / "a")]


@pytest.mark.parametrize(
    "text",
    [
        "spam data/a 1\nham data/b",
        "\ufeffspam data/a 1\r\nham data/b\r\n",
        "spam data/a 1\rham data/b\r",
        "# mine\n\n SPAM\tdata/a 1 \n\nHam   data/b\t\n\n",
        'spam "data\\a 1"\nham .\\data\\b\n',
        "spam,data/a 1\nham;data/b\n",
        "spam {0}/data/a 1\nham {0}/data/b\n",
    ],
)
def test_an_index_as_people_save_it(tmp_path, text):
    (tmp_path / "index").write_bytes(text.format(tmp_path).encode())
    expected = [(True, tmp_path / "data/a 1"), (False, tmp_path / "data/b")]
    assert sources.read_index(tmp_path / "index") == expected


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"spam a\n\njunk b\n", "line 3: expected `spam PATH` or `ham PATH`, not 'junk b'"),
        (b"ham\n", "line 1"),
        (b"ham a\0b\n", "line 1"),
        (b"\n", "names no message"),
        ("ham a\n".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_bad_index_is_refused_with_the_cause(tmp_path, content, complaint):
    (tmp_path / "index").write_bytes(content)
    with pytest.raises(Failure, match=complaint):
        sources.read_index(tmp_path / "index")
