#!/usr/bin/env python3
"""Builds the portable zip for Windows: Python, the product, its dependencies, their licences and two launchers.

Run it with Python 3.11, on any system. It needs micromamba, pip and `packaging`, and fetches from conda-forge and PyPI.
"""

import argparse
import compileall
import json
import py_compile
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from importlib.metadata import distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parent.parent
EXTRAS = ROOT / ".ci" / "portable"
PYTHON = "3.11"
MAX_MEGABYTES = 80

SOURCES = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["package-dir"].values()
# Windows 10 has the C runtime itself, but not Visual C++'s.
BINARIES = ("python.exe", "python3*.dll", "vcruntime140*.dll", "msvcp140*.dll", "zlib.dll")
LIBRARIES = ("ffi-*.dll", "libbz2.dll", "libcrypto-*.dll", "libexpat.dll", "liblzma.dll", "libssl-*.dll")
CONDA_PACKAGES = ("python", "bzip2", "libexpat", "libffi", "liblzma", "libzlib", "openssl", "vc14_runtime")
UNUSED_EXTENSIONS = ("_test*", "_ctypes_test*", "_msi*", "_sqlite3*", "_tkinter*", "xx*", "*.ico")
UNUSED_MODULES = ("ensurepip", "idlelib", "lib2to3", "site-packages", "sqlite3", "test", "tkinter", "turtle*", "venv")
WINDOWS = {"os_name": "nt", "sys_platform": "win32", "platform_system": "Windows", "platform_machine": "AMD64"}
LICENCE_NAMES = ("LICEN", "COPYING", "NOTICE", "AUTHORS")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("zip", nargs="?", type=Path, default=ROOT / "dist" / "dorehami-windows.zip")
    target = parser.parse_args().zip.resolve()
    if not sys.version.startswith(f"{PYTHON}."):
        sys.exit(f"Run this with Python {PYTHON}: it compiles the modules that go in the zip.")
    if not shutil.which("micromamba"):
        sys.exit("micromamba is not on the PATH. It fetches Python for Windows.")
    with tempfile.TemporaryDirectory() as scratch:
        work, folder = Path(scratch), Path(scratch, "dorehami")
        add_python(work / "conda", folder)
        add_packages(product_wheel(work), folder)
        add_launchers(folder)
        pack(folder, target)
    megabytes = target.stat().st_size / 1e6
    print(f"{target}: {megabytes:.1f} MB")
    if megabytes >= MAX_MEGABYTES:
        sys.exit(f"That is over the limit of {MAX_MEGABYTES} MB.")


def add_python(conda: Path, folder: Path) -> None:
    channel = ("--channel", "conda-forge", "--override-channels")
    run("micromamba", "create", "-qy", "--platform", "win-64", "--prefix", conda, *channel, f"python={PYTHON}")
    home = folder / "python"
    shutil.copytree(conda / "DLLs", home, ignore=shutil.ignore_patterns(*UNUSED_EXTENSIONS))
    for source, patterns in ((conda, BINARIES), (conda / "Library" / "bin", LIBRARIES)):
        for pattern in patterns:
            for file in found(source, pattern):
                shutil.copy(file, home)
    # One archive, since Explorer unpacks thousands of small files slowly, above all to a USB stick.
    library = f"python{PYTHON.replace('.', '')}"
    with zipfile.PyZipFile(home / f"{library}.zip", "w", zipfile.ZIP_STORED) as archive:
        modules = conda / "modules"
        shutil.copytree(conda / "Lib", modules, ignore=shutil.ignore_patterns("__pycache__", *UNUSED_MODULES))
        archive.writepy(modules)
        for package in sorted(modules.glob("*/__init__.py")):
            archive.writepy(package.parent)
    # With this file Python ignores the registry, PYTHONPATH and any other Python on the computer.
    (home / f"{library}._pth").write_text(f"{library}.zip\n.\npackages\n")
    records = [json.loads(file.read_text()) for file in (conda / "conda-meta").glob("*.json")]
    for name in CONDA_PACKAGES:
        record = next(record for record in records if record["name"] == name)
        licences = Path(record["extracted_package_dir"], "info", "licenses")
        shutil.copytree(licences, folder / "licences" / f"{name}-{record['version']}")


def product_wheel(work: Path) -> Path:
    """Built from a copy, so that nothing stale gets in and nothing is left in the checkout."""
    source = work / "source"
    for name in SOURCES:
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    pip("wheel", "--no-deps", "--wheel-dir", work, source)
    return found(work, "dorehami-*.whl")[0]


def add_packages(wheel: Path, folder: Path) -> None:
    packages = folder / "python" / "packages"
    for_windows = ("--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:")
    wanted = [str(wheel)]
    while wanted:
        pip("install", "--no-compile", "--upgrade", "--target", packages, *for_windows, *wanted)
        wanted = missing_on_windows(packages)
    shutil.rmtree(packages / "bin", ignore_errors=True)
    for package in distributions(path=[str(packages)]):
        notices = [file for file in package.files or () if file.name.upper().startswith(LICENCE_NAMES)]
        if not notices:
            sys.exit(f"{package.name} comes with no licence file.")
        for file in notices:
            kept = folder / "licences" / f"{package.name}-{package.version}" / Path(*file.parts[1:])
            kept.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file.locate(), kept)
    # Unpacking changes the files' dates, and a USB stick may be read-only, so the compiled files go by content.
    by_content = py_compile.PycInvalidationMode.CHECKED_HASH
    compileall.compile_dir(packages, stripdir=str(folder), quiet=1, invalidation_mode=by_content)


def missing_on_windows(packages: Path) -> list[str]:
    """pip reads markers such as `sys_platform` for the system that it runs on, whatever --platform says."""
    installed = list(distributions(path=[str(packages)]))
    names = {canonicalize_name(package.name) for package in installed}
    requirements = [Requirement(line) for package in installed for line in package.requires or ()]
    return [
        f"{needed.name}{needed.specifier}"
        for needed in requirements
        if canonicalize_name(needed.name) not in names
        and (needed.marker is None or needed.marker.evaluate(WINDOWS | {"extra": ""}))
    ]


def add_launchers(folder: Path) -> None:
    shutil.copy(EXTRAS / "play.py", folder / "python")
    for name in ("Play.cmd", "dorehami.cmd"):
        (folder / name).write_text((EXTRAS / name).read_text("ascii"), "ascii", newline="\r\n")
    # Notepad sets each line left to right, unless it is embedded the other way.
    lines = (EXTRAS / "README.txt").read_text("utf-8").splitlines()
    text = "".join(f"{line}\n" if line.isascii() else f"\u202b{line}\u202c\n" for line in lines)
    (folder / "README.txt").write_text(text, "utf-8-sig", newline="\r\n")


def pack(folder: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(folder.rglob("*")):
            if file.is_file():
                archive.write(file, file.relative_to(folder.parent))


def found(folder: Path, pattern: str) -> list[Path]:
    return sorted(folder.glob(pattern)) or sys.exit(f"There is no {pattern} in {folder}.")


def pip(*arguments: object) -> None:
    run(sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def run(*command: object) -> None:
    subprocess.run([str(part) for part in command], check=True)


if __name__ == "__main__":
    main()
