import json
from pathlib import Path

import pytest
from jupyter_client import KernelManager

from mixbook.activities.blocks import create_activity
from mixbook.book import cards
from mixbook.book.outline import Block
from mixbook.book.packs import use_pack
from mixbook.book.rules import rule
from mixbook.cli import main
from mixbook.engine import record
from mixbook.extras import Extras, extras
from mixbook.games.mix.activities.full_game import FullGame
from mixbook.games.mix.activities.guided.activity import GuidedGame
from mixbook.games.mix.activities.sandbox import SANDBOXES
from mixbook.games.mix.game import Mix
from mixbook.games.mix.pack import hosted_game
from mixbook.games.mix.ruleset import RULES
from mixbook.games.mix.ui import gallery, printing
from mixbook.i18n import translator
from mixbook.web.kernel_spec import OwnKernelSpecManager

EXAMPLE = Path(__file__).parents[3] / "examples" / "pack"
TEXT = (EXAMPLE / "cards.toml").read_text("utf-8")
NOT_HERE = "not the card pack’s"
t = translator("en")


@pytest.fixture(autouse=True)
def no_pack_is_left_behind(monkeypatch):
    monkeypatch.setattr("mixbook.extras._in_use", Extras())


def pack_of(folder, *texts):
    for name, text in zip("ab", texts, strict=False):
        (folder / f"{name}.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def test_rule_text_follows_the_numbers(capsys):
    before = rule("mix.house.traps").text(t)
    assert main(["rules", "--lang=en", "--json", "--pack", str(EXAMPLE), "mix.house.traps"]) == 0
    after = json.loads(capsys.readouterr().out)[0]["text"]
    assert before != after == before.replace("4", "5")


def test_cards_are_added_replaced_renamed_and_taken_out():
    use_pack(EXAMPLE)
    ours, packed = Mix().cards, hosted_game().cards
    assert packed.room_pile().count("piano-loft") == 2
    assert (packed.rooms["pit"].build, packed.rooms["boulder"]) == (5, ours.rooms["boulder"])
    assert set(ours.spells) - set(packed.spells) == {"mend"}
    assert {"mend", "piano-loft"} & set(cards.card_ids()) == {"piano-loft"}
    names = [
        cards.name(card, translator(code))
        for code in ("de", "nb")
        for card in ("beehive", "boulder")
    ]
    assert names == ["Beehive", "Felsbrocken", "Beehive", "Trollkule"]
    printed = str(printing.figure(translator("de")))
    assert printed.count("Klavierboden") == 2
    assert "The swarm moves into a rib cage." in printed
    assert '"mend"' not in printed


def test_a_name_stays_text(tmp_path):
    use_pack(pack_of(tmp_path, 'rooms.pit.name = "<b>{n}</b>"'))
    assert "&lt;b&gt;{n}&lt;/b&gt;" in str(gallery.figure(t))


def test_a_game_with_a_pack_opens_without_it(tmp_path):
    assert main(["simulate", "--games=1", f"--pack={EXAMPLE}", f"--records={tmp_path}"]) == 0
    screen, packed = FullGame(), hosted_game().settings
    screen.start()
    assert screen.match.play.game.settings == packed
    Extras().use()
    play = record.loads(next(tmp_path.iterdir()).read_bytes(), {"mix": RULES.from_settings})
    assert play.result
    assert play.game.settings == packed != hosted_game().settings


def test_what_teaches_keeps_our_cards_and_says_so():
    use_pack(EXAMPLE)
    guided = GuidedGame()
    assert guided.match.play.game.settings == Mix().settings
    assert NOT_HERE in str(guided.draw(t))
    assert NOT_HERE in str(create_activity(Block("lesson", "mix-traps")).draw(t))


@pytest.mark.parametrize("name", SANDBOXES)
def test_a_sandbox_follows_the_pack_or_says_that_it_cannot(name, tmp_path):
    use_pack(EXAMPLE)
    assert SANDBOXES[name]().game.house.hit_on == 5
    use_pack(pack_of(tmp_path, 'without = ["rooms", "spells", "events"]\nhouse.hit_on = 2'))
    sandbox = SANDBOXES[name]()
    assert (NOT_HERE in str(sandbox.draw(t))) == (sandbox.game.house.hit_on != 2)


def test_a_kernel_of_jupyterlab_gets_the_pack():
    use_pack(EXAMPLE)
    manager = KernelManager(kernel_spec_manager=OwnKernelSpecManager())
    manager.start_kernel()
    client = manager.client()
    try:
        client.start_channels()
        code = f"from mixbook.extras import extras; assert extras().pack == {extras().pack!r}"
        assert client.execute_interactive(code, timeout=60)["content"]["status"] == "ok"
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_is_the_same_pack(encoding, tmp_path):
    use_pack(pack_of(tmp_path, TEXT.replace("\n", "\r\n").replace("= ", "=\xa0").encode(encoding)))
    assert extras().pack == (("a.toml", TEXT),)


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        ("rooms.loft = { copies = 1, biuld = 3 }", "“rooms.loft.biuld”. Possible here: build,"),
        ("rooms.loft = { copies = 1, build = 99 }", "“rooms.loft.build” must be a whole number"),
        ("rooms.pit.build = 3", "“rooms.pit.copies” is missing"),
        ("rooms.loft = 3", "“rooms.loft” has the wrong kind"),
        ("rooms.Loft = { copies = 1, build = 3 }", "“rooms.Loft”: an id"),
        ("rooms.pit.name = 3", "“rooms.pit.name” must be a text"),
        ('rooms.pit.name.english = "Hole"', "“rooms.pit.name.english” must end in a language"),
        ("rooms.pti = false", "“rooms.pti” is not one of our cards"),
        ("weapons.pit.bonus = 1", "“pit”"),
        ("house.hit_on = 7", "“house.hit_on” must be a whole number from 1 to 6"),
        ("house.max_level = 2", "“house.max_level” is already in a.toml"),
        ('without = ["entrances"]', "“entrances” needs at least 4"),
        ('tricks = ["level", "wings"]', "“tricks.2” must be one of"),
        ("# nothing", "holds no card"),
        ("room.loft.build = 3", "no section “room”"),
        ("\n[rooms.loft]\nname = Loft", "line 3: “name = Loft”"),
        ('\nrooms.pit.name = "Høl"'.encode("cp1252"), "line 2: save the file as UTF-8"),
    ],
)
def test_a_mistake_names_the_file_the_card_and_the_field(mistake, named, tmp_path, capsys):
    folder = pack_of(tmp_path, "house.max_level = 4", mistake)
    assert main(["rules", "--lang=en", f"--pack={folder}"]) == 2
    complaint = capsys.readouterr().err
    assert complaint.startswith("mixbook: b.toml")
    assert named in complaint
    assert extras() == Extras()
