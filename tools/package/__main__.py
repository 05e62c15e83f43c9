"""Makes the portable zip and the installer from a built kazik.exe."""
import argparse
import re
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]


def read_version() -> str:
    """MAJOR.MINOR.PATCH, as the program reports it."""
    header = (ROOT / "src/platform/version.h").read_text(encoding="utf-8")
    return ".".join(re.findall(r"#define KAZIK_VERSION_[A-Z]+ (\d+)", header))


def write_for_notepad(path: Path, *sources: Path) -> None:
    """Joins text files, with the mark and line ends that every Notepad reads."""
    text = "\n".join(source.read_text(encoding="utf-8") for source in sources)
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")


def fill_stage(stage: Path, exe: Path) -> None:
    """Gathers the files that both packages hold."""
    shutil.copy(exe, stage / "kazik.exe")
    write_for_notepad(stage / "readme.txt", HERE / "readme.txt")
    write_for_notepad(stage / "licence.txt", ROOT / "LICENSE", ROOT / "assets/fonts/LICENSES.txt")


def make_zip(stage: Path, output: Path) -> None:
    """Its empty `runtime` folder is what makes the game keep its profiles beside itself."""
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path in sorted(stage.iterdir()):
            archive.write(path, f"KAZIK/{path.name}")
        archive.mkdir("KAZIK/runtime")


def make_installer(stage: Path, output: Path, version: str) -> None:
    """Runs NSIS."""
    values = {"VERSION": version, "STAGE": stage, "OUTPUT": output,
              "ICON": ROOT / "src/platform/win32/kazik.ico"}
    subprocess.run(["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8",
                    *(f"-D{name}={value}" for name, value in values.items()),
                    HERE / "installer.nsi"], check=True)


def main() -> None:
    """Writes both packages and prints their paths."""
    parser = argparse.ArgumentParser(prog="tools/dev package", description=__doc__)
    parser.add_argument("--exe", type=Path, default=ROOT / "build/windows/kazik.exe")
    parser.add_argument("--out", type=Path, default=ROOT / "build/packages")
    arguments = parser.parse_args()
    version = read_version()
    out = arguments.out.resolve()
    out.mkdir(parents=True, exist_ok=True)
    portable, installer = out / f"kazik-{version}.zip", out / f"kazik-{version}-setup.exe"
    with tempfile.TemporaryDirectory() as folder:
        fill_stage(Path(folder), arguments.exe)
        make_zip(Path(folder), portable)
        make_installer(Path(folder), installer, version)
    print(portable, installer, sep="\n")


if __name__ == "__main__":
    main()
