import pytest

from tests.games.mix.scenes import ANN, BO, CY, Scene, guard_fight, plain

rules = pytest.mark.rules
PARTY = [ANN, BO, CY]


@rules("mix.house.traps")
def test_trap_dice_hit_on_four_or_more():
    assert Scene(rooms=["tripwire", "bedroom"], party=PARTY).do("go 1", 3, 4, 6).living == ["cy"]


@rules("mix.house.traps", "mix.house.swarm")
@pytest.mark.parametrize(("peasants", "dice"), [(20, 5), (17, 5), (16, 4), (2, 1)])
def test_crowd_dice_count_the_whole_wave_and_round_up(peasants, dice):
    scene = Scene(rooms=["gas", "bedroom"], wave=1, peasants=peasants)
    assert scene.do("go 1", *[6] * dice).me.peasants_killed == dice


@rules("mix.house.traps")
def test_the_trap_comes_first_then_mischief_then_guards():
    scene = Scene(rooms=["ambush", "bedroom"], prisoners=3, party=PARTY).do("go 1")
    assert scene.order_of("trap", "prisoners-freed") == ["trap", "prisoners-freed"]
    assert scene.state.phase == "guards"


@rules("mix.trap.once")
def test_a_trap_does_not_go_off_again_for_those_who_walk_back():
    rooms = ["spike", "corridor", "bedroom behind=0"]
    scene = Scene(rooms=rooms, party=PARTY).do("go 1").do("go 2").do("go 3")
    assert (scene.told("entered", "room"), scene.living) == ([1, 0, 3], ["bo", "cy"])


@rules("mix.trap.once", "mix.reading.one-attack")
def test_a_trap_is_ready_for_the_next_attack_but_not_for_the_next_wave():
    scene = Scene(day=11, rooms=["avalanche", "bedroom"]).drift(lambda state: state.phase == "over")
    assert len(scene.told("trap")) == 3
    assert scene.told("wave", "wave")[:2] == [1, 2]


@rules("mix.trap.always-active", "mix.reading.loop")
def test_an_always_active_trap_goes_off_at_every_entry():
    scene = Scene(rooms=["blade", "corridor", "bedroom behind=0"], party=PARTY)
    assert scene.do("go 1").do("go 2").do("go 3").living == ["cy"]
    waves = Scene(rooms=["flood", "bedroom"], wave=1).do("go 1").do("go 1").do("go 1")
    assert waves.me.peasants_killed == 60


@rules("mix.trap.neighbour", "mix.house.layout")
def test_a_neighbour_is_turned_up_and_strikes_when_the_room_beside_it_is_entered():
    rooms = ["corridor", "corridor", "slits", "bedroom behind=2"]
    scene = Scene(rooms=rooms, party=PARTY).do("go 1")
    assert (len(scene.living), scene.me.rooms[3].face_up) == (3, False)
    assert (len(scene.do("go 2").living), scene.me.rooms[3].face_up) == (2, True)


@rules("mix.reading.next-door")
@pytest.mark.parametrize(("card", "kills"), [("slits", 1), ("gargoyle", 2)])
def test_a_neighbour_spares_its_own_room_and_repeats_only_if_always_active(card, kills):
    scene = Scene(rooms=["corridor", card, "corridor", "bedroom"], wave=1)
    assert (scene.do("go 1").told("entered", "room"), scene.me.peasants_killed) == ([1, 2], 1)
    assert scene.do("go 3").me.peasants_killed == kills


@rules("mix.trap.neighbour-order", "mix.reading.neighbour-order")
@pytest.mark.parametrize("order", [(1, 2, 3), (3, 1, 2), (2, 3, 1)])
def test_the_owner_orders_the_room_entered_and_all_its_neighbours(order):
    rooms = ["spike", "slits", "slits behind=1", "bedroom behind=0"]
    scene = Scene(rooms=rooms, wave=1).do("go 1")
    assert scene.state.to_move == 0
    assert scene.refuses("first 4") == "mix.trap.neighbour-order"
    sprung = scene.do(f"first {order[0]}").told("trap", "room")
    assert (*sprung, *scene.do(f"first {order[1]}").told("trap", "room")) == order


@rules("mix.trap.neighbour-order", "mix.reading.neighbour-order", "mix.house.traps")
def test_guards_may_fight_first_and_save_the_neighbour_for_the_next_wave():
    scene = Scene(rooms=["guard-post", "slits", "bedroom behind=1"], wave=1, peasants=1)
    scene.do("go 1").do("first 1").do("guards 1").do("fight", 6, 2)
    assert (scene.attack.wave, scene.attack.spent) == (2, frozenset())
    assert scene.do("go 1").do("first 2").attack.peasants == 19


@rules("mix.house.traps")
def test_intruders_who_are_thrown_back_pass_the_room_in_front_again():
    scene = Scene(rooms=["blade", "spring", "bedroom"], wave=1).do("go 1").do("go 2")
    assert scene.told("entered", "room") == [2, 1, 2]
    assert scene.told("trap", "card") == ["spring", "blade"]


@rules("mix.trap.neighbour-order")
def test_nobody_is_asked_to_order_neighbours_that_have_gone_off_meanwhile():
    scene = Scene(rooms=["spring", "slits", "slits behind=1", "bedroom behind=0"], wave=1)
    assert scene.do("go 1").do("first 1").do("first 2").told("trap", "room") == [2, 3]
    assert scene.state.phase == "steer"


@rules("mix.trap.loop-limit", "mix.reading.loop")
def test_a_loop_gets_one_reactivation_and_the_card_recovers_for_the_next_attack():
    scene = Scene(rooms=["winch", "spring", "bedroom"], party=PARTY).do("go 1").do("go 2")
    assert scene.told("trap", "card") == ["spring", "winch", "spring"]
    assert (scene.told("loop-broken", "card"), scene.living) == (["winch"], ["cy"])
    scene.drift(lambda state: state.day == 12).drift(lambda state: state.day == 18)
    assert scene.told("trap", "card") == ["winch", "spring", "winch", "spring"]


@rules("mix.reading.loop")
def test_rearming_for_a_new_wave_is_no_loop():
    scene = Scene(rooms=["winch", "avalanche", "bedroom"], wave=1)
    scene.drift(lambda state: state.attack.wave == 5)
    assert (len(scene.told("rearmed")), scene.told("loop-broken")) == (3, [])


@rules("mix.guard.choose", "mix.reading.guard-choice", "mix.house.guard-limit")
def test_the_owner_picks_guards_on_arrival_from_none_up_to_the_limit():
    scene = Scene(rooms=["guard-post", "corridor", "bedroom behind=0"], party=PARTY)
    assert scene.refuses("guards 1") == "mix.guard.choose"
    assert (scene.do("go 1").state.to_move, len(scene.moves("guards"))) == (0, 7)
    assert scene.refuses("guards 1 2 3") == "mix.house.guard-limit"
    assert scene.do("guards 1 3").attack.fight.defenders == (1, 3)
    scene.play.undo()
    assert scene.do("guards").do("go 2").state.phase == "steer"
    assert scene.do("go 3").state.phase == "bodyguard"


@rules("mix.guard.choose", "mix.house.guard-limit")
def test_with_the_limit_off_any_number_may_guard_a_room_that_takes_guards():
    rooms = ["corridor", "guard-post", "bedroom"]
    scene = Scene(plain(guards="any-number"), rooms=rooms, party=PARTY)
    assert scene.do("go 1").state.phase == "steer"
    assert scene.do("go 2").do("guards 1 2 3").attack.fight.defenders == (1, 2, 3)


@rules("mix.house.guard-limit")
def test_each_wave_meets_guards_but_the_showdown_has_none():
    scene = guard_fight(wave=1, peasants=1).do("fight", 6, 2)
    assert (scene.attack.wave, scene.state.phase) == (2, "guards")
    assert Scene(entrance="gate", party=PARTY).state.phase == "bodyguard"


@rules("mix.guard.rested-first", "mix.guard.knocked-out", "mix.reading.guard-choice")
def test_the_knocked_out_stand_guard_only_if_nobody_is_rested():
    scene = guard_fight(skeletons=["", "knocked-out"], party=PARTY, guards=None)
    assert scene.moves() == ["guards 1", "guards"]
    assert scene.refuses("guards 1 2") == scene.refuses("guards 2") == "mix.guard.knocked-out"
    scene = guard_fight(skeletons=["crushed", "knocked-out"], party=PARTY, guards=None)
    assert scene.moves() == ["guards 2", "guards"]


@rules("mix.guard.crushed")
def test_a_skeleton_that_loses_again_is_crushed_and_cannot_be_picked():
    scene = guard_fight(skeletons=["knocked-out"] * 3, party=[ANN]).do("fight", 1, 6).do("go 2")
    assert scene.band("condition") == ["crushed", "knocked-out", "knocked-out"]
    assert scene.refuses("bodyguard 1") == "mix.guard.crushed"


@rules("mix.reading.knocked-out")
def test_only_the_skeleton_that_is_hit_drops_a_step_even_on_the_winning_side():
    scene = guard_fight(guards=[1, 2], wave=1, peasants=2).do("fight", 6, 2, 3, 3)
    assert scene.told("fight-over", "won") == [True]
    assert scene.band("condition") == ["rested", "knocked-out", "rested"]


@rules("mix.house.starter-rooms")
def test_coffee_rests_one_skeleton_before_guards_are_picked():
    band, rooms = (
        ["knocked-out", "knocked-out", "crushed"],
        ["coffee-station", "guard-post", "bedroom"],
    )
    scene = Scene(skeletons=band, rooms=rooms, party=PARTY, at=2)
    assert scene.refuses("coffee 3") == "mix.house.starter-rooms"
    assert scene.do("coffee 2").moves() == ["guards 2", "guards"]
    assert scene.refuses("coffee 1") == "mix.house.starter-rooms"
