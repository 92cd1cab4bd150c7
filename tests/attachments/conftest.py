import pytest
import yaml

from spamd import config
from spamd.envelope import Envelope, Recipient
from spamd.pipeline import Pipeline


@pytest.fixture(scope="module")
def new_pipeline(tmp_path_factory):
    made = []

    def make(**keys):
        path = tmp_path_factory.mktemp("site") / "config.yaml"
        path.write_text(yaml.safe_dump({"state_dir": ".", **keys}))
        made.append(Pipeline(config.load(path)))
        return made[-1]

    yield make
    for pipeline in made:
        pipeline.close()


@pytest.fixture(scope="module")
def pipeline(new_pipeline):
    return new_pipeline(limits={"check_seconds": 60})


@pytest.fixture
def scan(pipeline):
    def scan(raw, *recipients, on=pipeline, **options):
        envelope = Envelope("ann@example.org", recipients=list(map(Recipient, recipients)))
        return on.scan(raw, envelope, **options)

    return scan


@pytest.fixture
def signals(scan):
    """The name and the sentence of each of a message's signals."""
    return lambda raw, **options: {s.name: s.detail for s in scan(raw, **options).decision.signals}
