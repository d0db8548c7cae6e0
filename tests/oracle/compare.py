"""Draws random maps with `perch map render` and with Tiled 1.8's tmxrasterizer, and compares them.

Each map is named by its kind and seed. One in four is also exported as JSON by Tiled, and drawn
from that. The pictures must have one size, and agree within 3 in each premultiplied channel.
"""
import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from random_maps import KINDS

TOLERANCE = 3


def run(folder, *command):
    env = dict(os.environ, QT_QPA_PLATFORM="offscreen", DBUS_SESSION_BUS_ADDRESS="disabled:")
    for name in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
        env[name] = str(folder.parent)
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=60)
    if done.returncode:
        raise ValueError(f"{command[0]} exits {done.returncode}: {done.stderr.strip()}")


def premultiplied(path):
    pixels = np.asarray(Image.open(path).convert("RGBA")).astype(np.int32)
    pixels[..., :3] = (pixels[..., :3] * pixels[..., 3:] + 127) // 255
    return pixels


def compare(perch, made, file, expected):
    corner = made.odd_corner()
    rect = ["--rect", "%d,%d,%d,%d" % (*corner, *expected.shape[1::-1])] if corner else []
    run(made.folder, perch, "map", "render", file, "perch.png", *rect)
    drawn = premultiplied(made.folder / "perch.png")
    if drawn.shape != expected.shape:
        raise ValueError(f"{file} comes out {drawn.shape[1]}x{drawn.shape[0]}, "
                         f"not {expected.shape[1]}x{expected.shape[0]}")
    difference = np.abs(drawn - expected).max(axis=2)
    wrong, inked = int((difference > TOLERANCE).sum()), int((expected[..., 3] > 0).sum())
    if wrong > made.share * max(inked, 500):
        raise ValueError(f"{wrong} of {inked} pixels of {file} differ, by up to {difference.max()}")
    return inked


def check(perch, made, export):
    """Returns how many pixels the map covers."""
    file = made.save(made.root, ".tmx")
    plain = file
    if made.root.find(".//object[@template]") is not None:  # tmxrasterizer reads no templates.
        plain = "detached.tmx"
        run(made.folder, "tiled", "--detach-templates", "--export-map", "tmx", file, plain)
    run(made.folder, "tmxrasterizer", "--no-smoothing", plain, "tiled.png")
    expected = premultiplied(made.folder / "tiled.png")
    inked = compare(perch, made, file, expected)
    if export:
        run(made.folder, "tiled", "--export-map", "json", file, "exported.tmj")
        compare(perch, made, "exported.tmj", expected)
    return inked


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("perch", type=lambda path: Path(path).resolve())
    parser.add_argument("--kind", choices=[kind.__name__ for kind in KINDS])
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=24, help="how many maps of each kind")
    parser.add_argument("--keep", type=Path, help="a new folder to leave the maps and pictures in")
    options = parser.parse_args()
    passed = failed = inked = 0
    with tempfile.TemporaryDirectory() as scratch:
        for kind in (kind for kind in KINDS if options.kind in (None, kind.__name__)):
            for seed in range(options.seed, options.seed + options.count):
                folder = (options.keep or Path(scratch)).resolve() / f"{kind.__name__}-{seed}"
                folder.mkdir(parents=True)
                try:
                    inked += check(options.perch, kind(folder, folder.name), seed % 4 == 0)
                    passed += 1
                except ValueError as fault:
                    print(f"--kind {kind.__name__} --seed {seed}: {fault}", flush=True)
                    failed += 1
    print(f"{passed} maps with {inked} pixels agree with Tiled, {failed} do not")
    return 1 if failed or not inked else 0


if __name__ == "__main__":
    sys.exit(main())
