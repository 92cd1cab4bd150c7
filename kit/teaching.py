"""Mail to teach, and a site's lessons and scores without a process in between. Model-written."""

import random
import re

from kit import mail
from spamd.envelope import Envelope, Recipient
from spamd.learning.trainer import catch_up
from spamd.operations import current
from spamd.operations.actor import Actor
from spamd.operations.teaching import Lessons
from spamd.store import Database

NOTES = (
    "Hello Maria,\n\nThe minutes of the meeting on 12 March are at https://wiki.example.org/a1 and "
    "I have added\nthe questions that Daniel raised about the build server. Please read the second "
    "section before\nwe talk on Thursday, because the plan for the driver tests has changed and "
    "the old schedule\nno longer applies to anyone in our group.\n\nRegards, Peter"
)
NOTES_AGAIN = (
    NOTES.replace("Maria", "Stephen Wu").replace("12", "27").replace("/a1", "/zz?id=9")
    + "\nqwxz plomb vrill aardvark"
).replace("Please read", "Please do carefully read")
NOTICE_ZH = (
    "王先生您好：\n本周五下午三点在二楼会议室召开项目进度讨论会，请各小组提前准备好上个月的测试报告和"
    "下一阶段的工作计划。如果时间有冲突，请在周三之前告诉我，我们再另行安排。会议结束以后一起去食堂吃饭。"
)
NOTICE_ZH_AGAIN = NOTICE_ZH.replace("王先生", "李女士").replace("二楼", "五楼") + "\n春眠不觉晓"
OFFER = (
    "Congratulations, you have won 2,000,000 dollars in our lottery! Click https://prize.example.net"
    " now to claim your cash prize. This is a limited offer, guaranteed and absolutely free. Send "
    "your bank account details today to receive the money. To be removed from our list click here."
)

_WORDS = sorted(set(f"{NOTES} {OFFER} {mail.HAM_TEXT}".lower().split()))


def distinct(number):
    """A message that is no near copy of any other."""
    chance = random.Random(number)
    body, subject = (" ".join(chance.choices(_WORDS, k=k)) for k in (40, 3))
    return f"From: s{number}@example.org\nSubject: {subject}\n\n{body}\n".encode()


def labelled(numbers):
    return [(distinct(number), number % 2 == 0) for number in numbers]


PROBES = [*map(distinct, range(12)), *map(distinct, range(9000, 9005)), mail.HAM]


class School:
    def __init__(self, site):
        self.site = site
        self.settings = site.settings
        self.database = Database.open(self.settings)

    def store(self, pairs, person="", by="tester"):
        return Lessons(self.database, self.settings, Actor.admin(by), person).teach_all(pairs)

    def teach(self, raw, spam, person=""):
        return self.teach_all([(raw, spam)], person)

    def teach_all(self, pairs, person="", by="tester"):
        counts = self.store(pairs, person, by)
        self.catch_up()
        return counts

    def forget(self, raw, person=""):
        found = Lessons(self.database, self.settings, Actor.admin("tester"), person).forget(raw)
        self.catch_up()
        return found

    def catch_up(self):
        catch_up(self.database, self.settings)

    def scores(self):
        pipeline = current.pipeline(self.settings)
        return [pipeline.scan(raw).decision.score for raw in PROBES]

    def verdict(self, raw, recipient=""):
        return self.decision(raw, recipient).verdict

    def decision(self, raw, recipient=""):
        envelope = Envelope(recipients=[Recipient(recipient)] if recipient else [])
        scan = current.pipeline(self.settings).scan(raw, envelope)
        return scan.decisions[0] if recipient else scan.decision

    def action(self, raw, recipient=""):
        return self.decision(raw, recipient).action

    def label(self, raw, recipient=""):
        """What the message is a near copy of, "spam" or "good", as the recipient is told."""
        for signal in self.decision(raw, recipient).signals:
            if signal.name == "LESSON" and "aside" not in signal.detail:
                return re.search("taught as (spam|good)", signal.detail)[1]
        return None
