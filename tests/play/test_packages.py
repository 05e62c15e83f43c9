"""The portable zip and the installer, used under Wine as a player would use them."""

import os
import shutil
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

from harness import EXE, ROOT

KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\KAZIK"
PLAY = "profile Аня\ngoto coin\nkey e\nautoplay 3\nleave\nprint bank\n"
RETURN = "profile Аня\nprint bank\n"


def run_program(wine, program, *arguments):
    with replace(wine, program=program).start(*arguments) as process:
        process.wait(120)  # Services that Wine starts for it keep its pipes open.
    return process.returncode


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def test_install_play_upgrade_and_uninstall(wine, tmp_path):
    made = subprocess.run([sys.executable, "-m", "package", "--exe", EXE, "--out", tmp_path],
                          env={**os.environ, "PYTHONPATH": str(ROOT / "tools")}, check=True,
                          capture_output=True, text=True)
    portable, installer = map(Path, made.stdout.splitlines())
    with zipfile.ZipFile(portable) as archive:
        assert archive.namelist() == [
            "KAZIK/kazik.exe", "KAZIK/licence.txt", "KAZIK/readme.txt", "KAZIK/runtime/"]
        assert archive.read("KAZIK/kazik.exe") == EXE.read_bytes()

    folder = tmp_path / "Игры"
    users = Path(wine.environment["WINEPREFIX"]) / "drive_c/users"
    shortcuts = "*/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/KAZIK.lnk"
    assert run_program(wine, installer, "/S", f"/D={windows_path(folder)}") == 0
    assert list(users.glob(shortcuts))
    assert run_program(wine, Path("reg.exe"), "query", KEY) == 0
    installed = replace(wine, program=folder / "kazik.exe")
    bank = installed.run(PLAY, "--data-dir", folder)["bank"]
    assert bank != 2000

    # An upgrade finds the folder by itself, and replaces whatever program is there.
    (folder / "kazik.exe").write_bytes(b"an older release")
    assert run_program(wine, installer, "/S") == 0
    assert installed.run(RETURN, "--data-dir", folder)["bank"] == bank

    # Run from a copy and given its folder, the uninstaller finishes before it returns.
    uninstaller = Path(shutil.copy(folder / "uninstall.exe", tmp_path))
    assert run_program(wine, uninstaller, "/S", f"_?={windows_path(folder)}") == 0
    assert [path.name for path in folder.iterdir()] == ["runtime"]
    assert not list(users.glob(shortcuts))
    assert run_program(wine, Path("reg.exe"), "query", KEY) != 0
    assert wine.run(RETURN, "--data-dir", folder)["bank"] == bank
