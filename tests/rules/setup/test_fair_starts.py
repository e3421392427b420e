from itertools import product

import numpy as np
import pytest
from long.length import length
from scipy import ndimage

from game.play import Options, Setup
from game.rules import Lineup, Match, pick_teams
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm
from game.rules.setup.fair_deal import merits
from game.terrain import Spawn

from support import GROUND, QUIET, flat, map_of


def started(style, seed):
    setup = Setup.load(Options(style, seed, ("human", "human")))
    return Match.start(setup.map, setup.scheme, setup.lineup)


@pytest.mark.parametrize(
    ("style", "seed"), list(product(["island", "archipelago", "cavern"], range(length(4, 100))))
)
def test_every_worm_starts_in_the_same_air(style, seed):
    match = started(style, seed)
    pieces, _ = ndimage.label(
        np.pad(~match.land.solid[: match.water], 1, constant_values=not match.land.has_roof)
    )
    airs = {pieces[worm.position.y + 1, worm.x + 1] for worm in match.all(Worm)}
    assert len(airs) == 1
    assert match.land.has_roof or airs == {pieces[0, 0]}


def cave(**layout):
    mask = flat(height=900)
    mask[500:700, 100:1500] = False
    mask[GROUND:500, 800:804] = False  # too narrow for a worm
    return map_of(mask, 880, **layout)


@pytest.mark.parametrize("seed", range(5))
def test_a_roomy_cave_takes_only_the_worm_that_the_map_puts_there(seed):
    lineup = Lineup(seed, pick_teams(["human"] * 2, 4), 0)
    match = Match.start(cave(spawns=(Spawn(x=700, y=690, team=2),)), QUIET, lineup)
    assert [(worm.team, worm.x) for worm in match.all(Worm) if worm.y > GROUND] == [(1, 700)]


def test_teams_get_about_equal_shelter_height_and_nearness_to_sivas():
    gaps = []
    for seed in range(12):
        match = started("island", seed)
        sivas = [siva.position for siva in match.all(Siva)]
        one, other = (
            np.mean(
                [
                    merits(match.land, match.water, worm.position, sivas)[:3]
                    for worm in match.all(Worm)
                    if worm.team == team
                ],
                axis=0,
            )
            for team in (0, 1)
        )
        gaps.append(abs(one - other))
    assert np.all(np.mean(gaps, axis=0) < 35)  # pixels. At random, each is over 55.
