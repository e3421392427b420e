"""What a match and the menus sound like."""

import time
from collections import deque

import pyglet.media

from game.engine.files import ASSETS
from game.rules import Frame
from game.view.canvas import Rect
from game.view.hud import HURRY, seconds_left

_MOST_VOICES = 20
# Events whose sound has another name. The rest sound like themselves, if there is such a sound.
_SOUNDS = {
    "hurt": "ouch",
    "dig": "land",
    "over": "win",
    "sudden_death": "siren",
    "poof": "splat",
    "knock": "punch",
    "miss": "rope",
    "plane": "",
}
_REPEATING = {"jet": 17, "torch": 23, "drill": 29}  # gear, and the ticks between its sounds
_EVERYWHERE = ("turn", "over", "sudden_death")


class Speaker:
    def __init__(self, volume: float, music_volume: float = 0) -> None:
        self.volume, self.music_volume = volume, music_volume
        self.piece: str | None = None
        paths = (ASSETS / "sounds").glob("*.wav")
        self._sounds = {path.stem: pyglet.media.load(str(path), streaming=False) for path in paths}
        self._voices: deque[tuple[str, float, pyglet.media.Player]] = deque()

    def play(self, name: str, pan: float = 0, loudness: float = 1) -> None:
        """`pan` runs from -1 on the left to 1 on the right."""
        sound, now = self._sounds.get(name), time.monotonic()
        if not sound or not self.volume:
            return
        ends = now + (sound.duration or 0)
        if any(playing == name and ends - until < 0.05 for playing, until, _ in self._voices):
            return  # several at once would only be louder
        while self._voices and (len(self._voices) >= _MOST_VOICES or self._voices[0][1] < now):
            self._voices.popleft()[2].delete()
        player = pyglet.media.Player()
        player.volume, player.position = self.volume * loudness, (pan, 0, (1 - pan * pan) ** 0.5)
        player.queue(sound)
        player.play()
        self._voices.append((name, ends, player))

    def play_music(self, piece: str | None) -> None:
        self.piece = piece

    def update(self, seconds: float) -> None:
        while self._voices and self._voices[0][1] < time.monotonic():
            self._voices.popleft()[2].delete()

    def stop(self, name: str | None = None) -> None:
        for playing, _, player in self._voices:
            if name in (playing, None):
                player.pause()

    def play_frame(self, frame: Frame, before: Frame, in_view: Rect) -> None:
        for event in frame.events:
            name = event.look if event.kind == "fire" else _SOUNDS.get(event.kind, event.kind)
            away = 0 if event.kind in _EVERYWHERE else (event.x - in_view.centre[0]) / in_view.width
            self.play(name, min(max(away * 1.4, -0.8), 0.8), max(1.2 - abs(away) * 0.6, 0.3) / 1.2)
        hud, was = frame.hud, before.hud
        if hud.power and not was.power:
            self.play("charge")
        elif was.power and not hud.power:
            self.stop("charge")
        if hud.phase == "play" and seconds_left(was) > seconds_left(hud) <= HURRY:
            self.play("tick")
        if hud.phase == "count" and frame.tick % 6 == 0:
            self.play("count")
        if hud.weapon != was.weapon and hud.turn == was.turn:
            self.play("select")
        if hud.gear in _REPEATING and not frame.tick % _REPEATING[hud.gear]:
            self.play(hud.gear)
        if frame.tick % 20 == 0 and any(thing.pose == "walk" for thing in frame.things):
            self.play("step")
