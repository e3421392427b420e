"""The maps of the campaign. Each module is named for its mission, and its `draw` returns an Easel."""
