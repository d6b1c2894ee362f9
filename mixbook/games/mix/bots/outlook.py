"""What a planning bot works out about its own side before it decides."""

from functools import cached_property
from math import sqrt

from mixbook.games.mix import crypt, numbers
from mixbook.games.mix.bots.random_play import noise
from mixbook.games.mix.bots.styles import Style
from mixbook.games.mix.cards import Perk, RoomCard
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.views import View

DAILY_YIELD = 1.5  # of one skeleton without a tool
_CAUTION = 1.6  # standard deviations; that of one work die is about 1


class Outlook:
    """`me` is the active player: the bot itself, except while it steers intruders."""

    def __init__(self, view: View, settings: Settings, style: Style, seed: int | str) -> None:
        self.view = view
        self.settings = settings
        self.cards = settings.cards
        self.house = settings.house
        self.style = style
        self.seed = seed
        self.me = view.players[view.active]
        self.day = max(view.day, 1)
        self.attack_day = next(day for day in numbers.ATTACK_DAYS if day >= self.day)
        self.last_act = self.attack_day == numbers.DAYS
        # Both count today.
        self.days_left = numbers.DAYS - self.day + 1
        self.days_to_attack = self.attack_day - self.day + 1
        self.workers = [own for own in self.me.skeletons if not own.busy]

    def perk(self, kind: Perk) -> int:
        return crypt.perk(self.me, kind, self.cards)

    def bias(self, thing: str) -> float:
        error = self.style.misjudges
        return 1 + error * (2 * noise(self.seed, thing) - 1) if error else 1

    @cached_property
    def placed(self) -> list[RoomCard]:
        """The cards of the crypt by room number, finished or not."""
        return [self.cards.places[room.card] for room in self.me.rooms]

    @cached_property
    def hand(self) -> list[RoomCard]:
        return [self.cards.rooms[name] for name in self.me.hand]

    @cached_property
    def queue(self) -> int:
        """The building that the planned rooms still need."""
        return crypt.building_left(self.me, self.cards)

    @cached_property
    def corridor(self) -> list[int]:
        """The longest way into the crypt that can still be lengthened."""
        depths: list[int] = []
        for room in self.me.rooms:
            depths.append(0 if room.behind is None else depths[room.behind] + 1)
        ends = crypt.open_rooms(self.me, self.settings)
        return crypt.way_in(self.me.rooms, max(ends, key=depths.__getitem__, default=None))

    @cached_property
    def growing(self) -> bool:
        band = min(self.style.band, self.house.max_skeletons)
        return len(self.me.skeletons) < band and self.day <= self.style.last_summons

    def sure_labour(self) -> float:
        """What the band yields before the attack, short of very bad luck."""
        mean = self.labour(self.days_to_attack)
        return mean - _CAUTION * sqrt(mean / DAILY_YIELD)

    def labour(self, days: int) -> float:
        """What the whole band yields on average in so many days, today included."""
        return DAILY_YIELD * (len(self.workers) + len(self.me.skeletons) * (days - 1))
