"""Prints docs/api.md: every call in the public headers, with the comment above it."""
import re
from collections.abc import Iterator
from pathlib import Path

HEADERS = Path(__file__).resolve().parents[1] / "include/perch"
ORDER = """game context input events sound draw image text language layers sprites effects ui math
    random world physics paths machine level map properties tiled fields bots workbench
    error""".split()
CALL = re.compile(r"(?:static inline )?((?!return)(?:const )?\w+ \**perch_\w+\([^;{]*?\))"
                  r"\s*(?:PERCH_PRINTF.*)?[;{]")
LOOP = re.compile(r"#define (PERCH_EACH_ENTITY\(.*?\))")
INTRODUCTION = """# Every call

`./run api` writes this page from the headers in `include/perch`, which also describe the structs. A
line in italics says where the calls after it may be made. The types of `context`, `world`, `canvas`
and `menu` are left out. Include `<perch/perch.h>` for all of them.
"""


def prose(comment: list[str]) -> str:
    """The comment on one line, with nothing in it that Markdown would take for a tag or a cell."""
    return " ".join(line[2:].strip() for line in comment).replace("|", "\\|").replace("<", "&lt;")


def entries(text: str) -> Iterator[tuple[str, str]]:
    """Each call with its comment, and each comment that stands alone with no call."""
    for paragraph in text.split("\n\n")[1:]:
        comment: list[str] = []
        code = ""
        for line in paragraph.splitlines():
            if line.startswith("//"):
                comment.append(line)
                continue
            code += " " + line.strip()
            if found := CALL.match(code.strip()) or LOOP.match(line):
                yield found[1], prose(comment)
            if line.endswith((";", "{", "}")) or line.startswith("#"):
                comment, code = [], ""
        if comment:
            yield "", prose(comment)


def section(name: str) -> str:
    lines: list[str] = []
    place = ""
    for call, comment in entries((HEADERS / f"{name}.h").read_text(encoding="utf-8")):
        if not call:
            place = comment
            continue
        if place:
            lines += ["", f"*{place}*", ""][not lines:]
            place = ""
        short = re.sub(r"(const )?Perch(Context|World|Canvas|Menu) \*(?=\w+[,)])", "", call)
        lines.append(f"- `{short}` {comment}")
    return f"\n## {name}.h\n\n" + "\n".join(lines) + "\n" if lines else ""


def page() -> str:
    names = sorted({path.stem for path in HEADERS.glob("*.h")} - {"perch"}, key=ORDER.index)
    return INTRODUCTION + "".join(map(section, names))


if __name__ == "__main__":
    print(page(), end="")
