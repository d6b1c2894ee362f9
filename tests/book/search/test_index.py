import shutil

import polib
import pytest

from mixbook import paths
from mixbook.book import texts
from mixbook.book.glossary import listed
from mixbook.book.messages import all_messages
from mixbook.book.search import corpus, index, search


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    index._load.cache_clear()
    yield tmp_path / "mixbook"
    index._load.cache_clear()


def test_the_index_is_built_once_and_again_if_its_file_is_damaged(cache, monkeypatch):
    image, builds = index.build_image(), []
    monkeypatch.setattr(index, "build_image", lambda: builds.append(1) or image)

    def builds_after_a_restart():
        index._load.cache_clear()
        assert search("dead end").rules[0].id == "mix.rooms.dead-end"
        return len(builds)

    assert [builds_after_a_restart(), builds_after_a_restart()] == [1, 1]
    [stored] = cache.glob("search-*")
    stored.write_bytes(stored.read_bytes()[:-100])
    assert builds_after_a_restart() == 2
    shutil.rmtree(cache)
    cache.write_text("a file, where the cache's folder should be")
    assert builds_after_a_restart() == 3


def test_a_new_language_is_searched_without_a_change_of_code(cache, tmp_path, monkeypatch):
    english = {message.context: message.text for message in all_messages()}
    swedish = polib.POFile()
    swedish.metadata = polib.pofile(paths.LOCALES / "nb/LC_MESSAGES/mixbook.po").metadata
    for context, text in {
        "term:dead-end:name": "återvändsgränd",
        "question:mix.temple.only-one:asked": "Får jag bygga två helgedomar?",
    }.items():
        swedish.append(polib.POEntry(msgctxt=context, msgid=english[context], msgstr=text))
    folder = tmp_path / "locales" / "sv" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    swedish.save(folder / "mixbook.po")
    (folder.parent / "situations.txt").write_text("[mix.house.melee]\nKan vi slåss vidare?\n")
    monkeypatch.setenv("MIXBOOK_LOCALES", str(tmp_path / "locales"))
    assert search("atervandsgrander", "sv").rules[0].id == "mix.rooms.dead-end"
    assert search("helgedom", "sv").rules[0].id == "mix.temple.only-one"
    assert search("kan vi slåss vidare", "sv").rules[0].id == "mix.house.melee"
    assert search("how many temples", "sv").rules[0].id == "mix.temple.only-one"


def test_every_idea_has_words_and_points_to_ideas_that_exist():
    words, terms, ideas = texts.load("word"), texts.load("term"), corpus.ideas()
    assert not words.keys() & terms.keys()
    for entry in (*words.values(), *terms.values()):
        assert listed(entry.messages["words"].text)
        assert set(ideas[entry.id].broader) <= ideas.keys() - {entry.id}
