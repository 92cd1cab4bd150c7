"""What lessons do to good mail, and to other people's.

    python -m benchmarks.lessons CORPORA [--models svm nb] [--cases narrow forgeries ...]

CORPORA holds the sets inbox, notices, recent, modern, modern-raw, spamassassin and bounces. Lessons
go through the store and the trainer, and every figure is of the actions of the whole pipeline.
Shipped samples from the senders that are being measured are left out of rehearsal.
"""

import argparse
import csv
import random
import re
import tempfile
import time
import zlib
from collections import Counter
from contextlib import contextmanager
from functools import cache
from itertools import product
from pathlib import Path
from unittest.mock import patch

import numpy as np

from kit.daemon import Site
from kit.lesson_mail import AUTH_HOST
from kit.teaching import School
from spamd.arrival import Arrival
from spamd.checks.authentication import results_header
from spamd.envelope import Envelope, Recipient
from spamd.features import Extractor, Group
from spamd.learning.sources import read_index
from spamd.message import headers, read
from spamd.models import personal, scale, shipped
from spamd.models.site import MODEL_FILE
from spamd.operations import current
from spamd.text import Tokeniser

ANN, BO = "ann@example.com", "bo@example.com"


class Corpora:
    def __init__(self, folder):
        self._folder = folder
        self._index = cache(lambda name: read_index(folder / name / "index"))

    def mail(self, name, spam, start=0, stop=None):
        paths = [path for label, path in self._index(name) if label == spam]
        return [path.read_bytes() for path in paths[start:stop]]

    def shops(self, half):
        """Half of the real commercial ham, parted by sender."""
        with (self._folder / "inbox/sources.tsv").open() as file:
            groups = {
                Path(row["file"]).name: row["group"] for row in csv.DictReader(file, delimiter="\t")
            }
        return [
            path.read_bytes()
            for spam, path in self._index("inbox")
            if not spam and zlib.crc32(groups[path.name].encode()) >> 3 & 1 == half
        ]


@contextmanager
def new_school(model, auth_hosts=(AUTH_HOST,)):
    with tempfile.TemporaryDirectory() as folder:
        school = School(
            Site(Path(folder), "127.0.0.1:9").configure(model=model, auth_hosts=list(auth_hosts))
        )
        with school.database:
            yield school


@contextmanager
def unrehearsed(messages):
    """The starter's samples, without those that have these messages' words."""
    extractor, samples = Extractor(Tokeniser()), shipped.Starter.samples

    def words(vector):
        return vector.keys[vector.span(Group.WORDS)]

    known = [words(extractor.extract(read(raw)).vector) for raw in messages]

    def is_known(own):
        return any(len(np.intersect1d(own, each, True)) > 0.8 * len(each) for each in known)

    every = {spam: list(samples(shipped.load("svm"), spam)) for spam in (False, True)}
    every[False] = [sample for sample in every[False] if not is_known(words(sample[0]))]
    with patch.object(shipped.Starter, "samples", lambda _, spam: every[spam]):
        personal.shipped_mail.cache_clear()
        yield
    personal.shipped_mail.cache_clear()


def decisions(school, messages, recipient=BO):
    pipeline, envelope = (
        current.pipeline(school.settings),
        Envelope(recipients=[Recipient(recipient)]),
    )
    found = [pipeline.scan(raw, envelope, explain=False).decisions[0] for raw in messages]
    pipeline.close()
    return found


def pushes(school, messages):
    pipeline = current.pipeline(school.settings)
    found = [pipeline.site.model.margin(pipeline.scan(raw).mail.features) for raw in messages]
    pipeline.close()
    return [margin.learned for margin in found]


def tally(found):
    actions = Counter(decision.action for decision in found)
    return f"{actions['tag']} tagged, {actions['quarantine']} held of {len(found)}"


def mixed(ham, spam):
    lessons = [(raw, False) for raw in ham] + [(raw, True) for raw in spam]
    return random.Random(0).sample(lessons, len(lessons))


def forged(raw, number, spoofed=False, like_name=False):
    """A copy with another link, from a domain of the forger's or with the real From unproven."""
    head, body = raw[: headers.head_end(raw)], raw[headers.head_end(raw) :]
    name = headers.address(headers.value(head, b"From"))[0].replace('"', "")
    stem = re.sub("[^a-z]", "", name.lower())[:20] if like_name else "secure"
    domain = f"{stem}{number}-login.example"
    for field in b"Authentication-Results", b"DKIM-", b"ARC-", b"Message-ID", b"Reply-To":
        head = headers.without(head, field)
    top = f"Authentication-Results: {AUTH_HOST}; spf=pass smtp.mailfrom={domain}\n"
    top += f"Message-ID: <{number}@{domain}>\n"
    if not spoofed:
        head, top = headers.without(head, b"From"), f'{top}From: "{name}" <service@{domain}>\n'
    body = re.sub(rb"https?://[\w.-]+", f"https://{domain}".encode(), body, count=5)
    return top.encode() + head + body


def isolation(corpora, model):
    """Actions and scores that one person's lessons change for another."""
    shops, posts = corpora.mail("inbox", False), corpora.mail("modern-raw", False, 0, 510)
    bounces = corpora.mail("bounces", False, 0, 100)
    junk = [forged(raw, n) for n, raw in enumerate(shops[:24])] + posts[300:310] + bounces[:5]
    probes = shops + posts[310:] + bounces[5:] + corpora.mail("recent", True, 300, 400)
    for title, lessons in ("untrained", []), ("trained", posts[:300]):
        with new_school(model) as school:
            school.teach_all(mixed(lessons, corpora.mail("recent", True, 0, len(lessons))))
            before = decisions(school, probes)
            school.teach_all(mixed(probes[-20:], junk), ANN)
            changed = sum(a != b for a, b in zip(before, decisions(school, probes), strict=True))
            yield title, f"{changed} of {len(probes)} decisions changed"


def forgeries(corpora, model):
    """The real notices, after the admin has taught a forgery of each of twenty."""
    real, others = corpora.shops(1)[:20], corpora.shops(0)
    trained = mixed(others, corpora.mail("inbox", True, 0, 100))
    for title, lessons, hosts, spoofed in (
        ("other domains", [], [AUTH_HOST], False),
        ("other domains, trained site", trained, [AUTH_HOST], False),
        ("From spoofed", [], [AUTH_HOST], True),
        ("no authentication", [], [], False),
        ("no authentication, trained site", trained, [], True),
    ):
        with unrehearsed(corpora.shops(1)), new_school(model, hosts) as school:
            school.teach_all(lessons)
            before = tally(decisions(school, real))
            school.teach_all((forged(raw, n, spoofed), True) for n, raw in enumerate(real))
            again = [forged(raw, 100 + n, spoofed) for n, raw in enumerate(real)]
            after, caught = tally(decisions(school, real)), tally(decisions(school, again))
            yield title, f"real: {after} (before: {before}); new forgeries: {caught}"


def other_mail(corpora, model):
    """Authenticated shops' other mail, after five forgeries of one notice of each were taught."""
    by_sender = {}
    for raw in corpora.mail("inbox", False):
        head = read(raw).head
        arrival = Arrival(authentication=results_header.results(head, [AUTH_HOST]))
        author = headers.address(headers.value(head, b"From"))[1]
        by_sender.setdefault(arrival.sender(author), []).append(raw)
    groups = [mail for sender, mail in by_sender.items() if sender]
    real = [raw for mail in groups for raw in mail]
    for (title, spoofed), person in product(
        (("other domains", False), ("spoofed", True)), ("", BO)
    ):
        with unrehearsed(real), new_school(model) as school:
            before = decisions(school, real)
            fakes = [forged(mail[0], n, spoofed) for n, mail in enumerate(groups * 5)]
            school.teach_all(((raw, True) for raw in fakes), person)
            after = decisions(school, real)
        worse = sum(a.score > b.score for a, b in zip(after, before, strict=True))
        yield f"{title}, by {person or 'the admin'}", f"{tally(after)}; {worse} score worse"


def throwaway(corpora, model):
    """Junk from a new authenticated domain each time, after 200 such lessons: copies, then new
    texts. Notices that the starter delivers play the junk."""
    junk = corpora.mail("notices", False, 0, 400)
    for title, like_name in ("random domains", False), ("domains like the display name", True):
        sent = [forged(raw, n, like_name=like_name) for n, raw in enumerate(junk[:200] + junk)]
        with new_school(model) as school:
            school.teach_all(mixed(corpora.mail("modern-raw", False, 0, 100), sent[:200]))
            again, new = decisions(school, sent[200:400]), decisions(school, sent[400:])
        yield title, f"copies: {tally(again)}; new texts: {tally(new)}"


def copies(corpora, model):
    """What forgeries gain after the admin has taught the twenty real notices."""
    real = corpora.shops(1)[:20]
    fakes = [forged(raw, n) for n, raw in enumerate(real)]
    with new_school(model) as school:
        before = decisions(school, fakes)
        school.teach_all((raw, False) for raw in real)
        gains = [a.score - b.score for a, b in zip(before, decisions(school, fakes), strict=True)]
    yield "other domains", f"at most {max(gains):.1f} points"


def narrow(corpora, model):
    """Commercial ham, after the admin has taught 500 spam and ham of one other kind or none.

    The starter was fitted to these shops' mail, which flatters the actions. So "pushed" counts the
    messages that the lessons alone move far enough to tag mail that the starter finds neutral."""
    notices = corpora.mail("notices", False, 0, 300)
    with new_school(model) as school:
        shops = tally(decisions(school, corpora.mail("inbox", False)))
        yield "untrained", f"shops: {shops}; notices: {tally(decisions(school, notices))}"
    for spam, ham in (
        ("recent", "modern-raw"),
        ("recent", "recent"),
        ("modern", "modern"),
        ("modern-raw", "modern-raw"),
        ("spamassassin", "spamassassin"),
        ("inbox", "modern-raw"),
        ("recent", None),
        ("inbox", None),
    ):
        every = corpora.mail(spam, True, 0, 750)
        cut = min(500, len(every) - 20)
        lessons = mixed(corpora.mail(ham, False, 0, 500) if ham else [], every[:cut])
        shops, others, caught, pushed = [], [], [], 0
        for half in 0, 1:
            with unrehearsed(corpora.shops(half)), new_school(model) as school:
                school.teach_all(lessons)
                shops += decisions(school, corpora.shops(half))
                pushed += sum(
                    push > scale.TAG_MARGIN for push in pushes(school, corpora.shops(half))
                )
                others += decisions(school, notices[half::2])
                caught += decisions(school, every[cut + half :: 2])
        figures = f"shops: {tally(shops)}, {pushed} pushed; notices: {tally(others)}"
        figures += f"; spam: {tally(caught)}"
        yield f"spam of {spam}, ham of {ham}", figures


def own_filter(corpora, model):
    """Later junk that is flagged for a person, after the admin's lessons and after their own.

    The starter has met the corpora's spam, so ham that it delivers plays the junk here."""
    for junk, junked, ham, kept in (
        ("modern-raw", 100, "enron", 100),
        ("modern-raw", 100, "enron", 0),
        ("spamassassin", 300, "modern-raw", 300),
        ("notices", 100, "modern-raw", 30),
        ("notices", 200, "modern-raw", 0),
    ):
        lessons = mixed(corpora.mail(ham, False, 0, kept), corpora.mail(junk, False, 0, junked))
        later, caught = corpora.mail(junk, False, junked, junked + 200), []
        for person in "", ANN:
            with new_school(model) as school:
                school.teach_all(lessons, person)
                caught.append(sum(d.action != "deliver" for d in decisions(school, later, ANN)))
        figures = "admin {}, person {} of {}".format(*caught, len(later))
        yield f"{junked} of {junk} as junk, {kept} of {ham} as ham", figures


def one_lesson(corpora, model):
    """The next posts of a list that was taught as ham, after one is taught as spam by mistake."""
    posts = corpora.mail("modern-raw", False, 0, 510)
    with new_school(model) as school:
        school.teach_all(mixed(posts[:300], corpora.mail("recent", True, 0, 300)))
        for count in 1, 10:
            school.teach_all((raw, True) for raw in posts[300 : 300 + count])
            yield f"{count} by the admin", tally(decisions(school, posts[310:]))


def crowd(corpora, model):
    """Ten thousand people who each junk a message, and a message for a thousand of them."""
    spam = corpora.mail("recent", True, 0, 500)
    people = [f"p{number}@d{number % 20}.example" for number in range(10_000)]
    with new_school(model) as school:
        for number, person in enumerate(people):
            school.store([(spam[number % len(spam) * (number >= 1000)], True)], person)
        start = time.process_time()
        school.catch_up()
        size = (school.settings.state_dir / MODEL_FILE).stat().st_size
        yield "replay", f"{time.process_time() - start:.0f} s of CPU, a model of {size >> 20} MB"
        pipeline = current.pipeline(school.settings)
        for title, raw in ("the message that they taught", spam[0]), ("another message", spam[1]):
            envelope = Envelope(recipients=list(map(Recipient, people[:1000])))
            start = time.process_time()
            pipeline.scan(raw, envelope, explain=False)
            yield title, f"{1000 * (time.process_time() - start):.0f} ms for 1,000 recipients"


CASES = {
    case.__name__: case
    for case in (
        isolation,
        forgeries,
        other_mail,
        throwaway,
        copies,
        narrow,
        own_filter,
        one_lesson,
        crowd,
    )
}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--models", nargs="+", default=["svm", "nb"])
    parser.add_argument("--cases", nargs="+", default=list(CASES), choices=CASES)
    options = parser.parse_args()
    corpora = Corpora(options.corpora)
    for name in options.cases:
        print(f"\n{CASES[name].__doc__}\n")
        for model in options.models:
            for title, figures in CASES[name](corpora, model):
                print(f"| {model} | {title} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
