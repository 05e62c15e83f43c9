"""Checks that kazik.exe stands alone: Windows' own DLLs, no narrow functions, and its resources."""
import re
import subprocess
from pathlib import Path

from checks.runner import Result, verdict

SYSTEM_DLLS = {"advapi32.dll", "dwmapi.dll", "gdi32.dll", "kernel32.dll", "msvcrt.dll",
               "shell32.dll", "user32.dll", "winmm.dll"}
# Narrow functions misread UTF-8. The C runtime's start-up code calls this one by itself.
NARROW_FUNCTION = re.compile(r"(?!GetStartupInfoA)\w+[a-z]A|fopen|_open|remove|rename")
# Their results differ between C libraries or are too coarse for a fair game.
FORBIDDEN_FUNCTIONS = {"rand", "srand"}
RESOURCE_TYPES = {14: "icon", 16: "version", 24: "manifest", 10: "assets"}
SIZE_BUDGET = 80_000_000


def find_faults(dump: str) -> list[str]:
    """Takes the output of `objdump -p`."""
    dlls = {name.lower() for name in re.findall(r"DLL Name: (\S+)", dump)}
    functions = re.findall(r"^\t[0-9a-f]+\t +\d+  (\w+)$", dump, re.MULTILINE)
    types = {int(number, 16) for number in re.findall(r"^\w+   Entry: ID: 0x(\w+)", dump, re.M)}
    faults = [f"imports {name}, which is not on the list" for name in sorted(dlls - SYSTEM_DLLS)]
    faults += [f"imports {name}" for name in functions
               if NARROW_FUNCTION.fullmatch(name) or name in FORBIDDEN_FUNCTIONS]
    faults += [f"has no {name}" for number, name in RESOURCE_TYPES.items() if number not in types]
    if "CreateWindowExW" not in functions:
        faults.append("has an import table that could not be read")
    if "(Windows GUI)" not in dump:
        faults.append("would open a console")
    return faults


def check_exe(exe: Path) -> Result:
    dump = subprocess.run(["x86_64-w64-mingw32-objdump", "-p", exe], capture_output=True, text=True)
    faults = find_faults(dump.stdout)
    if exe.stat().st_size > SIZE_BUDGET:
        faults.append(f"is larger than {SIZE_BUDGET} bytes")
    return verdict(not faults, "\n".join(f"{exe.name} {fault}" for fault in faults))
