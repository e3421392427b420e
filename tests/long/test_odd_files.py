"""Good files with a few values changed at random. Each loads and plays, or gets a message that names it."""

import copy
import random
import shutil
import signal
import sys
import tomllib
import zlib
from functools import partial
from itertools import islice
from pathlib import Path

import msgspec
import pytest
import tomlkit
from length import IS_LONG, length
from PIL import Image

from game.engine import GameError
from game.play import Options, Session, Setup
from game.play.missions.campaign import SHIPPED, SUFFIX, find_mission
from game.play.packs import library
from game.recording import read_recording, records
from game.recording.blocks import Block
from game.recording.file import RecordingFile
from game.recording.summary import summarise
from game.recording.verify import verify
from game.rules import IDLE, Command
from game.rules.scheme_files import named_schemes
from game.storage import assets

from support import SCHEME, flat, map_of, mashing

NUMBERS = [0, 1, -1, 2, 3, 7, 50, 64, 90, 100, 255, 600, 1000, 1500, 5000, 6000, 20_000]
NUMBERS += [1 << 24, -(1 << 40), 2**63 - 1]
ODDITIES = ["", "x", "bazooka", "shiba", "unlimited", "../..", "\x00", "시" * 41]
ODDITIES += [True, [], [[]], [0], {}, {"type": 3}]
FLOATS = [0.0, 0.001, 0.02, 0.5, 30.0, 1e300, float("nan"), float("inf")]
MOST_SECONDS, MOST_BYTES = 30, 4 << 30
SEEDS = range(length(2, 40))
TRIES = length(4, 50)  # for each seed


@pytest.fixture(autouse=True)
def capped():
    """An input that would hang the game or eat the memory fails the test instead."""
    if not IS_LONG or sys.platform != "linux":  # the rest of the suite shares this process
        yield lambda: None
        return
    import resource

    before = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, before[1]))
    signal.signal(signal.SIGPROF, lambda *_: pytest.fail("it hangs"))
    yield lambda: signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
    signal.setitimer(signal.ITIMER_PROF, 0)
    resource.setrlimit(resource.RLIMIT_AS, before)


def slots(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from slots(value[key])


def mutated(data, dice, oddities=ODDITIES):
    data = copy.deepcopy(data)
    for _ in range(dice.choice((1, 1, 2, 4))):
        if not (places := list(slots(data))):
            break
        holder, key = dice.choice(places)
        old, roll = holder[key], dice.random()
        if roll < 0.1:
            del holder[key]
        elif roll < 0.2 and isinstance(old, list):
            holder[key] = copy.deepcopy(old * dice.choice((2, 30)))
        elif roll < 0.85 and type(old) is bool:
            holder[key] = not old
        elif roll < 0.85 and type(old) in (int, float):
            holder[key] = dice.choice([*NUMBERS, old + 1, old - 1, *FLOATS * (type(old) is float)])
        else:
            other, its_key = dice.choice(places)
            holder[key] = copy.deepcopy(dice.choice([*oddities, other[its_key]]))
    return data


def without_nulls(value):
    if isinstance(value, dict):
        return {key: without_nulls(item) for key, item in value.items() if item is not None}
    return [without_nulls(item) for item in value] if isinstance(value, list | tuple) else value


def write_toml(path, data, dice):
    """Now and then the text is harmed as well."""
    text = bytearray(tomlkit.dumps(data).encode())
    if text and dice.random() < 0.1:
        text[dice.randrange(len(text))] = dice.randrange(256)
    path.write_bytes(text)


def play_a_little(session, dice, tmp_path, weapon=None):
    recorder = session.record(RecordingFile(tmp_path / "played.siva", pytest.fail))
    opening = [Command(weapon=weapon, target=(700, 350))] * 2 + [Command(fire=True)] * 30 + [IDLE] * 200
    for command in (*opening, *islice(mashing(dice.random()), 200)):
        if not session.match.is_over:
            session.step(command)
    recorder.close()
    recording = read_recording(recorder.file.path)
    assert (verify(recording), recording.frame(recording.ticks).tick) == (
        session.match.hash(),
        recording.ticks,
    )
    recorder.file.path.unlink()


def loads_or_names(load, *names):
    try:
        return load()
    except GameError as error:
        told = str(error)
    assert any(name in told for name in names), told
    return None


@pytest.mark.parametrize("seed", SEEDS)
def test_schemes(tmp_path, capped, seed):
    dice, path = random.Random(seed), tmp_path / "odd.toml"
    whole, land = without_nulls(msgspec.to_builtins(SCHEME)), map_of(flat())
    for _ in range(TRIES):
        capped()
        weapon, table = dice.choice(list(SCHEME.arsenal)), dice.choice(list(whole))
        one_weapon = {"weapons": {weapon: whole["weapons"][weapon] | {"delay": 0, "ammo": 9}}}
        samples = [one_weapon] * 3 + [{table: whole[table]}] * 2
        samples.append(tomllib.loads(dice.choice(list(named_schemes().values())).read_text()))
        write_toml(path, mutated(dice.choice(samples), dice), dice)
        options = Options(seed=1, worms=2, players=("human", "bot:1"), scheme=str(path))
        if session := loads_or_names(
            lambda o=options: Session(Setup.load(o, land)), "odd.toml", "test has room"
        ):
            play_a_little(session, dice, tmp_path, weapon)


@pytest.mark.parametrize("seed", SEEDS)
def test_map_sidecars(tmp_path, capped, seed):
    dice = random.Random(seed)
    Image.fromarray(flat(900, 500)).save(tmp_path / "odd.png")
    kinds = ["shiba", "kuro", "mine", "barrel", "weapon_crate", "box", "box", "pad", "flag"]
    sidecar = {"theme": "snow", "water": 480, "edges": "walled", "air": "black"}
    sidecar["spawns"] = [{"x": 100, "y": 300, "team": 1}, {"x": 800, "y": 300}]
    sidecar["objects"] = [{"kind": kind, "x": 90 + 70 * n, "y": 300} for n, kind in enumerate(kinds)]
    options = Options(str(tmp_path / "odd.png"), 1, ("human", "bot:1"), 2)
    for _ in range(TRIES):
        capped()
        write_toml(tmp_path / "odd.toml", mutated(sidecar, dice), dice)
        if session := loads_or_names(lambda: Session(Setup.load(options)), "odd"):
            play_a_little(session, dice, tmp_path)


@pytest.mark.parametrize("seed", SEEDS)
def test_missions(tmp_path, capped, seed):
    dice, folder = random.Random(seed), shutil.copytree(SHIPPED, tmp_path / "odd")
    samples = [tomllib.loads(path.read_text(encoding="utf-8")) for path in sorted(SHIPPED.glob(f"*{SUFFIX}"))]
    path = folder / f"odd{SUFFIX}"
    for _ in range(TRIES):
        capped()
        write_toml(path, mutated(dice.choice(samples), dice), dice)
        if session := loads_or_names(
            lambda: Session(find_mission(str(path)).set_up(seed=1)), "odd", "has room"
        ):
            play_a_little(session, dice, tmp_path)


def harm_bytes(path, dice):
    """Mostly at either end, where the headers are."""
    data = bytearray(path.read_bytes())
    for _ in range(dice.choice((1, 1, 3))):
        at = dice.choice((dice.randrange(48), -1 - dice.randrange(500), dice.randrange(len(data))))
        data[at] = dice.choice((0, 1, 255, dice.randrange(256)))
    path.write_bytes(data[: dice.randrange(len(data))] if dice.random() < 0.1 else data)


@pytest.mark.parametrize("seed", SEEDS[: length(1, 40)])
def test_packs(tmp_path, capped, seed):
    dice = random.Random(seed)
    for _ in range(TRIES):
        capped()
        folder = shutil.copytree(assets.shipped("packs") / "example", tmp_path / "odd", dirs_exist_ok=True)
        path = dice.choice([None, None, *sorted(folder.rglob("*.*"))])
        if path and path.suffix == ".toml":
            write_toml(path, mutated(tomllib.loads(path.read_text(encoding="utf-8")), dice), dice)
        elif path:
            harm_bytes(path, dice)
        zipped = Path(shutil.make_archive(folder, "zip", folder))
        if not path:
            harm_bytes(zipped, dice)
        if pack := loads_or_names(partial(library.install, zipped), "odd.zip"):
            assert [installed.folder for installed in library.packs()] == [pack.folder]
            library.remove(pack)
        assert library.packs() == []


def mutated_block(block, primer, dice):
    """Its checksums will be right, so that the reader has to look inside."""
    oddities = [*ODDITIES, None, b"", b"\xc1"]
    if block.kind == records.THUMBNAIL:
        return Block(block.kind, block.payload[: dice.randrange(len(block.payload))])
    if block.kind == records.MAP:
        return Block(
            block.kind, msgspec.msgpack.encode(mutated(msgspec.msgpack.decode(block.payload), dice, oddities))
        )
    primer = b"" if block.kind in (records.HEADER, records.PRIMER) else primer
    data = msgspec.msgpack.decode(zlib.decompressobj(-15, primer).decompress(block.payload))
    if block.kind == records.CHECKPOINT and dice.random() < 0.9:
        data[2] = msgspec.msgpack.encode(mutated(msgspec.msgpack.decode(data[2]), dice, oddities))
    else:
        data = mutated(data, dice, oddities)
    return Block(block.kind, records.squeeze(data, primer))


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    setups = (
        Setup.load(Options(seed=2, worms=2, players=("bot:2", "bot:2")), map_of(flat())),
        find_mission("hunt").set_up(seed=1),
    )
    made = []
    for setup in setups:
        session = Session(setup)
        recorder = session.record(RecordingFile(tmp_path_factory.mktemp("good") / "good.siva", pytest.fail))
        for command in islice(mashing(1), 1300):
            session.step(command)
        recorder.close()
        made.append(recorder.recording)
    return made


@pytest.mark.parametrize("seed", SEEDS)
def test_recordings(tmp_path, capped, samples, seed):
    dice = random.Random(seed)
    for _ in range(TRIES):
        capped()
        good = dice.choice(samples)
        blocks = list(good.blocks)
        index = dice.choice([0, 2, dice.randrange(len(blocks)), *[dice.choice(good.turns).block] * 3])
        turn_primer = dict(zip(good._stretch_blocks, good._stretch_primers, strict=True)).get(index, b"")
        blocks[index] = mutated_block(blocks[index], good.primer + turn_primer, dice)
        (tmp_path / "odd.siva").unlink(missing_ok=True)
        file = RecordingFile(tmp_path / "odd.siva", pytest.fail)
        for block in blocks:
            file.write(block)
        file.close()
        if odd := loads_or_names(lambda file=file: read_recording(file.path), "odd.siva"):
            use_in_every_way(
                odd, next((n for n, turn in enumerate(odd.turns) if turn.block == index), 0), dice
            )


def use_in_every_way(recording, turn, dice):
    def play_on():
        session = Session.resume(recording, turn)
        for command in islice(mashing(dice.random()), 400):
            session.step(command)
            assert session.frame.tick == session.match.tick_count

    summarise(recording)
    loads_or_names(lambda: [recording.frame(tick) for tick in range(0, recording.ticks, 30)], "odd.siva")
    loads_or_names(lambda: verify(recording), "odd.siva")
    loads_or_names(play_on, "odd.siva", "A team cannot be")
