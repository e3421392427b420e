"""The page on which a player makes up a match."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count

from msgspec import structs

from game.engine import GameError
from game.engine.language import tr, tr_name, trn
from game.play import Options, Session, Setup
from game.play.players import HUMAN, player_titles
from game.play.roster import Roster
from game.play.setup import new_seed
from game.rules.scheme_files import load_scheme, named_schemes
from game.rules.teams import MOST_TEAMS, MOST_WORMS
from game.scenes.match.screen import MatchScreen
from game.scenes.menu import team_cards
from game.scenes.menu.custom_match import TWEAKS, CustomMatch, Seat, custom_match_store
from game.scenes.scheme_editor.draft import Draft
from game.scenes.scheme_editor.page import SchemeEditor
from game.scenes.scheme_editor.places import Value, value_at
from game.scenes.scheme_editor.rules import RULES, USUAL_MAP
from game.scenes.screen import App
from game.storage.names import as_spelt, title_of
from game.terrain import find_map
from game.terrain.formats.catalogue import map_names, named_styles
from game.terrain.theme import theme_names
from game.ui import skin, value_widgets
from game.ui.map_preview import MapPreview
from game.ui.modal import Modal
from game.view.gl.canvas import Rect
from game.view.gl.lettering import paragraph
from game.view.palette import GOLD, INK, MUTED, mixed, tint
from game.view.world.portrait import draw_portrait

_PREVIEW = (420, 176)
_ROW = 43
_SHARES = (25, 50, 75, 100, 125, 150, 200, 300)  # the handicaps on offer, in percent
_MOST_SIVAS = 16  # on offer; the file may ask for more


class MatchSetup:
    def __init__(self, app: App) -> None:
        self._app, self._roster, self._store = app, Roster(app.ui.warn), custom_match_store(app.ui.warn)
        self._players = player_titles()
        self._maps, self._schemes = _captions(map_names()), _captions(named_schemes())
        self._styles = named_styles()
        self._themes = {"": tr("As it comes")} | _captions(theme_names())
        self._plan, self._seed = self._still_here(self._store.load()), new_seed()
        self._scheme = load_scheme()
        app.attempt(self._read_scheme)
        self._modal, self._preview = Modal(app.ui), MapPreview(app.ui)
        self.editor: SchemeEditor | None = None  # while it is open
        self.saves = 0  # the same options mean other rules once the scheme's file has been saved again

    def _still_here(self, plan: CustomMatch) -> CustomMatch:
        """A map or a scheme that was chosen last time may have been deleted since."""
        usual, names = CustomMatch(), {}
        for key, known in (("map", self._maps), ("theme", self._themes), ("scheme", self._schemes)):
            name = names[key] = as_spelt(getattr(plan, key), known)
            if name not in known:
                self._app.ui.warn(
                    tr(
                        "{file} has `{key} = {name!r}`, and there is no such thing.",
                        file=self._store.path.name,
                        key=key,
                        name=name,
                    )
                )
                names[key] = getattr(usual, key)
        seats = (
            structs.replace(
                seat, player=player if (player := seat.player.lower()) in self._players else HUMAN
            )
            for seat in plan.seats
        )
        return structs.replace(plan, **names, seats=tuple(seats)).among(self._roster.numbers)

    def _set(self, **fields: object) -> None:
        if changed := {key: new for key, new in fields.items() if new != getattr(self._plan, key)}:
            self._plan = structs.replace(self._plan, **changed)
            self._store.update(lambda stored: structs.replace(stored, **changed))

    def _read_scheme(self) -> None:
        self._scheme = load_scheme(self._plan.scheme)

    # These two are for the host of a room, whose guests bring the teams.

    def options(self) -> Options:
        return self._plan.options(self._roster, self._seed)

    def draw_map_and_rules(self) -> bool:
        """Returns whether it stays open."""
        ui = self._app.ui
        if self._modal.is_open:
            self._modal.draw()
            return True
        panel = ui.panel(472, 560, tr("Map and rules"))
        stays = not ui.button(
            "done", tr("Done"), Rect(panel.x + 336, panel.bottom - 72, 110, 48), colour=skin.GREEN
        )
        self._rule_buttons(panel.x + 26, panel.bottom - 72, 48)
        self._land(panel.x + 26, panel.y + 60)
        return stays

    def draw(self) -> bool:
        app, ui = self._app, self._app.ui
        if self._modal.is_open:
            self._modal.draw()
            return True
        panel = ui.panel(960, 560, tr("Custom match"))
        foot = panel.bottom - 76
        start = Rect(panel.right - 254, foot, 228, 50)
        if ui.button("start", tr("Start"), start, 24, icon="ui/play", colour=skin.GREEN) or ui.input.take(
            "PAD_START"
        ):
            app.open(self._start)
        stays = not ui.button("back", tr("Back"), Rect(panel.x + 26, foot, 110, 50))
        self._rule_buttons(panel.x + 144, foot, 50)
        self._land(panel.x + 26, panel.y + 60)
        add, has_room = Rect(panel.x + 466, foot, 230, 50), len(self._plan.seats) < MOST_TEAMS
        if has_room and ui.button("add_a_team", tr("Add a team"), add, icon="ui/plus", colour=skin.BLUE):
            self._add_seat()
        self._seats(Rect(panel.x + 466, panel.y + 58, 468, 420))
        return stays

    def _rule_buttons(self, left: float, top: float, height: float) -> None:
        ui = self._app.ui
        if ui.button(
            "rules", tr("Rules"), Rect(left, top, 124, height), 18, icon="ui/gear", colour=skin.BLUE
        ):
            self._modal.open(self._rules_dialog)
        edit = Rect(left + 132, top, 170, height)
        if ui.button("edit_scheme", tr("Edit scheme"), edit, 18, icon="ui/pencil", colour=skin.BLUE):
            ui.attempt(self._edit_scheme)

    def _start(self) -> MatchScreen:
        if all(seat.allied for seat in self._plan.seats[1:]):
            raise GameError(tr("Every team is on the same side. Leave one out of the alliance."))
        return MatchScreen(self._app, Session(Setup.load(self._plan.options(self._roster, self._seed))))

    def _land(self, left: float, top: float) -> None:
        ui, plan, picture = self._app.ui, self._plan, Rect(left, top, *_PREVIEW)
        is_generated = plan.map in self._styles
        seed = self._seed if is_generated else 0
        load = partial(find_map, plan.map, seed, theme=plan.theme or None, any_theme=True)
        self._preview.draw((plan.map, seed, plan.theme), load, picture)
        reroll = Rect(picture.right - 122, picture.y + 8, 114, 38)
        if ui.button(
            "reroll",
            tr("Reroll") if is_generated else tr("Reseat"),
            reroll,
            16,
            icon="ui/dice",
            colour=skin.ORANGE,
        ):
            self._seed = new_seed()
            if not is_generated:
                ui.notify(tr("The worms will start in other places."))
        rows = _rows(Rect(left, picture.bottom + 12, picture.width, 0))
        kind = tr("Style") if is_generated else tr("Map")
        self._set(map=value_widgets.chooser(ui, "map", kind, self._maps, plan.map, next(rows)))
        self._set(theme=value_widgets.chooser(ui, "theme", tr("Theme"), self._themes, plan.theme, next(rows)))
        row = next(rows)
        if (
            scheme := value_widgets.chooser(ui, "scheme", tr("Scheme"), self._schemes, plan.scheme, row)
        ) != plan.scheme:
            self._adopt(scheme)
        lines, size = paragraph(tr(self._scheme.about), 15, row.width - 12, 2)
        for index, line in enumerate(lines):
            ui.canvas.text(line, left + 6, row.bottom + 17 + 20 * index, size, MUTED, align=0)
        figures = (
            trn("{count} worm", "{count} worms", plan.worms),
            tr("{health} health", health=self._value("health")),
            tr("{seconds} s turns", seconds=self._value("turn_time")),
        )
        for index, words in enumerate(figures):
            chip = Rect(left + 142 * index, row.bottom + 62, 136, 36)
            skin.well(ui.canvas, chip, 18)
            ui.canvas.text(words, *chip.centre, 15, GOLD, room=chip.width - 12)

    def _adopt(self, scheme: str, *, with_its_map: bool = True) -> None:
        self._set(scheme=scheme, tweaks={})
        self._app.attempt(self._read_scheme)
        if with_its_map and self._plan.map in self._styles and self._scheme.match.map in self._maps:
            self._set(map=self._scheme.match.map)

    def _edit_scheme(self) -> None:
        plan = self._plan
        sivas = {} if plan.sivas == "usual" else {RULES["sivas.count"].place: plan.sivas}
        draft = Draft(plan.scheme, plan.changes | sivas)

        def close() -> None:
            self.editor = None
            self._modal.close()

        def adopt(scheme: str) -> None:
            self._schemes, self.saves = _captions(named_schemes()), self.saves + 1
            self._set(sivas="usual")
            self._adopt(scheme, with_its_map=USUAL_MAP.place in draft.changes)

        self.editor = SchemeEditor(self._app.ui, draft, self._maps, close, adopt)
        self._modal.open(self.editor.draw)

    def _seats(self, area: Rect) -> None:
        ui, seats = self._app.ui, self._plan.seats
        height = area.height / len(seats)
        rows = [Rect(area.x, area.y + height * index, area.width, height - 5) for index in range(len(seats))]
        teams = self._plan.teams(self._roster)
        for index, (seat, team, row) in enumerate(zip(seats, teams, rows, strict=True)):
            skin.well(ui.canvas, Rect(row.x + 200, row.y, row.width - 200, row.height))
            if team_cards.draw_team(ui, team, seat, row._replace(width=230)):
                self._modal.open(partial(self._seat_dialog, index))
            is_roomy, y = height > 100, row.centre[1]
            choice = Rect(row.x + 238, row.y + 8 if is_roomy else y - 20, row.width - 246, 40)
            self._set_seat(
                index,
                player=value_widgets.chooser(
                    ui, f"player_{index + 1}", "", self._players, seat.player, choice
                ),
            )
            if is_roomy:
                below = Rect(choice.x, choice.bottom, choice.width, row.bottom - choice.bottom)
                team_cards.draw_squad(ui, team, self._plan.worms, below)
        for seat, row in zip(seats[1:], rows[1:], strict=True):
            team_cards.draw_tie(ui.canvas, seat, row.x + 115, row.y - 2.5, roomy=height > 80)

    def _add_seat(self) -> None:
        seats = self._plan.seats
        free = min(set(self._roster.numbers) - {seat.team for seat in seats})
        self._set(seats=(*seats, Seat(free, seats[-1].player)))

    def _set_seat(self, index: int, **fields: object) -> None:
        seats = list(self._plan.seats)
        seats[index] = structs.replace(seats[index], **fields)
        self._set(seats=tuple(seats))

    def _seat_dialog(self, index: int) -> None:
        ui, seats = self._app.ui, self._plan.seats
        seat, team = seats[index], self._plan.teams(self._roster)[index]
        panel = ui.panel(720, 420, tr_name(team.name), mixed(tint(team.colour), INK, 0.1))
        stage = Rect(panel.x + 26, panel.y + 66, 220, 253)
        skin.well(ui.canvas, stage)
        skin.rays(ui.canvas, *stage.centre, 108, ui.clock, tint(team.colour, 0.55))
        x, y = stage.centre[0], stage.bottom - 34
        draw_portrait(ui.canvas, x, y, tint(team.colour), team.hat_of(0), ui.clock, 3.8)
        rows = _rows(Rect(stage.right + 16, stage.y, 432, 0))
        taken = {other.team for other in seats if other is not seat}
        teams = {n: tr_name(self._roster.outfit(n).name) for n in self._roster.numbers if n not in taken}
        shares = {share: f"{share}%" for share in sorted({*_SHARES, seat.health, seat.clock})}
        self._set_seat(
            index,
            team=value_widgets.chooser(ui, "team", tr("Team"), teams, seat.team, next(rows)),
            player=value_widgets.chooser(
                ui, "player", tr("Played by"), self._players, seat.player, next(rows)
            ),
            health=value_widgets.chooser(ui, "health", tr("Health"), shares, seat.health, next(rows)),
            clock=value_widgets.chooser(ui, "clock", tr("Clock"), shares, seat.clock, next(rows)),
            guide=value_widgets.switch(ui, "guide", tr("Aim guide"), seat.guide, next(rows)),
        )
        if index > 0:
            above = tr_name(self._roster.outfit(seats[index - 1].team).name)
            self._set_seat(
                index,
                allied=value_widgets.switch(
                    ui, "allied", tr("Allied with {above}", above=above), seat.allied, next(rows)
                ),
            )
        if ui.button(
            "done", tr("Done"), Rect(stage.right + 16, panel.bottom - 78, 432, 50), colour=skin.GREEN
        ):
            self._modal.close()
        remove = Rect(stage.x, panel.bottom - 78, stage.width, 50)
        if len(seats) > 2 and ui.button("remove", tr("Remove"), remove, icon="ui/cross", colour=skin.CORAL):
            self._set(seats=seats[:index] + seats[index + 1 :])
            self._modal.close()

    def _usual(self, key: str) -> Value:
        return value_at(self._scheme, TWEAKS[key].place)

    def _value(self, key: str) -> Value:
        return self._plan.tweaks.get(key, self._usual(key))

    def _rules_dialog(self) -> None:
        ui, plan = self._app.ui, self._plan
        panel = ui.panel(560, 568, tr("{scheme} rules", scheme=self._schemes[plan.scheme]), skin.BLUE)
        rows = _rows(Rect(panel.x + 26, panel.y + 58, 508, 0))
        worms = {number: str(number) for number in range(1, MOST_WORMS + 1)}
        self._set(
            worms=value_widgets.chooser(ui, "worms", tr("Worms in a team"), worms, plan.worms, next(rows))
        )
        sivas: dict[int | str, str] = {"usual": tr("The usual")}
        sivas |= {n: str(n) for n in (*range(_MOST_SIVAS + 1), plan.sivas) if n != "usual"}
        self._set(sivas=value_widgets.chooser(ui, "sivas", tr("Sivas"), sivas, plan.sivas, next(rows)))
        tweaks = {}
        for key, tweak in TWEAKS.items():
            usual, label = self._usual(key), tr(tweak.label)
            choices = tweak.offered(usual)
            colour = GOLD if key in plan.tweaks else MUTED
            if (
                value := value_widgets.chooser(ui, key, label, choices, self._value(key), next(rows), colour)
            ) != usual:
                tweaks[key] = value
        self._set(tweaks=tweaks)
        if ui.button("done", tr("Done"), Rect(panel.x + 286, panel.bottom - 72, 248, 48), colour=skin.GREEN):
            self._modal.close()
        if ui.button(
            "restore", tr("Restore"), Rect(panel.x + 26, panel.bottom - 72, 248, 48), colour=skin.SLATE
        ):
            self._set(tweaks={}, worms=CustomMatch().worms, sivas="usual")


def _rows(first: Rect) -> Iterator[Rect]:
    return (Rect(first.x, first.y + _ROW * row, first.width, _ROW - 5) for row in count())


def _captions(names: Iterable[str]) -> dict[str, str]:
    return {name: tr(title_of(name)) for name in names}
