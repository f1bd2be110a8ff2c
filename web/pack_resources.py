"""Joins files for program/resource_pack.cpp. Usage: pack_resources.py OUTPUT NAME=PATH..."""

import sys
from pathlib import Path


def entry(pair: str) -> bytes:
    name, path = pair.split("=", 1)
    data = Path(path).read_bytes()
    return f"{name}\n{len(data)}\n".encode() + data


Path(sys.argv[1]).write_bytes(b"".join(map(entry, sys.argv[2:])))
