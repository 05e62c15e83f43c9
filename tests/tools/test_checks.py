"""The project's own checks must catch what they are there to catch."""
import sys

import pytest

from checks import exe, includes
from checks.runner import command_check, run_stages
from checks.suite import unit_check


@pytest.mark.parametrize("source, line, cause", [
    ("rules/dice.c", '#include "platform/platform.h"', "rules/ may not include platform/"),
    ("world/door.c", '  #  include "scenes/scene.h"', "world/ may not include scenes/"),
    ("ui/text.c", '#include "ui/../app/app.h"', "written from src/"),
    ("ui/text.c", '#include "canvas.h"', "written from src/"),
    ("app/app.c", "#include <windows.h>", "OS headers"),
    ("platform/pacing.c", "#include <unistd.h>", "OS headers"),
    ("app/app.c", '#include "platform/win32/system.h"', "back end's headers"),
])
def test_a_wrong_include_is_named_with_its_line(source, line, cause):
    [fault] = includes.find_faults(source, f"#include <string.h>\n{line}\n")
    assert fault.startswith(f"src/{source}:2: ") and cause in fault


def test_right_includes_pass():
    text = '#include "platform/win32/system.h"\n#include "base/arena.h"\n#include <dwmapi.h>\n'
    assert not list(includes.find_faults("platform/win32/timing.c", text))


def test_a_runtime_dll_and_a_narrow_function_are_refused():
    faults = exe.find_faults("\tDLL Name: libwinpthread-1.dll\n\t1a2b\t  204  CreateFileA\n")
    assert "imports libwinpthread-1.dll, which is not on the list" in faults
    assert "imports CreateFileA" in faults and "has no manifest" in faults


def test_a_crash_after_passing_tests_fails_the_run(capsys):
    crashing = unit_check("crash", sys.executable, "-c", "print('ok     first'); exit(1)")
    silent = unit_check("silent", "true")
    assert run_stages({"all": [crashing, silent, command_check("fine", "true")]}) == 1
    assert capsys.readouterr().out.endswith("\n2 passed, 2 failed\n")
