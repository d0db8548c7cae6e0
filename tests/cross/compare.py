"""Holds every build to the same traces and frames, byte for byte: compare.py FOLDER PERCH

The first builds read Tiled's files, and the last two read what `perch bake` makes of them.
"""
import collections
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parents[1]
sys.path.append(str(HERE.parent / "oracle"))

from random_maps import KINDS  # noqa: E402

MAPS_OF_EACH_KIND = 3
GAMES = {"flappy": "games", "burrow": "games", "adventure": "examples", "versus": "examples"}


def builds(folder, program):
    """(name, command, kernels, whether its maps are baked) for each way to run a program."""
    avx2 = "avx2" if "avx2" in Path("/proc/cpuinfo").read_text() else "portable"
    yield "gcc -O0", [folder / "gcc-O0" / program], avx2, False
    yield "gcc -O3", [folder / "gcc-O3" / program], "best", False
    yield "clang -O3", [folder / "clang-O3" / program], "portable", False
    yield "clang -O3, best kernels", [folder / "clang-O3" / program], "best", False
    yield "aarch64", ["qemu-aarch64", folder / "aarch64" / program], "portable", True
    yield "WebAssembly", ["node", "--no-warnings", "--experimental-wasi-unstable-preview1",
                          HERE / "wasi.mjs", folder / "wasm" / f"{program}.wasm"], "portable", True


def compare(commands):
    """Reads the programs' outputs side by side, and counts their lines by the first word."""
    runs = {name: subprocess.Popen(command, stdout=subprocess.PIPE)
            for name, command in commands.items()}
    reference = next(iter(runs))
    counts = collections.Counter()
    subject = before = line = b"the start"

    def agreed(read, what):
        found = {name: read(run.stdout) for name, run in runs.items()}
        for name, own in found.items():
            if own != found[reference]:
                for run in runs.values():
                    run.kill()
                at = len(os.path.commonprefix([own, found[reference]]))
                sys.exit(f"{subject.decode().strip()}: {what} after {before!r} differs from byte "
                         f"{at} on:\n  {reference}: {found[reference][at:at + 40]!r}\n"
                         f"  {name}: {own[at:at + 40]!r}")
        return found[reference]

    while line := agreed(lambda stream: stream.readline(), "the line"):
        word = "tick" if line.startswith(b'{"tick"') else line.split()[0].decode()
        counts[word] += 1
        if word == "frame":
            agreed(lambda stream: stream.read(int(line.split()[1])), "the frame")
        subject = line if word in ("replay", "map") else subject
        before = line
    failed = [name for name, run in runs.items() if run.wait()]
    if failed or counts["missed"]:
        sys.exit(f"{failed} failed, and {counts['missed']} expectations did not hold")
    return counts


def gather(sources):
    """Copies the games' assets and replays to one folder, and adds maps of every kind."""
    for game, home in GAMES.items():
        shutil.copytree(SOURCE / home / game / "assets", sources / game / "assets")
        shutil.copytree(SOURCE / "tests" / game, sources / game / "tests")
    shutil.copytree(HERE / "maps", sources / "maps")
    for kind in KINDS:
        for seed in range(MAPS_OF_EACH_KIND):
            folder = sources / "maps" / f"{kind.__name__}-{seed}"
            folder.mkdir()
            made = kind(folder, folder.name)
            made.save(made.root, ".tmx")


def check_damage(command, path):
    """A baked map that is cut short, changed or not baked at all is refused."""
    whole = path.read_bytes()
    changed = whole[:200] + bytes([whole[200] ^ 1]) + whole[201:]
    for damaged in (b"", whole[:40], whole[:-1], changed, (HERE / "maps" / path.name).read_bytes()):
        path.write_bytes(damaged)
        result = subprocess.run([*command, path], capture_output=True, text=True)
        assert result.returncode == 1 and f"{path.name}: error: this is no map" in result.stderr


def check_language(folder):
    """Recordings depend on these bits, so they are also held to what they have always been."""
    expected = (HERE / "language.txt").read_text().splitlines()
    for name, command, _, _ in builds(folder, "probe_language"):
        lines = subprocess.check_output(command, text=True).splitlines()
        assert lines == expected, f"{name} differs in {sorted(set(lines) ^ set(expected))}"
    print("language: the C library's maths, qsort and what C leaves open are the same", flush=True)


def check_refusal(folder):
    for build in ("aarch64", "wasm"):
        done = subprocess.run(["make", "-C", folder / build, "probe_refused/fast"],
                              capture_output=True, text=True)
        assert done.returncode and "use_perch_pow" in done.stderr, f"{build}: {done.stderr}"


def main():
    folder, perch = (Path(argument).resolve() for argument in sys.argv[1:])
    check_language(folder)
    check_refusal(folder)
    with tempfile.TemporaryDirectory() as scratch:
        roots = {False: Path(scratch, "sources").resolve(), True: Path(scratch, "baked").resolve()}
        gather(roots[False])
        baking = subprocess.run([perch, "bake", *roots.values()], capture_output=True, text=True)
        assert not baking.returncode, baking.stderr

        def found(pattern):
            return sorted(path.relative_to(roots[False]) for path in roots[False].glob(pattern))

        for game in GAMES:
            replays = found(f"{game}/**/*.replay")
            counts = compare({
                name: [*command, kernels, roots[baked] / game / "assets",
                       *(roots[baked] / replay for replay in replays)]
                for name, command, kernels, baked in builds(folder, f"probe_{game}")})
            assert counts["replay"] == len(replays) > 0 and counts["tick"] > counts["frame"] > 100
            print(f"{game}: {len(replays)} replays, {counts['tick']} ticks and {counts['frame']} "
                  "frames are the same in every build", flush=True)
        maps = found("**/*.tmx")
        counts = compare({name: [*command, *(roots[baked] / path for path in maps)]
                          for name, command, _, baked in builds(folder, "probe_maps")})
        assert counts["frame"] == len(maps) > 0
        print(f"maps: {len(maps)} hold and show the same, baked or not")
        *_, (_, command, _, _) = builds(folder, "probe_maps")
        check_damage(command, roots[True] / "maps/everything.tmx")


if __name__ == "__main__":
    main()
