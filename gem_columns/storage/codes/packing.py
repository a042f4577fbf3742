"""Compress a game file into a share code, and back. Only the game file's reader says what the fields mean.

Version 1 is one deflate stream: a line of JSON with every field but the inputs, and then five planes with a
byte for each input. The first has its command and player, and the others the bytes of the time since the
input before, lowest first. Each plane is deflated as a block of its own, since their bytes are so unlike.

Version 2 is the same with two more commands. Only a game that uses them is marked so, and a release that
lacks them then asks for an update, where it would have called the code damaged.
"""

import json
import zlib
from collections.abc import Sequence
from struct import Struct

from gem_columns.rules.recording import TimedCommand
from gem_columns.rules.setup import GAUGE_COMMANDS, MAX_INPUTS
from gem_columns.storage.codes import text_encoding
from gem_columns.storage.parsing.values import BadFileError

VERSION = 2
CHAT_LIMIT = 2000  # a code that is shorter fits a chat message
MAX_FIELDS_BYTES = 2**19  # real games need under a thousand; this has space for 80,000 dealt pieces
# Play packs to about a byte for each input. Without this limit, a line of chat could cost seconds to open.
_FREE_INPUTS, _MAX_INPUTS_PER_BYTE = 30_000, 20

# Codes already sent depend on these two. A command may be added at the end; the dictionary never changes.
_COMMANDS = ("left", "right", "cycle", "cycle_back", "soft_on", "soft_off", "drop", "attack", "defend")
_PRESET_DICTIONARY = (
    b'"challenge":{"goal":{"score":"seconds":"bombs":true,"magic_every":"floor_every":"wave_every":'
    b'"wave_rows":"kinds":"calm":true,"row_delay":"cleared":"stage":"meta":{"name":""timed""bomb""empty"'
    b'"versus","seed":"players":[{"level":1,"skill":null},{"level":1,"skill":"normal"}],"endless"'
    b'{"format":1,"mode":"puzzle","level":1,"seed":0,"setup":{"board":["......","pieces":["***"]},'
    b'"goal":"chain:2","duration":0}\n'
)
_ENTRY = Struct("<BI")
_RAW_DEFLATE = -zlib.MAX_WBITS  # the code has a checksum of its own


def pack(fields: dict[str, object], inputs: Sequence[TimedCommand]) -> str:
    """Return the code of a game file's fields and its inputs."""
    line = json.dumps(fields, separators=(",", ":"), ensure_ascii=False).encode()
    entries, latest = bytearray(), 0
    for time, command, seat in inputs:
        entries += _ENTRY.pack(2 * _COMMANDS.index(command) + seat, time - latest)
        latest = time
    # Short repeats in the planes are chance, and cost more to point to than to spell.
    deflater = zlib.compressobj(wbits=_RAW_DEFLATE, strategy=zlib.Z_FILTERED, zdict=_PRESET_DICTIONARY)
    data = deflater.compress(line + b"\n")
    for plane in range(_ENTRY.size):
        data += deflater.flush(zlib.Z_BLOCK) + deflater.compress(entries[plane :: _ENTRY.size])
    data += deflater.flush()
    _check_size(line, len(inputs), len(data))
    return text_encoding.encode(2 if any(entry.command in GAUGE_COMMANDS for entry in inputs) else 1, data)


def unpack(contents: text_encoding.CodeContents) -> dict[str, object]:
    """Return the fields of the game file that a code holds."""
    if contents.version > VERSION:
        raise BadFileError("", "code_newer")
    inflater = zlib.decompressobj(_RAW_DEFLATE, zdict=_PRESET_DICTIONARY)
    try:
        data = inflater.decompress(contents.data, MAX_FIELDS_BYTES + 1 + (MAX_INPUTS + 1) * _ENTRY.size)
        line, _, planes = data.partition(b"\n")
        count, leftover = divmod(len(planes), _ENTRY.size)
        _check_size(line, count, len(contents.data))
        fields = json.loads(line)
    except BadFileError:
        raise
    except (zlib.error, ValueError, RecursionError):
        raise BadFileError("", "code_damaged") from None
    complete = inflater.eof and not inflater.unused_data and not leftover
    if not complete or not isinstance(fields, dict) or max(planes[:count], default=0) >= 2 * len(_COMMANDS):
        raise BadFileError("", "code_damaged")

    entries = bytearray(len(planes))
    for plane in range(_ENTRY.size):
        entries[plane :: _ENTRY.size] = planes[plane * count : (plane + 1) * count]
    inputs: list[list[object]] = []
    time = 0
    for symbol, gap in _ENTRY.iter_unpack(entries):
        time, command, seat = time + gap, _COMMANDS[symbol // 2], symbol % 2
        inputs.append([time, command, seat + 1] if seat or "players" in fields else [time, command])
    return fields | {"inputs": inputs}


def _check_size(line: bytes, inputs: int, packed_bytes: int) -> None:
    """Reject a game that is too large for a code, or that packs more tightly than real play does."""
    if len(line) > MAX_FIELDS_BYTES or inputs > MAX_INPUTS:
        raise BadFileError("", "code_too_large", inputs=MAX_INPUTS, kib=MAX_FIELDS_BYTES // 1024)
    if inputs > _FREE_INPUTS + _MAX_INPUTS_PER_BYTE * packed_bytes:
        raise BadFileError("", "code_too_dense")
