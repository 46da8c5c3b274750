import uuid
from contextlib import ExitStack

import pytest
import trino

from harness.client import Connection, Session
from harness.lake import Lake
from harness.server import running_server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A node without an etc folder, shared by all tests."""
    with running_server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def http(server):
    with Connection(server.url) as connection:
        yield connection


@pytest.fixture
def session(http):
    """A session of the harness's own client, which shows the wire."""
    return Session(http)


@pytest.fixture
def schema(session):
    """An empty schema in the catalog memory."""
    name = "s" + uuid.uuid4().hex[:12]
    session.rows(f"CREATE SCHEMA memory.{name}")
    yield name
    session.rows(f"DROP SCHEMA memory.{name} CASCADE")


@pytest.fixture
def connect(server, schema):
    """Opens connections of Trino's Python client, in that schema."""
    with ExitStack() as stack:
        defaults = {"user": "test", "catalog": "memory", "schema": schema, "timezone": "UTC"}
        yield lambda **options: stack.enter_context(trino.dbapi.connect(server.url, **defaults | options))


@pytest.fixture
def cursor(connect):
    return connect().cursor()


@pytest.fixture
def start(tmp_path):
    """Starts a node with these config.properties and other etc files. Gives it and a session on it."""
    with ExitStack() as stack:

        def start(config="", **files):
            etc = {"config.properties": config, "catalog/memory.properties": "connector.name=memory"} | files
            server = stack.enter_context(running_server(tmp_path / uuid.uuid4().hex[:8], etc))
            return server, Session(stack.enter_context(Connection(server.url)))

        yield start


@pytest.fixture
def lake(session, tmp_path):
    """An empty schema in the catalog hive, which the session uses."""
    return Lake(session, tmp_path)
