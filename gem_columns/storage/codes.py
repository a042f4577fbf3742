"""A game file packed into a code, and unpacked again. Only the game file's reader says what the fields mean.

Version 1 is one deflate stream: a line of JSON with every field but the inputs, and then five planes with a
byte for each input. The first has its command and player, and the others the bytes of the time since the
input before, lowest first. Each plane is deflated as a block of its own, since their bytes are so unlike.
"""

import json
import zlib
from bisect import bisect_left
from collections.abc import Generator, Sequence
from itertools import accumulate
from struct import Struct

from gem_columns.rules.recording import Input
from gem_columns.storage import code_text, typed_json
from gem_columns.storage.fields import BadFileError, decode

VERSION = 1
CHAT_LIMIT = 2000  # a code that is shorter fits a chat message

# Codes that have been sent depend on these two. A command may be added at the end; the words never change.
_COMMANDS = ("left", "right", "cycle", "cycle_back", "soft_on", "soft_off", "drop")
_USUAL_WORDS = (
    b'"challenge":{"goal":{"score":"seconds":"bombs":true,"magic_every":"floor_every":"wave_every":'
    b'"wave_rows":"kinds":"calm":true,"row_delay":"cleared":"stage":"meta":{"name":""timed""bomb""empty"'
    b'"versus","seed":"players":[{"level":1,"skill":null},{"level":1,"skill":"normal"}],"endless"'
    b'{"format":1,"mode":"puzzle","level":1,"seed":0,"setup":{"board":["......","pieces":["***"]},'
    b'"goal":"chain:2","duration":0}\n'
)
_ENTRY = Struct("<BI")
_RAW = -zlib.MAX_WBITS  # the code has a checksum of its own
_INPUTS_IN_A_SLICE = 400


def pack(fields: dict[str, object], inputs: Sequence[Input]) -> Generator[None, None, str]:
    entries, latest = bytearray(), 0
    for count, (time, command, seat) in enumerate(inputs, 1):
        entries += _ENTRY.pack(2 * _COMMANDS.index(command) + seat, time - latest)
        latest = time
        if count % _INPUTS_IN_A_SLICE == 0:
            yield
    # Short repeats in the planes are chance, and cost more to point to than to spell.
    deflater = zlib.compressobj(wbits=_RAW, strategy=zlib.Z_FILTERED, zdict=_USUAL_WORDS)
    data = deflater.compress(json.dumps(fields, separators=(",", ":"), ensure_ascii=False).encode() + b"\n")
    for plane in range(_ENTRY.size):
        data += deflater.flush(zlib.Z_BLOCK) + deflater.compress(entries[plane :: _ENTRY.size])
        yield
    return (yield from code_text.spell(VERSION, data + deflater.flush()))


def unpack(contents: code_text.Contents, most_bytes: int) -> Generator[None, None, dict[str, object]]:
    """The fields of the game file, unless that would be larger than `most_bytes`."""
    if contents.version > VERSION:
        raise BadFileError("", "code_newer")
    line, _, planes = _inflate(contents.data, most_bytes).partition(b"\n")
    count, odd = divmod(len(planes), _ENTRY.size)
    symbols = planes[:count]
    uses = [symbols.count(symbol) for symbol in range(2 * len(_COMMANDS))]
    size = len(line) + sum(n * len(f'[0,"{_COMMANDS[symbol // 2]}"],') for symbol, n in enumerate(uses))
    if size > most_bytes:
        raise BadFileError("", "too_large")
    fields = yield from typed_json.loads(decode(line))
    if odd or sum(uses) != count or not isinstance(fields, dict):
        raise BadFileError("", "code_damaged")

    times = yield from _times(planes, count)
    two_play = "players" in fields
    more_digits = sum(count - bisect_left(times, 10**power) for power in range(1, 9))
    if size + more_digits + two_play * count * len(",1") > most_bytes:
        raise BadFileError("", "too_large")
    inputs: list[list[object]] = []
    for time, symbol in zip(times, symbols, strict=True):
        command, seat = _COMMANDS[symbol // 2], symbol % 2
        inputs.append([time, command, seat + 1] if two_play or seat else [time, command])
        if len(inputs) % _INPUTS_IN_A_SLICE == 0:
            yield
    return fields | {"inputs": inputs}


def _inflate(data: bytes, most_bytes: int) -> bytes:
    inflater = zlib.decompressobj(_RAW, zdict=_USUAL_WORDS)
    try:
        inflated = inflater.decompress(data, most_bytes + 1)
    except zlib.error:
        raise BadFileError("", "code_damaged") from None
    if len(inflated) > most_bytes:
        raise BadFileError("", "too_large")
    if not inflater.eof or inflater.unused_data:
        raise BadFileError("", "code_damaged")
    return inflated


def _times(planes: bytes, count: int) -> Generator[None, None, list[int]]:
    entries = bytearray(len(planes))
    for plane in range(_ENTRY.size):
        entries[plane :: _ENTRY.size] = planes[plane * count : (plane + 1) * count]
    times = []
    for time in accumulate(gap for _, gap in _ENTRY.iter_unpack(entries)):
        times.append(time)
        if len(times) % _INPUTS_IN_A_SLICE == 0:
            yield
    return times
