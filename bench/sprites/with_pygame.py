"""Draws the frames that with_pygame.c sends. Only clearing and `blits` are timed."""

import struct
import sys
import time

import pygame


def main() -> None:
    source, answers = sys.stdin.buffer, sys.stdout.buffer
    width, height, background, side, cell_count, sprite_count = map(int, source.readline().split())
    masks = (0xFF0000, 0xFF00, 0xFF, 0)
    frame = pygame.Surface((width, height), 0, 32, masks)
    cells = [pygame.Surface((side, side), 0, 32, masks) for _ in range(cell_count)]
    for cell in cells:
        cell.get_buffer().write(source.read(4 * side * side))
        cell.set_colorkey(0, pygame.RLEACCEL)
    while command := source.read(1):
        if command == b"d":
            fields = struct.iter_unpack("3h", source.read(6 * sprite_count))
            sprites = [(cells[cell], (x, y)) for cell, x, y in fields]
            start = time.thread_time()
            frame.fill(background)
            frame.blits(sprites, False)
            answers.write(struct.pack("d", (time.thread_time() - start) * 1000))
        else:
            answers.write(frame.get_buffer().raw)  # type: ignore[attr-defined]
        answers.flush()


if __name__ == "__main__":
    main()
