import ast
import os
import subprocess
import sys
from pathlib import Path

import pytest
from babel.messages import Catalog, pofile

from game.engine.language import DOMAIN

ROOT = Path(__file__).resolve().parents[2]


def messages(folder):
    with (folder / f"{DOMAIN}.pot").open("rb") as file:
        return {entry.id for entry in pofile.read_po(file)}


def build(folder, **translations):
    polish = Catalog("pl")
    for english, text in translations.items():
        polish.add(("{count} worm", "{count} worms") if english == "worms" else "{team} to play", text)
    (path := folder / "pl" / "LC_MESSAGES" / f"{DOMAIN}.po").parent.mkdir(parents=True)
    with path.open("wb") as file:
        pofile.write_po(file, polish)
    command = [sys.executable, ROOT / "tools/build_translations.py", "--out", folder]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ, check=False)


def test_the_template_is_up_to_date_and_a_language_made_from_it_is_spoken(tmp_path, monkeypatch, request):
    from game.engine import language

    build(tmp_path, worms=("{count} robak", "{count} robaki", "{count} robaków"), turn="Ruch: {team}")
    assert messages(tmp_path) == messages(ROOT / "assets" / "locale"), "run tools/build_translations.py"
    monkeypatch.setattr(language, "LOCALE", tmp_path)
    request.addfinalizer(lambda: language.use_language("en"))
    language.use_language("pl")
    counted = [language.trn("{count} worm", "{count} worms", count) for count in (1, 3, 5)]
    assert counted == ["1 robak", "3 robaki", "5 robaków"]
    assert (language.tr("{team} to play", team="{x}"), language.tr("Quit")) == ("Ruch: {x}", "Quit")


def test_a_translation_with_a_wrong_placeholder_is_refused(tmp_path):
    result = build(tmp_path, turn="Ruch: {drużyna}")
    assert (result.returncode, "to play" in result.stderr) == (1, True)


@pytest.mark.parametrize("folder", ["ui", "view", "scenes", "input", "play"])
def test_no_message_is_put_together_before_it_is_translated(folder):
    for path in (ROOT / "game" / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("tr", "trn"):
                assert not isinstance(node.args[0], ast.JoinedStr | ast.BinOp), f"{path}:{node.lineno}"
