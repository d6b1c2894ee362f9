import pytest

from tests.games.mix.scenes import ANN, BO, CY, Scene, guard_fight, plain, showdown

rules = pytest.mark.rules
PARTY = [ANN, BO, CY]


def totals(scene, side):
    return [roll.total for roll in scene.told("melee", side)[0]]


@rules("mix.combat.sequence")
def test_one_round_of_shooting_and_then_melee_until_a_side_has_won():
    scene = guard_fight(skeletons=["bow"], party=[ANN, BO])
    loot = (1, 1)
    assert scene.do("fight", 1, 1).order_of("volley", "melee") == ["volley", "volley"]
    assert scene.do("fight", 6, 1, 1).order_of("volley", "melee", "fight-over") == ["melee"]
    assert scene.moves() == ["fight"]
    assert scene.do("fight", 6, 1, *loot).told("fight-over", "won") == [True]


@rules("mix.reading.no-shooters")
def test_without_bows_there_is_one_spell_before_the_first_blow():
    scene = guard_fight(party=PARTY, spells=["bolt", "bolt"]).do("cast bolt")
    assert scene.do("fight", 6, 1, 1).told("melee", "round") == [1]


@rules("mix.house.shooting")
def test_only_bows_shoot_and_levels_do_not_help():
    scene = guard_fight(skeletons=["bow level=3", "sword"], guards=[1, 2], party=PARTY)
    assert scene.do("fight", 3, 4).living == ["bo", "cy"]


@rules("mix.shoot.simultaneous")
def test_two_shooters_can_fell_each_other():
    scene = guard_fight(skeletons=["bow", "", ""], party=["archer used", BO]).do("fight", 6, 6)
    assert (scene.living, scene.band("condition")[0]) == (["bo"], "knocked-out")


@rules("mix.shoot.extra-shots", "mix.reading.extra-shots")
def test_those_still_standing_shoot_again_within_the_same_round():
    scene = guard_fight(skeletons=["bow", "bow"], guards=[1, 2], party=["archer used", BO])
    volleys = scene.do("fight", 1, 1, 6, 1, 1).told("volley", "ours", "theirs")
    shooters = [[shot.who for shot in ours + theirs] for ours, theirs in volleys]
    assert shooters == [[1, 2, "archer"], [2, "archer"]]


@rules("mix.house.melee")
def test_totals_are_paired_from_the_top_and_a_tie_hits_both():
    scene = guard_fight(guards=[1, 2], party=PARTY).do("fight", 3, 6, 1, 5, 3)
    assert scene.told("melee", "pairs") == [((7, 6, False, True), (4, 4, True, True))]
    assert (scene.living, scene.band("condition")[:2]) == (["ann"], ["knocked-out", "rested"])


@rules("mix.house.melee")
def test_among_equal_totals_the_first_in_line_is_paired():
    assert guard_fight(party=PARTY).do("fight", 6, 2, 2, 2).living == ["bo", "cy"]


@rules("mix.house.melee", "mix.parts.weapons")
def test_level_and_weapon_are_added_on_both_sides():
    band, party = ["sword level=3", "axe"], ["ann used level=2", BO]
    scene = guard_fight(skeletons=band, guards=[1, 2], party=party).do("fight", 1, 10, 6, 6)
    assert (totals(scene, "ours"), totals(scene, "theirs")) == ([11, 6], [8, 7])


@rules("mix.parts.weapons", "mix.house.gear")
def test_armour_stops_the_first_hit_of_an_attack():
    scene = guard_fight(skeletons=["armour", "", ""], party=["ann used armour", BO])
    assert scene.do("fight", 3, 3, 1).told("armour-held", "who") == ["ann", 1]
    assert scene.do("fight", 3, 3, 1).band("condition")[0] == "knocked-out"
    assert scene.living == ["bo"]


@rules("mix.house.hits", "mix.house.line")
def test_a_hit_without_aim_goes_to_the_lowest_level_and_then_the_first_in_line():
    scene = guard_fight(party=["ann used level=2", BO, CY], spells=["bolt"])
    assert scene.do("cast bolt").living == ["ann", "cy"]
    scene = guard_fight(skeletons=["level=2", ""], guards=[1, 2], party=["archer used"])
    assert scene.do("fight", 6, 1).band("condition") == ["rested", "knocked-out"]


@rules("mix.house.hits")
def test_a_ward_holds_before_armour():
    scene = guard_fight(skeletons=["armour"], party=[ANN], spells=["shield"]).do("cast shield")
    held = [scene.do("fight", 1, 6).order_of("ward-held", "armour-held") for _ in range(3)]
    assert held == [["ward-held"], ["armour-held"], []]


@rules("mix.combat.spell-timing", "mix.house.spells")
def test_one_combat_spell_before_each_round():
    scene = guard_fight(skeletons=["bow"], wave=1, spells=["bolt"] * 3 + ["rite"])
    assert scene.refuses("cast rite") == scene.refuses("cast fury") == "mix.combat.spell-timing"
    for faces in ([1, 1], [6, *[2] * 6]):
        assert scene.do("cast bolt").refuses("cast bolt") == "mix.combat.spell-timing"
        scene.do("fight", *faces)
    assert (scene.do("cast bolt").me.spells, scene.attack.peasants) == (("rite",), 16)
    assert Scene(spells=["bolt"]).refuses("cast bolt") == "mix.combat.spell-timing"


@rules("mix.showdown.spells", "mix.reading.spells")
@pytest.mark.parametrize("reading", ["any-fight", "showdown-only"])
def test_the_showdown_always_allows_spells_and_the_reading_decides_for_other_fights(reading):
    game = plain(spells=reading)
    assert showdown(game, party=PARTY, spells=["bolt"]).do("cast bolt").living == ["bo", "cy"]
    elsewhere = guard_fight(game, party=PARTY, spells=["bolt"])
    if reading == "any-fight":
        assert elsewhere.do("cast bolt").living == ["bo", "cy"]
    else:
        assert elsewhere.refuses("cast bolt") == "mix.showdown.spells"


@rules("mix.temple.sacrifice", "mix.house.temple-sacrifice")
def test_a_sacrifice_multiplies_a_spell_for_one_who_hides_in_the_temple():
    def fight_in_front(hiding, prisoners):
        rooms = ["dungeon", "guard-post", "temple", "bedroom behind=2"]
        known = {"rooms": rooms, "party": PARTY, "spells": ["bolt", "bolt"], "at": 2, "guards": [1]}
        return Scene(hiding=hiding, prisoners=prisoners, **known)

    assert fight_in_front(4, 5).refuses("sacrifice bolt") == "mix.temple.sacrifice"
    assert fight_in_front(3, 1).refuses("sacrifice bolt") == "mix.house.temple-sacrifice"
    scene = fight_in_front(3, 5).do("sacrifice bolt")
    assert (scene.living, scene.me.prisoners, scene.moves()) == (["cy"], 3, ["fight"])


@rules("mix.combat.abilities", "mix.house.adventurers")
def test_abilities_come_before_the_spell_and_work_once_each():
    scene = guard_fight(party=["ann", "bo", "cy", "mage dead"], spells=["bolt"])
    assert (scene.state.to_move, scene.refuses("cast bolt")) == (1, "mix.combat.spell-timing")
    assert scene.refuses("ability mage") == scene.refuses("ability thief") == "mix.combat.abilities"
    assert scene.do("ability ann").refuses("ability ann") == "mix.house.adventurers"
    assert scene.do("ability bo").do("pass").refuses("ability cy") == "mix.combat.abilities"
    assert totals(scene.do("fight", 6, 1, 1, 1), "theirs") == [4, 4, 2]
    assert scene.moves() == ["pass", "ability cy"]
    assert totals(scene.do("pass").do("fight", 6, 1, 1), "theirs") == [2, 2]


@rules("mix.house.effects")
def test_spells_add_up_but_of_traps_only_the_strongest_counts_for_one_fight():
    rooms = ["thick-web", "web", "guard-post", "bedroom"]
    scene = Scene(rooms=rooms, party=["ann used level=9"], spells=["chill"])
    scene.do("go 1").do("go 2").do("go 3").do("guards 1").do("cast chill")
    assert totals(scene.do("fight", 1, 6), "theirs") == [6 + 9 - 2 - 1]
    assert totals(scene.do("go 4").do("bodyguard 2").do("fight", 1, 6), "theirs") == [6 + 9]


@rules("mix.house.effects")
def test_a_new_wave_is_free_of_the_last_one_s_penalty():
    scene = Scene(rooms=["web", "avalanche", "bedroom"], wave=1).do("go 1")
    assert scene.attack.weakened == 1
    assert (scene.do("go 2").attack.wave, scene.attack.weakened) == (2, 0)


@rules("mix.house.effects")
def test_a_boost_ends_with_the_fight():
    scene = guard_fight(party=["archer"]).do("ability archer").do("fight", 6)
    scene.do("go 2").do("bodyguard 2").do("fight", 1, 1)
    assert totals(scene.do("fight", 1, 5), "theirs") == [5 + 1]


@rules("mix.house.effects")
def test_an_ability_reaches_only_those_in_the_fight():
    scene = guard_fight(skeletons=["armour", "armour"], party=["thief", "mage"])
    assert scene.do("ability thief").band("dented") == [True, False]
    assert scene.do("ability mage").band("condition") == ["knocked-out", "rested"]


@rules("mix.house.effects")
def test_a_mended_skeleton_does_not_rejoin_the_fight():
    scene = guard_fight(guards=[1, 2], party=PARTY, spells=["mend"]).do("fight", 1, 6, 3, 3, 3)
    assert scene.do("cast mend").band("condition") == ["rested"] * 3
    assert scene.attack.fight.defenders == (2,)


@rules("mix.shoot.extra-shots")
def test_an_adventurer_who_is_shot_dead_has_no_second_shot():
    scene = guard_fight(skeletons=["bow"], party=["archer used", BO]).do("fight", 6, 1, 1)
    assert [len(theirs) for theirs in scene.told("volley", "theirs")] == [1, 0]


@rules("mix.house.effects", "mix.house.last-stand")
@pytest.mark.parametrize("guards", [[1], []], ids=["bodyguard", "necromancer"])
def test_a_rally_helps_whoever_fights_for_one_round(guards):
    scene = showdown(party=PARTY, guards=guards, spells=["fury"]).do("cast fury")
    assert totals(scene.do("fight", 6, 1, 1, 1), "ours") == [6 + 1 + 2]
    assert totals(scene.do("fight", 6, 1, 1), "ours") == [6 + 1]


@rules("mix.house.effects")
def test_the_adventurers_rally_for_one_round_too():
    scene = guard_fight(party=["bard", BO]).do("ability bard")
    assert totals(scene.do("fight", 6, 1, 1), "theirs") == [3, 3]
    assert totals(scene.do("fight", 1, 6), "theirs") == [7]


@rules("mix.shoot.extra-shots")
def test_nobody_shoots_again_once_the_last_intruder_is_dead():
    assert guard_fight(skeletons=["bow"], wave=1, peasants=1).do("fight", 6).attack.wave == 2
