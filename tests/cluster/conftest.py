import secrets
from contextlib import ExitStack

import pytest

from tests.cluster.cluster import Cluster
from tests.harness.server import Server
from tests.harness.services import Postgres, Redis


@pytest.fixture(scope="session")
def running_cluster(tmp_path_factory):
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        settings = {
            "DATABASE_URL": postgres.url,
            "REDIS_URL": redis.url,
            "SECRET_KEY": secrets.token_urlsafe(50),
            "RATE_LIMITS": "on",
            "BOT_DELAY": 0.3,
            "SOCKET_TIMEOUT": 4,
        }
        folder = tmp_path_factory.mktemp("cluster")
        servers = [Server(folder, **settings) for _ in range(2)]
        for server in servers:
            stack.push(server)
        yield Cluster(postgres, redis, servers)


@pytest.fixture
def cluster(running_cluster):
    """Postgres, Redis and two servers, with whatever the last test stopped started again."""
    running_cluster.restore()
    yield running_cluster
    running_cluster.close_sockets()
