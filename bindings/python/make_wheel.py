"""make_wheel.py PACKAGE VERSION: packs a built package into a wheel beside it.

pip builds with scikit-build-core, which Debian 12 lacks and which would compile everything again.
"""

import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import tomllib


def metadata(version: str) -> str:
    root = Path(__file__).parents[2]
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = [
        "Metadata-Version: 2.1",
        f"Name: {project['name']}",
        f"Version: {version}",
        f"Summary: {project['description']}",
        f"Requires-Python: {project['requires-python']}",
    ]
    for extra, needs in project["optional-dependencies"].items():
        lines.append(f"Provides-Extra: {extra}")
        lines += [f'Requires-Dist: {need}; extra == "{extra}"' for need in needs]
    return "\n".join(lines) + "\n"


def main(package: Path, version: str) -> None:
    python = f"cp{sysconfig.get_config_var('py_version_nodot')}"
    platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(package, Path(folder, "starhop"), ignore=shutil.ignore_patterns("*.pyc"))
        info = Path(folder, f"starhop-{version}.dist-info")
        info.mkdir()
        (info / "METADATA").write_text(metadata(version), encoding="utf-8")
        (info / "WHEEL").write_text(
            f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {python}-{python}-{platform}\n"
        )
        subprocess.run(
            [sys.executable, "-m", "wheel", "pack", folder, "-d", package.parent], check=True
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
