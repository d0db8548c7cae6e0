"""Reads the text sources: numbered lines, and the named pixel grids they hold."""

from dataclasses import dataclass
from pathlib import Path

ART_DIR = Path(__file__).resolve().parent
CLEAR = "."


class SourceError(Exception):
    """A mistake in a source file. The message names the file, the line and the cause."""


@dataclass(frozen=True)
class Line:
    """One line of a source file, split into words."""

    path: Path
    number: int
    words: list[str]

    def error(self, cause: str) -> SourceError:
        return SourceError(f"{self.path}:{self.number}: {cause}")


@dataclass(frozen=True)
class Grid:
    """A rectangle of one-character pixels, and the lines it came from."""

    name: str
    header: Line
    lines: list[Line]
    rows: list[str]


def read_lines(path: Path) -> list[Line]:
    """Returns the lines of a file, without blank ones and those that start with ';'."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise SourceError(f"{path}: {error.strerror}") from error
    lines = []
    for number, raw in enumerate(data.splitlines(), 1):
        try:
            words = raw.decode("utf-8").split()
        except UnicodeDecodeError as error:
            raise SourceError(f"{path}:{number}: not valid UTF-8") from error
        if words and not words[0].startswith(";"):
            lines.append(Line(path, number, words))
    return lines


def read_blocks(path: Path) -> list[tuple[Line, list[Line]]]:
    """Returns each '@ name...' header of a file with the lines below it."""
    blocks: list[tuple[Line, list[Line]]] = []
    for line in read_lines(path):
        if line.words[0] == "@":
            blocks.append((line, []))
        elif blocks:
            blocks[-1][1].append(line)
        else:
            raise line.error("expected a header such as '@ name' first")
    for header, lines in blocks:
        if len(header.words) < 2:
            raise header.error("the header has no name")
        if not lines:
            raise header.error("nothing follows this header")
    return blocks


def read_grids(path: Path) -> dict[str, Grid]:
    """Returns a file's grids by name. Those under one header lie side by side."""
    grids: dict[str, Grid] = {}
    for header, lines in read_blocks(path):
        names = header.words[1:]
        for line in lines:
            if len(line.words) != len(names):
                raise line.error(f"{len(line.words)} grids here, but {len(names)} in the header")
        for column, name in enumerate(names):
            if name in grids:
                raise header.error(f"'{name}' is already on line {grids[name].header.number}")
            rows = [line.words[column] for line in lines]
            for line, row in zip(lines, rows):
                if len(row) != len(rows[0]):
                    raise line.error(f"'{name}' is {len(row)} wide here, {len(rows[0])} above")
            grids[name] = Grid(name, header, lines, rows)
    return grids
