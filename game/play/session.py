"""A match joined to its players and its recorder. A screen reads its Frames, and asks it all else."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import structs

from game.engine.fixed import Point
from game.play.players import Human, Player, Scripted, player_named
from game.play.setup import Setup, new_seed
from game.recording import Recorder, Recording
from game.recording.file import RecordingFile
from game.rules import IDLE, NO_TEAM, Command, Frame, Match, Reason, TurnStats
from game.rules.actors.worm import Worm
from game.rules.forecast import Forecaster
from game.rules.missions.progress import MissionProgress
from game.rules.tables.weapons import Weapon
from game.rules.weapons.refusals import refusal


class WeaponOnOffer(NamedTuple):
    weapon: Weapon
    ammo: int | None  # None for no limit
    hindrance: Reason | None


class Session:
    def __init__(
        self,
        setup: Setup,
        origin: tuple[Recording, int] | None = None,
        players: Mapping[int, Player] | None = None,
        match: Match | None = None,
    ) -> None:
        """`players` take the place of those that the lineup names, by team. A `match` is under way."""
        self.setup, self._origin, self._human = setup, origin, Human()
        given = {team: make(setup.map, setup.lineup) for team, make in setup.own_bots.items()} | dict(
            players or {}
        )
        self.players = [
            given.get(index) or player_named(team.player, setup.lineup.seed, self._human, team.temper)
            for index, team in enumerate(setup.lineup.teams)
        ]
        self.match = match or (
            origin[0].match_at(origin[1]) if origin else Match.start(setup.map, setup.scheme, setup.lineup)
        )
        self._forecaster = Forecaster(self.match)
        self._recorder: Recorder | None = None
        self._frame: Frame | None = None

    @classmethod
    def resume(cls, recording: Recording, turn: int, players: Sequence[str] = ()) -> "Session":
        """Play on from the start of a recorded turn, with the same players. To name them is to take over."""
        lineup = recording.header.lineup
        if players:
            teams = (
                structs.replace(team, player=player)
                for team, player in zip(lineup.teams, players, strict=True)
            )
            lineup = structs.replace(lineup, teams=tuple(teams), taken_over=True)
        return cls(Setup(recording.map, recording.scheme, lineup), (recording, turn))

    def restarted(self) -> "Session":
        """From where this one began, which may be a recorded turn. A mission starts from its beginning."""
        if not (mission := self.setup.scheme.mission):
            return Session(self.setup, self._origin)
        seed = new_seed() if mission.waves else self.setup.lineup.seed  # no two hunts are alike
        return Session(structs.replace(self.setup, lineup=structs.replace(self.setup.lineup, seed=seed)))

    @property
    def winners(self) -> tuple[int, ...]:
        """Of the series so far, this match included once it is over. A draw is NO_TEAM."""
        earlier, winner = self.setup.lineup.winners, self.match.winner
        return (*earlier, NO_TEAM if winner is None else winner) if self.match.is_over else earlier

    @property
    def is_series_over(self) -> bool:
        best_of, winners = self.setup.scheme.match.best_of, self.winners
        return best_of == 1 or any(team != NO_TEAM and 2 * winners.count(team) > best_of for team in winners)

    def next_match(self) -> "Session":
        """The next of the series, or a rematch: on the same land, with new seats and winds."""
        winners = self.winners[-100:]  # all that a Lineup holds, since draws can drag a series on for ever
        lineup = structs.replace(self.setup.lineup, seed=new_seed(), winners=winners)
        if self.is_series_over:
            lineup = structs.replace(lineup, winners=(), rematches=lineup.rematches + len(lineup.winners))
        return Session(structs.replace(self.setup, lineup=lineup))

    def record(self, file: RecordingFile, so_far: Recording | None = None) -> Recorder:
        """Call before the first step. `so_far` is all the recording of a match that is under way."""
        if so_far:
            self._recorder = Recorder(self.match, so_far.blocks, file)
        elif self._origin:
            self._recorder = Recorder.branch(self.match, *self._origin, self.setup.lineup, file)
        else:
            self._recorder = Recorder.start(self.match, self.setup.map, self.setup.lineup, file)
        return self._recorder

    def step(self, pressed: Command = IDLE) -> Command:
        """Play one tick, and return the Command that played it. `pressed` counts only in a human's turn."""
        self._human.pressed = pressed
        return self.play(self.players[self.match.turns.team].command(self.match))

    def play(self, command: Command) -> Command:
        """Play one tick without asking its player."""
        self.match.step(command)
        self._frame = None
        if self._recorder:
            self._recorder.record(command, self.frame)
        return command

    def close(self) -> None:
        """Stop the processes of users' bots."""
        for player in self.players:
            if isinstance(player, Scripted):
                player.close()

    # What a screen may ask

    @property
    def frame(self) -> Frame:
        """Built at most once a tick, and only if someone asks."""
        if not self._frame:
            self._frame = self.match.frame()
        return self._frame

    def frame_for_player(self, *, outlines: bool) -> Frame:
        """With the shot's path and what the Sivas would do, for someone at this screen who may see them."""
        match, is_own = self.match, self.is_human_turn
        guide = is_own and match.has_guide
        frame = match.frame(outlines=outlines, guide=guide) if guide or outlines else self.frame
        if not (is_own and frame.hud.is_aiming and match.sivas_wait):
            return frame
        return structs.replace(
            frame, forecast=self._forecaster.forecast(frame.guide[-1] if frame.guide else None)
        )

    @property
    def has_human(self) -> bool:
        return any(player.is_at_this_screen for player in self.players)

    @property
    def is_human_turn(self) -> bool:
        return self.players[self.match.turns.team].is_at_this_screen

    @property
    def is_over(self) -> bool:
        return self.match.is_over

    @property
    def history(self) -> Sequence[TurnStats]:
        return self.match.history

    @property
    def mission_progress(self) -> MissionProgress | None:
        return self.match.victory if isinstance(self.match.victory, MissionProgress) else None

    @property
    def actor_counts(self) -> tuple[int, int]:
        """Those that are awake, and all."""
        return len(self.match.awake_actors), len(self.match.actors)

    def weapons_on_offer(self) -> dict[str, WeaponOnOffer]:
        """To the team in play, in the panel's order. What only crates hold is left out until it is found.

        Where a use ends no turn, there is none to pass.
        """
        match, inventory = self.match, self.match.turns.inventory
        offers = {
            key: WeaponOnOffer(weapon, inventory.ammo.get(key), match.hindrance(key))
            for key, weapon in match.scheme.arsenal.items()
            if (match.uses_end_turns and match.turns.task != "draft") or not weapon.is_pass
        }
        return {
            key: offer
            for key, offer in offers.items()
            if key == inventory.weapon
            or not offer.hindrance
            or (
                offer.hindrance is not Reason.NOT_NOW
                and (offer.ammo or offer.weapon.ammo or match.scheme.mission)
            )
        }

    def refusal_at(self, target: Point) -> Reason | None:
        """Why the weapon in hand cannot be used on this spot."""
        worm, inventory = self.match.find(Worm, self.match.turns.worm), self.match.turns.inventory
        return refusal(worm, inventory.weapon, target, inventory.fuse) if worm else None

    def thinking(self, turn: int) -> float:
        """The CPU seconds that a bot spent on this turn."""
        bots = {player for player in self.players if isinstance(player, Scripted)}
        return sum((bot.thinking.get(turn, 0.0) for bot in bots), 0.0)
