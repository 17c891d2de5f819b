import pytest

from tests import built_once


@pytest.fixture(scope="session", autouse=True)
def shared_samples(tmp_path_factory, worker_id):
    if worker_id != "master":
        built_once.folder = tmp_path_factory.getbasetemp().parent
