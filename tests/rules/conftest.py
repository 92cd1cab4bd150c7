import json

import pytest
from click.testing import CliRunner

from kit import mail
from spamd.cli import cli


class Commands:
    """A site's commands, run in this process, which is many times as quick."""

    def __init__(self, site):
        self.site = site

    def __call__(self, *args, status=0, input=None):
        arguments = ["--config", str(self.site.config_path), *map(str, args)]
        done = CliRunner().invoke(cli, arguments, input=input, catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done.output

    def check(self, raw=mail.HAM, *options):
        return json.loads(self("check", "--json", "-", *options, input=raw))

    def points(self, raw=mail.HAM, *options):
        return {each["name"]: each["points"] for each in self.check(raw, *options)["signals"]}

    def action(self, author, *options):
        return self.check(mail.make(mail.HAM_TEXT, author=author), *options)["action"]


@pytest.fixture
def run(site):
    return Commands(site)
