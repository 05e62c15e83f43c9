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


def test_every_phrase_that_names_a_cause_is_one_that_the_code_gives():
    code = "".join(source.read_text(encoding="utf-8") for source in (ROOT / "src").rglob("*.c"))
    causes = {key: text for key, text in read_group("app", "en").items() if ".cause." in key}
    assert list(causes) == [f"app.cause.{number + 1}" for number in range(len(causes))]
    assert [phrase for phrase in causes.values() if phrase not in code] == []
