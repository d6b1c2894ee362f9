import pytest

from mixbook.i18n import Message, language_name, negotiate, translator
from mixbook.i18n.languages import catalogue_path, match_language, system_language


@pytest.mark.parametrize(
    ("code", "language"),
    [
        *[(code, "nb") for code in ("no", "no_NO", "nb-NO", "nn", "NB", "nn_NO.UTF-8")],
        ("de-AT", "de"),
        ("en-US", "en"),
    ],
)
def test_a_code_gives_the_nearest_language(code, language):
    assert negotiate(code) == (language, False)


@pytest.mark.parametrize("code", ["fr", "../de", "de\r\nX: y", '"><script>', "de" * 5000, "\0"])
def test_an_unknown_code_gives_english_and_says_so(code):
    assert negotiate(code, "de", "nb") == ("en", True)


@pytest.mark.parametrize(
    ("asked", "remembered", "browser", "language"),
    [
        ("en", "de", "nb", "en"),
        (None, "de", "nb", "de"),
        ("", "xx", "fr, de;q=0.5, nn;q=0.8", "nb"),
        (None, None, "de;q=0, fr", "en"),
        (None, None, "nb;q=high, de", "de"),
    ],
)
def test_the_address_comes_first_then_the_last_choice_then_the_browser(
    asked, remembered, browser, language
):
    assert negotiate(asked, remembered, browser) == (language, False)


@pytest.fixture
def many(tmp_path, monkeypatch):
    monkeypatch.setenv("MIXBOOK_LOCALES", str(tmp_path))
    for language in ("ar", "de", "es", "es_MX", "he", "pt_BR", "sr@latin", "zh_Hans"):
        catalogue_path(language).parent.mkdir(parents=True)
        catalogue_path(language).touch()


@pytest.mark.usefixtures("many")
@pytest.mark.parametrize(
    ("code", "language"),
    [
        *[(code, "zh_Hans") for code in ("zh", "zh-CN", "zh-Hans-CN", "zh_SG.UTF-8", "ZH-hans")],
        *[(code, "sr@latin") for code in ("sr-Latn", "sr@latin", "sr_RS.UTF-8@latin", "sr-ME")],
        *[(code, "pt_BR") for code in ("pt", "pt-BR", "pt-PT")],
        *[(code, "de") for code in ("de_DE@euro", "de-CH-1996", "de-DE-u-co-phonebk", "deu")],
        *[(code, None) for code in ("zh-TW", "zh-Hant", "sr-Cyrl", "C.UTF-8", "*", "und", "")],
        ("es-MX", "es_MX"),
        ("es-419", "es"),
        ("iw", "he"),
    ],
)
def test_tags_match_as_browsers_and_systems_send_them(code, language):
    assert match_language(code) == language


@pytest.mark.usefixtures("many")
@pytest.mark.parametrize(
    ("language", "tag", "direction"),
    [("pt_BR", "pt-BR", "ltr"), ("sr@latin", "sr-Latn", "ltr"), ("ar", "ar", "rtl")],
)
def test_a_page_gets_a_bcp_47_tag_and_a_direction(language, tag, direction):
    assert translator(language).attributes == {"lang": tag, "dir": direction}
    assert match_language(tag) == language


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANGUAGE": "fr:nn:de", "LANG": "de_DE.UTF-8"}, "nb"),
        ({"LANGUAGE": "fr", "LANG": "de_DE@euro"}, "de"),
        ({"LANGUAGE": "de", "LC_ALL": "C"}, "en"),
        ({"LANGUAGE": "de", "MIXBOOK_LANG": "nb"}, "nb"),
    ],
)
def test_the_terminals_language(variables, language, monkeypatch):
    for name in ("MIXBOOK_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == language


def test_languages_go_by_their_own_names():
    assert [language_name(code) for code in ("de", "nb")] == ["Deutsch", "Norsk bokmål"]


def test_plurals_numbers_and_lists_follow_the_language():
    rules = Message("shell.in-chapter", "{n} rule in this chapter", "{n} rules in this chapter")
    t = translator("nb")
    assert [t.say(rules, n=n).split()[1] for n in (0, 1, 2)] == ["regler", "regel", "regler"]
    assert translator("de").number(1234.5, 2) == "1.234,50"
    assert t.join("abc") == "a, b og c"
    assert translator().join("abc", alternatives=True) == "a, b or c"


def test_a_missing_or_outdated_entry_is_english_and_marked():
    t = translator("de")
    assert t("shell.next", "Next") == "Weiter"
    assert t("shell.next", "Onwards") == "Onwards [en]"
    assert t("no.such.context", "Hello, {name}", name="{you}") == "Hello, {you} [en]"
