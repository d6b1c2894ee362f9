import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mixbook.engine import BadInput, Play, SeededChance
from mixbook.games.mix.cards import Gain, Perk, Strike, standard_cards
from mixbook.games.mix.game import Mix, from_settings
from mixbook.i18n import translator
from mixbook.render.errors import explain
from tests.games.mix.effects import SUBJECT, game_with
from tests.games.mix.scenes import PLAIN_CARDS, Scene

CARDS = standard_cards()
ROOMS = list(CARDS.rooms.values())
HOARD = {f"room-{number}": {"build": 1, "copies": 30} for number in range(11)}


def rooms_that(strike):
    return [room for room in ROOMS if strike in dict(room.trap)]


def test_the_size_of_the_set():
    assert sum(bool(room.starter) for room in ROOMS) == 7
    assert sum(bool(room.copies and not room.starter) for room in ROOMS) >= 20
    kinds = (CARDS.necromancers, CARDS.entrances, CARDS.adventurers, CARDS.spells)
    assert [len(kind) for kind in kinds] == [6, 4, 10, 10]
    assert [len(CARDS.event_pile(act)) for act in (1, 2, 3)] == [22, 12, 12]
    assert set(CARDS.weapons) == {"spear", "sword", "axe", "bow"}
    assert len(CARDS.tricks) == len(CARDS.loot) == 6


def test_half_the_events_offer_options_that_differ():
    def differ(options):
        return len({(o.price, o.prisoners, o.need, o.gains, o.otherwise) for o in options}) > 1

    assert 2 * sum(differ(card.options) for card in CARDS.events.values()) >= len(CARDS.events)


def test_the_pile_has_every_type_of_room_that_the_written_rules_name():
    pile = [room for room in ROOMS if room.copies]
    assert any(room.trap and not (room.always_active or room.neighbour) for room in pile)
    for keyword in ("always_active", "guards", "neighbour", "dead_end", "quarters", "temple"):
        assert any(getattr(room, keyword) for room in pile), keyword
    assert CARDS.rooms["study"].study_stones
    assert CARDS.rooms["library"].study_stones


def test_two_of_our_rooms_make_a_loop():
    rooms = [rooms_that(Strike.REARM)[0].id, rooms_that(Strike.REPEL)[0].id, "bedroom"]
    scene = Scene(Mix(), rooms=rooms, wave=1).drift(lambda state: state.phase == "bodyguard")
    assert scene.told("loop-broken", "card") == rooms[:1]


def test_every_word_of_the_vocabulary_is_on_a_card():
    def keys(data):
        inner = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
        return {*(data if isinstance(data, dict) else ()), *(k for d in inner for k in keys(d))}

    assert {*Gain, *Strike, *Perk} - keys(CARDS.source) == set()


def test_a_new_card_needs_only_data():
    card = tomllib.loads(
        "copies = 1\nbuild = 1\nalways_active = true\ntrap = { hits = 3, dice = 1, weaken = 2 }"
    )
    game = game_with("rooms", card)
    scene = Scene(game, day=23, skeletons=["build"] * 2, stacked=[SUBJECT, "web"])
    scene.do("draw-rooms").do(f"keep {SUBJECT}").do(f"place {SUBJECT} 0").do("place bedroom 1")
    scene.do("roll", 6, 6).do("collect").do("go 1", 6)
    assert (scene.me.peasants_killed, scene.attack.weakened) == (4, 2)


def changed(path, value):
    """The plain settings with one value replaced, or removed by None."""
    holder = source = {"cards": tomllib.loads(PLAIN_CARDS), "house": {}}
    *parents, last = path.split(".")
    for key in parents:
        holder = holder.setdefault(key, {})
    holder[last] = value
    if value is None:
        del holder[last]
    return source


@pytest.mark.parametrize(
    ("path", "value", "reason", "field"),
    [
        ("cards.rooms.spike.biuld", 3, "setting.unknown", "spike.biuld"),
        ("cards.rooms.spike.trap.lava", 1, "setting.unknown", "spike.trap.lava"),
        ("cards.rooms.spike.trap.rally", 1, "setting.unknown", "spike.trap.rally"),
        ("cards.spells.rite.ceremony.delay", 1, "setting.unknown", "rite.ceremony.delay"),
        ("cards.rooms.spike.build", None, "setting.missing", "spike.build"),
        ("cards.rooms.spike.build", "3", "setting.range", "spike.build"),
        ("cards.rooms.spike.build", True, "setting.range", "spike.build"),
        ("cards.rooms.spike.trap.dice", 10**9, "setting.range", "spike.trap.dice"),
        ("cards.rooms.spike.guards", 9, "setting.range", "spike.guards"),
        ("cards.events.calm.act", 4, "setting.range", "calm.act"),
        ("cards.rooms.spike.dead_end", "yes", "setting.wrong", "spike.dead_end"),
        ("cards.rooms.<b>", {"build": 1}, "bad-id", "rooms.<b>"),
        ("cards.rooms", [], "setting.wrong", "cards.rooms"),
        ("cards.tricks", ["level", "wings"], "setting.choice", "cards.tricks"),
        (
            "cards.adventurers.ann.weapon",
            "cannon",
            "setting.choice",
            "cards.adventurers.ann.weapon",
        ),
        ("cards.spells.bolt.combat", None, "setting.missing", "bolt.combat"),
        ("cards.rooms.spike.temple", True, "setting-needs", "spike.temple"),
        ("cards.rooms.corridor.always_active", True, "setting-needs", "corridor.always_active"),
        ("cards.rooms.study.study_spells", None, "setting-needs", "study.study_stones"),
        ("cards.events.troll.options.fight.need", None, "setting-needs", "fight.otherwise"),
        ("cards.rooms.spring.always_active", True, "setting-conflict", "spring.trap.repel"),
        ("cards.rooms.winch.neighbour", True, "setting-conflict", "winch.trap.rearm"),
        ("cards.entrances.gate.quarters", True, "setting-conflict", "gate.quarters"),
        ("cards.spells.rite.combat", {"hits": 1}, "setting-conflict", "rite.combat"),
        ("cards.events.troll.options.fight", None, "no-free-option", "troll.options"),
        ("cards.entrances.gate", None, "too-few-cards", "cards.entrances"),
        ("cards.rooms", HOARD, "too-many-cards", "cards.rooms"),
        ("cards.necromancers.spike", {}, "duplicate-card", "spike"),
        ("cards.weapons.club", {}, "duplicate-card", "club"),
        ("house.max_skeletons", 13, "setting.range", "house.max_skeletons"),
        ("house.melee_die", 0, "setting.range", "house.melee_die"),
        ("house.skeleton_level", 30, "setting-conflict", "house.skeleton_level"),
        ("spells", "never", "setting.choice", "settings.spells"),
        ("colours", 6, "setting.unknown", "settings.colours"),
        ("rules", 2, "newer-rules", "2"),
        ("rules", 31, "newer-rules", "31"),
    ],
)
def test_bad_data_is_refused_with_its_cause_and_its_place(path, value, reason, field):
    with pytest.raises(BadInput) as refusal:
        from_settings(changed(path, value))
    assert refusal.value.reason.removeprefix("mix.") == reason
    assert field in explain(refusal.value, translator("en"))


def many(count, card):
    return {f"card-{number}": card for number in range(count)}


@pytest.mark.parametrize("language", ["en", "de", "nb"])
@pytest.mark.parametrize(
    ("path", "value", "limit"),
    [
        ("cards.spells", many(201, {"copies": 1, "combat": {"hits": 1}}), "200"),
        ("cards.events.calm.options", many(201, {}), "200"),
        ("cards.rooms", HOARD, "300"),
        ("cards.tricks", ["level"] * 31, "30"),
        ("cards.loot", [], "30"),
        (f"cards.weapons.{'x' * 41}", {}, "40"),
        ("cards.tricks", ["wings"], "lockpick, bow"),
        ("cards.events.troll.options.fight.bonus", "luck", "armed"),
        ("cards.spells.bolt.combat", {"dice": 30, "crowd-dice": 31}, "30"),
        ("crushed", "never", "for-good"),
        ("house.hit_on", 7, "6"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_the_place_and_the_limit(path, value, limit, language):
    with pytest.raises(BadInput) as refusal:
        from_settings(changed(path, value))
    words = explain(refusal.value, translator(language))
    assert path[:50] in words
    assert limit in words


def paths(table, prefix="cards"):
    for key, value in table.items():
        yield f"{prefix}.{key}"
        if isinstance(value, dict):
            yield from paths(value, f"{prefix}.{key}")


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 31) | st.floats() | st.sampled_from(["", "bow"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(Strike), inner),
    max_leaves=3,
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.sampled_from(list(paths(tomllib.loads(PLAIN_CARDS)))), ANYTHING)
def test_any_value_anywhere_is_refused_or_gives_a_game_that_can_be_dealt(path, value):
    try:
        play = Play(from_settings(changed(path, value)), SeededChance(1))
    except BadInput:
        return
    assert len(play.game.legal_moves(play.state)) == 2
