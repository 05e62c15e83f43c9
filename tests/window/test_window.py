"""kazik.exe in a real window, driven by real key and mouse events. The screenshots that it takes
are left in build/window-shots/."""
import subprocess
import time

import numpy as np
import pytest

from desktop import EXE, HEIGHT, PATIENCE_SECONDS, WIDTH, WINE, Player, open_desktop, wait_for

BAR = (HEIGHT - WIDTH * 9 // 16) // 2
WM_ENDSESSION, WM_KEYDOWN, WM_ENTERSIZEMOVE, WM_EXITSIZEMOVE = 0x16, 0x100, 0x231, 0x232
SCAN_CODE_OF_W = 0x11
FRAMED = (960, 540)
WALKING = ("x", "y", "heading", "overlay")
PLAYING = ("scene", "overlay", "bank", "debits", "credits", "rounds", "pending", "scratch.coverage")


@pytest.fixture(scope="module")
def desktop(tmp_path_factory):
    with open_desktop(tmp_path_factory.mktemp("desktop")) as desktop:
        yield desktop


@pytest.fixture
def launch(desktop, tmp_path):
    players = []

    def launch(*flags, start="hall", watch=WALKING):
        players.append(Player(desktop, "--data-dir", tmp_path / "Мои игры", "--start", start,
                              *flags, watch=watch))
        return players[-1]

    yield launch
    for player in players:
        player.process.kill()
        player.process.wait()
    desktop.xdotool("keyup", "w", "keyup", "Left", "keyup", "Right")


def is_lit(pixels):
    return (pixels.max(axis=-1) > 12).mean() > 0.5


def loudness(sound):
    return 10 * np.log10(np.mean(sound ** 2) + 1e-12)


def test_first_launch_fills_the_screen_and_the_window_mode_is_remembered(desktop, launch):
    game = launch()
    assert game.size() == (WIDTH, HEIGHT)
    wait_for(lambda: is_lit(desktop.shot()[BAR:-BAR]), "the hall")
    screen = desktop.shot("full-screen")
    assert not screen[:BAR].any() and not screen[-BAR:].any()
    assert screen[BAR].any() and screen[-BAR - 1].any()

    for keys, size in (("F11", FRAMED), ("alt+Return", (WIDTH, HEIGHT)), ("alt+Return", FRAMED)):
        desktop.xdotool("key", keys)
        wait_for(lambda: game.size() == size, f"{keys} to give {size}")
        game.let_time_pass()
    desktop.xdotool("windowsize", game.window, 700, 600)
    wait_for(lambda: game.size() == (700, 600), "the resize")
    game.expect("overlay", "none")
    game.let_time_pass()
    desktop.shot("resized")
    game.close()
    assert launch().size() == FRAMED


def test_walking_looking_and_pausing(desktop, launch):
    game = launch()
    entrance = subprocess.run([WINE, EXE, "--script", "-", "--start", "hall"], capture_output=True,
                              input=b"print heading", env=desktop.environment).stdout
    assert game["heading"] == float(entrance.partition(b"=")[2]), "taking the mouse turned the head"
    game.expect_change("y", "keydown", "w")
    desktop.xdotool("keyup", "w")
    game.settled("x", "y")

    # Raw motion: three screens' worth still turns, and the way back is as long.
    [start] = game.settled("heading")
    for _ in range(12):
        game.expect_change("heading", "mousemove_relative", 320, 0)
    for _ in range(12):
        game.expect_change("heading", "mousemove_relative", "--", -320, 0)
    [end] = game.settled("heading")
    assert abs((end - start + 180) % 360 - 180) < 1

    desktop.xdotool("key", "alt", "key", "F10")  # Neither may enter a menu loop.
    game.expect_change("heading", "keydown", "Right")
    desktop.xdotool("keyup", "Right", "key", "Escape")
    game.expect("overlay", "pause")
    paused = game.settled("heading")
    desktop.xdotool("mousemove_relative", 40, 10)
    assert game.settled("heading") == paused
    desktop.shot("paused")
    desktop.xdotool("key", "Escape")
    game.expect("overlay", "none")
    game.close()


def test_without_focus_the_game_pauses_falls_silent_and_forgets_held_keys(desktop, launch):
    game = launch()
    wait_for(lambda: loudness(desktop.listen(0.3)) > -50, "the room tone")
    assert np.abs(desktop.listen(1)).max() < 0.9

    game.expect_change("heading", "keydown", "Left")
    other = desktop.start(WINE, "notepad")
    game.expect("overlay", "pause")
    desktop.xdotool("keyup", "Left")
    wait_for(lambda: not desktop.listen(0.3).any(), "silence")
    other.kill()
    desktop.xdotool("windowactivate", game.window)
    game.expect("overlay", "none")
    game.let_time_pass()
    game.settled("heading")
    wait_for(lambda: loudness(desktop.listen(0.3)) > -50, "the sound to return")

    desktop.xdotool("windowminimize", game.window)
    game.settled("time")
    before = game.processor_seconds()
    time.sleep(1)
    assert game.processor_seconds() - before < 0.05
    game.expect_change("time", "windowactivate", game.window)
    game.expect("overlay", "none")
    game.close()


def test_keys_go_by_their_place_whatever_the_layout_calls_them(launch):
    game = launch()
    start = game["y"]
    game.send(WM_KEYDOWN, ord("Z"), SCAN_CODE_OF_W << 16)  # As on a French keyboard.
    wait_for(lambda: game["y"] > start, "a step forward")
    game.close()


def test_dragging_the_window_lets_go_of_held_keys(desktop, launch):
    game = launch()
    game.expect_change("heading", "keydown", "Left")
    game.send(WM_ENTERSIZEMOVE, 0, 0)
    game.send(WM_EXITSIZEMOVE, 0, 0)
    game.settled("heading")
    game.close()


def buy_a_ticket(desktop, game):
    desktop.xdotool("key", "e")
    game.expect("scene", "scratch")

    def press():
        """The counter ignores keys while the camera is gliding."""
        desktop.xdotool("key", "space")
        return game.settled("debits")[0] > 0

    wait_for(press, "a ticket")


def test_a_shutdown_keeps_a_paid_ticket(desktop, launch):
    game = launch(start="scratch", watch=PLAYING)
    buy_a_ticket(desktop, game)
    owed = sum(game.settled("bank", "pending"))
    game.send(WM_ENDSESSION, 0, 0)  # Called off.
    game.let_time_pass()
    game.send(WM_ENDSESSION, 1, 0)
    game.process.kill()
    game.process.wait()
    game = launch(watch=PLAYING)
    assert (game["bank"], game["pending"]) == (owed, 0)
    game.close()


def test_a_scratched_ticket_is_in_the_bank_at_the_next_launch(desktop, launch):
    game = launch("--lang", "ru", start="scratch", watch=PLAYING)
    buy_a_ticket(desktop, game)

    def stroke():
        desktop.xdotool("mousemove", WIDTH * 0.2, HEIGHT * 0.45, "mousedown", 1,
                        "mousemove", WIDTH * 0.55, HEIGHT * 0.55,
                        "mousemove", WIDTH * 0.25, HEIGHT * 0.65, "mouseup", 1)
        return game.settled("scratch.coverage")[0] > 0

    wait_for(stroke, "foil to come off")
    desktop.shot("scratching")
    desktop.xdotool("key", "f")
    game.expect("rounds", 1)
    debits, credits = game.settled("debits", "credits")
    desktop.shot("result")
    game.close()

    game = launch(watch=PLAYING)
    assert game["bank"] == 2000 - debits + credits
    assert game["pending"] == 0
    game.close()


def test_a_script_shown_without_a_sound_card_ends_as_an_unseen_one_does(desktop, tmp_path):
    deaf = {**desktop.environment, "PULSE_SERVER": f"unix:{tmp_path}/absent"}
    script = b"profile Ann\ndown w\nlook 90 0\nwait 600\nprint state\nexpect bank == 0\n"
    runs = [subprocess.run([WINE, EXE, "--script", "-", *flags], input=script, capture_output=True,
                           env=deaf, timeout=PATIENCE_SECONDS)
            for flags in ([], ["--show"])]
    assert [run.returncode for run in runs] == [1, 1]
    assert runs[0].stdout.startswith(b"state=") and runs[1].stdout == runs[0].stdout
