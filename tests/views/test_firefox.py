"""One game and one puzzle, in Firefox."""

import socket
from pathlib import Path

import pytest
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from tests.views.conftest import find_browser


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    path, folder = find_browser("firefox-esr", "firefox"), tmp_path_factory.mktemp("firefox")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    driver = Marionette(bin=path, port=port, headless=True, gecko_log=str(folder / "log"))
    try:
        driver.start_session()
        yield driver
    finally:
        driver.cleanup()


def play_on(firefox):
    while piles := firefox.find_elements("css selector", ".pile.next"):
        piles[0].click()
    return firefox.find_element("id", "outcome").text


def test_a_game(firefox, cli):
    cli("share 85 -o deal.html")
    firefox.navigate(Path("deal.html").resolve().as_uri())
    firefox.find_element("id", "next").click()
    firefox.find_element("id", "back").send_keys(Keys.SPACE)
    assert firefox.find_element("id", "progress").text == "50 face down"
    assert firefox.find_element("css selector", ".card").rect["width"] > 42
    assert play_on(firefox) == "You won!"


def test_a_puzzle(firefox, cli):
    cli("share 19 --rules watch --reveal --at swap -o deal.html")
    firefox.navigate(Path("deal.html").resolve().as_uri())
    for pile, outcome in ((11, "Not pile 11."), (7, "You won!")):
        firefox.find_element("css selector", f"[data-place='{pile}']").click()
        firefox.find_element("id", "confirm").click()
        assert play_on(firefox) == outcome
        if pile == 11:
            firefox.find_element("id", "again").click()
