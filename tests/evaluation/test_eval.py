import json

import pytest
from selectolax.lexbor import LexborHTMLParser

from kit.invented import message


@pytest.fixture
def index(tmp_path):
    """A hundred messages, ham and spam in turn."""
    for number in range(100):
        (tmp_path / f"{number}.eml").write_bytes(message(number, number % 2 == 1))
    lines = (f"{'spam' if number % 2 else 'ham'} {number}.eml\n" for number in range(100))
    (tmp_path / "index").write_text("".join(lines))
    return tmp_path / "index"


def run(site, index, *options):
    out = index.with_name("scores")
    done = site.cli("eval", "--index", index, "--scores", out, "--json", *options, check=True)
    pairs = [line.split() for line in out.read_text().splitlines()]
    return json.loads(done.stdout), [label for label, _ in pairs], [float(s) for _, s in pairs]


def test_online_scores_each_message_before_learning_it(site, index):
    summary, labels, scores = run(site, index, "--online")
    assert labels == ["ham", "spam"] * 50
    assert scores[0] == 0
    assert summary["one_minus_roca_percent_second_half"] == 0
    flagged = summary["confusion"]["spam"]
    assert flagged["tag"] + flagged["quarantine"] == sum(score >= 5 for score in scores[1::2])


def test_the_split_learns_nothing_from_the_test_mail_or_the_site(site, index):
    summary, labels, scores = run(site, index)
    assert (len(labels), summary["accuracy"]) == (20, 1)
    site.cli("train", "--spam", index.with_name("98.eml"), check=True)
    index.write_text(index.read_text().replace("ham 80.eml", "spam 80.eml"))
    assert run(site, index, "--report", index.with_name("report"))[2] == scores


def test_the_kernel_is_fitted_for_a_split(site, index):
    linear = run(site, index)[2]
    site.configure(model="svm-rbf")
    summary, _, scores = run(site, index)
    assert (summary["model"], summary["accuracy"]) == ("svm-rbf", 1)
    assert scores != linear


def test_the_report_shows_charts_and_mistakes_as_text(site, index):
    subject = "<script>alert(1)</script>"
    body = message(500, False).partition(b"\n")[2]
    index.with_name("99.eml").write_bytes(f"Subject: {subject}\n".encode() + body)
    run(site, index, "--online", "--report", index.with_name("report"))
    page = LexborHTMLParser((index.with_name("report") / "index.html").read_text())
    charts = [chart.attributes["aria-label"] for chart in page.css("svg")]
    assert charts == ["ROC curve", "Score histogram", "Learning curve"]
    assert subject in [cell.text() for cell in page.css("bdi")]
    assert not page.css("script, [src], [href]")


def test_an_unreadable_message_is_named_and_the_rest_are_scored(site, index):
    index.with_name("7.eml").unlink()
    done = site.cli("eval", "--index", index, "--online")
    assert done.returncode == 1
    assert "7.eml: No such file" in done.stderr and "50 ham, 49 spam" in done.stdout


@pytest.mark.parametrize("mode", [[], ["--online"]])
def test_one_message_gives_no_rates(site, index, mode):
    index.write_text("ham 0.eml\n")
    summary, _, scores = run(site, index, "--report", index.with_name("report"), *mode)
    assert (scores, summary["one_minus_roca_percent"]) == ([0], None)
