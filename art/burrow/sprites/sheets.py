"""Lists every sprite sheet by its file name."""

from burrow.sprites import doors, enemies, furniture, particles, pickups, rabbit, title
from canvas import Canvas


def sprite_sheets() -> dict[str, Canvas]:
    return {
        "player": rabbit.player(),
        "walker": enemies.walker(),
        "flyer": enemies.flyer(),
        "hopper": enemies.hopper(),
        "gem": pickups.gem(),
        "fruit": pickups.fruit(),
        "heart": pickups.heart(),
        "spring": furniture.spring(),
        "checkpoint": furniture.checkpoint(),
        "sign": furniture.sign(),
        "platform": furniture.platform(),
        "exit": doors.exit_hole(),
        "win": doors.win(),
        "poof": particles.poof(),
        "sparkle": particles.sparkle(),
        "dust": particles.dust(),
        "logo": title.logo(),
        "icon": title.icon(),
    }
