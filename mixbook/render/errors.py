"""Words any refusal in the reader's language."""

from mixbook.engine import Refusal
from mixbook.i18n import Message, Translator
from mixbook.plugins import plugin_of
from mixbook.render import catalogue_faults, originals

_LONGEST_ECHO = 80

_MESSAGES = (
    Message("error.action.unknown", "That cannot be done here."),
    Message("error.action.late", "That tap was not counted: the screen had changed. Tap again."),
    Message("error.match.not-your-turn", "It is the other player’s turn."),
    Message("error.match.too-long", "This game has reached its limit of {limit} moves."),
    Message("error.match.needs-bot", "That is a game for two people. Open it in the full game."),
    Message("error.match.no-scenario", "That is a whole game. Open it in the full game."),
    Message("error.book.unknown-rule", "There is no rule with the id “{id}”."),
    Message("error.book.unknown-page", "The book has no page called “{id}”."),
    Message("error.book.unknown-block", "The book has nothing called “{id}”."),
    Message("error.chance.exhausted", "A roll of the dice is missing."),
    Message("error.chance.impossible", "A die with {sides} sides cannot show {outcome}."),
    Message("error.export.bad-url", "“{url}” must be an http or https address with no password."),
    Message(
        "error.export.in-the-way",
        "Nothing was written: {path} is not from an earlier export, or was edited since.",
    ),
    Message("error.export.needs-playable", "--runtime goes with --playable."),
    Message(
        "error.export.no-runtime",
        "Cannot fetch {name} ({cause}). If you have a copy, name its folder with --runtime.",
    ),
    Message("error.export.wrong-runtime", "{path} is missing, or is not the file from {name}."),
    Message("error.file.missing", "There is no file or folder {path}."),
    Message("error.file.no-room", "Cannot write the output: {cause}."),
    Message("error.file.unusable", "Cannot use {path}: {cause}."),
    Message(
        "error.serve.port-taken",
        "Port {port} is taken, perhaps by another mixbook. Stop that, or choose one with --port.",
    ),
    Message("error.serve.no-such-port", "There is no port {port}; ports go from 0 to 65535."),
    Message("error.serve.cannot-listen", "Cannot listen on {host}, port {port}: {cause}."),
    Message("error.serve.base-url", "--base-url must be a plain path like /rules/, not “{path}”."),
    Message("error.serve.max-readers", "--max-readers cannot be less than 0."),
    Message("error.serve.idle-minutes", "--idle-minutes must be more than 0."),
    Message("error.serve.max-games", "A number of games cannot be less than 0."),
    Message(
        "error.friends.gone",
        "There is no game at this link. Was all of it copied? "
        "A game is deleted after {days} days without a move.",
    ),
    Message("error.friends.no-such-game", "This server has no game called “{game}”."),
    Message("error.friends.name-too-long", "A name can have up to {limit} characters."),
    Message("error.friends.settings-too-large", "The game’s settings are over {kilobytes} kB."),
    Message("error.friends.record-at-the-end", "The players get the record when the game is over."),
    Message("error.friends.too-fast", "That was too much at once. Wait a few seconds."),
    Message("error.friends.too-many-pages", "Too many pages have a game open. Close one."),
    Message("error.friends.server-full", "The server has no room for another game. Try tomorrow."),
    Message(
        "error.friends.too-many-games",
        "Your network has reached its limit of {limit} games. Ask for a rematch in one of them.",
    ),
    Message(
        "error.friends.not-stored",
        "The server cannot save just now; its disk may be full. Nothing has changed, and nothing "
        "is lost. Try again later.",
    ),
    Message("error.friends.newer-store", "{path} is from a newer mixbook. Update mixbook."),
    Message(
        "error.links.no-repository",
        "The project has no public address yet. Set Repository under [project.urls] in "
        "pyproject.toml, or name one: mixbook links URL.",
    ),
    Message(
        "error.links.bad-repository",
        "“{address}” is not a repository’s address like https://github.com/OWNER/NAME.",
    ),
    Message("error.setting.missing", "“{field}” is missing."),
    Message("error.setting.wrong", "“{field}” has the wrong kind of value."),
    Message("error.setting.unknown", "There is no setting “{field}”. Possible here: {known}."),
    Message("error.setting.range", "“{field}” must be a whole number from {low} to {high}."),
    Message("error.setting.choice", "“{field}” must be one of these: {allowed}."),
    Message("error.pack.no-files", "{path} has no file that ends in .toml."),
    Message("error.pack.too-large", "The pack {path} is over {megabytes} MB."),
    Message("error.pack.encoding", "{path}, line {line}: save the file as UTF-8."),
    Message("error.pack.not-toml", "{path}, line {line}: “{text}” is not valid TOML ({cause})."),
    Message("error.pack.section", "{path}: a pack has no section “{section}”, only {known}."),
    Message("error.pack.twice", "{path}: “{field}” is already in {other}."),
    Message("error.pack.language", "“{field}” must end in a language code, such as en or nb."),
    Message("error.pack.words", "“{field}” must be a text in quotes, of 1 to {limit} characters."),
    Message("error.pack.empty", "{path} holds no card and no number."),
    Message("error.pack.mistake", "{path}: {cause}"),
    Message("error.simulate.bot-count", "Name two bots, like this: --bots expert,novice"),
    Message("error.simulate.unknown-bot", "There is no bot called “{name}”. The bots: {known}."),
    Message("error.simulate.game-count", "The number of games must be from 1 to {limit}."),
    Message("error.simulate.in-the-way", "{path} holds something else and was left as it is."),
    Message("error.notebook.failed", "{path} stopped at cell {cell}: {why}"),
    Message("error.exercise.unsolved", "The exercise’s solution does not reach its goal."),
    Message("error.exercise.no-game", "That is not a position from any game in the book."),
    Message("error.site.no-folder", "{path} is not a folder."),
    Message("error.site.crowded", "{path} has more than {limit} notebooks."),
    Message("error.site.too-large", "{path} is over {megabytes} MB, too large to publish."),
    Message("error.site.no-notebook", "{path} is not a notebook: {cause}"),
    Message("error.search.too-long", "That question is too long. Keep it to {limit} characters."),
    Message("error.undo.nothing", "There is no move to take back."),
    Message("error.undo.too-late", "That move stands: dice were rolled or something was shown."),
    Message("error.save.unreadable", "The saved data is damaged."),
    Message("error.save.too-large", "This is over {megabytes} MB and can no longer be saved."),
    Message("error.save.newer", "It was saved by a newer version of mixbook."),
    Message("error.record.empty", "The file is empty."),
    Message("error.record.too-large", "The file is over {megabytes} MB, too large for a record."),
    Message("error.record.too-deep", "The file is nested more than {depth} levels deep."),
    Message("error.record.too-long", "The record has more than {limit} moves."),
    Message("error.record.truncated", "The record is cut short."),
    Message("error.record.not-json", "The file is not valid JSON at line {line}."),
    Message("error.record.not-a-record", "The file is not a mixbook game record."),
    Message("error.record.other-game", "The record is for another game: {game}."),
    Message("error.record.bad-field", "The record’s field “{field}” is missing or wrong."),
    Message("error.record.bad-start", "The record’s game cannot be set up. {cause}"),
    Message("error.record.bad-move", "The record has a move that cannot be made. {cause}"),
    Message("error.record.edited", "The record was changed after it was saved."),
    Message(
        "error.record.edited-start", "The record’s settings or deal were changed after saving."
    ),
    Message(
        "error.record.newer",
        "The record has format version {version}, but this mixbook reads only up to {known}. "
        "Update mixbook to open it.",
    ),
)
_BY_REASON = {message.context.removeprefix("error."): message for message in _MESSAGES}


def explain(refusal: Refusal, t: Translator) -> str:
    if game := plugin_of(refusal.reason):
        return game.explain(refusal, t)
    if refusal.reason.startswith("catalogue."):
        return catalogue_faults.explain(refusal, t)
    if refusal.reason.startswith("originals."):
        return originals.explain(refusal, t)
    values = {name: v if name == "why" else _worded(v, t) for name, v in refusal.values.items()}
    problem = t.say(_BY_REASON[refusal.reason], **values)
    if nearest := refusal.values.get("nearest"):
        names = t.join((f"“{name}”" for name in nearest), alternatives=True)
        return t("error.nearest", "{problem} Did you mean {names}?", problem=problem, names=names)
    if move := refusal.values.get("move"):
        return t("error.at-move", "Move {move}: {problem}", move=move, problem=problem)
    return problem


def _worded(value: object, t: Translator) -> object:
    if isinstance(value, Refusal):
        return explain(value, t)
    if isinstance(value, list):
        return ", ".join(value)
    if isinstance(value, str) and len(value) > _LONGEST_ECHO:
        return value[:_LONGEST_ECHO] + "…"
    return value
