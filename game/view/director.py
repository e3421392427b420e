"""What the camera should be looking at."""

import math
from collections.abc import Iterable, Sequence

from game.rules import Frame
from game.rules.events import EventKind
from game.view.camera import Framing, Place
from game.view.cast import Cast
from game.view.hud_style import style_of
from game.view.world.effects import VisualEffect
from game.view.world.figures import FLYING, Figure, along_aim, is_wanted

A_BIG_HIT = 20  # damage
_LINGER = 70  # ticks for which a blast holds the eye
_A_MOMENT = 100  # and a worm's end
_LEAD = 26  # ticks of a shell's flight
_HIGHEST_SHELL = 380  # above the land. Higher than this, the camera waits below.
_IN_DANGER = 260  # a worm this near to where a shot is going is worth showing
_IN_LINE = 30  # of a bullet
_CLOSE_UP = 1.25
_ENEMIES = 3
_SOON = 600  # a goal this near to a worm in flight is worth showing
_SIGHTS = (
    EventKind.BLAST,
    EventKind.DIG,
    EventKind.SPLASH,
    EventKind.BITE,
    EventKind.FLAME,
    EventKind.DIRT,
    EventKind.TELEPORT,
    EventKind.BEEP,
    EventKind.GOAL,
    EventKind.DEPLOY,
    EventKind.FREEZE,
    EventKind.AFFLICT,
    EventKind.POINT,
    EventKind.ARRIVE,
)


def _is_a_boss(figure: Figure) -> bool:
    return figure.thing.kind == "worm" and figure.thing.radius > 0


def _middle(figure: Figure) -> Place:
    return figure.x, figure.y - (figure.thing.radius / 2 if _is_a_boss(figure) else 16)


def _nearest_first(figures: Iterable[Figure], place: Place) -> list[Place]:
    return sorted(map(_middle, figures), key=lambda other: math.dist(other, place))


class Director:
    """For one moment."""

    def __init__(
        self,
        frame: Frame,
        figures: dict[int, Figure],
        effects: Sequence[VisualEffect],
        cast: Cast,
        now: float,
    ) -> None:
        self._frame, self._hud, self._figures, self._cast = frame, frame.hud, figures, cast
        self._active = figures.get(frame.hud.worm)
        self._worms = [figure for figure in figures.values() if figure.thing.kind == "worm"]
        self._effects, self._now = effects, now

    def framing(self) -> Framing | None:
        """None to stay."""
        hud, active = self._hud, self._active
        if active and (hud.gear or not style_of(hud).turns):
            ahead = active.x + 12 * active.dx, active.y - 50 + 12 * active.dy
            return Framing(
                [_middle(active)],
                [ahead, *self._goals(_middle(active), _SOON)],
                "gear",
                is_a_worm=bool(hud.gear),
            )
        if hud.is_steering and (steered := self._steered()):
            return steered
        if self._worms and self._is_an_upheaval():
            return self._action(_nearest_first(self._worms, _middle(active or self._worms[0])))
        if bosses := [worm for worm in self._worms if worm.thing.pose == "move"]:
            here = _middle(bosses[0])
            foes = (worm for worm in self._worms if worm.thing.team != bosses[0].thing.team)
            return self._action([here, (bosses[0].x, bosses[0].y), *_nearest_first(foes, here)[:1]])
        if hud.phase == "over":
            return Framing([(worm.x, worm.y - 150) for worm in self._worms[:1]]) if self._worms else None
        return self._shots() or self._aiming() or self._moment() or self._aftermath()

    def _goals(self, here: Place, within: float) -> list[Place]:
        """The nearest place that the mode wants the worm at."""
        wanted = (f for f in self._figures.values() if self._hud.rules and is_wanted(f.thing, self._hud))
        return [place for place in _nearest_first(wanted, here)[:1] if math.dist(place, here) < within]

    def _steered(self) -> Framing | None:
        """Whoever steers has to see what lies ahead, and whom to make for."""
        shots = (figure for figure in self._figures.values() if figure.thing.kind == "shot")
        if not (shot := min(shots, key=lambda figure: figure.thing.id, default=None)):
            return None
        ahead = shot.x + 30 * shot.dx, shot.y + 30 * shot.dy
        enemies = (
            worm for worm in self._worms if not self._cast.are_friends(worm.thing.team, self._hud.team)
        )
        return self._action([(shot.x, shot.y), ahead], _nearest_first(enemies, ahead)[:1])

    def _is_an_upheaval(self) -> bool:
        """It acts on the whole land, and is best seen from afar."""
        return any(figure.thing.pose == "everywhere" for figure in self._figures.values())

    def _recent(self, kinds: Sequence[EventKind], ticks: float) -> list[Place]:
        """Where such things have happened in this turn, the latest first."""
        since = max(self._now - ticks, self._hud.turn_began)
        return [
            (e.event.x, e.event.y)
            for e in reversed(self._effects)
            if e.event.kind in kinds and e.tick > since
        ]

    def _action(self, sights: Sequence[Place], extras: Sequence[Place] = ()) -> Framing:
        return Framing(sights, extras, ("action", self._hud.turn), is_a_worm=sights[0] in self._thrown())

    def _shots(self) -> Framing | None:
        if planes := self._recent([EventKind.PLANE], math.inf):
            x, y = planes[0]
            return self._action([(x, y), (x, y - 300)])
        shots = [figure for figure in self._figures.values() if figure.thing.kind == "shot"]
        if victims := [worm for shot in shots if shot.thing.pose == "streak" for worm in self._in_line(shot)]:
            return self._action([victims[0], *([_middle(self._active)] if self._active else [])])
        if not (
            flying := [shot for shot in shots if shot.thing.pose in FLYING and shot.thing.look != "spit"]
        ):
            return None
        # What is coming down matters before what is going up.
        first = max(flying, key=lambda shot: shot.y + _LEAD * shot.dy)
        lead = _LEAD // 2 if first.thing.fuse else _LEAD  # what has a fuse may bounce back
        x, y = first.x + first.dx * lead, first.y + first.dy * lead / 2
        below = min(self._worms, key=lambda worm: abs(worm.x - x), default=first).y
        here = first.x, max(first.y, below - _HIGHEST_SHELL)
        ahead = x, max(y, below - _HIGHEST_SHELL)
        near = [worm for worm in _nearest_first(self._worms, ahead) if abs(worm[0] - x) < _IN_DANGER]
        if len(flying) > 1 or self._recent([EventKind.BLAST], math.inf):  # the thrower is old news
            rest = [(shot.x, max(shot.y, below - _HIGHEST_SHELL)) for shot in flying]
            return self._action([here, *near[:2], *self._thrown(), *rest], [(x, below)])
        return self._action(
            [here, ahead, *near[:1], (x, below), *([_middle(self._active)] if self._active else [])]
        )

    def _in_line(self, bullet: Figure) -> list[Place]:
        angle = math.radians(bullet.thing.angle)
        across, down = math.cos(angle) * bullet.thing.facing, -math.sin(angle)
        return [
            (x, y)
            for x, y in _nearest_first(
                (worm for worm in self._worms if worm is not self._active), (bullet.x, bullet.y)
            )
            if (x - bullet.x) * across + (y - bullet.y) * down > 0
            and abs((x - bullet.x) * down - (y - bullet.y) * across) < _IN_LINE
        ]

    def _aiming(self) -> Framing | None:
        hud, active, forecast = self._hud, self._active, self._frame.forecast
        if not (active and hud.is_aiming):
            return None
        here = _middle(active)
        if hud.shots and (blows := self._recent([EventKind.HURT], 30)):  # between a gun's two shots
            return self._action([blows[0], here])
        enemies = _nearest_first(
            (worm for worm in self._worms if not self._cast.are_friends(worm.thing.team, hud.team)), here
        )
        sights = [here, (active.x, active.y - 90), *enemies[:1], *self._thrown()]
        bosses = (worm for worm in self._worms if _is_a_boss(worm))
        sights[2:2] = [*self._goals(here, math.inf), *((b.x, b.y - b.thing.radius * 0.8) for b in bosses)]
        sights += self._recent([EventKind.DEPLOY, EventKind.AFFLICT, EventKind.POINT], _A_MOMENT)[:2]
        if forecast and forecast.place:
            others = (*(harm.worm for harm in forecast.harms), *forecast.pack)
            sights += [
                forecast.place,
                *(_middle(self._figures[key]) for key in others if key in self._figures),
            ]
        else:
            sights += [_middle(figure) for figure in self._figures.values() if figure.thing.fuse]
        extras = [
            along_aim(active, hud, 120),
            *enemies[:_ENEMIES],
            (active.x + 260 * active.thing.facing, active.y),
        ]
        return Framing(sights, extras, ("aiming", hud.turn, hud.worm), is_a_worm=True)

    def _moment(self) -> Framing | None:
        """A worm's end, close up; and in the beat after any highlight, the worm that it was about."""
        hud, places = self._hud, [_middle(worm) for worm in self._worms if worm.thing.pose == "dying"]
        for tick, event, *_ in reversed(self._effects) if hud.phase != "charge" else ():
            is_end = event.kind == EventKind.DEATH or (
                event.kind == EventKind.SPLASH and event.species == "worm"
            )
            if is_end and tick > max(self._now - _A_MOMENT, hud.turn_began):
                places.append((event.x, event.y))
            elif event.kind == EventKind.HIGHLIGHT and hud.phase == "beat":
                worm = self._figures.get(event.subject)
                places.append(_middle(worm) if worm else (event.x, event.y))
        return (
            Framing(places, (), ("moment", hud.turn), _CLOSE_UP, is_a_worm=True)
            if places and not self._thrown()
            else None
        )

    def _thrown(self) -> list[Place]:
        return [(w.x + 8 * w.dx, w.y - 16 + 4 * w.dy) for w in self._worms if w.thing.pose == "tumble"]

    def _aftermath(self) -> Framing | None:
        hud, active, figures = self._hud, self._active, self._figures.values()
        hunters = [figure for figure in figures if figure.thing.target in self._figures]
        # The Siva that is nearest its worm will be the first to get there.
        hunters.sort(
            key=lambda siva: (siva.thing.pose == "attack", abs(siva.x - self._figures[siva.thing.target].x))
        )
        bombs = [_middle(figure) for figure in figures if figure.thing.fuse or figure.thing.pose == "lit"]
        sights = self._recent([EventKind.HURT], 20)[:1] + bombs + self._thrown()
        sights += [_middle(each) for siva in hunters for each in (self._figures[siva.thing.target], siva)]
        sights += [
            place
            for bomb in bombs
            for place in _nearest_first(self._worms, bomb)[:1]
            if math.dist(place, bomb) < _IN_DANGER
        ]
        sights += self._recent([EventKind.DEATH], _A_MOMENT)
        if hud.phase == "count":
            sights += [_middle(worm) for worm in self._worms if worm.thing.pose == "hurt"]
        sights += self._recent(_SIGHTS, _LINGER)[:3]
        sights += [
            _middle(f) for f in figures if f.thing.look == "flame" or f.thing.pose in ("tumble", "dazed")
        ]
        if active and active.thing.pose in ("walk", "jump", "fall", "flip"):
            sights.append(_middle(active))
        return self._action(sights) if sights else None


def big_hits(frame: Frame) -> list[Place]:
    return [(e.x, e.y) for e in frame.events if e.kind == EventKind.HURT and e.amount >= A_BIG_HIT]
