"""Holds every build in a folder to the same traces and frames, byte for byte: compare.py FOLDER"""
import hashlib
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parents[1]
FLAPPY = SOURCE / "tests/flappy"

# Each replay with the ticks whose frames are compared: between them, every kind of drawing.
CASES = [
    ("flappy", FLAPPY / "classic_32_pipes.replay", [1, 257, 1620]),  # Banner, score, dusk.
    ("flappy", FLAPPY / "floaty_32_pipes.replay", [900, 5000]),  # Squeezed pipes; tinted ones.
    ("flappy", FLAPPY / "two_rounds.replay", [76, 99, 243, 300]),  # Flash, bobbing, shake, result.
    ("burrow", SOURCE / "tests/burrow/routes/all.replay", [700, 3300]),  # All five levels.
]


def commands(folder, game):
    """How to start the game in each build, and with each set of kernels that this machine has."""
    kernel_sets = ["portable"] + ["avx2"] * ("avx2" in Path("/proc/cpuinfo").read_text())
    for build in ("gcc-O0", "gcc-native", "clang-O0", "clang-native"):
        for kernels in kernel_sets:
            yield f"{build} {kernels}", [folder / build / "bin" / game, "run", "--kernels", kernels]
    if game != "burrow":  # The Tiled readers' libraries are not built for WebAssembly.
        yield "wasm", ["node", "--no-warnings", "--experimental-wasi-unstable-preview1",
                       HERE / "wasi.mjs", folder / "wasm/bin" / f"{game}.wasm", "run"]


def digests(command, replay, ticks):
    """A digest of the whole trace, and of the frame at each tick."""
    found = {}
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "out")
        runs = {"trace": ["--trace", out]}
        runs.update({f"frame {tick}": ["--ticks", tick, "--screenshot", out] for tick in ticks})
        for name, options in runs.items():
            subprocess.run(map(str, [*command, "--replay", replay, *options]), check=True,
                           stdout=subprocess.DEVNULL)
            assert out.stat().st_size > 1000, name
            found[name] = hashlib.sha256(out.read_bytes()).hexdigest()
            out.unlink()
    return found


def main():
    folder = Path(sys.argv[1]).resolve()
    passed = failed = 0
    with ThreadPoolExecutor(2) as pool:
        for game, replay, ticks in CASES:
            results = {name: pool.submit(digests, command, replay, ticks)
                       for name, command in commands(folder, game)}
            reference, *others = results
            for name in others:
                for what, digest in results[name].result().items():
                    same = digest == results[reference].result()[what]
                    passed += same
                    failed += not same
                    if not same:
                        print(f"{replay.name}: {what} differs between {reference} and {name}")
    print(f"cross: {passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main())
