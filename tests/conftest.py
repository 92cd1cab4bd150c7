import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import settings

from kit.daemon import Site
from kit.postfix import Postfix
from kit.postgres import Postgres
from kit.sink import Sink

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@contextmanager
def open_folder():
    """Unlike pytest's tmp_path, a folder that the servers' own users can reach."""
    path = Path(tempfile.mkdtemp(prefix="spamd-test-"))
    path.chmod(0o755)
    yield path
    shutil.rmtree(path, ignore_errors=True)


@pytest.fixture
def folder():
    with open_folder() as path:
        yield path


@pytest.fixture
def sink():
    server = Sink().start()
    yield server
    server.stop()


@pytest.fixture
def new_site(folder, sink):
    """Makes sites whose next hop is the sink. None is started."""
    sites = []

    def make():
        sites.append(Site(folder / f"site{len(sites)}", sink.address))
        return sites[-1]

    yield make
    for each in sites:
        each.kill()
        print(each.log()[-5000:])  # shown if the test fails


@pytest.fixture
def site(new_site):
    return new_site()


@pytest.fixture
def postfix(folder, sink):
    """Delivers to the sink. Not started."""
    server = Postfix(folder / "postfix", sink.port)
    yield server
    server.stop()
    print(server.log()[-5000:])


@pytest.fixture(scope="session")
def postgres():
    with open_folder() as path:
        server = Postgres(path)
        yield server
        server.stop()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """The `database` setting, once for each kind."""
    if request.param == "sqlite":
        return None
    return request.getfixturevalue("postgres").new_database()
