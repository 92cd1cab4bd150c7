"""Imported rules against real SpamAssassin, and the CPU time that rules add to a message.

    python -m benchmarks.rules INDEX... [--messages 300] [--skip 0] [--rules FILE]

The rules are SpamAssassin's own that need no plugin, or those of FILE. Hits are compared for those
that the import takes. Time is measured with 500 of them, and with 500 phrases, patterns, links,
header rules and combinations of the kinds that admins write, made from the mail's own words.
"""

import argparse
import random
import re
import tempfile
import time
from collections import Counter
from pathlib import Path

from kit import spamassassin
from spamd.checks.rules.ruleset import RuleSet
from spamd.config import Settings
from spamd.learning.sources import read_index
from spamd.operations.actor import Actor
from spamd.operations.importing import Import
from spamd.operations.importing.spamassassin import read
from spamd.pipeline import Pipeline
from spamd.snapshot import Rule
from spamd.store import Database
from spamd.store.lists import Lists

FILES = ["20_advance_fee", "20_body_tests", "20_drugs", "20_head_tests", "20_meta_tests"]
FILES += ["20_phrases", "20_porn", "20_ratware", "20_uri_tests", "72_active"]


def compare(ours: list[set[str]], theirs: list[set[str]], taken: set[str]) -> None:
    both, missed, extra = Counter(), Counter(), Counter()
    for found, wanted in zip(ours, theirs, strict=True):
        both.update(found & wanted)
        missed.update((wanted & taken) - found)
        extra.update(found - wanted)
    every = both.total() + missed.total() + extra.total()
    print(
        f"{both.total()} of {every} hits agree ({both.total() / every:.1%}), of {len(both)} rules"
    )
    print(f"only SpamAssassin: {missed.total()} {missed.most_common(12)}")
    print(f"only here: {extra.total()} {extra.most_common(12)}")


def written_rules(words: list[str], count: int) -> list[Rule]:
    chance, rules = random.Random(0), []
    for number in range(count):
        one, two, three = chance.sample(words, 3)
        kind, value = [
            ("text", f"{one} {two}"),
            ("text", rf"/\b{one}\s+(?:{two}|{three})s?\b/i"),
            ("text", rf"/{one}.{{0,30}}{two}/i"),
            ("header", f"Subject: /{one} {two}/i"),
            ("header", f"{chance.choice(['From', 'Reply-To', 'X-Mailer'])}: {one}"),
            ("link", f"{one}.example"),
            ("link", rf"/{one}\/{two}\.php/i"),
            ("when", f"R{number - 7} and (R{number - 6} or R{number - 4})"),
        ][number % 8]
        rules.append(Rule("", kind, value, 1.0, name=f"R{number}"))
    return rules


def measure(title: str, rules: list[Rule], mails: list) -> None:
    """The first half of the mail warms RE2's cache, and the second is new to it."""
    start = time.process_time()
    rule_set = RuleSet(rules, "+")
    times = []
    for half in (mails[: len(mails) // 2], mails[len(mails) // 2 :]):
        for mail in half:
            list(rule_set.signals(mail))
        times.append((time.process_time() - start) / len(half) * 1000)
        start = time.process_time()
    print(f"{len(rules)} {title}: {times[1]:.3f} ms a message ({times[0]:.3f} from a cold start)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("indexes", nargs="+", type=Path)
    parser.add_argument("--messages", type=int, default=300, help="of each index, to compare")
    parser.add_argument("--skip", type=int, default=0, help="messages at each index's start")
    parser.add_argument("--rules", type=Path, help="a local.cf of your own")
    given = parser.parse_args()
    listed = [[path for _, path in read_index(index)][given.skip :] for index in given.indexes]
    paths = [path for some in listed for path in some[: given.messages]]
    text = spamassassin.shipped_rules(*(f"{name}.cf" for name in FILES))
    text = given.rules.read_text() if given.rules else text
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "local.cf").write_text(text)
        settings = Settings(state_dir=folder / "state")
        with Database.open(settings) as database:
            importing = Import(database, settings, Actor.admin("benchmark"), "")
            importing.run(read(folder / "local.cf"), "local.cf", dry_run=False)
            rules = Lists(database).snapshot().rules
        defined = set(re.findall(r"^\s*(?:header|body|uri|meta)\s+(\w+)", text, re.M))
        print(f"took {len(defined & {rule.name for rule in rules})} of {len(defined)} rules")
        pipeline = Pipeline(settings)
        timed = [path for some in listed for path in some[:2000]]
        random.Random(0).shuffle(timed)
        mails = {path: pipeline.gather(path.read_bytes()) for path in {*paths, *timed}}
        pipeline.close()
        if paths:
            rule_set = RuleSet(rules, "+")
            ours = [{signal.name for signal in rule_set.signals(mails[path])} for path in paths]
            theirs = spamassassin.hits(text, paths, folder / "spamassassin")
            compare(ours, theirs, {rule.name for rule in rules})
    sample = [mails[path] for path in timed]
    words = sorted(
        {w for m in sample[:200] for w in re.findall(r"\b[a-z]{5,12}\b", m.message.text)}
    )
    measure("rules as admins write them", written_rules(words, 500), sample)
    measure("imported rules", random.Random(0).sample(rules, min(len(rules), 500)), sample)


if __name__ == "__main__":
    main()
