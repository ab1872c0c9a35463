"""The program's exit codes. Those from 69 up follow sysexits.h."""

from enum import IntEnum


class Exit(IntEnum):
    OK = 0
    MISTAKE = 2
    UNREACHABLE = 69
    BUG = 70
    CANNOT_SAVE = 73
    BAD_SETTINGS = 78
