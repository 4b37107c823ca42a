import pytest

from tests.web.page.browser import OFFLINE, Party, find_browser, sync_playwright


@pytest.fixture(scope="package")
def browser():
    if not (path := find_browser()):
        pytest.skip("no browser here, so the phone page was not tested: install Chromium (apt-get install chromium)")
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path, args=OFFLINE)


@pytest.fixture
def party(browser, request):
    party = Party(browser, request.node.name.removeprefix("test_")[:24])
    yield party
    party.close()
    assert not party.faults, "\n".join(party.faults)
