"""Runs a generator whose draws from `random` follow a tape. tape.h has the format."""

import mmap
import os
import random
import runpy
import sys
from typing import Callable

GIVEN, MOST, SEED, MADE, DRAWS = range(5)
REAL_BITS = 53

with open(os.environ["FLOE_TAPE"], "r+b") as file:
    tape = memoryview(mmap.mmap(file.fileno(), 0)).cast("Q")
own_real = random.Random.random
own_bits = random.Random.getrandbits
fresh = random.Random(tape[SEED])


def below(source: random.Random, count: int) -> int:
    """Draws as the library does, so that a recording changes no input."""
    value = count
    while value >= count > 0:
        value = own_bits(source, count.bit_length())
    return value


def draw(count: int, own: Callable[[], int]) -> int:
    """A number below `count`. A range that the tape cannot hold is left to the generator."""
    made = tape[MADE]
    if not 0 < count <= 1 << 64:
        return own()
    if made == tape[MOST]:
        os._exit(1)
    at = DRAWS + 2 * made
    if made < tape[GIVEN]:
        value = tape[at] % count
    else:
        value = below(fresh, count) if tape[SEED] else own()
    tape[at], tape[at + 1], tape[MADE] = value, count - 1, made + 1
    return value


def steered_below(source: random.Random, count: int) -> int:
    return draw(count, lambda: below(source, count))


def steered_bits(source: random.Random, bits: int) -> int:
    return draw(1 << bits, lambda: own_bits(source, bits))


def steered_real(source: random.Random) -> float:
    count = 1 << REAL_BITS
    return draw(count, lambda: int(own_real(source) * count)) / count


shared = getattr(random, "_inst")
setattr(random.Random, "_randbelow", steered_below)
for name, method in ("getrandbits", steered_bits), ("random", steered_real):
    setattr(random.Random, name, method)
    setattr(random, name, getattr(shared, name))

del sys.argv[0]
sys.path.insert(0, os.path.dirname(sys.argv[0]))
runpy.run_path(sys.argv[0], run_name="__main__")
