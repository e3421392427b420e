from game.terrain.theme import SEED_THEMES, load_theme, theme_for


def test_a_custom_match_can_draw_a_newer_theme_and_plays_its_tune(player, monkeypatch):
    seed = next(seed for seed in range(100) if theme_for(seed, any_theme=True) == "marsh")
    monkeypatch.setattr("game.scenes.menu.match_setup.new_seed", lambda: seed)
    player.open_menu()
    player.choose("custom_match", "start")
    assert player.screen.session.setup.map.layout.theme == "marsh" not in SEED_THEMES
    assert player.screen.music == load_theme("marsh").music == "tiptoe"
