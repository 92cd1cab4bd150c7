"""The manual's links, settings, commands and signals are those of the product."""

import re
import shlex
from pathlib import Path

import click
import pytest

from spamd import signals
from spamd.checks import CHECKS
from spamd.cli import cli
from spamd.config import Settings
from spamd.config.loading import parse
from spamd.decision import Reason

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
TEXT = {page: page.read_text(encoding="utf-8") for page in sorted(PAGES)}
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)

each_page = pytest.mark.parametrize("page", TEXT, ids=lambda page: page.name)


def prose(page):
    return FENCED.sub("", TEXT[page])


def links(page):
    """Each link within the project, as its file and its anchor."""
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def commands(page):
    """The words after `spamd-filter` in examples, and quoted commands that leave that name out."""
    yield from re.findall(r"(?:^ *|sudo |`)spamd-filter ([a-z][^`#\n)]*)", TEXT[page], re.MULTILINE)
    for quoted in re.findall(r"`([^`]*)`", prose(page)):
        name, _, rest = quoted.partition(" ")
        if rest and name in cli.list_commands(None):
            yield quoted


def unknown_words(line):
    command, words = cli, shlex.split(line.replace("[", "").replace("]", ""))
    while words and isinstance(command, click.Group) and not words[0].startswith("-"):
        if (command := command.get_command(None, words[0])) is None:
            return words[:1]
        del words[0]
    options = {name for each in command.params for name in each.opts + each.secondary_opts}
    return [word for word in words if word.startswith("--") and word not in options]


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@each_page
def test_examples_of_settings_load(page, tmp_path):
    for language, example in FENCED.findall(TEXT[page]):
        # The fraud benchmark's input is YAML too.
        if language == "yaml" and "\nincoming:" not in example:
            assert parse(example, tmp_path / "config.yaml") != Settings()
    for example in re.findall(r"`([a-z_]+(?:\.\w+: [^`]*|: \{[^`]*))`", prose(page)):
        parse(example, tmp_path / "config.yaml")


@each_page
def test_commands_and_their_options_exist(page):
    assert [(line, word) for line in commands(page) for word in unknown_words(line)] == []


def test_the_page_of_signals_leads_to_each_with_its_points():
    start = ROOT / "docs/signals.md"
    reached = {start} | {target for target, _ in links(start)}
    text = "".join(TEXT[page] for page in reached)
    for name in (signals.CONTENT, signals.LESSON, signals.FLOOD, signals.GTUBE, *Reason):
        assert f"`{name}`" in TEXT[start]
    for check in CHECKS:
        for name, points in check.POINTS.items():
            assert f"`{name}`" in text
            shown = re.findall(rf"`{name}`\\?\*? (?:\| )?(?:up to )?(-?\d+\.?\d*)", text)
            assert {float(figure) for figure in shown} <= {points}, name
