"""The suite that every game must pass. A game's tests subclass `GameSuite` and fill in four things."""

import json
import os
from pathlib import Path
from random import Random

import pytest

from dorehami.table import codec, saves
from dorehami.table.game import DEALER, Refusal
from dorehami.table.runner import Stale, Table
from dorehami.table.wording import Wording

SEEDS = range(12)
MOST_MOVES = 20_000


class GameSuite:
    kit = None

    def set_up(self, random):
        """Random players (people, not bots) and options."""
        raise NotImplementedError

    def random_action(self, view, random, lexicon):
        """An action that the seat with this view might try. It may be refused."""
        raise NotImplementedError

    def twins(self, table, random):
        """Yield (moves, uninformed): a prefix of `table.moves` with one secret changed, still legal, and the seats
        (None is the shared screen) that may not know that secret at any point of that prefix."""
        raise NotImplementedError

    def random_game(self, seed, lexicon, save=None):
        random = Random(seed)
        table = Table(self.kit, *self.set_up(random), lexicon, seed)
        if save:
            saves.start_saving(table, save)
        table.deal()
        for _ in range(MOST_MOVES):
            if table.outcome:
                break
            seat = random.choice([seat for seat, asked in table.asked.items() if not asked.prompt.optional])
            before = table.state, dict(table.asked), len(table.events)
            try:
                table.submit(seat, table.asked[seat].id, self.random_action(table.view(seat), random, lexicon))
            except Refusal as refusal:
                assert (table.state, table.asked, len(table.events)) == before
                reasons = {Wording(language).error(refusal) for language in ("fa", "en")}
                assert len(reasons) == 2
        table.close()
        return table

    @pytest.mark.parametrize("seed", SEEDS)
    def test_random_play_ends_and_every_event_can_be_told(self, seed, lexicon):
        table = self.random_game(seed, lexicon)
        assert table.outcome is not None
        assert not table.asked
        assert table.report()["over"]
        for say in (Wording("fa"), Wording("en")):
            told = [line.text for event in table.events for line in self.kit.narrate(event, table.names, say)]
            assert told
            assert not any("{" in text for text in told)

    @pytest.mark.parametrize("seed", SEEDS[:4])
    def test_a_replay_equals_the_live_game(self, seed, lexicon, tmp_path):
        live = self.random_game(seed, lexicon, tmp_path / "game.jsonl")
        replayed = saves.load(tmp_path / "game.jsonl", {self.kit.name: self.kit}, lexicon)
        assert (replayed.state, replayed.events, replayed.report()) == (live.state, live.events, live.report())

    @pytest.mark.parametrize("seed", SEEDS)
    def test_changing_a_secret_changes_nothing_for_those_who_do_not_know_it(self, seed, lexicon):
        table = self.random_game(seed, lexicon)
        twins = list(self.twins(table, Random(seed)))
        assert twins
        for moves, uninformed in twins:
            assert list(moves) != table.moves[: len(moves)]
            one, other = (Table(self.kit, table.players, table.options, lexicon) for _ in range(2))
            for real, changed in zip(table.moves, moves, strict=False):
                one.restore(*real)
                other.restore(*changed)
                if DEALER not in self.kit.rules.pending(one.state):
                    for seat in uninformed:
                        assert _known_to(one, seat) == _known_to(other, seat)

    @pytest.mark.parametrize("seed", SEEDS[:4])
    def test_bots_can_take_over_at_any_moment(self, seed, lexicon):
        played = self.random_game(seed, lexicon)
        if not self.kit.bots_can_play(played.options):
            pytest.skip("bots cannot play with these options")
        table = Table(self.kit, played.players, played.options, lexicon, seed)
        for move in played.moves[: Random(seed).randrange(len(played.moves))]:
            table.restore(*move)
        table.deal()
        for seat in range(len(table.players)):
            table.give_seat(seat, self.kit.levels[0])
        assert play_bots(table).outcome is not None

    def test_a_repeated_action_counts_once(self, lexicon):
        played = self.random_game(0, lexicon)
        table = Table(self.kit, played.players, played.options, lexicon, 0)
        table.deal()
        for seat, action in (move for move in played.moves if move[0] != DEALER):
            prompt_id = table.asked[seat].id
            table.submit(seat, prompt_id, action)
            with pytest.raises(Stale):
                table.submit(seat, prompt_id, action)
        assert table.state == played.state


def _known_to(table, seat):
    return table.view(seat), table.events_for(seat), table.asked.get(seat), table.report()


def play_bots(table):
    table.deal()
    for _ in range(MOST_MOVES):
        if table.outcome:
            break
        turn = min(table.bot_turns(), key=lambda turn: turn.asked.prompt.seconds)
        table.submit(turn.seat, turn.asked.id, turn.think())
    return table


def assert_playthrough(kit, save, lexicon):
    """Hold a saved game's telling, with what changes in each seat's view, equal to the .txt file beside the tests.

    DOREHAMI_REWRITE=1 writes that file again. Read its diff before you commit it.
    """
    played = saves.load(save, {kit.name: kit}, lexicon)
    table = Table(kit, played.players, played.options, lexicon)
    names = {DEALER: "dealer", None: "shared screen", **dict(enumerate(table.names))}
    seen = {seat: {} for seat in (None, *range(len(table.players)))}
    lines = []
    for seat, action in played.moves:
        told = len(table.events)
        table.restore(seat, action)
        lines.append(f"\n{names[seat]}: {_brief(codec.encode_action(action, kit.actions))}")
        for event in table.events[told:]:
            to = "all" if event.audience is None else ", ".join(names[seat] for seat in sorted(event.audience))
            lines += [f"  to {to}: {line.text}" for line in kit.narrate(event, table.names, Wording("en"))]
        shared = None
        for viewer, before in seen.items():
            view = codec.encode(table.view(viewer))
            changes = {key: value for key, value in view.items() if before.get(key, ...) != value}
            own = {key: value for key, value in changes.items() if shared is None or shared.get(key, ...) != value}
            lines += [f"  {names[viewer]} sees {_brief(own)}"] * bool(own)
            seen[viewer], shared = view, changes if shared is None else shared
    expected = Path(__file__).parent.parent / kit.name / "playthrough.txt"
    if os.environ.get("DOREHAMI_REWRITE"):
        expected.write_text("\n".join(lines).lstrip() + "\n", "utf-8")
    assert "\n".join(lines).lstrip() + "\n" == expected.read_text("utf-8")


def _brief(data):
    text = json.dumps(data, ensure_ascii=False).replace('"', "")[1:-1]
    return text if len(text) < 400 else text[:400] + "…"
