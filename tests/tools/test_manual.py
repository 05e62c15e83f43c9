"""The manual's links lead somewhere, and what it copies from the code is still so."""
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = {path: path.read_text(encoding="utf-8")
         for path in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]}


def links_of(page):
    """Each local link's file and anchor."""
    return [((page.parent / name).resolve() if name else page, anchor)
            for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page])]


def anchors_of(page):
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", PAGES[page], re.M)}


def test_every_link_has_its_file_and_its_heading():
    assert [f"{page.name}: {target.name}#{anchor}"
            for page in PAGES for target, anchor in links_of(page)
            if not target.exists() or anchor and anchor not in anchors_of(target)] == []


def test_every_page_is_listed_in_the_readme_or_among_the_games():
    listed = {target for page in (ROOT / "README.md", ROOT / "docs/games.md")
              for target, _ in links_of(page)}
    assert set(PAGES) - listed == {ROOT / "README.md"}


def test_every_source_that_a_page_names_exists():
    assert [f"{page.name}: {name}" for page, text in PAGES.items()
            for name in re.findall(r"`((?:src|tools|tests)/[a-z0-9_/.]+)`", text)
            if not (ROOT / name).exists()] == []


def test_every_flag_is_described():
    usage = (ROOT / "src/app/flags.c").read_text(encoding="utf-8")
    flags = re.findall(r'^ +"  (--[\w-]+)', usage, re.M)
    assert len(flags) > 10
    assert [flag for flag in flags if f"`{flag}" not in PAGES[ROOT / "docs/scripts.md"]] == []


def test_the_example_game_compiles(tmp_path):
    for name, code in re.findall(r"```c\n// src/(\S+)\n(.*?)```",
                                 PAGES[ROOT / "docs/adding-a-game.md"], re.S):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(code, encoding="utf-8")
    subprocess.run(["gcc", f"@{ROOT}/tools/compile/gcc.flags", "-Werror", "-fsyntax-only",
                    "-I", tmp_path, "-I", ROOT / "src", tmp_path / "scenes/toss/toss_scene.c"],
                   check=True)
