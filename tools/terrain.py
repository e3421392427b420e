#!/usr/bin/env python3
"""The map tool, installed as `siva-terrain`. docs/maps.md describes it."""

from game.cli.terrain import main

if __name__ == "__main__":
    main()
