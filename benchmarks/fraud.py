"""How much business fraud is flagged, and how much good mail with it.

python -m benchmarks.fraud FOLDER          YAML files, one company each (see docs/fraud.md)
python -m benchmarks.fraud --ham INDEX...  real good mail, part of which stands for sent mail
"""

import argparse
import re
import tempfile
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import yaml

from kit import company
from kit.daemon import Site
from spamd import domains, providers
from spamd.api import Filter
from spamd.checks.correspondents.findings import SIGNALS
from spamd.learning.sources import read_index
from spamd.message import headers

_CHINESE = re.compile("[\u4e00-\u9fff]{2}")
_GERMAN = re.compile(
    r"\b(?:und|der|das|ich|sie|wir|bitte|nicht|ist|für|mit|ihre?|du|grüßen?|gruß|danke)\b", re.I
)
_ENGLISH = re.compile(r"\b(?:and|the|i|you|we|please|not|is|for|with|your|thanks)\b", re.I)
_OWN_DOMAINS = 3
_ANSWERED = 3  # one part in this many


@contextmanager
def trained(sent, **settings):
    with tempfile.TemporaryDirectory() as name:
        site = Site(Path(name), "127.0.0.1:9")
        site.configure(auth_hosts=[company.AUTH_HOST], **settings)
        site.cli("train", "--sent", company.write_folder(site.folder / "sent", sent), check=True)
        with Filter(site.config_path) as spam_filter:
            yield spam_filter


def language(described):
    text = f"{described.get('subject', '')} {described.get('text', '')}"
    found = {"English": _ENGLISH, "German": _GERMAN, "Chinese": _CHINESE}
    return max(found, key=lambda name: len(found[name].findall(text)))


def recipient(described, own):
    """A list's post has the list in To, and reaches one of our own people all the same."""
    addresses = (address for _, address in company.recipients(described))
    return next((a for a in addresses if domains.of_address(a) in own), f"office@{own[0]}")


def companies(folder, verbose):
    total, flagged, imitating, held = Counter(), Counter(), Counter(), Counter()
    for path in sorted(folder.glob("*.y*ml")):
        given = yaml.safe_load(path.read_text(encoding="utf-8"))
        sent = map(company.sent, given["sent"])
        settings = {key: given[key] for key in ("local_domains", "correspondents") if key in given}
        with trained(sent, **settings) as spam_filter:
            for each in given["incoming"]:
                result = spam_filter.check(
                    company.incoming(each),
                    sender=company.parts(each["from"])[1],
                    recipient=recipient(each, given["local_domains"]),
                )
                for key in ((language(each), each["label"]), ("All", each["label"])):
                    total[key] += 1
                    flagged[key] += result.action != "deliver"
                    held[key] += result.action in ("quarantine", "reject")
                    imitating[key] += any(signal.name in SIGNALS for signal in result.signals)
                if verbose and (result.action != "deliver") != (each["label"] == "fraud"):
                    print(f"{each['label']} ({each.get('kind')}): {each['from']}")
                    print("   ", *(f"{s.name} {s.points:+}" for s in result.signals if s.points))
    print(f"{'':14}{'Messages':>9}{'Flagged':>9}{'':8}{'Held':>6}{'Impersonation':>15}")
    for key in sorted(total, key=lambda key: (key[1], key[0] == "All", key[0])):
        share = flagged[key] / total[key]
        counts = f"{total[key]:9}{flagged[key]:9}{share:8.1%}{held[key]:6}{imitating[key]:15}"
        print(f"{key[1]:6}{key[0]:8}{counts}")


def real_ham(index, verbose):
    """The busiest firms among the authors stand for the site. It has sent their mail of the first
    third, and has answered everyone else's. The rest of the others' mail is checked."""
    ham = [path.read_bytes() for spam, path in read_index(index) if not spam]
    fields = [headers.value(raw[: headers.head_end(raw)], b"From") for raw in ham]
    authors = [domains.of_address(headers.address(field)[1]) for field in fields]
    firms = Counter(
        domains.registered(each)
        for each in authors
        if "." in each and not providers.gives_mailboxes(each)
    )
    own = [domain for domain, _ in firms.most_common(_OWN_DOMAINS)]
    known, us = len(ham) // _ANSWERED, f"office@{own[0]}".encode()
    sent = [
        b"From: %b\nTo: %b\nSubject: Notes\n\nNotes.\n"
        % ((field, us) if domains.registered(author) in own else (us, field))
        for field, author in zip(fields[:known], authors, strict=False)
    ]
    fired = 0
    together = {"one_organisation": True}
    with trained(sent, local_domains=own, correspondents=together) as spam_filter:
        for raw in ham[known:]:
            result = spam_filter.check(raw, recipient=us.decode())
            for signal in (each for each in result.signals if each.name in SIGNALS):
                fired += 1
                if verbose:
                    print(f"  {signal.name} {signal.detail}")
    checked = len(ham) - known
    print(f"{index.parent.name}: impersonation in {fired} of {checked} ({fired / checked:.2%})")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--ham", type=Path, nargs="+", default=[], metavar="INDEX")
    parser.add_argument("--verbose", action="store_true", help="show each mistake")
    given = parser.parse_args()
    if given.folder and not any(given.folder.glob("*.y*ml")):
        parser.error(f"{given.folder} has no YAML files")
    if not (given.folder or given.ham):
        parser.error("give a FOLDER or --ham")
    if given.folder:
        companies(given.folder, given.verbose)
    for index in given.ham:
        real_ham(index, given.verbose)


if __name__ == "__main__":
    main()
