"""How anything flies, bounces and walks."""
