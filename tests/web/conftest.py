import pytest

from solver.web import workers
from solver.web.app import create_app
from solver.web.links import token_for
from solver.web.statement import Statement


@pytest.fixture(scope="session")
def client():
    yield create_app().test_client()
    workers.DOCUMENTS.close()
    workers.CLASSES.close()


@pytest.fixture
def triple_a():
    """The address that all its pages begin with."""
    return f"/p/{token_for(Statement('triple-a'))}/"
