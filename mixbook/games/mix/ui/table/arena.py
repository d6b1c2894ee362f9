"""A fight: two lines face to face, each figure with its die and every part of its bonus."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from htpy import Node

from mixbook.engine import Event
from mixbook.games.mix import combat
from mixbook.games.mix import events as ev
from mixbook.games.mix.bonuses import Part, melee_bonus
from mixbook.games.mix.combat import PEASANT, Pair, Roll, Shot, Who
from mixbook.games.mix.state import ENTRANCE, NECROMANCER, Edge
from mixbook.games.mix.ui import art, names, pieces
from mixbook.games.mix.ui.log import rolls
from mixbook.games.mix.ui.phrases import Phrases
from mixbook.games.mix.ui.table import crew
from mixbook.games.mix.ui.table.film import Beat
from mixbook.games.mix.ui.table.piece_cache import cached
from mixbook.games.mix.ui.table.scene import Scene
from mixbook.i18n import Message, Translator
from mixbook.render import tags as h

_PARTS = Phrases(
    "table.bonus.",
    Message("table.bonus.level", "{amount} for the level"),
    Message("table.bonus.weapon", "{amount} for the weapon"),
    Message("table.bonus.room", "{amount} for the room"),
    Message("table.bonus.talent", "{amount} for the necromancer"),
    Message("table.bonus.wave", "{amount} for the wave"),
    Message("table.bonus.rally", "{amount} for this round"),
    Message("table.bonus.weakened", "{amount} for being weakened"),
)
_PART_ICONS = {
    Part.LEVEL: "level",
    Part.WEAPON: "sword",
    Part.ROOM: "room",
    Part.TALENT: "necromancer",
    Part.WAVE: "peasant",
    Part.RALLY: "spell",
    Part.WEAKENED: "trap",
}


def draw(scene: Scene, beat: Beat) -> Node:
    t, lead = scene.t, beat.events[0] if beat.events else None
    attack, fight = beat.before.attack, beat.before.attack.fight
    ours: Sequence[Who] = fight.defenders if fight else ()
    theirs: Sequence[Who] = [member.card for member in attack.party if member.alive]
    rear: Node = None
    waiting = beat.after.attack.peasants
    if isinstance(lead, ev.Melee):
        paired = len(lead.pairs) if attack.wave else len(lead.theirs)
        columns = [
            _column(
                their and _rolling(scene, beat, their, bool(pair and pair.they_are_hit)),
                _sign(pair, t),
                our and _rolling(scene, beat, our, bool(pair and pair.we_are_hit)),
            )
            for our, their, pair in zip_longest(lead.ours, lead.theirs[:paired], lead.pairs)
        ]
        rear = [cached(_spare, roll, "", t) for roll in lead.theirs[paired:]]
        rear = [rear, [cached(_spare, roll, "flee", t) for roll in lead.fled]]
        waiting = max(0, attack.peasants - len(lead.theirs) - len(lead.fled))
    else:
        shots = (*lead.ours, *lead.theirs) if isinstance(lead, ev.Volley) else None
        theirs = [PEASANT] * min(len(ours), waiting) or theirs
        waiting -= theirs.count(PEASANT)
        columns = [
            _column(
                their is not None and _ready(scene, beat, their, shots),
                None,
                our is not None and _ready(scene, beat, our, shots),
            )
            for our, their in zip_longest(ours, theirs)
        ]
    now = beat.after.attack.fight
    struck = [
        draw_strikes(scene, beat.events),
        not isinstance(lead, ev.Melee) and fallen(beat.events),
    ]
    where = scene.room_name(attack.at or ENTRANCE, beat.after.seat)
    return h.span(".mt-arena", style=f"--pairs:{max(1, len(columns))}")[
        h.span(".mt-rear")[rear, bool(waiting) and cached(pieces.peasants, waiting, t)],
        h.span(".mt-facts")[_swarm(beat, t), now and _wards(now.theirs, t)],
        any(struck) and h.span(".mt-bubble")[struck],
        h.span(".mt-lines")[columns],
        fight
        and h.span(".mt-facts")[
            t("table.side.holding", "Defending: {room}", room=where), now and _wards(now.ours, t)
        ],
    ]


def strike_dice(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if isinstance(event, ev.StrikeDice | ev.TricksRolled)]


def draw_strikes(scene: Scene, events: Iterable[Event]) -> list[Node]:
    t = scene.t
    rows = (row for event in strike_dice(events) for row in rolls.rows_of(event, scene.settings, t))
    return [rolls.draw_row(row, t) for row in rows]


def fallen(events: Iterable[Event]) -> Node:
    dead: list[Node] = []
    for event in events:
        if isinstance(event, ev.AdventurerKilled):
            dead.append(art.picture(event.adventurer))
        elif isinstance(event, ev.PeasantsKilled):
            dead += [art.icon("peasant")] * event.count
    return bool(dead) and h.span(".mt-dead")[dead]


def _column(theirs: Node, sign: Node, ours: Node) -> Node:
    return h.span(".mt-pair")[theirs or h.span, sign or h.span(".mt-sign"), ours or h.span]


def _sign(pair: Pair | None, t: Translator) -> Node:
    if pair is None:
        return h.span(".mt-sign")[h.span(".unseen")[t("table.melee.spare", "No opponent:")]]
    sign = "=" if pair.ours == pair.theirs else ">" if pair.theirs > pair.ours else "<"
    return h.span(".mt-sign")[h.b(class_={"mt-tie": sign == "="})[sign]]


def _rolling(scene: Scene, beat: Beat, roll: Roll, is_hit: bool) -> Node:
    t = scene.t
    die = cached(_die, roll.who, roll.face, roll.sides, "", t)
    total = bool(roll.bonus) and h.b[f"{roll.total}".replace("-", "−")]
    hit = (
        is_hit
        and h.span(".mt-verdict")[
            art.icon("hit"), h.span(".unseen")[t("table.melee.is-hit", "is hit")]
        ]
    )
    owner = scene.view.players[beat.after.seat]._replace(skeletons=beat.before.skeletons)
    parts = melee_bonus(roll.who, owner, beat.before.attack, scene.settings)
    bonus = cached(_bonus, tuple(parts.items()), t)
    return _fighter(scene, beat, roll.who, [die, bonus, total], hit)


def _ready(scene: Scene, beat: Beat, who: Who, shots: Sequence[Shot] | None) -> Node:
    """Between the rounds, with the bonus for the next; or with the die of a volley."""
    now, t, sides = beat.after, scene.t, scene.settings.house.hit_die
    dice: Node = [
        cached(_die, who, shot.face, sides, "hit" if shot.hit else "miss", t)
        for shot in shots or ()
        if shot.who == who
    ]
    if shots is None and now.attack.fight:
        owner = scene.view.players[now.seat]._replace(skeletons=now.skeletons)
        dice = cached(_bonus, tuple(melee_bonus(who, owner, now.attack, scene.settings).items()), t)
    return _fighter(scene, beat, who, dice, False)


def _fighter(scene: Scene, beat: Beat, who: Who, dice: Node, hit: Node) -> Node:
    t, now = scene.t, beat.after
    figure: Node
    if who == PEASANT:
        figure, falls = cached(_peasant, t), bool(hit)
    elif who == NECROMANCER:
        card = scene.view.players[now.seat].necromancer
        figure, falls = cached(pieces.necromancer, card, t), now.attack.killed
    elif isinstance(who, int):
        own, was = (next(s for s in one.skeletons if s.number == who) for one in (now, beat.before))
        figure = crew.figure(scene, own, now.seat)
        falls = bool(hit) and own.condition != was.condition
    else:
        member = next(member for member in now.attack.party if member.card == who)
        figure, falls = cached(crew.adventurer, member, t), not member.alive
    return h.span(class_=["mt-fighter", {"mt-struck": bool(hit), "mt-falls": falls}])[
        h.span(".mt-figure")[figure, hit], h.span(".mt-sum")[dice]
    ]


def _peasant(t: Translator) -> Node:
    label = names.count("peasant", 1, t)
    return h.span(".mx-piece", role="img", aria_label=label)[art.icon("peasant")]


def _die(who: Who, face: int, sides: int, mark: str, t: Translator) -> Node:
    colour = "ours" if isinstance(who, int) else "theirs"
    return pieces.die(face, t, colour=colour, sides=sides, mark=mark)


def _spare(roll: Roll, mark: str, t: Translator) -> Node:
    die = _die(roll.who, roll.face, roll.sides, mark, t)
    return h.span(class_=["mt-spare", {"mt-flees": bool(mark)}])[art.icon("peasant"), die]


def _bonus(parts: tuple[tuple[Part, int], ...], t: Translator) -> Node:
    chips = []
    for part, amount in parts:
        signed = f"{amount:+}".replace("-", "−")
        label = _PARTS.say(part, t, amount=signed)
        chip = h.span(".mx-count", role="img", aria_label=label, title=label, data_text=signed)
        chips.append(chip[art.icon(_PART_ICONS[part])])
    return bool(chips) and h.span(".mt-parts")[chips]


def _swarm(beat: Beat, t: Translator) -> str:
    attack = beat.after.attack
    if not attack.wave:
        return ""
    wave = combat.wave(attack.wave)
    return t(
        "table.raid.swarm",
        "{left} left · up to {swarm} roll d{sides}",
        left=attack.peasants,
        swarm=(attack.fight and attack.fight.swarm) or wave.swarm,
        sides=wave.die,
    )


def _wards(edge: Edge, t: Translator) -> Node:
    ignores = t.plural("table.edge.wards", "Ignores {n} hit", "Ignores {n} hits", edge.wards)
    return bool(edge.wards) and h.span(".badge")[ignores]
