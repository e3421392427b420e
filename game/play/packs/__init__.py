"""Packs: folders of maps, schemes, missions, themes, hats, sprites and sounds. See docs/packs.md."""
