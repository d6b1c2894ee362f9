"""Words the refusals of Mastermind."""

from mixbook.engine import Refusal
from mixbook.games.mastermind import numbers
from mixbook.games.mastermind.deduction import Contradiction
from mixbook.games.mastermind.scoring import Answer, Mistake
from mixbook.games.mastermind.ui.colours import COLOURS, colour_name
from mixbook.games.mastermind.ui.pegs import answer_words
from mixbook.i18n import Message, Translator

_MESSAGES = (
    Message(
        "mastermind.refusal.bad-setting",
        "The setting “{setting}” is unknown or has an invalid value.",
    ),
    Message("mastermind.refusal.colours-range", "Choose from {low} to {high} colours."),
    Message("mastermind.refusal.pegs-range", "Choose from {low} to {high} pegs."),
    Message("mastermind.refusal.rows-range", "Choose from {low} to {high} rows."),
    Message("mastermind.refusal.rounds-range", "Choose from {low} to {high} rounds."),
    Message(
        "mastermind.refusal.odd-rounds",
        "The number of rounds must be even, so that you both set the code equally often. {rounds} "
        "is odd.",
    ),
    Message(
        "mastermind.refusal.too-few-colours",
        "A code of {pegs} pegs without repeats needs at least {pegs} colours, not {colours}. Add "
        "colours or allow repeats in the code.",
    ),
    Message(
        "mastermind.refusal.uncrackable",
        "If the code may repeat a colour but guesses may not, some codes can never be cracked. "
        "Allow repeats in guesses too.",
    ),
    Message(
        "mastermind.refusal.too-large",
        "This game is too large: it has {count} possible rows, and the limit is {limit}.",
    ),
    Message(
        "mastermind.refusal.too-large-for-optimal",
        "This game is too large for “optimal”: it has {count} possible rows, and the limit is "
        "{limit}. Try “entropy” or “most-parts”.",
    ),
    Message(
        "mastermind.refusal.unknown-strategy",
        "There is no strategy called “{name}”. Choose {known}.",
    ),
    Message(
        "mastermind.refusal.code-length",
        "The code needs one peg in each hole: {pegs} in all, not {given}.",
    ),
    Message(
        "mastermind.refusal.guess-length",
        "A row needs one peg in each hole: {pegs} in all, not {given}.",
    ),
    Message(
        "mastermind.refusal.cannot-be-code",
        "You may guess that, but it cannot be the code: no colour is in the code twice.",
    ),
    Message(
        "mastermind.refusal.code-repeat",
        "The code repeats {colour}. Each colour may be in it only once.",
    ),
    Message(
        "mastermind.refusal.guess-repeat",
        "The row repeats {colour}. In this game, guesses may not repeat a colour.",
    ),
    Message(
        "mastermind.refusal.colour-not-in-play",
        "Colour {colour} is not in this game. The colours are {palette}.",
    ),
    Message(
        "mastermind.refusal.unknown-colour",
        "“{word}” is not a peg colour. The colours are {palette}.",
    ),
    Message(
        "mastermind.refusal.answer-too-high",
        "{red} red and {white} white is impossible: each peg counts at most once, so the two add "
        "up to between 0 and {pegs}.",
    ),
    Message(
        "mastermind.refusal.answer-one-white",
        "{red} red and 1 white is impossible: when all other pegs are in place, the last one has "
        "no other hole to go to.",
    ),
    Message(
        "mastermind.refusal.row-form",
        "Write the pegs, then “=”, then red and white, like this: {example}",
    ),
    Message(
        "mastermind.refusal.two-readings",
        "That could be {first} or {second}. Write “=” between the pegs and the clue.",
    ),
    Message(
        "mastermind.refusal.counted-pegs",
        "That could be {first} or {second}, as a number may be a colour or a count. Name each "
        "peg, or use numbers only.",
    ),
    Message(
        "mastermind.refusal.unknown-clue",
        "“{word}” is not part of a clue. After the pegs, write something like “1 red, 2 white”.",
    ),
    Message(
        "mastermind.refusal.lone-number",
        "Is {number} red or white? Name the colour, or give two numbers: red, then white.",
    ),
    Message(
        "mastermind.refusal.unpaired-clue",
        "It is unclear how many are red and how many white. Name each once, with its own number, "
        "as in “1 red, 2 white”. Black counts as red.",
    ),
    Message(
        "mastermind.refusal.rows-run-together",
        "It is unclear where one row ends and the next begins. Put each row in quotes.",
    ),
    Message(
        "mastermind.refusal.text-too-long",
        "That is too long for a row. The limit is {limit} characters.",
    ),
    Message("mastermind.refusal.too-many-rows", "The referee checks at most {limit} rows."),
    Message("mastermind.refusal.in-row", "Row {row}: {cause}"),
    Message(
        "mastermind.refusal.no-code-fits",
        "No code fits all these rows, so one of the clues must be wrong.",
    ),
    Message("mastermind.refusal.other-part", "That part has another job. Try a different one."),
    Message("mastermind.refusal.no-exercise", "There is no such exercise with these settings."),
    Message("mastermind.refusal.unknown-move", "“{text}” is not a Mastermind move."),
    Message(
        "mastermind.refusal.still-hidden",
        "The code stays behind the screen until the round is over.",
    ),
    Message("mastermind.refusal.rows-stay", "The rows stay in the box until the round is over."),
    Message(
        "mastermind.refusal.already-cracked",
        "The code is cracked, so there is nothing left to guess.",
    ),
    Message("mastermind.refusal.no-rows-left", "All rows are full, so the round is over."),
    Message("mastermind.refusal.due-set", "First the codemaker sets a secret code."),
    Message("mastermind.refusal.due-guess", "It is the codebreaker’s turn to place a row."),
    Message(
        "mastermind.refusal.due-answer",
        "First the codemaker answers the last row with the indicators.",
    ),
    Message(
        "mastermind.refusal.due-reveal", "Now the codemaker turns the box round and shows the code."
    ),
    Message("mastermind.refusal.due-swap", "This round is over. Swap roles for the next one."),
    Message("mastermind.refusal.code-shown", "The code has been shown. Start a new game."),
    Message(
        "mastermind.refusal.strategy-stuck",
        "After {limit} guesses this strategy has still not cracked a code.",
    ),
    Message("mastermind.refusal.due-over", "All the rounds have been played. The match is over."),
)
_MISTAKES = (
    Message(
        "mastermind.mistake.swapped",
        "You have swapped red and white. Red counts pegs in the right place; white counts right "
        "colours in the wrong place.",
    ),
    Message(
        "mastermind.mistake.exact-as-white",
        "You counted a peg in the right place as white too. A peg that earns red earns no white.",
    ),
    Message(
        "mastermind.mistake.repeat-twice",
        "You counted a repeated colour twice. Each peg of the code pairs with only one peg of the "
        "row.",
    ),
    Message(
        "mastermind.mistake.red-miscounted",
        "Red is not right yet. Compare hole by hole, and count the pegs that have the same colour "
        "as the code there.",
    ),
    Message(
        "mastermind.mistake.white-miscounted",
        "Red is right, but white is not. Of the other pegs, count those that have a partner in "
        "another hole of the code.",
    ),
)
_BY_CONTEXT = {message.context: message for message in (*_MESSAGES, *_MISTAKES)}


def explain_mistake(mistake: Mistake, t: Translator) -> str:
    """Names the mistake without giving away the code or the right answer."""
    return t.say(_BY_CONTEXT[f"mastermind.mistake.{mistake}"])


def explain_contradiction(clash: Contradiction, shown: Answer, t: Translator) -> str:
    return t(
        "mastermind.contradicts",
        "This cannot be the code: row {row} would then have got {would_be}, but it got {shown}.",
        row=clash.row,
        would_be=answer_words(clash.would_be, t),
        shown=answer_words(shown, t),
    )


def explain(refusal: Refusal, t: Translator) -> str:
    reason = refusal.reason.removeprefix("mastermind.")
    values = dict(refusal.values)
    match reason:
        case "wrong-answer":
            return explain_mistake(values["diagnosis"].mistake, t)
        case "contradicts":
            return explain_contradiction(values["clash"], values["shown"], t)
        case "in-row":
            values["cause"] = explain(values["cause"], t)
        case "code-repeat" | "guess-repeat":
            values["colour"] = colour_name(values["colour"], t)
        case "colour-not-in-play" | "unknown-colour":
            palette = range(1, values.get("colours", numbers.MAX_COLOURS) + 1)
            values["palette"] = t.join(_numbered(colour, t) for colour in palette)
            if "colour" in values:
                values["colour"] = _numbered(values["colour"], t)
        case "too-large" | "too-large-for-optimal":
            values = {name: t.number(count) for name, count in values.items()}
        case "unknown-strategy":
            values["known"] = t.join(values["known"], alternatives=True)
    return t.say(_BY_CONTEXT[f"mastermind.refusal.{reason}"], **values)


def _numbered(colour: int, t: Translator) -> str:
    return f"{colour} ({colour_name(colour, t)})" if 1 <= colour <= len(COLOURS) else str(colour)
