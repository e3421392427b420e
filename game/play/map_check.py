"""What would spoil a match on a map, told to its maker."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.engine import GameError, Random
from game.engine.fixed import Point
from game.engine.language import tr, translatable, trn
from game.play.missions.checks import misplaced_objects
from game.play.missions.file import MissionFile
from game.play.missions.reach import is_joined, unreachable
from game.play.setup import Setup
from game.play.trial import Trial
from game.rules import Match, Reason, Scheme, load_scheme
from game.rules.setup import fair_deal, placement
from game.rules.setup.open_air import sealed
from game.rules.tables.missions import Reach, Shoot
from game.terrain import Land, Map, Spawn

Seats = dict[Spawn, Point]
_WITNESSES = 24  # free seats, which show which cave is the main one
# For each of `fair_deal.merits`, the gap between two teams' means that is worth a word.
_UNFAIR = (
    (200, translatable("Team {worse} has much less shelter than team {better}.")),
    (200, translatable("Team {worse} starts much lower than team {better}.")),
    (300, translatable("Team {worse} starts much nearer to a Siva than team {better}.")),
    (160, translatable("Team {worse} starts much nearer to the water than team {better}.")),
)


class Finding(NamedTuple):
    words: str
    place: Point | None = None


def findings(battlefield: Map, mission: MissionFile | None, trial: Trial) -> list[Finding]:
    """For the match that this trial would play."""
    mission = mission if trial.plays_mission else None
    try:
        setup, refusal = trial.set_up(battlefield, mission), None
        Match.start(setup.map, setup.scheme, setup.lineup)
    except GameError as error:
        setup, refusal = None, Finding(str(error))
    scheme, battlefield = (setup.scheme, setup.map) if setup else (load_scheme(), battlefield)
    land = battlefield.land()
    seats = {
        spawn: placement.seat_under(land, scheme.worm.build, battlefield.water, spawn.x, spawn.y)
        for spawn in battlefield.layout.spawns
    }
    usable = {spawn: seat for spawn, seat in seats.items() if isinstance(seat, Point)}
    misplaced = [
        Finding(f"{words[0].upper()}{words[1:]}.", Point(placed.x, placed.y))
        for placed, words in misplaced_objects(scheme, battlefield)
    ]
    # A mission is refused for its first misplaced object, which is listed already.
    found = [refusal] if refusal and not (mission and misplaced) else []
    found += [_unusable(spawn, seat) for spawn, seat in seats.items() if isinstance(seat, Reason)]
    found += [*misplaced, *_sealed_starts(battlefield, land, scheme, usable, is_mission=bool(mission))]
    if not mission:
        found += _unfairness(battlefield, land, scheme, usable)
    elif setup:
        found += _mission_findings(mission, setup, usable)
    return found


def _unusable(spawn: Spawn, reason: Reason) -> Finding:
    return Finding(tr("A start cannot be used: {reason}.", reason=reason.words()), Point(spawn.x, spawn.y))


def _sealed_starts(
    battlefield: Map, land: Land, scheme: Scheme, seats: Seats, *, is_mission: bool
) -> Iterator[Finding]:
    build, water = scheme.worm.build, battlefield.water
    free = list(islice(placement.seats(land, build, water, Random(0), [], open_only=True), _WITNESSES))
    are_sealed = sealed(land, build, water, [*seats.values(), *free], lidded=placement.has_lid(land, water))
    things = [Point(placed.x, placed.y) for placed in battlefield.layout.objects]
    for (spawn, seat), is_sealed in zip(seats.items(), are_sealed, strict=False):
        if is_mission and is_sealed:  # which may be played indoors, or shut another team in on purpose
            is_sealed = spawn.team in (None, 1) and not is_joined(land, build, water, seat, things)
        if is_sealed and spawn.team:
            yield Finding(tr("A start of team {team} is sealed in.", team=spawn.team), seat)
        elif is_sealed:
            yield Finding(tr("A start for any team is sealed in."), seat)


def _unfairness(battlefield: Map, land: Land, scheme: Scheme, seats: Seats) -> Iterator[Finding]:
    """Starts for any team are dealt fairly when a match begins, so only the teams' own can be unfair."""
    last = max((spawn.team or 0 for spawn in seats), default=0)
    if not last:
        return
    teams = {
        n: [seat for spawn, seat in seats.items() if spawn.team == n] for n in range(1, max(last, 2) + 1)
    }
    fewest, *_, most = sorted(teams, key=lambda team: len(teams[team]))
    if len(teams[fewest]) != len(teams[most]):
        words = trn(
            "Team {most} has {count} start, and team {fewest} has {few}.",
            "Team {most} has {count} starts, and team {fewest} has {few}.",
            len(teams[most]),
            most=most,
            fewest=fewest,
            few=len(teams[fewest]),
        )
        yield Finding(words, (teams[fewest] or teams[most])[0])
    sivas = [Point(o.x, o.y) for o in battlefield.layout.objects if o.kind in scheme.sivas.breeds]
    merits = {seat: fair_deal.merits(land, battlefield.water, seat, sivas) for seat in seats.values()}
    for index, (gap, words) in enumerate(_UNFAIR):
        means = {n: sum(merits[seat][index] for seat in own) / len(own) for n, own in teams.items() if own}
        worse, better = min(means, key=means.__getitem__), max(means, key=means.__getitem__)
        if means[better] - means[worse] > gap:
            _, worst = min((merits[seat][index], seat) for seat in teams[worse])
            yield Finding(tr(words, worse=worse, better=better), worst)


def _mission_findings(mission: MissionFile, setup: Setup, seats: Seats) -> Iterator[Finding]:
    if mission.layout:
        keys = ", ".join(mission.layout)
        yield Finding(tr("The mission's file has a [layout] that replaces the map's {keys}.", keys=keys))
    starts = Counter(spawn.team for spawn in seats)
    for number, team in enumerate(setup.lineup.teams, start=1):
        spare = min(starts[None], max(len(team.worms) - starts[number], 0))
        starts[None] -= spare
        if len(team.worms) > starts[number] + spare:
            yield Finding(tr("Team {team} has more worms than starts, so some begin anywhere.", team=number))
    flags, targets = (
        [Point(placed.x, placed.y) for placed in setup.map.layout.objects if placed.kind == kind]
        for kind in ("flag", "target")
    )
    wanted, shot = (sum(g.count for g in mission.goals if isinstance(g, kind)) for kind in (Reach, Shoot))
    for index, words in unreachable(setup, flags[:wanted]):
        yield Finding(tr(words, number=index + 1), flags[index])
    for number, flag in enumerate(flags[wanted:], start=wanted + 1):
        yield Finding(tr("No goal asks for flag {number}.", number=number), flag)
    for number, target in enumerate(targets[shot:], start=shot + 1):
        yield Finding(tr("No goal asks for target {number}.", number=number), target)
