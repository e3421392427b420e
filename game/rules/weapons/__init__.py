"""From the fire key to the blast. Each weapon itself is data, in config/weapons.toml."""
