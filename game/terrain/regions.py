"""Connected pieces of a mask."""

import numpy as np

from game.terrain.land import Mask


def without_specks(mask: Mask, least: int) -> Mask:
    """The mask without any piece of land, or pocket of air, of fewer than `least` pixels."""
    return ~_large_pieces(~_large_pieces(mask, least), least)


def _large_pieces(mask: Mask, least: int) -> Mask:
    from scipy import ndimage  # slow to import, and a map from a file seldom needs it

    labels = np.empty(mask.shape, dtype=np.int32)
    ndimage.label(mask, output=labels)
    kept = mask.copy()
    for label, window in enumerate(ndimage.find_objects(labels), start=1):
        piece = labels[window] == label
        if np.count_nonzero(piece) < least:
            kept[window][piece] = False
    return kept
