"""What a designer does in Tiled to a new `levels` project."""
import shutil
import struct
import zlib
from pathlib import Path

from levels import LevelTest, layer, level
from support import SANITIZED, SOURCE

PRIVATE = "hush-hush"  # It is in all that must not be published, paths included.
# The environment in which a project's C is built like the engine that it links.
COMPILING = {"CFLAGS": "-fsanitize=address,undefined"} if SANITIZED else {}


def make_three_levels(project):
    """The starter map three times over, the first two with an exit in place of the win."""
    levels = project / "assets/levels"
    starter = (levels / "first.tmx").read_text()
    win = 'gid="251" x="912" y="160" width="48" height="48"/>'
    assert win in starter
    for name, following in (("first", "second"), ("second", "third")):
        (levels / f"{name}.tmx").write_text(starter.replace(
            win, 'gid="250" x="912" y="160" width="32" height="32"><properties>'
            f'<property name="map" type="file" value="{following}.tmx"/></properties></object>'))
    (levels / "third.tmx").write_text(starter)


def make_hub_game(project):
    """A game with its own sheet, sounds and tune, and private files lying about. Right leads from
    the hub to a cave, and left from there over a gem and back."""
    project = Path(project)
    assets, private = project / "assets", project.parent / f"{PRIVATE}-things"
    flappy = SOURCE / "games/flappy/assets"
    for folder in (assets / "sounds", private):
        folder.mkdir(exist_ok=True)
    shutil.copy(flappy / "music.ogg", project / "theme.ogg")
    shutil.copy(flappy / "point.wav", assets / "sounds/ding.wav")
    shutil.copy(flappy / "hit.wav", private / "thud.wav")
    png, note = LevelTest.plain_png(32, 8), f"tEXtComment\0{PRIVATE}".encode()
    chunk = struct.pack(">I", len(note) - 4) + note + struct.pack(">I", zlib.crc32(note))
    (assets / "images/banner.png").write_bytes(png[:33] + chunk + png[33:])
    for path in (private / "notes.txt", private / "holiday.png", assets / "TODO.txt",
                 assets / "images/player.aseprite", assets / "levels/hub.tmx.bak"):
        path.write_text(f"a {PRIVATE}")
    (assets / "photos").symlink_to(private)
    (assets / "levels/first.tmx").unlink()
    (assets / "levels/draft.tmx").write_text(level(".PW ###", about={"title": PRIVATE}))

    hub = "W...... ....... ....... #.P..X. #######"
    banner = '<imagelayer name="banner"><image source="../images/banner.png"/></imagelayer>'
    notes = f'<property name="notes" type="file" value="../../../{private.name}/notes.txt"/>'
    (assets / "levels/hub.tmx").write_text(
        level(hub, layers=[banner, layer(hub)], about={"music": "theme.ogg"},
              X={"map": "cave.tmx"}).replace("<properties>", "<properties>" + notes, 1))
    (assets / "levels/cave.tmx").write_text(level(
        ".X..g..P.# ##########", X={"map": "hub.tmx"},
        g={"sound": '{"collect": "sounds/ding.wav"}'},
        P={"sound": f'{{"land": "{private}/thud.wav"}}'}))
    ini = project / "game.ini"
    ini.write_text(ini.read_text().replace("first.tmx", "hub.tmx"))


def rename_cave(project):
    """An update to that game."""
    levels = Path(project) / "assets/levels"
    (levels / "cave.tmx").rename(levels / "grotto.tmx")
    (levels / "hub.tmx").write_text((levels / "hub.tmx").read_text().replace("cave.", "grotto."))
    with (Path(project) / "game.ini").open("a") as ini:
        ini.write("renamed = cave.tmx -> grotto.tmx\n")
