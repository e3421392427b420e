import os
import random
import shutil
import subprocess
import sys
from functools import partial
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings
from online.simulation import PipeNetwork
from player import PadPlayer, Player

from game.engine.language import PSEUDO, use_language

from support import forget_packs, recorded, unavailable

settings.register_profile(
    "quick",
    max_examples=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")

# In English, here and in every process that a test starts, whatever the developer reads.
os.environ.pop("SIVA_SIEGE_LANGUAGE", None)
os.environ["LANGUAGE" if sys.platform == "linux" else "SIVA_SIEGE_LANGUAGE"] = "en"
use_language("en")


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    """The whole suite runs in three processes, each with an Xvfb of its own. Some tests mostly wait."""
    is_whole = config.args_source is not config.ArgsSource.ARGS and not hasattr(config, "workerinput")
    if is_whole and getattr(config.option, "numprocesses", 0) is None and shutil.which("Xvfb"):
        config.option.numprocesses, config.option.dist = 3, "worksteal"


def pytest_collection_modifyitems(items):
    for item in items:
        if "display" in item.fixturenames:
            item.add_marker("window")


def pytest_configure(config):
    """Where Python may keep no bytecode, each process that the tests start would compile the game again."""
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ["PYTHONPYCACHEPREFIX"] = str(config.rootpath / ".pytest_cache" / "bytecode")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own files."""
    monkeypatch.setenv("SIVA_SIEGE_HOME", str(tmp_path / "home"))
    yield tmp_path / "home"
    if (tmp_path / "home" / "packs").exists():
        forget_packs()


@pytest.fixture(autouse=True)
def _same_luck(monkeypatch):
    """A match that names no seed gets a new one each time, but the same in every run of a test."""
    monkeypatch.setattr("game.play.setup.secrets", SimpleNamespace(randbelow=random.Random(1).randrange))


@pytest.fixture(autouse=True)
def _no_sockets(monkeypatch):
    """Real ones open only in the network namespaces of tests/online/test_network.py."""

    def no_multicast():
        raise OSError

    monkeypatch.setattr("game.online.party._open_network", partial(PipeNetwork, {}))
    monkeypatch.setattr("game.online.discovery.Discovery.__init__", lambda _: no_multicast())


@pytest.fixture(scope="session")
def bot_match(tmp_path_factory):
    return recorded(tmp_path_factory.mktemp("recordings") / "bots.siva")


@pytest.fixture(scope="session")
def display():
    """A private Xvfb where there is one, so that the tests take nobody's keyboard."""
    if not shutil.which("Xvfb"):
        if sys.platform == "linux" and not os.environ.get("DISPLAY"):
            unavailable("there is no display: install xvfb and libgl1-mesa-dri")
        yield
        return
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "2560x1080x24"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        yield
        server.terminate()


@pytest.fixture(scope="session")
def window(display, tmp_path_factory):
    from game.engine import GameError
    from game.scenes.launch import open_window

    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("SIVA_SIEGE_HOME", str(tmp_path_factory.mktemp("first-home")))
            window = open_window(fps=0)
    except GameError as error:
        unavailable(str(error))
    yield window
    window.close()


@pytest.fixture
def player(window):
    from game.input.state import NOWHERE
    from game.scenes.settings import settings_store

    player, app, settings = Player(window), window.app, window.app.settings
    app.store = settings_store(app.ui.warn)
    window.on_activate()
    yield player
    app.settings, app.input.uses_pad, app.input.pointer = settings, False, NOWHERE
    window.follow_language()
    app.input.bind(settings.keys, settings.pad)
    app.input.release_all()
    app.engine.close()
    app.leave_the_party()
    app.ui.notify("")
    player.resize(1280, 720)


@pytest.fixture
def pad(player):
    pad = PadPlayer(player.window)
    pad.app.ui.notify("")
    yield pad
    pad.window.pads.on_disconnect(pad.pad)
    pad.app.ui.notify("")


@pytest.fixture
def pseudo():
    use_language(PSEUDO)
    yield
    use_language("en")


@pytest.fixture
def korean():
    use_language("ko")
    yield
    use_language("en")
