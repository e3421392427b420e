from typing import Annotated

import pytest
from msgspec import Meta, defstruct

from game.engine import GameError
from game.storage.validation import validate


@pytest.mark.parametrize(
    ("bounds", "value", "allowed"),
    [
        (Meta(ge=1, le=8), 9, "from 1 to 8"),
        (Meta(gt=0, le=64), 65, "that is above 0 and at most 64"),
        (Meta(gt=0, le=64), 0, "that is above 0 and at most 64"),
        (Meta(ge=0, lt=10), 10, "that is at least 0 and below 10"),
        (Meta(ge=0), -1, "that is at least 0"),
    ],
)
def test_a_number_out_of_bounds_is_told_its_bounds(bounds, value, allowed):
    model = defstruct("Weather", [("size", Annotated[float, bounds])])
    with pytest.raises(GameError) as refusal:
        validate({"size": value}, model, "moon.toml")
    assert str(refusal.value) == f"moon.toml: `size` is {value}, and must be a number {allowed}."
