import pytest

from kit import company
from kit.daemon import Site
from spamd.api import Filter


@pytest.fixture(scope="session")
def trained(tmp_path_factory):
    """Makes a site that has learned some sent mail, and gives it with its filter."""
    filters = []

    def make(sent, **settings):
        site = Site(tmp_path_factory.mktemp("site"), "127.0.0.1:9")
        site.configure(auth_hosts=[company.AUTH_HOST], **settings)
        folder = company.write_folder(site.folder / "sent", map(company.sent, sent))
        site.learned = site.cli("train", "--sent", folder, check=True).stdout
        filters.append(Filter(site.config_path))
        return site, filters[-1]

    yield make
    for each in filters:
        each.close()
