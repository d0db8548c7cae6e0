"""Lists every sprite sheet by its file name."""

from burrow.sprites import (doors, enemies, furniture, gadgets, owl, particles, pickups, rabbit,
                            title)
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
        "key": gadgets.key(),
        "door": gadgets.door(),
        "switch": gadgets.switch(),
        "power": gadgets.power(),
        "crumble": gadgets.crumble(),
        "crate": gadgets.crate(),
        "block": gadgets.block(),
        "saw": gadgets.saw(),
        "turret": gadgets.turret(),
        "shot": gadgets.shot(),
        "lock": gadgets.lock(),
        "star": pickups.star(),
        "boss": owl.boss(),
        "poof": particles.poof(),
        "sparkle": particles.sparkle(),
        "dust": particles.dust(),
        "logo": title.logo(),
        "icon": title.icon(),
    }
