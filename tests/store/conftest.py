"""Every test that takes `url` runs on SQLite and on PostgreSQL, with an empty database."""

import os
from uuid import uuid4

import pytest

from tests.store.databases import run_sql


@pytest.fixture
def postgres_server():
    server = os.environ.get("UCWM_TEST_POSTGRES")
    if not server:
        pytest.skip("no PostgreSQL: set UCWM_TEST_POSTGRES, or source .ci/postgres.sh")
    return server


@pytest.fixture
def postgres_url(postgres_server):
    # A schema is much quicker to make than a database.
    schema = f"test_{uuid4().hex}"
    run_sql(postgres_server, f"CREATE SCHEMA {schema}")
    yield f"{postgres_server}?options=-csearch_path%3D{schema}"
    run_sql(postgres_server, f"DROP SCHEMA {schema} CASCADE")


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path / 'ucwm.db'}"
