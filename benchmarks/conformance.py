"""SPF and ARC against their public test suites, and DKIM against dkimpy.

    python -m benchmarks.conformance --suites FOLDER [--corpus FOLDER]

FOLDER holds rfc7208-tests.yml (from sdgathman/pyspf) and arc-draft-validation-tests.yml (from
ValiMail/arc_test_suite). Their zones are answered from memory, so nothing is sent.
"""

import argparse
import random
import sys
import time
from collections import Counter
from ipaddress import ip_address
from pathlib import Path

import dkim as dkimpy
import yaml

from kit import signing
from spamd import dns
from spamd.checks.authentication import arc, dkim, spf
from spamd.checks.authentication.canonical import SignedMessage
from spamd.checks.authentication.signature import Invalid
from spamd.dns.resolver import MOST_QUESTIONS
from spamd.message import headers


def run(lookup, answer):
    try:
        question = next(lookup)
        for _ in range(MOST_QUESTIONS):
            question = lookup.send(answer(*question) if dns.is_name(question[0]) else dns.NO_NAME)
    except StopIteration as end:
        return end.value
    return None


def spf_zone(zonedata):
    zone = {name.lower().rstrip("."): entries for name, entries in zonedata.items()}

    def answer(name, kind, depth=0):
        if name not in zone:
            return dns.NO_NAME
        pairs = [next(iter(each.items())) for each in zone[name] if each != "TIMEOUT"]
        if aliases := [value for key, value in pairs if key == "CNAME"]:
            target = aliases[0].lower().rstrip(".")
            return answer(target, kind, depth + 1) if depth < 8 else dns.FAILED
        if kind == "TXT" and all(key != "TXT" for key, _ in pairs):
            kind = "SPF"
        values = [value for key, value in pairs if key == kind and value != "NONE"]
        if "TIMEOUT" in values or (not values and "TIMEOUT" in zone[name]):
            return dns.FAILED
        return dns.Answer(tuple(value[1] if kind == "MX" else "".join(value) for value in values))

    return answer


def spf_cases(path):
    for scenario in yaml.safe_load_all(path.read_bytes()):
        answer = spf_zone(scenario["zonedata"])
        for name, case in scenario["tests"].items():
            client = ip_address(case["host"])
            client = getattr(client, "ipv4_mapped", None) or client
            result = run(spf.check(client, case["mailfrom"], case["helo"]), answer)
            allowed = case["result"] if isinstance(case["result"], list) else [case["result"]]
            yield name, result and result.outcome, allowed


def keys(records):
    return lambda name, _: dns.Answer((records[name],)) if name in records else dns.NO_NAME


def arc_cases(path):
    for scenario in yaml.safe_load_all(path.read_bytes()):
        for name, case in scenario["tests"].items():
            message = SignedMessage(case["message"].encode())
            try:
                if sets := arc.chain(message):
                    run(arc.validate(sets, message), keys(scenario["txt-records"]))
                outcome = "pass" if sets else "none"
            except Invalid:
                outcome = "fail"
            yield name, outcome, [case["cv"].lower() or "fail"]


def in_body(change):
    def changed(raw):
        end = headers.head_end(raw) + 2
        return raw[:end] + change(raw[end:])

    return changed


CHANGES = {
    "unchanged": lambda raw: raw,
    "footer": lambda raw: raw + b"A footer\r\n",
    "empty lines at the end": lambda raw: raw + b"\r\n\r\n",
    "doubled spaces": in_body(lambda body: body.replace(b" ", b" \t", 3)),
    "space at line ends": in_body(lambda body: body.replace(b"\r\n", b" \r\n", 2)),
    "one letter": in_body(lambda body: body.replace(b"e", b"a", 1)),
    "subject tag": lambda raw: raw.replace(b"\nSubject:", b"\nSubject: [list]", 1),
    "refolded": lambda raw: raw.replace(b"\nSubject: ", b"\nSubject:\r\n\t", 1),
    "name's case": lambda raw: raw.replace(b"\nFrom:", b"\nFROM:", 1),
    "unsigned field": lambda raw: b"X-Added: yes\r\n" + raw,
    "second From": lambda raw: b"From: other@example.net\r\n" + raw,
}


def dkim_cases(folder, count):
    records = {f"{s}._domainkey.example.org": signing.key_text(s) for s in ("rsa", "ed25519")}
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    random.Random(1).shuffle(paths)
    for number, path in enumerate([p for p in paths if p.stat().st_size < 30_000][:count]):
        raw = path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")
        raw = raw.partition(b"\n")[2] if raw.startswith(b"From ") else raw
        for forms in signing.FORMS:
            try:
                signed = signing.signed(raw, "example.org", ("rsa", "ed25519")[number % 2], forms)
            except dkimpy.DKIMException:
                continue  # dkimpy cannot read this message
            for name, change in CHANGES.items():
                altered = change(signed)
                theirs = dkimpy.verify(
                    altered, dnsfunc=lambda name, timeout: records[name.decode().rstrip(".")]
                )
                message = SignedMessage(altered)
                signature = dkim.signatures(message, "example.org")[0]
                ours = run(dkim.verify(signature, message, time.time), keys(records))
                yield f"{path.name}, {forms}, {name}", ours.outcome == "pass", [theirs]


def report(title, cases):
    tally, outcomes = Counter(), Counter()
    for name, outcome, allowed in cases:
        tally[outcome in allowed] += 1
        outcomes[outcome] += 1
        if outcome not in allowed:
            print(f"  {name}: {outcome}, expected {' or '.join(map(str, allowed))}")
    print(f"{title}: {tally[True]} of {tally.total()} as expected; {dict(outcomes)}")
    return tally[True] > 0 and not tally[False]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--suites", type=Path, required=True)
    parser.add_argument("--corpus", type=Path, help="a folder of raw messages, to sign and alter")
    parser.add_argument("--messages", type=int, default=200)
    options = parser.parse_args()
    passed = [
        report("SPF", spf_cases(options.suites / "rfc7208-tests.yml")),
        report("ARC", arc_cases(options.suites / "arc-draft-validation-tests.yml")),
    ]
    if options.corpus:
        passed.append(report("DKIM", dkim_cases(options.corpus, options.messages)))
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
