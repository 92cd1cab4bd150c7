"""What attachments cost, and what they do to the verdict.

    python -m benchmarks.attachments cost
    python -m benchmarks.attachments verdicts --mail INDEX --invoices INDEX --reports FOLDER
    python -m benchmarks.attachments held INDEX...

`cost` gives the CPU time of a whole scan, with that of the decoder, for each format at a usual
size and at ten times that. `verdicts` attaches documents to labelled mail, and counts how much the
starter model flags. `held` counts the signals about files in labelled mail as it is.
"""

import argparse
import gzip
import random
import tempfile
import time
from collections import Counter
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil

from kit import documents as make
from kit.mail import HAM_TEXT
from spamd import config
from spamd.checks import AttachmentCheck
from spamd.learning.sources import read_index
from spamd.message import read
from spamd.pipeline import Pipeline

SHORT_COVERS = [
    ("Report", "Please find the document attached."),
    ("As discussed", "Hi Bo,\n\nhere is the file we talked about.\n\nAnn"),
    ("Scan", ""),
]


@contextmanager
def fresh_site():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "config.yaml")
        path.write_text("state_dir: .\nlimits: {check_seconds: 120}\n")
        with closing(Pipeline(config.load(path))) as pipeline:
            yield pipeline


def formats(times):
    text = f"{HAM_TEXT} " * 30 * times
    files = {f"file{number}.dat": random.randbytes(5000) for number in range(10 * times)}
    side = times**0.5
    return {
        "a.htm.bin": make.page(text),
        "a.svg": make.svg(text),
        "text.pdf": make.pdf(text),
        "drawing.pdf": make.pdf(text, drawing=make.qr_drawing()),
        "a.docx": make.docx(text),
        "a.xlsx": make.xlsx(text),
        "a.pptx": make.pptx(text),
        "a.doc": make.doc(text),
        "a.rtf": make.rtf(text),
        "winmail.dat": make.tnef(rich_text=make.rtf(text)),
        "smime.p7m": make.signed(make.message({}, text)),
        "a.uue": make.uuencoded("a.dat", b"".join(files.values())).encode(),
        "a.zip": make.zipped(files),
        "a.7z": make.seven_zip(files),
        "a.rar": make.rar(files),
        "a.tar.gz": make.tarball(files),
        "a.iso": make.iso(files),
        "logo.png": make.saved(make.photo(int(300 * side), int(100 * side))),
        "photo.jpg": make.saved(make.photo(int(1300 * side), int(1000 * side)), "JPEG"),
    }


def cpu_seconds():
    """Linux gives a child's time in nanoseconds here, where psutil has only ticks."""
    children = (Path(f"/proc/{child.pid}/schedstat") for child in psutil.Process().children())
    return time.process_time() + sum(int(path.read_text().split()[0]) for path in children) / 1e9


def cost(pipeline, _):
    def milliseconds(messages):
        pipeline.scan(messages[0])
        overhead = -cpu_seconds() + (start := cpu_seconds())
        for raw in messages[1:]:
            pipeline.scan(raw, explain=False)
        return 1000 * (cpu_seconds() - start - overhead) / (len(messages) - 1)

    print(f"no attachment: {milliseconds([make.message({}, HAM_TEXT)] * 200):.2f} ms")
    small, large = formats(1), formats(10)
    logo = make.message({"logo.png": small["logo.png"]}, HAM_TEXT)
    print(f"a logo seen before: {milliseconds([logo] * 200):.2f} ms")
    print("| File | kB | ms | kB | ms |\n|---|--:|--:|--:|--:|")
    for name in small:
        cells = []
        for file in small[name], large[name]:
            # Under another name, a picture is not taken for one that was seen before.
            messages = [make.message({f"{number}{name}": file}, HAM_TEXT) for number in range(11)]
            cells += f"{len(file) / 1000:.1f}", f"{milliseconds(messages):.1f}"
        print(f"| {name} | {' | '.join(cells)} |")


def labelled(index, spam):
    found = [read(path.read_bytes()) for is_spam, path in read_index(index) if is_spam == spam]
    return [(message.subject, message.text) for message in found if message.text]


def reports(folder):
    for path in sorted(folder.rglob("*")):
        if path.is_file() and path.name.lower().startswith(("readme", "faq", "gpl", "manual")):
            with (
                suppress(UnicodeError),
                (gzip.open if path.suffix == ".gz" else open)(path, "rb") as file,
            ):
                if len(text := file.read().decode()) > 5000:
                    yield text[:50_000]


def verdicts(pipeline, arguments):
    ham, spam = labelled(arguments.mail, False), labelled(arguments.mail, True)
    notices = labelled(arguments.invoices, False)
    invoices = [text for _, text in notices]
    long = list(dict.fromkeys(reports(arguments.reports)))
    print(f"{len(ham)} ham, {len(spam)} spam, {len(invoices)} invoices, {len(long)} reports")
    print("| Message | Attached | Messages | Flagged without | with | Held with |")
    print("|---|---|--:|--:|--:|--:|")
    for title, covers, attached, documents in [
        ("Ham", ham, "a long report", long),
        ("Ham", ham, "an invoice or notice", invoices),
        ("A notice", notices[::4], "a long report", long),
        ("A line or none", SHORT_COVERS * 50, "a long report", long),
        ("A line or none", SHORT_COVERS * 100, "an invoice or notice", invoices),
        ("Spam", spam, "a long report", long),
        ("Spam", spam, "the text of ham", [text for _, text in ham]),
        ("A line or none", SHORT_COVERS * 50, "the text of spam", [text for _, text in spam]),
    ]:
        shuffled = random.Random(1).sample(documents, len(documents))
        counts = Counter()
        for number, (subject, text) in enumerate(covers):
            document = shuffled[number % len(shuffled)]
            for key, files in ("without", {}), ("with", {"a.docx": make.docx(document, "")}):
                raw = make.message(files, text, " ".join(subject.split()))
                action = pipeline.scan(raw, explain=False).decision.action
                counts[key] += action != "deliver"
            counts["held"] += action == "quarantine"
        figures = len(covers), counts["without"], counts["with"], counts["held"]
        print(f"| {title} | {attached} | {' | '.join(map(str, figures))} |")


def held(pipeline, arguments):
    counts = Counter()
    for spam, path in (entry for index in arguments.indexes for entry in read_index(index)):
        mail = pipeline.gather(path.read_bytes())
        names = [signal.name for signal in pipeline.checks.checks[0].signals(mail)]
        counts.update((name, spam) for name in ["messages", *names])
        counts["with attachments", spam] += bool(mail.message.attachments)
    print("| | Ham | Spam |\n|---|--:|--:|")
    for name in "messages", "with attachments", *AttachmentCheck.POINTS:
        print(f"| {name} | {counts[name, False]} | {counts[name, True]} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    commands = parser.add_subparsers(required=True)
    parsers = {run: commands.add_parser(run.__name__) for run in (cost, verdicts, held)}
    for run, command in parsers.items():
        command.set_defaults(run=run)
    for option in "--mail", "--invoices", "--reports":
        parsers[verdicts].add_argument(option, type=Path, required=True)
    parsers[held].add_argument("indexes", type=Path, nargs="+")
    arguments = parser.parse_args()
    with fresh_site() as pipeline:
        arguments.run(pipeline, arguments)


if __name__ == "__main__":
    main()
