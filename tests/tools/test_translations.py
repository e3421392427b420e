import ast
import gettext
import io
from pathlib import Path

import build_translations
import pytest
from babel.messages import Catalog, Message, mofile, pofile
from build_translations import is_mismatched, is_missing

from game.engine.language import DOMAIN

ROOT = Path(__file__).resolve().parents[2]


KOREAN = ROOT / "assets" / "locale" / "ko" / "LC_MESSAGES" / f"{DOMAIN}.po"


def read(path):
    with path.open("rb") as file:
        return pofile.read_po(file)


def messages(folder):
    return {(entry.context, entry.id) for entry in read(folder / f"{DOMAIN}.pot") if entry.id}


def test_korean_has_every_message_with_its_placeholders_and_is_compiled():
    from game.view.gl.fonts import SHIPPED, runs

    korean = read(KOREAN)
    entries = [entry for entry in korean if entry.id]
    assert {(entry.context, entry.id) for entry in entries} == messages(KOREAN.parents[2])
    assert [entry.id for entry in entries if is_missing(entry) or is_mismatched(entry)] == []
    mofile.write_mo(compiled := io.BytesIO(), korean)
    built, shipped = (
        gettext.GNUTranslations(io.BytesIO(data))._catalog
        for data in (compiled.getvalue(), KOREAN.with_suffix(".mo").read_bytes())
    )
    assert built | {"": ""} == shipped | {"": ""}, "run tools/build_translations.py"
    letters = "".join(sorted({letter for entry in entries for letter in "".join(entry.string)}))
    assert [run for run, font in runs(letters) if font not in SHIPPED] == []


@pytest.mark.parametrize(
    ("english", "korean", "is_wrong"),
    [
        ("{worm} wins", "{worm:이/가} 이겼다", False),
        ("{worm} wins", "이겼다", True),
        ("{worm} wins", "{worm:이가} 이겼다", True),
        ("{worm} wins", "{worm 승리", True),
        ("{count:,} points", "{count}점", True),
        (("a worm", "{count} worms"), ("{count}마리",), False),
    ],
)
def test_a_mismatch_is_told(english, korean, is_wrong):
    assert is_mismatched(Message(english, korean)) == is_wrong


def build(folder, **translations):
    polish = Catalog("pl")
    for english, text in translations.items():
        polish.add(("{count} worm", "{count} worms") if english == "worms" else "{team} to play", text)
    (path := folder / "pl" / "LC_MESSAGES" / f"{DOMAIN}.po").parent.mkdir(parents=True)
    with path.open("wb") as file:
        pofile.write_po(file, polish)
    build_translations.build(folder)


def test_the_template_is_up_to_date_and_a_language_made_from_it_is_spoken(tmp_path, monkeypatch, request):
    from game.engine import language

    build(tmp_path, worms=("{count} robak", "{count} robaki", "{count} robaków"), turn="Ruch: {team}")
    assert messages(tmp_path) == messages(ROOT / "assets" / "locale"), "run tools/build_translations.py"
    monkeypatch.setattr(language, "LOCALE", tmp_path)
    request.addfinalizer(lambda: language.use_language("en"))
    language.use_language("pl")
    counted = [language.trn("{count} worm", "{count} worms", count) for count in (1, 3, 5)]
    assert (language.best_of(["pl_PL.UTF-8"]), language.own_name("pl")) == ("pl", "polski")
    assert counted == ["1 robak", "3 robaki", "5 robaków"]
    assert (language.tr("{team} to play", team="{x}"), language.tr("Quit")) == ("Ruch: {x}", "Quit")


def test_a_translation_with_a_wrong_placeholder_is_refused(tmp_path, monkeypatch):
    (template := Catalog()).add("{team} to play")
    monkeypatch.setattr(build_translations, "template", lambda: template)
    with pytest.raises(SystemExit, match="to play"):
        build(tmp_path, turn="Ruch: {drużyna}")


@pytest.mark.parametrize("folder", ["ui", "view", "scenes", "input", "play"])
def test_no_message_is_put_together_before_it_is_translated(folder):
    for path in (ROOT / "game" / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("tr", "trn"):
                assert not isinstance(node.args[0], ast.JoinedStr | ast.BinOp), f"{path}:{node.lineno}"
