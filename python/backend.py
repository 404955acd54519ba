"""Builds the package for pip (PEP 517) with CMake alone, so that no index is needed."""

import base64
import hashlib
import io
import platform
import re
import subprocess
import sys
import tarfile
import tempfile
import tomllib
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
VERSION = re.findall(r'SPRAGUE_VERSION "(.*)"', (ROOT / "include/sprague.h").read_text())[0]
RELEASE = f"{PROJECT['name']}-{VERSION}"
TAG = f"cp311-abi3-linux_{platform.machine()}"
SOURCES = ["CMakeLists.txt", "LICENSE", "include", "pyproject.toml", "python", "src"]

METADATA = f"""\
Metadata-Version: 2.2
Name: {PROJECT["name"]}
Version: {VERSION}
Summary: {PROJECT["description"]}
Requires-Python: {PROJECT["requires-python"]}
""".encode()
WHEEL = f"Wheel-Version: 1.0\nGenerator: sprague\nRoot-Is-Purelib: false\nTag: {TAG}\n".encode()


def compile_extension() -> bytes:
    options = ["-DSPRAGUE_PYTHON=ON", "-DSPRAGUE_COMMAND=OFF", "-DSPRAGUE_INSTALL=OFF"]
    options.append(f"-DPython_EXECUTABLE={sys.executable}")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["cmake", "-G", "Ninja", "-S", ROOT, "-B", folder, *options], check=True)
        subprocess.run(["cmake", "--build", folder, "--target", "sprague_python"], check=True)
        return Path(folder, "python/_native.abi3.so").read_bytes()


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
    return f"{name},sha256={digest},{len(content)}\n"


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: str | None = None
) -> str:
    info = f"{RELEASE}.dist-info"
    package = sorted((ROOT / "python/sprague").glob("*.*"))
    files = {f"sprague/{path.name}": path.read_bytes() for path in package} | {
        "sprague/_native.abi3.so": compile_extension(),
        f"{info}/LICENSE": (ROOT / "LICENSE").read_bytes(),
        f"{info}/METADATA": METADATA,
        f"{info}/WHEEL": WHEEL,
    }
    record = "".join(map(record_line, files, files.values()))
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()
    path = Path(wheel_directory, f"{RELEASE}-{TAG}.whl")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)
    return path.name


def unless_cached(member: tarfile.TarInfo) -> tarfile.TarInfo | None:
    return None if member.name.endswith("__pycache__") else member


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    path = Path(sdist_directory, f"{RELEASE}.tar.gz")
    info = tarfile.TarInfo(f"{RELEASE}/PKG-INFO")
    info.size = len(METADATA)
    with tarfile.open(path, "w:gz") as archive:
        archive.addfile(info, io.BytesIO(METADATA))
        for name in SOURCES:
            archive.add(ROOT / name, f"{RELEASE}/{name}", filter=unless_cached)
    return path.name
