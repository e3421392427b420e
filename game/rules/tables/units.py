"""The kinds of number in a scheme. Their bounds are what keeps any scheme from hanging the game."""

from typing import Annotated

from msgspec import Meta

from game.storage.files import Table

NO_TEAM = -1

# Of Frames and snapshots, which also come from strangers' files: whatever is looped or scaled by has a bound.
Number = Annotated[int, Meta(ge=-(1 << 24), le=1 << 24)]
Amount = Annotated[int, Meta(ge=-5000, le=5000)]
Sentence = Annotated[str, Meta(max_length=200)]
Word = Annotated[str, Meta(max_length=60)]

Seconds = Annotated[float, Meta(ge=0, le=600)]
Moment = Annotated[float, Meta(ge=0.02, le=30)]
Flying = Annotated[float, Meta(ge=0.02, le=60)]  # seconds, enough to cross the largest map
Pixels = Annotated[int, Meta(ge=0, le=2000)]
Radius = Annotated[int, Meta(ge=0, le=300)]
Speed = Annotated[int, Meta(ge=0, le=6000)]
Push = Annotated[int, Meta(ge=0, le=1500)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Positive = Annotated[int, Meta(ge=1, le=5000)]
Damage = Annotated[int, Meta(ge=0, le=1000)]
Degrees = Annotated[int, Meta(ge=-90, le=90)]
Count = Annotated[int, Meta(ge=0, le=64)]
Small = Annotated[int, Meta(ge=1, le=100)]
Size = tuple[Small, Small]
Launch = tuple[Annotated[int, Meta(ge=-1500, le=1500)], Push]
Name = Annotated[str, Meta(min_length=1, max_length=40, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")]
AssetName = Annotated[str, Meta(min_length=1, max_length=60, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")]
Line = Annotated[str, Meta(max_length=200, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")]
Fuse = Annotated[int, Meta(ge=1, le=5)]
Rounds = Annotated[int, Meta(ge=1, le=20)]
Many = Annotated[int, Meta(ge=1, le=100)]
Wind = Annotated[int, Meta(ge=-100, le=100)]


class Build(Table, frozen=True):
    """How a body meets the land. The default is a single pixel."""

    half_width: Annotated[int, Meta(ge=0, le=50)] = 0
    height: Small = 1
    probe: Small = 1
    climb: Annotated[int, Meta(ge=0, le=100)] = 0
    grip: Small = 1
    steepest: Annotated[int, Meta(ge=45, le=90)] = 90
    bounce: Annotated[int, Meta(ge=0, le=90)] = 0
    slide: Annotated[int, Meta(ge=0, le=95)] = 0
    friction: Annotated[int, Meta(ge=50, le=5000)] = 500

    def fits_in(self, other: "Build") -> bool:
        return self.half_width <= other.half_width and self.height <= other.height
