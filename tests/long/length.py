"""These tests run briefly with the rest, and at full length with SIVA_SIEGE_LONG=1."""

import os

IS_LONG = bool(os.environ.get("SIVA_SIEGE_LONG"))


def length(brief, full):
    return full if IS_LONG else brief
