import pytest

from tests.support.page import Served


@pytest.fixture
def served(tmp_path):
    with Served(tmp_path) as served:
        yield served


@pytest.fixture
def lobby(tmp_path):
    with Served(tmp_path, None) as served:
        yield served


@pytest.fixture
def house(tmp_path):
    with Served(tmp_path, open_to_house=True, host_names=("Table.Home",), snapshot=lambda: b"picture") as served:
        yield served
