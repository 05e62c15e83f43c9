"""A virtual desktop with a window manager and a sound card, and the game running on it."""
import os
import subprocess
import threading
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
from PIL import ImageGrab

ROOT = Path(__file__).resolve().parents[2]
EXE = ROOT / "build/windows/kazik.exe"
WINE = Path(os.environ.get("KAZIK_WINE", "/usr/lib/wine/wine64"))
SHOTS = ROOT / "build/window-shots"
WIDTH, HEIGHT = 1280, 800  # Neither 16:9 nor a whole multiple of the picture.
PATIENCE_SECONDS = 30
QUIET = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def wait_for(condition, what):
    """Tests wait for effects, never for a set time, so a slow machine only makes them longer."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return result


@contextmanager
def running(command, **options):
    with subprocess.Popen([str(word) for word in command], **{**QUIET, **options}) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    def __init__(self, folder, stack):
        self.folder = folder
        self.stack = stack
        prefix = os.environ.get("WINEPREFIX", str(Path.home() / ".local/share/kazik/wine"))
        self.environment = {
            **os.environ, "LC_ALL": "C.UTF-8", "WINEPREFIX": prefix, "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=", "PULSE_SERVER": f"unix:{folder}/pulse"}
        server = self.start("Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24",
                            "-nolisten", "tcp", "-noreset", stdout=subprocess.PIPE)
        self.environment["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        self.start("openbox", "--sm-disable")
        wait_for(lambda: self.xdotool("get_num_desktops"), "the window manager")
        self.start("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
                   "-L", f"module-native-protocol-unix socket={folder}/pulse auth-anonymous=1",
                   "-L", "module-null-sink sink_name=out")
        wait_for((folder / "pulse").exists, "the sound server")

    def start(self, *command, **options):
        return self.stack.enter_context(running(command, env=self.environment, **options))

    def xdotool(self, *words):
        done = subprocess.run(["xdotool", *map(str, words)], env=self.environment, text=True,
                              capture_output=True, timeout=PATIENCE_SECONDS)
        return done.stdout.strip()

    def numbers(self, *words):
        lines = self.xdotool(words[0], "--shell", *words[1:]).splitlines()
        return {name: int(value) for name, value in (line.split("=") for line in lines)}

    def find_window(self, title):
        return wait_for(lambda: self.xdotool("search", "--onlyvisible", "--name", title), title)

    def shot(self, name=None):
        image = ImageGrab.grab(xdisplay=self.environment["DISPLAY"])
        if name:
            SHOTS.mkdir(exist_ok=True)
            image.save(SHOTS / f"{name}.png", compress_level=1)
        return np.asarray(image)

    def listen(self, seconds):
        """What the sound card plays next: frames of left and right, full scale being 1."""
        command = ["parec", "-d", "out.monitor", "--format=s16le", "--rate=44100", "--channels=2",
                   "--latency-msec=50"]
        with running(command, env=self.environment, stdout=subprocess.PIPE) as recorder:
            data = recorder.stdout.read(4 * int(44100 * seconds))
        return np.frombuffer(data, "<i2").reshape(-1, 2) / 32768


@contextmanager
def open_desktop(folder):
    with ExitStack() as stack:
        desktop = Desktop(folder, stack)
        # Wine keeps the first display that it saw until all of its programs have ended.
        subprocess.run([WINE.with_name("wineserver"), "-w"], env=desktop.environment, timeout=120)
        yield desktop


class Player:
    """One launch of kazik.exe, played with real events and observed through --watch."""

    def __init__(self, desktop, *flags, watch):
        self.desktop = desktop
        self.values = {}
        watch = ("time", *watch)
        self.process = desktop.start(WINE, EXE, *flags, "--watch", ",".join(watch),
                                     stdout=subprocess.PIPE)
        threading.Thread(target=self._read_values, daemon=True).start()
        self.window = desktop.find_window("^KAZIK$")
        wait_for(lambda: self.values.keys() >= set(watch), "the first frame")
        wait_for(lambda: desktop.xdotool("getwindowfocus", "-f") == self.window, "the focus")
        self.let_time_pass()

    def _read_values(self):
        with open(os.dup(self.process.stdout.fileno()), encoding="utf-8") as lines:
            for line in lines:
                name, _, value = line.strip().partition("=")
                self.values[name] = value

    def __getitem__(self, name):
        return float(self.values[name])

    def expect(self, name, value):
        wait_for(lambda: self.values[name] == str(value), f"{name} to be {value}")

    def expect_change(self, name, *xdotool_words):
        before = self.values[name]
        self.desktop.xdotool(*xdotool_words)
        wait_for(lambda: self.values[name] != before, f"{name} to change from {before}")

    def settled(self, *names):
        """The values, once they have stopped changing."""
        def unchanged():
            before = [self[name] for name in names]
            time.sleep(0.3)
            return before == [self[name] for name in names] and before

        return wait_for(unchanged, f"{names} to settle")

    def let_time_pass(self):
        """A third of a second of the game's own time."""
        start = self["time"]
        wait_for(lambda: self["time"] > start + 300, "time to pass")

    def send(self, message, wparam, lparam):
        command = [WINE, EXE.with_name("send_message.exe"), str(message), str(wparam), str(lparam)]
        subprocess.run(command, env=self.desktop.environment, check=True, timeout=PATIENCE_SECONDS)

    def size(self):
        geometry = self.desktop.numbers("getwindowgeometry", self.window)
        return geometry["WIDTH"], geometry["HEIGHT"]

    def processor_seconds(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def close(self):
        self.desktop.xdotool("key", "alt+F4")
        assert self.process.wait(PATIENCE_SECONDS) == 0
