"""Writing WAV and Ogg Vorbis files."""

import subprocess
import tempfile
import wave
from pathlib import Path

import numpy as np

from .signals import RATE, Signal, peak

VORBIS_QUALITY = 2


def write_wav(path: Path, signal: Signal) -> None:
    assert peak(signal) <= 1, f"{path.name} would clip"
    channels = np.atleast_2d(signal)
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(len(channels))
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(channels.T * 32767).astype("<i2").tobytes())


def write_ogg(path: Path, signal: Signal) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / f"{path.stem}.wav"
        write_wav(source, signal)
        # Without --serial, oggenc picks a random one and every rebuild would differ.
        subprocess.run(["oggenc", "--quiet", "--serial", "1", "--quality", str(VORBIS_QUALITY),
                        "--output", str(path), str(source)], check=True)
