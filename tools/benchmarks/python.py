"""game.api, and the learning environment."""

from benchmarks.measure import COMMAND, IMPORT, SEED, USUAL, Rows, Size, command, seconds_of, timed
from game.api import Game
from game.api.learn import SivaSiegeEnv
from game.storage.files import user_folder
from game.terrain.formats.saving import save_map

_TURNS = 1000


def python(size: Size) -> Rows:
    save_map(size.setup().map, path := user_folder("map.png"))
    game = Game(path, SEED, ["human"] * size.teams, worms=size.worms, sivas=size.sivas)
    yield IMPORT, "`observe`", timed(game.observe, 101)
    yield IMPORT, "`try_shot`", timed(lambda: game.try_shot("bazooka", 60, 0.6), 21)
    yield IMPORT, "`copy`", timed(game.copy, 21)
    yield IMPORT, "`picture`", timed(game.picture)
    games = "--matches", 2 if size == USUAL else 20, "--worms", 1, "--seed", SEED
    yield COMMAND, "`arena`, 2 duels or 20", timed(command("arena", "bot:1", "dummy", *games), 1)
    if size == USUAL:
        (env := SivaSiegeEnv(map_seed=SEED)).reset(seed=SEED)
        env.action_space.seed(SEED)

        def play() -> None:
            for _ in range(_TURNS):
                if env.step(env.action_space.sample())[2]:
                    env.reset()

        yield (
            IMPORT,
            "Gymnasium's steps a second against a dummy, resets included",
            f"{_TURNS / seconds_of(play):.0f}",
        )
