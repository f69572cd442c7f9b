"""Writes a Windows icon, which is a short header and then a PNG of 256 by 256 pixels."""

import struct
import sys
from pathlib import Path

picture = Path(sys.argv[1]).read_bytes()
directory = struct.pack("<3H", 0, 1, 1)  # icons, one of them
entry = struct.pack("<4B2H2I", 0, 0, 0, 0, 1, 32, len(picture), 22)  # a side of 0 means 256
Path(sys.argv[2]).write_bytes(directory + entry + picture)
