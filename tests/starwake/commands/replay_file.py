"""Takes a replay apart and puts it together again, by docs/replays.md alone."""

import struct
from pathlib import Path

Sections = dict[bytes, bytes]


def checksum(data: bytes) -> bytes:
    value = 0xcbf29ce484222325
    for byte in data:
        value = (value ^ byte) * 0x100000001b3 % 2**64
    return struct.pack("<Q", value)


def decompress(pieces: bytes) -> bytes:
    plain, at = bytearray(), 0
    while at < len(pieces):
        opener = pieces[at]
        if opener < 128:
            plain += pieces[at + 1:at + opener + 2]
            at += opener + 2
        else:
            distance, = struct.unpack_from("<H", pieces, at + 1)
            for _ in range(opener - 124):
                plain.append(plain[-distance])
            at += 3
    return bytes(plain)


def read_sections(path: Path) -> Sections:
    data = path.read_bytes()
    assert struct.unpack_from("<8sII", data) == (b"SWREPLAY", 1, len(data))
    assert data[-8:] == checksum(data[:-8])
    sections, at = {}, 16
    while at < len(data) - 8:
        tag, plain_size, size = struct.unpack_from("<4sII", data, at)
        sections[tag] = decompress(data[at + 12:at + 12 + size])
        assert len(sections[tag]) == plain_size
        at += 12 + size
    return sections


def write_sections(path: Path, sections: Sections, version: int = 1) -> Path:
    body = b""
    for tag, plain in sections.items():
        parts = (plain[at:at + 128] for at in range(0, len(plain), 128))
        pieces = b"".join(bytes([len(part) - 1]) + part for part in parts)
        body += struct.pack("<4sII", tag, len(plain), len(pieces)) + pieces
    data = struct.pack("<8sII", b"SWREPLAY", version, len(body) + 24) + body
    path.write_bytes(data + checksum(data))
    return path
