import re
from pathlib import Path

import pytest

from spamd import config
from spamd.config import Address, Settings, reference
from spamd.config.editing import with_setting
from spamd.errors import ConfigError

ROOT = Path(__file__).parents[2]
PATH = Path("/etc/site/config.yaml")

MISTAKES = {
    "mode: filter\ntreshold: 3": "line 2: treshold: unknown key; did you mean 'thresholds'?",
    "thresholds:\n  tag: 5\n  quarantin: 9": "line 3: thresholds.quarantin: unknown key; did you",
    "tag: 4": "did you mean 'thresholds.tag'?",
    "thresholds.tag: 4": "indented under 'thresholds'",
    "next-hop: a:1": "did you mean 'next_hop'?",
    "model: svm\nmodel: nb": "line 2: model: given twice",
    "model: bayes": "expected one of svm, nb, svm-rbf",
    "thresholds: {tag: .nan}": "thresholds.tag: '.nan': expected a number",
    "thresholds: {tag: '5,5'}": "expected a number",
    "thresholds: {tag: no}": "or null",
    "thresholds:\n  tag: 5\n  quarantine: 3": "line 3: thresholds.quarantine: 3 is below",
    "workers: 0": "line 1: workers:",
    "workers: 1.5": "a whole number",
    "listen: 10025": "expected HOST:PORT",
    "listen: a:70000": "from 1 to 65535",
    "listen: [::1]:25": "quote values",
    "next_hop: 127.0.0.1:10025": "mail would loop",
    "next_hop:": "next_hop: needs a value",
    "review:\n\tlisten: null": "line 2: not YAML",
    "review: 127.0.0.1:80": "expected lines of the form",
    "database: mysql://u:secret@h/d": "postgresql://",
    "own_networks: [10.0.0.0/33]": "own_networks",
    "allow: [Amazon Prime]": "neither a mail address nor a domain",
    "recipients:\n  a.test:\n    block: [a b]": "line 3: recipients.a.test.block",
    "recipients:\n  a.test:\n    thresholds: {tag: 12}": "line 3: recipients.a.test.thresholds",
    'subject_tag: "a\\r\\nBcc: x"': "subject_tag",
    'postmaster: "a@b>\\r\\nDATA"': "postmaster",
}


@pytest.mark.parametrize(("text", "message"), MISTAKES.items())
def test_a_mistake_is_named(text, message):
    with pytest.raises(ConfigError) as caught:
        config.parse(text, PATH)
    assert message in str(caught.value)
    assert "secret" not in str(caught.value)


def test_values_are_read_by_their_type_as_people_write_them():
    text = (
        "\ufeffstate_dir: state\r\nlisten: '[::1]:25'\r\nnext_hop: unix:run/hop\r\nmodel: NB\r\n"
        "thresholds: {tag: '4', quarantine: 1e1, reject: ~}\r\nfeatures: {headers: no}\r\n"
        "local_domains: example.com\r\nsubject_tag: no\r\nmilter:\r\nworkers: 02\r\n"
    )
    settings = config.parse(text.encode(), PATH)
    assert settings.state_dir == Path("/etc/site/state")
    assert settings.listen == Address("::1", 25)
    assert settings.next_hop.path == Path("/etc/site/run/hop")
    assert (settings.model, settings.workers, settings.subject_tag) == ("nb", 2, "no")
    assert settings.thresholds == config.Thresholds(tag=4, quarantine=10, reject=None)
    assert settings.features.headers is False
    assert settings.local_domains == ("example.com",)


def test_lines_pasted_from_a_web_page(tmp_path):
    (tmp_path / "config.yaml").write_text("thresholds:\n\xa0\xa0tag:\xa04\n", "utf-8")
    assert config.load(tmp_path / "config.yaml").thresholds.tag == 4


@pytest.mark.parametrize("text", ["", "# nothing\n", "---\n", reference.sample()])
def test_an_empty_file_and_the_sample_give_the_defaults(text):
    assert config.parse(text, PATH) == Settings()


def test_the_sample_shows_the_true_defaults(monkeypatch):
    monkeypatch.setenv("STATE_DIRECTORY", str(config.SYSTEM_STATE))
    uncommented = re.sub(r"#(?=\w+:)", "", reference.sample())
    assert config.parse(uncommented, PATH) == Settings()


def test_the_shipped_sample_and_reference_are_current():
    assert (ROOT / "config/spamd-filter.yaml").read_text() == reference.sample()
    assert reference.table() in (ROOT / "docs/configuration.md").read_text()


@pytest.mark.parametrize(
    "text",
    ["", "model: nb", "database:\nmodel: nb\n", "database: null # x\n", "{model: nb}", "{}"],
)
def test_setting_one_key_keeps_the_rest(tmp_path, text):
    path = tmp_path / "config.yaml"
    path.write_text("# mine\n" + text)
    changed = with_setting(path, "database", "postgresql://h/d")
    assert changed.startswith("# mine\n")
    assert config.parse(changed, path).database == "postgresql://h/d"
    assert config.parse(changed, path).model == config.load(path).model


def test_a_bad_config_exits_78(site):
    assert site.cli("config", "check").returncode == 0
    site.configure(modle="nb")
    for command in (["config", "check"], ["serve"], ["status"]):
        done = site.cli(*command)
        assert (done.returncode, done.stdout) == (78, "")
        assert "did you mean 'model'" in done.stderr
    site.config_path.unlink()
    assert site.cli("config", "check").returncode == 78


def test_config_check_reads_the_files_that_the_config_names(site):
    for keys in (
        {"text": {"stop_words": "no"}},
        {"relay": {"starttls": "always", "ca_file": "no"}},
    ):
        done = site.configure(**{"text": {}} | keys).cli("config", "check")
        assert done.returncode == 78
        assert str(site.folder / "no") in done.stderr
