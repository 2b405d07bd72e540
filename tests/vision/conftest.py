import pytest

from vision.reader import DieReader


@pytest.fixture(scope="session")
def reader():
    return DieReader()
