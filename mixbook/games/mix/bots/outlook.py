"""What a planning bot works out about its own side before it decides."""

from collections.abc import Hashable, Mapping
from math import sqrt
from typing import Any

from mixbook.engine.quick import lazy
from mixbook.games.mix import crypt, numbers
from mixbook.games.mix.bots.random_play import noise
from mixbook.games.mix.bots.styles import Style
from mixbook.games.mix.cards import Perk, RoomCard
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import Skeleton
from mixbook.games.mix.views import View

DAILY_YIELD = 1.5  # of one skeleton without a tool
_CAUTION = 1.6  # standard deviations; that of one work die is about 1


_JOB = Skeleton._fields.index("job")
_PERKS = tuple(Perk)
_ATTACKS_AHEAD = [
    [day for day in numbers.ATTACK_DAYS if day >= today] for today in range(numbers.DAYS + 1)
]


class Outlook:
    """`me` is the active player: the bot itself, except while it steers intruders."""

    def __init__(
        self,
        view: View,
        settings: Settings,
        style: Style,
        seed: int | str,
        known: dict[Hashable, Any],
    ) -> None:
        self.view = view
        self.settings = settings
        self.cards = settings.cards
        self.house = settings.house
        self.style = style
        self.seed = seed
        #: Earlier results of this bot, each under a key that has all that it depends on.
        self.known = known
        self.merits: dict[str, float] = {}
        self.me = view.players[view.active]
        self.day = day = view.day or 1
        # These count today.
        self.attack_day, self.attacks_left = _ATTACKS_AHEAD[day][0], len(_ATTACKS_AHEAD[day])
        self.last_act = self.attacks_left == 1
        self.days_left = numbers.DAYS - day + 1
        self.days_to_attack = self.attack_day - day + 1

    def bias(self, thing: str) -> float:
        error = self.style.misjudges
        if not error:
            return 1
        if thing not in self.known:
            self.known[thing] = 1 + error * (2 * noise(self.seed, thing) - 1)
        bias: float = self.known[thing]
        return bias

    @lazy
    def perks(self) -> Mapping[Perk, int]:
        me = self.me
        key = me.necromancer, *[room.card for room in me.rooms if room.built]
        if key not in self.known:
            self.known[key] = {kind: crypt.perk(me, kind, self.cards) for kind in _PERKS}
        perks: Mapping[Perk, int] = self.known[key]
        return perks

    @lazy
    def workers(self) -> list[Skeleton]:
        return [own for own in self.me.skeletons if not own.busy]

    @lazy
    def jobless(self) -> tuple[object, ...]:
        """The band, with all that tells it from another except today's jobs."""
        return tuple([own[:_JOB] + own[_JOB + 1 :] for own in self.me.skeletons])

    @lazy
    def owned(self) -> list[RoomCard]:
        return self.placed + self.hand

    @lazy
    def placed(self) -> list[RoomCard]:
        """The cards of the crypt by room number, finished or not."""
        return [self.cards.places[room.card] for room in self.me.rooms]

    @lazy
    def hand(self) -> list[RoomCard]:
        return [self.cards.rooms[name] for name in self.me.hand]

    @lazy
    def queue(self) -> int:
        """The building that the planned rooms still need."""
        return crypt.building_left(self.me, self.cards)

    @lazy
    def corridor(self) -> list[int]:
        """The longest way into the crypt that can still be lengthened."""
        depths: list[int] = []
        for room in self.me.rooms:
            depths.append(0 if room.behind is None else depths[room.behind] + 1)
        ends = crypt.open_rooms(self.me, self.settings)
        return crypt.way_in(self.me.rooms, max(ends, key=depths.__getitem__, default=None))

    @lazy
    def growing(self) -> bool:
        band = min(self.style.band, self.house.max_skeletons)
        return len(self.me.skeletons) < band and self.day <= self.style.last_summons

    @lazy
    def sure_labour(self) -> float:
        """What the band yields before the attack, short of very bad luck."""
        mean = self.labour(self.days_to_attack)
        return mean - _CAUTION * sqrt(mean / DAILY_YIELD)

    def labour(self, days: int) -> float:
        """What the whole band yields on average in so many days, today included."""
        return DAILY_YIELD * (len(self.workers) + len(self.me.skeletons) * (days - 1))
