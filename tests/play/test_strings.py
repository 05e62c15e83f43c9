"""The two languages say the same things, and the code asks only for what they have."""

import re

import pytest

from harness import ROOT

TEXT = ROOT / "assets" / "text"
GROUPS = sorted({path.name.split(".")[0] for path in TEXT.glob("*.txt")})
PLURAL_FORMS = {"en": 2, "ru": 3}


def read_group(group, language):
    lines = (TEXT / f"{group}.{language}.txt").read_text(encoding="utf-8").splitlines()
    pairs = (line.partition("=") for line in lines if line.strip() and not line.startswith("#"))
    return {key.strip(): text.strip() for key, _, text in pairs}


def placeholders(text):
    return [inside.split("|") for inside in re.findall(r"\{(.*?)\}", text)]


def shown_arguments(text):
    return {parts[0] for parts in placeholders(text) if len(parts) == 1}


@pytest.mark.parametrize("group", GROUPS)
def test_both_languages_have_the_same_keys_and_placeholders(group):
    english, russian = read_group(group, "en"), read_group(group, "ru")
    assert english.keys() == russian.keys()
    for key in english:
        assert shown_arguments(english[key]) == shown_arguments(russian[key]), key


@pytest.mark.parametrize("language", PLURAL_FORMS)
def test_plurals_have_every_form_of_their_language(language):
    for group in GROUPS:
        for key, text in read_group(group, language).items():
            for _, *forms in placeholders(text):
                assert len(forms) in (0, PLURAL_FORMS[language]), key


def test_every_key_that_the_code_looks_up_exists():
    known = {key for group in GROUPS for key in read_group(group, "en")}
    look_up = re.compile(r'(?:strings_get|STRINGS_FORMAT|stage_refuse)\([^,;]+,\s*"([\w.]+)"')
    for source in (ROOT / "src").rglob("*.c"):
        assert set(look_up.findall(source.read_text(encoding="utf-8"))) <= known, source


# These give causes that the screen never shows: they go to the console, or have notices of their
# own. The guards word a bad name themselves.
UNSHOWN_SOURCES = ("app/commands", "app/flags", "app/recorder", "app/remote", "app/script",
                   "app/troubles", "app/watch", "base/problem", "platform/posix/windowless",
                   "platform/win32/window", "profile/profile", "profile/save_format")
UNSHOWN_CAUSES = {"%s: %s", "%s: Windows error %lu", "this version has no profile %s",
                  "the profile %s was saved by a newer version of the game",
                  "the profile %s may be in a save that cannot be read"}
# What is wrong inside a replacement asset is for its author, in the English of the manual.
FORMAT_SOURCES = ("assets/", "scenes/", "world/")
SHARED_BY_FORMATS = ("assets/fields", "assets/reader", "assets/store")


def causes_in_the_code():
    """Each source file's name, with the wording of every problem that it can set."""
    literal = r'((?:"(?:[^"\\]|\\.)*"\s*(?:[A-Z]\w+\s*)?)+)'
    setter = r'(?:problem_set\w*|explain_\w+)\([^";]*|\{ERROR_\w+, '
    for source in sorted((ROOT / "src").rglob("*.c")):
        for pieces in re.findall(f"(?:{setter}){literal}", source.read_text(encoding="utf-8")):
            yield (source.relative_to(ROOT / "src").as_posix(),
                   "".join(re.findall(r'"((?:[^"\\]|\\.)*)"', pieces)))


def known_as(cause):
    """The key of the first phrase that the cause contains, which is the one the game takes."""
    phrases = (item for item in read_group("app", "en").items() if ".cause." in item[0])
    return next((key for key, phrase in phrases if phrase in cause), None)


def test_every_cause_that_a_player_can_meet_has_its_russian():
    shown = [(source, cause) for source, cause in causes_in_the_code()
             if cause not in UNSHOWN_CAUSES and not source.startswith(UNSHOWN_SOURCES)
             and (source.startswith(SHARED_BY_FORMATS) or not source.startswith(FORMAT_SOURCES))]
    assert len(shown) > 50
    assert [(source, cause) for source, cause in shown if not known_as(cause)] == []


def test_every_phrase_that_names_a_cause_is_the_first_to_match_one():
    keys = [key for key in read_group("app", "en") if ".cause." in key]
    assert keys == [f"app.cause.{number + 1}" for number in range(len(keys))]
    assert set(keys) - {known_as(cause) for _, cause in causes_in_the_code()} == set()
