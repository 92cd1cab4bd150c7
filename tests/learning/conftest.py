import pytest

from kit.teaching import School


@pytest.fixture
def new_school(new_site):
    schools = []

    def make(site=None, **keys):
        schools.append(School((site or new_site()).configure(**keys)))
        return schools[-1]

    yield make
    for each in schools:
        each.database.close()


@pytest.fixture
def school(new_school):
    return new_school()
