"""Lists every image: its file name, drawing, scale and palette."""

from canvas import Canvas
from flappy import awards, lettering, sky, sprites
from flappy.hills import hills
from flappy.mountains import mountains
from flappy.sources import SOURCES
from flappy.woods import woods
from png import Image

colourise = SOURCES.colourise


def birds() -> dict[str, Image]:
    return {
        stem + suffix: colourise(sprites.bird(wide), "bird", variant)
        for stem, wide in (("bird", False), ("bird_wide", True))
        for suffix, variant in (("", "yellow"), ("_red", "red"), ("_blue", "blue"))
    }


def props() -> dict[str, Image]:
    return {
        "feather": colourise(sprites.effect("feather", 3, 8), "common"),
        "puff": colourise(sprites.effect("puff", 4, 12), "common"),
        "sparkle": colourise(sprites.effect("sparkle", 3, 7).doubled(), "common"),
        "pipe": colourise(sprites.pipe().doubled(), "pipe"),
        "pipe_cap": colourise(sprites.pipe_cap().doubled(), "pipe"),
        "ground": colourise(sprites.ground().doubled(), "ground"),
    }


def scenery() -> dict[str, Image]:
    """A layer is drawn once and coloured twice, so day and night share their silhouettes."""
    images = {
        "sky_day": colourise(sky.day().doubled(), "sky", "day"),
        "sky_night": colourise(sky.night().doubled(), "sky", "night"),
    }
    layers = {"clouds": sky.clouds(), "far": mountains(), "mid": hills(), "near": woods()}
    for name, canvas in layers.items():
        for time in ("day", "night"):
            images[f"{name}_{time}"] = colourise(canvas.doubled(), name, time)
    return images


def interface() -> dict[str, Image]:
    medals = [colourise(awards.medal(metal).doubled(), "medal", metal) for metal in awards.MEDALS]
    return {
        "logo": colourise(lettering.logo().doubled(), "lettering", "gold"),
        "get_ready": colourise(lettering.heading("Get ready!").doubled(), "lettering", "mint"),
        "game_over": colourise(lettering.heading("Game over").doubled(), "lettering", "coral"),
        "digits": colourise(lettering.digits().doubled(), "common"),
        "medals": Image.strip(medals),
        "panel": colourise(awards.panel().doubled(), "panel"),
        "icon": colourise(awards.icon().doubled(), "bird"),
    }


def flappy_images() -> dict[str, Image]:
    return birds() | props() | scenery() | interface()


def minimal_images() -> dict[str, Image]:
    return {"hero": colourise(sprites.hero(), "hero")}


def coin_images() -> dict[str, Image]:
    sheet = SOURCES.sheet("coin", "medal")
    spin = [sheet["face"], sheet["turned"], sheet["edge"], sheet["turned"].mirrored()]
    return {"coin": colourise(Canvas.strip(spin).doubled(), "medal", "gold"),
            "bee": colourise(SOURCES.sheet("bee", "bird").sized("bee", 24, 24), "bird")}
