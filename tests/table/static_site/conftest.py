import pytest

from benchmarks.static_host import serving


@pytest.fixture
def host(site_files):
    """A static host of the test's own, whose files it may change."""
    with serving(dict(site_files)) as host:
        yield host
        for arrival in host.held.values():
            arrival.set()


@pytest.fixture
def address(host):
    return host.address
