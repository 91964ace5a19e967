"""Ends with a message if the pinned requirements cannot be installed with this Python. `./run` calls it first."""

import os
import platform
import re
import shutil
import sys
import sysconfig
from pathlib import Path


def obstacle(python, system, machine, release, can_compile):
    """`release` is glibc's version on Linux (empty without glibc), and the kernel's on macOS."""
    other_python = "Name another Python with PYTHON=..."
    if not (3, 11) <= python <= (3, 14):
        return f"they need Python 3.11 to 3.14. {other_python}"
    if system not in ("Linux", "Darwin") or machine not in ("x86_64", "aarch64", "arm64"):
        return "they need Linux or macOS, on x86-64 or arm64. On Windows, use WSL."
    if system == "Linux" and release < (2, 28):
        return "their wheels need glibc 2.28 or later. docs/running.md says how to use conda instead."
    if system == "Darwin" and release < (21,):
        return "their wheels need macOS 12 or later. docs/running.md says how to use conda instead."
    if python == (3, 14) and (system, machine) == ("Darwin", "x86_64"):
        return f"on an Intel Mac, numba needs Python 3.11 to 3.13. {other_python}"
    if python == (3, 14) and not can_compile:
        return (
            "on Python 3.14, Snakemake's `immutables` has no wheel. "
            "Install a C compiler and Python's headers, or name Python 3.11 to 3.13 with PYTHON=..."
        )
    return None


def main():
    system, machine = platform.system(), platform.machine()
    libc, libc_version = platform.libc_ver()
    release = platform.release() if system == "Darwin" else libc_version if libc == "glibc" else ""
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc"
    can_compile = shutil.which(compiler.split()[0]) and Path(sysconfig.get_path("include"), "Python.h").exists()
    numbers = tuple(map(int, re.findall(r"\d+", release)))
    if cause := obstacle(sys.version_info[:2], system, machine, numbers, can_compile):
        here = f"Python {platform.python_version()} on {system} {machine}"
        sys.exit(f"nouncoref's pinned requirements cannot be installed with {here}: {cause}")


if __name__ == "__main__":
    main()
