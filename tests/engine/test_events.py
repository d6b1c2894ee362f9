import copy

from mixbook.engine import Event, TypedEvent


class DieRolled(TypedEvent):
    face: int


def test_a_typed_event_is_the_plain_one_of_its_kind_and_values():
    typed = DieRolled("game.roll", 4)
    assert typed == Event("die-rolled", "game.roll", {"face": 4}) == copy.deepcopy(typed)
    assert typed != DieRolled("game.roll", 5)


def test_whom_an_event_is_for_is_none_of_its_values():
    typed = DieRolled("game.roll", 4)
    typed.only_for = 1
    assert typed == Event(kind="die-rolled", rule="game.roll", values={"face": 4}, only_for=1)
    assert [typed.visible_to(seat) for seat in (0, 1, None)] == [False, True, False]
