"""Turns flags or answers into the players and options of any game, as its `Setup` declares them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from dorehami.cli.context import Context
from dorehami.cli.games.registry import KITS, front_end
from dorehami.cli.terminal.mode_question import settle_mode
from dorehami.inputs.errors import InputError
from dorehami.inputs.paths import typed_path
from dorehami.table.codec import Malformed
from dorehami.table.game import Player
from dorehami.table.kept import choices
from dorehami.table.options import File, Label, Option, Switch, Value
from dorehami.table.players import checked_options, read_seat
from dorehami.table.runner import Table

# The flags that were given, by their names with the dashes. A repeatable one has a list.
Flags = Mapping[str, Any]


def set_up(context: Context, game: str, flags: Flags, preset: Mapping[str, Any]) -> tuple[list[Player], Any]:
    """With no flags, a terminal is asked. `preset` sets options that are not asked about. Flags override it."""
    form = _Form(context, game, flags, preset)
    if context.terminal.interactive and not flags:
        if not form.offer_last_table():
            form = _Form(context, game, flags, preset)
            form.players = form.front_end.ask_players(context, form.kit, form.setup)
            form.ask_choices()
            form.ask_extras()
            choices.remember_table(form.key, form.players, form.setup, form.paths)
    else:
        form.front_end.check(context, [], form.setup.options(form.custom))
        form.players = form.front_end.seat_players(context, form.kit, form.setup, flags)
    # A table that cannot play is refused before it is asked anything more.
    form.options()
    form.settle_seats(flags)
    options = form.options()
    if context.terminal.interactive and (not flags or "--players" in flags):
        choices.remember_names(form.players)
    form.front_end.warn(context, form.players, options)
    return form.players, options


class _Form:
    """A game's `Setup` while it is being filled in."""

    def __init__(self, context: Context, game: str, flags: Flags, preset: Mapping[str, Any]) -> None:
        self.context, self.kit, self.front_end = context, KITS[game], front_end(game)
        self.players: list[Player] = []
        self._preset = preset
        self._declared = self.kit.setup.declared()
        # What the last table is remembered under.
        self.key = f"{game}/real" if preset else game
        self.paths = self._paths(flags)
        self.custom = self.kit.setup.read_custom(self.paths)
        self.setup = self.kit.setup.usual(self.custom).changed(preset)
        for name, option in self._declared.items():
            # If two flags set one option, the one that is declared first decides.
            flag = next((flag for flag in option.flags if flag.name in flags), None)
            if isinstance(flag, Switch | File):
                self._set(name, flag.value)
            elif flag and not option.is_seat:
                self.setup = self.setup.with_typed(name, ",".join(_texts(flag, flags)), self.custom)

    def options(self) -> Any:
        self.front_end.check(self.context, self.players, self.setup.options(self.custom))
        return checked_options(self.kit, self.players, self.setup, self.custom)

    def offer_last_table(self) -> bool:
        """Fill the form in as last time, if that can still be played, and return whether the table wants it."""
        if (last := choices.last().tables.get(self.key)) is None:
            return False
        try:
            self.players, self.custom = list(last.players), self.kit.setup.read_custom(last.paths)
            self.setup = last.applied_to(self.setup).changed(self._preset)
            Table(self.kit, self.players, self.options(), self.context.lexicon)
        except (InputError, Malformed):
            return False
        terminal, say = self.context.terminal, self.context.say
        settle_mode(terminal)
        terminal.show(say(f"{self.kit.name}.title"), "title")
        terminal.show(say.value([self._player_text(player) for player in self.players]))
        for text in self._unusual_choices():
            terminal.show(text, "dim")
        return self.context.prompter().yes(say("table.ask-same"), default=True)

    def ask_choices(self) -> None:
        """Ask each option that has its own question and several values."""
        ask, say = self.context.prompter(), self.context.say
        for name, option in self._askable().items():
            if option.question and len(option.labels) > 1:
                values = self._offered(option)
                value = values[ask.choose(say(option.question), [self._text(option.labels[v]) for v in values], 0)]
                if file := next((f for f in option.flags if isinstance(f, File) and f.value == value), None):
                    ask.text(say(file.question), partial(self._take_path, name, value, getattr(self.setup, name)))
                else:
                    self._set(name, value)

    def ask_extras(self) -> None:
        """Offer all the other options in one list. Ask again if the chosen ones cannot be played together."""
        ask, say = self.context.prompter(), self.context.say
        extras = [
            (name, value)
            for name, option in self._askable().items()
            if not (option.question and len(option.labels) > 1)
            for value in self._offered(option)
        ]
        if not extras:
            return
        self.context.terminal.show(say("table.ask-extras"), "title")
        ask.numbered([self._text(self._declared[name].labels[value]) for name, value in extras])
        before = self.setup
        while True:
            for number in sorted(ask.numbers(say("table.which-extras"), len(extras))):
                self._add_extra(*extras[number - 1])
            try:
                self.options()
            except InputError as error:
                self.context.terminal.warn(say.error(error))
                self.setup = before
            else:
                return

    def settle_seats(self, flags: Flags) -> None:
        """Set each option that names a player, from its flag or by asking."""
        terminal, names = self.context.terminal, [player.name for player in self.players]
        for name, option in self._declared.items():
            if not option.is_seat:
                continue
            if (typed := flags.get(option.flag(Value).name)) is not None:
                self._set(name, read_seat(typed, names))
            elif (
                option.question
                and terminal.interactive
                and name in self._askable()
                and (option.always_asked or not flags)
            ):
                settle_mode(terminal)
                terminal.show()
                people = [seat for seat, player in enumerate(self.players) if player.bot is None]
                terminal.keys((seat + 1, names[seat]) for seat in people)
                question = self.context.say(option.question)
                self._set(name, self.context.prompter().text(question, partial(read_seat, names=names)))

    def _player_text(self, player: Player) -> str:
        if not player.bot:
            return player.name
        say, level = self.context.say, f"{self.kit.name}.bot-{player.bot}"
        return say(level if say.has(level) else "table.a-bot", name=player.name)

    def _unusual_choices(self) -> Iterator[str]:
        usual = self.kit.setup().changed(self._preset)
        for name, option in self._declared.items():
            if option.labels and (value := getattr(self.setup, name)) != getattr(usual, name):
                chosen = value if isinstance(value, frozenset) else {value}
                labels = [self._text(label) for each, label in option.labels.items() if each in chosen]
                yield from labels or (f"{self._text(label)}: {value}" for label in option.labels.values())

    def _paths(self, flags: Flags) -> list[str]:
        paths = []
        for option in self._declared.values():
            given = [flag for flag in option.flags if flag.name in flags]
            files = [flag for flag in given if isinstance(flag, File)]
            if files and len(files) < len(given):
                raise InputError(option.conflict)
            paths += [path for flag in files for path in _texts(flag, flags)]
        return paths

    def _take_path(self, name: str, value: object, usual: object, line: str) -> None:
        """An empty line goes back to the usual value."""
        path = typed_path(line)
        self.paths = [path] if path else []
        self.custom = self.kit.setup.read_custom(self.paths)
        self._set(name, value if path else usual)
        self.options()

    def _add_extra(self, name: str, value: object) -> None:
        current, question = getattr(self.setup, name), self._declared[name].question
        if question:
            typed = partial(self.setup.with_typed, name, custom=self.custom)
            self.setup = self.context.prompter().word(self.context.say(question), typed)
        else:
            self._set(name, current | {value} if isinstance(current, frozenset) else value)

    def _askable(self) -> dict[str, Option]:
        people = sum(player.bot is None for player in self.players)
        return {
            name: option
            for name, option in self._declared.items()
            if name not in self._preset and people >= option.least_people
        }

    def _offered(self, option: Option) -> list[Any]:
        bots = any(player.bot for player in self.players)
        return [value for value in option.labels if not (bots and value in option.no_bots)]

    def _text(self, label: Label) -> str:
        return self.context.say(label) if isinstance(label, str) else ": ".join(map(self.context.say, label))

    def _set(self, name: str, value: object) -> None:
        self.setup = self.setup.changed({name: value})


def _texts(flag: Value | File, flags: Flags) -> list[str]:
    return list(flags[flag.name]) if flag.repeats else [flags[flag.name]]
