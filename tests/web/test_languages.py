import ast
import re
from pathlib import Path

import pytest

import spamd
from kit.desk import BO, read
from spamd import wording
from spamd.decision import Reason
from spamd.digest import sending
from spamd.signals import Signal

OTHERS = [language for language in wording.LANGUAGES if language != "en"]
IN_TEMPLATE = re.compile(r"""\b(?:_|say|lines|note)\(\s*(["'])(.+?)\1""")
HELD_FOR = (Reason.GTUBE, Reason.BLOCKED, Reason.ENFORCED, Reason.REFUSED)


def said_in(source):
    """The texts that are given to `say`, as they stand or in a variable."""
    nodes = list(ast.walk(ast.parse(source)))
    calls = [node for node in nodes if isinstance(node, ast.Call) and node.args]
    given = [call.args[0] for call in calls if re.search(r"\bsay$", ast.unparse(call.func))]
    names = {node.id for node in given if isinstance(node, ast.Name)}
    assignments = (node for node in nodes if isinstance(node, ast.Assign))
    given += [node.value for node in assignments if ast.unparse(node.targets[0]) in names]
    return {node.value for node in given if isinstance(node, ast.Constant)}


@pytest.fixture(scope="module")
def texts():
    root = Path(spamd.__file__).parent
    found = {"1 message", "{number} messages", wording.ALLOW_CAVEAT, *wording.LABELS.values()}
    found |= {*wording.DANGERS.values()}
    found |= {wording.REASONS[reason] for reason in HELD_FOR}
    for path in root.glob("*/templates/*"):
        found |= {text for _, text in IN_TEMPLATE.findall(path.read_text())}
    for source in map(Path.read_text, root.rglob("*.py")):
        found |= said_in(source) if "say(" in source else set()
    return found


@pytest.mark.parametrize("language", OTHERS)
def test_a_catalogue_has_every_text_for_recipients_with_the_same_fields(texts, language):
    catalogue = wording.catalogue(language)
    assert set(catalogue) == texts
    for english, translation in catalogue.items():
        assert set(re.findall("{.*?}", english)) == set(re.findall("{.*?}", translation))


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de", "2 Nachrichten"),
        ("fr", "Courrier retenu"),
        ("es", "2 mensajes"),
        ("ja", "2 件のメール"),
    ],
)
def test_the_digest_and_the_page_that_it_leads_to_are_in_the_sites_language(
    desk, sink, language, words
):
    desk.configure(
        {"public_url": desk.url}, local_domains=["example.com"], digest={"language": language}
    )
    desk.hold("One")
    desk.hold("Two")
    sending.send_now(desk.database, desk.settings)
    assert words in read(sink.messages[0]) and words in desk.visitor().get(desk.link(BO)).text


def test_a_dangerous_file_is_named_in_the_recipients_language(desk, sink):
    desk.configure(
        {"public_url": desk.url}, local_domains=["example.com"], digest={"language": "de"}
    )
    detail = 'The file "setup{1}" in "files" is a program.'
    found = Signal("DANGEROUS_FILE", 0, detail, least_action="quarantine")
    held_id = desk.hold(reason=Reason.ENFORCED, signals=[found])
    sending.send_now(desk.database, desk.settings)
    page = desk.visitor().get(f"{desk.link(BO)}/held/{held_id}").text
    for text in (page, read(sink.messages[0]), read(sink.messages[0], "html")):
        assert "gefährliche Datei. (" in text and "setup{1}" in text and "program" not in text
