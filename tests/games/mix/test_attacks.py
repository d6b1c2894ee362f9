import pytest

from tests.games.mix.scenes import ANN, BO, CY, Scene, guard_fight, plain, showdown

rules = pytest.mark.rules
PARTY = [ANN, BO, CY]
TWO_BEDROOMS = ["bedroom", "bedroom behind=0"]
NOTHING, LOCKPICK, BOW, ARMOUR, LEVEL = 1, 2, 3, 4, 5


def killed(game=None, **described):
    """The bodyguard and then the necromancer lose to one adventurer."""
    return showdown(game, party=[ANN], **described).do("fight", 1, 6).do("fight", 1, 6)


@rules("mix.attack.day11", "mix.overview.first-attack")
@rules("mix.attack.day17", "mix.overview.second-attack")
@pytest.mark.parametrize(("day", "size", "level", "dice"), [(11, 3, 1, 5), (17, 5, 2, 7)])
def test_a_random_party_comes_with_its_level_and_trick_dice(day, size, level, dice):
    parties = set()
    for draw in (1, 2):
        scene = Scene(day=day, skeletons=["build"], dice=[2], rooms=["bedroom"])
        attack = scene.do("collect", *[draw] * size, *[NOTHING] * dice).attack
        assert [member.level for member in attack.party] == [level] * size
        parties.add(frozenset(scene.living))
    assert [len(party) for party in parties] == [size, size]


@rules("mix.attack.trick-levels", "mix.house.trick-dice")
def test_the_opponent_hands_out_the_tricks_before_the_owner_hides():
    tricks = [LEVEL, LEVEL, BOW, NOTHING, ARMOUR]
    scene = Scene(rooms=TWO_BEDROOMS, party=["ann", "bo", "archer"], tricks=tricks)
    assert scene.state.to_move == 1
    assert scene.do("trick bo").do("trick bo").refuses("trick archer") == "mix.house.trick-dice"
    party = scene.do("trick ann").do("trick archer").attack.party
    assert [(m.level, m.shots, m.armour) for m in party] == [(1, 2, 0), (3, 0, 0), (1, 2, 1)]
    assert scene.state.phase == "hide"


@rules("mix.house.trick-dice")
def test_dealing_the_tricks_shares_them_and_loses_what_nobody_can_use():
    scene = Scene(rooms=TWO_BEDROOMS, party=["ann", "bo"], tricks=[LEVEL, LEVEL, *[ARMOUR] * 3])
    assert scene.do("deal-tricks").told("trick-given", "adventurer") == ["ann", "bo"] * 2 + [None]


@rules("mix.house.trick-dice")
def test_a_lockpick_halves_the_next_trap_that_rolls_dice():
    rooms = ["spike", "tripwire", "gas", "bedroom"]
    scene = Scene(rooms=rooms, party=PARTY, tricks=[LOCKPICK]).do("go 1")
    assert scene.do("go 2", 1).told("lockpick", "before", "after") == [(3, 1)]
    assert scene.do("go 3", 1).told("lockpick") == []


@rules("mix.house.trick-dice")
def test_a_second_lockpick_waits_for_the_next_trap():
    scene = Scene(rooms=["tripwire", "tripwire", "bedroom"], party=PARTY, tricks=[LOCKPICK] * 2)
    for move in ("go 1", "go 2"):
        assert scene.do(move, 1).told("lockpick", "before", "after") == [(3, 1)]


@rules("mix.reading.same-party")
def test_the_same_party_comes_fresh_to_the_other_crypt():
    scene = Scene(day=11, rooms=["avalanche", "bedroom"], rival={"rooms": TWO_BEDROOMS})
    first = scene.drift(lambda state: state.attack).attack
    second = scene.drift(lambda state: state.active == 1).attack
    assert scene.me.adventurers_killed == 3
    assert (second.party, second.trick_roll) == (first.party, first.trick_roll)


@rules("mix.attack.opponent-controls", "mix.reading.same-party")
@pytest.mark.parametrize("intruders", [{"party": PARTY}, {"wave": 1}])
@pytest.mark.parametrize("owner", [0, 1])
def test_the_opponent_steers(intruders, owner):
    crypt = {"rooms": ["corridor", "bedroom behind=0"]}
    scene = Scene(**crypt, rival=crypt, active=owner, **intruders)
    assert (scene.state.to_move, scene.moves()) == (1 - owner, ["go 1", "go 2"])


@rules("mix.attack.must-be-in-quarters", "mix.temple.is-quarters", "mix.reading.quarters")
def test_the_necromancer_must_be_in_finished_quarters():
    scene = Scene(rooms=["bedroom", "temple", "corridor", "bedroom progress=2"], party=PARTY)
    assert scene.moves() == ["hide 1", "hide 2"]
    refusals = {scene.refuses(f"hide {room}") for room in (0, 3, 4, 5)}
    assert refusals == {"mix.attack.must-be-in-quarters"}
    assert Scene(rooms=["corridor", "bedroom"], party=PARTY).attack.hiding == 2


@rules("mix.attack.secret-position", "mix.attack.goal")
def test_the_hiding_place_is_secret_until_the_intruders_find_it():
    scene = Scene(rooms=TWO_BEDROOMS, party=PARTY).do("hide 2")
    assert [scene.play.view(seat).attack.hiding for seat in (0, 1, None)] == [2, None, None]
    assert scene.do("go 1").told("quarters-empty", "room") == [1]
    assert scene.do("go 2").told("found-necromancer", "room") == [2]
    assert (scene.state.phase, scene.play.view(1).attack.hiding) == ("bodyguard", 2)


@rules("mix.attack.no-quarters", "mix.reading.quarters", "mix.parts.entrance")
def test_without_quarters_the_showdown_is_in_the_entrance():
    rooms = ["avalanche", "slits behind=0", "bedroom progress=2"]
    scene = Scene(entrance="stairs", rooms=rooms, party=PARTY).do("go 0").do("first 2")
    fight = scene.do("bodyguard 2").attack.fight
    assert (scene.attack.at, scene.living) == (0, ["cy"])
    assert (fight.showdown, fight.defenders) == (True, (2,))


@rules("mix.attack.path", "mix.parts.entrance", "mix.house.movement")
def test_intruders_go_room_by_room_from_the_entrance():
    rooms = ["corridor", "corridor", "corridor behind=0", "bedroom"]
    scene = Scene(entrance="stairs", rooms=rooms, party=PARTY)
    assert scene.refuses("go 1") == scene.do("go 0").refuses("go 4") == "mix.attack.path"
    assert scene.do("go 1").refuses("go 0") == "mix.house.movement"
    assert scene.do("go 2").do("go 3").told("entered", "room") == [1, 0, 3]


@rules("mix.house.movement", "mix.reading.bodyguard")
def test_later_waves_head_straight_for_the_necromancer_who_picks_a_bodyguard_afresh():
    rooms = ["blade", "bedroom", "corridor behind=0"]
    scene = Scene(rooms=rooms, wave=1, peasants=1, at=2, guards=[1]).do("fight", 6, 2)
    assert (scene.attack.at, scene.refuses("go 3")) == (0, "mix.house.movement")
    assert len(scene.do("go 1").moves("bodyguard")) == 3


@rules("mix.attack.mischief", "mix.house.mischief")
@pytest.mark.parametrize(("intruders", "left"), [({"party": PARTY}, (1, 0)), ({"wave": 1}, (5, 1))])
def test_adventurers_free_prisoners_and_scatter_stones_but_peasants_do_not(intruders, left):
    rooms = ["cellar", "dungeon", "study stones=1 behind=1", "bedroom behind=0"]
    scene = Scene(rooms=rooms, prisoners=5, **intruders)
    me = scene.do("go 1").do("go 2").do("go 3").do("go 4").me
    assert (me.prisoners, me.rooms[3].stones) == left


@rules("mix.showdown.bodyguard", "mix.reading.bodyguard")
def test_exactly_one_bodyguard_is_picked_like_a_guard():
    scene = showdown(skeletons=["", "", "knocked-out"], party=PARTY, guards=None)
    assert scene.refuses("bodyguard") == scene.refuses("bodyguard 1 2") == "mix.showdown.bodyguard"
    assert scene.refuses("bodyguard 3") == "mix.guard.knocked-out"
    scene = showdown(skeletons=["crushed", "knocked-out"], party=PARTY, guards=None)
    assert scene.attack.fight.defenders == (2,)


@rules("mix.showdown.protected", "mix.reading.bodyguard-alive")
@pytest.mark.parametrize(
    ("party", "move", "faces"),
    [
        (PARTY, "fight", [1, 6, 6, 6]),
        (["archer used", "ann used bow"], "fight", [6, 6]),
        (["mage"], "ability mage", []),
    ],
)
def test_no_blow_passes_the_bodyguard_and_nobody_replaces_it(party, move, faces):
    scene = showdown(party=party).do(move, *faces)
    assert (scene.attack.killed, scene.attack.fight.defenders) == (False, (0,))
    assert scene.band("condition") == ["knocked-out", "rested", "rested"]


@rules("mix.house.last-stand")
def test_alone_the_necromancer_dies_of_one_hit_even_in_a_tie():
    scene = showdown(party=[ANN, BO], guards=[]).do("fight", 4, 3, 1)
    assert (scene.told("melee", "pairs"), scene.living) == ([((5, 4, False, True),)], ["bo"])
    assert (scene.do("fight", 4, 4).living, scene.me.died_on) == ([], (11,))


@rules("mix.showdown.intruders-leave", "mix.overview.death-not-final")
def test_the_intruders_leave_and_the_game_goes_on():
    rooms = ["bedroom", "dungeon behind=0"]
    scene = Scene(rooms=rooms, prisoners=4, party=[ANN], at=1, guards=[]).do("fight", 1, 6)
    assert len(scene.told("intruders-left")) == 1
    assert (scene.do("drain 1 2").state.day, scene.me.prisoners) == (12, 4)


@rules("mix.showdown.revive", "mix.reading.revival")
def test_coming_back_crushes_two_skeletons_of_the_owner_s_choice():
    scene = killed(skeletons=["", "", "", "", "crushed"])
    assert (scene.state.to_move, scene.moves()) == (0, scene.moves("drain"))
    assert scene.refuses("drain 1") == scene.refuses("drain 1 2 3") == "mix.showdown.revive"
    assert scene.refuses("drain 1 5") == "mix.reading.revival"
    assert scene.do("drain 1 3").band("number") == [2, 4]


@rules("mix.reading.revival", "mix.end.nobody-survives")
def test_there_is_no_coming_back_on_the_last_day():
    assert showdown(wave=1, guards=[]).do("fight", 1, *[8] * 6).state.phase == "over"


@rules("mix.reading.crushed", "mix.house.gear")
@pytest.mark.parametrize(
    ("reading", "band", "store"),
    [("for-good", [3, 4], ("axe",)), ("for-one-attack", [1, 2, 3, 4, 5], ())],
)
def test_the_reading_says_how_long_crushed_lasts(reading, band, store):
    scene = killed(plain(crushed=reading), skeletons=["", "axe", "", "", "crushed"]).do("drain 1 2")
    assert (scene.band("number"), scene.me.store) == (band, store)
    assert set(scene.band("condition")) == {"rested"}


@rules("mix.house.too-few-skeletons")
def test_one_skeleton_is_enough_to_come_back_and_the_band_is_refilled():
    scene = killed(skeletons=["level=2"])
    assert (scene.told("revived", "skeletons"), scene.state.day) == ([(1,)], 12)
    assert (scene.band("level"), scene.band("busy")) == ([1, 1], [0, 0])


@rules("mix.attack.loot", "mix.house.loot")
def test_every_dead_adventurer_is_searched_even_after_a_defeat():
    party = ["bo dead", "cy dead", "mage dead", ANN]
    scene = showdown(skeletons=4, party=party, guards=[], stacked=["axe"], resources=0)
    me = scene.do("fight", 1, 6).do("drain 3 4", 1, 2, 3).me
    assert (me.resources, me.skeletons[0].weapon, me.skeletons[0].armour) == (2, "axe", True)


@rules("mix.house.levels", "mix.house.healing")
def test_after_a_victory_the_rested_rise_and_the_rest_heal():
    band = ["armour dented", "knocked-out", "level=3"]
    scene = guard_fight(skeletons=band, party=[ANN]).do("fight", 6, 1, 1)
    assert (scene.state.day, scene.band("level")) == (12, [2, 1, 3])
    assert (scene.band("condition"), scene.band("dented")) == (["rested"] * 3, [False] * 3)
    assert killed(skeletons=4).do("drain 1 2").band("level") == [1, 1]


@rules("mix.house.trick-dice")
@pytest.mark.parametrize(("trick", "takers"), [(LEVEL, 3), (ARMOUR, 2), (BOW, 2)])
def test_armour_or_a_bow_rules_out_only_a_second_one(trick, takers):
    scene = Scene(party=["ann armour", "bo bow", "cy"], tricks=[trick])
    assert len(scene.moves("trick")) == takers
