"""The screen of a game: its board, the recent moves, what goes with the question, the question, and the answer.

    with open_board(terminal, draw) as screen:
        ...  # Use `terminal` and a `Prompter` as usual.

What the terminal is given meanwhile becomes a note above the question, and goes with the next answer. Inside
`screen.news()` it joins the recent moves. Both are kept as text, and are wrapped anew when the window changes.
Like a private page, the screen never scrolls.
"""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from dorehami.cli.terminal.board import frames, graphics, keys
from dorehami.cli.terminal.board.layout import Draw, Graphics, Row, Space, Span, apart, gap, paragraph, rule, width_of
from dorehami.cli.terminal.drawing import Canvas
from dorehami.cli.terminal.keyboard import discard_keys, tidy_exits, wait_for_quiet
from dorehami.cli.terminal.output import Lines, Terminal
from dorehami.cli.terminal.painting import dimmed

LEAST_COLUMNS, LEAST_ROWS = 74, 22
MOST_COLUMNS, MOST_ROWS = 132, 54
MARK, CURSOR = "►", "█"

# The alternate screen, no cursor, and no wrapping.
_ENTER, _LEAVE = "\x1b[?1049h\x1b[?25l\x1b[?7l", "\x1b[H\x1b[?7h\x1b[?25h\x1b[?1049l"
# Under the board are the rule, notes, the question and the answer. Past the most, the notes cover the board.
_LEAST_BELOW, _MOST_BELOW = 4, 7
_RESIZE_SECONDS = 0.1
_SCROLLS = {keys.UP: 1, keys.DOWN: -1, keys.PAGE_UP: 5, keys.PAGE_DOWN: -5}
_ERASE_LETTER, _ERASE_WORD, _ERASE_LINE, _REDRAW = ("\x7f", "\b"), "\x17", "\x15", "\x0c"


def has_room(terminal: Terminal) -> bool:
    return terminal.size.columns >= LEAST_COLUMNS and terminal.size.lines >= LEAST_ROWS


def can_show_board(terminal: Terminal) -> bool:
    if terminal.plain or not (terminal.interactive and terminal.has_escape_codes and has_room(terminal)):
        return False
    # Such a terminal would turn some of the board's rows around, and not others.
    return not (terminal.canvas().turns_lines and terminal.mode == "logical")


@contextmanager
def open_board(terminal: Terminal, draw: Draw, *, pictures: bool = False) -> Iterator[Screen]:
    """Ask `can_show_board` first. However the block is left, the terminal is as it was before."""
    screen = Screen(terminal, draw)
    with tidy_exits(), keys.single_keys():
        try:
            terminal.board = screen
            # Where there is no alternate screen, the line breaks move the earlier lines safely into the history.
            terminal.control(_ENTER + "\n" * terminal.size.lines)
            if pictures:
                screen.detect_graphics()
            yield screen
        finally:
            terminal.board = None
            try:
                screen.close()
            except KeyboardInterrupt:
                # A second Ctrl-C must not cut the wiping short.
                screen.close()
                raise


def _news_room(rows: int) -> int:
    """Where there are plenty, one sets the question off from the news."""
    return rows - (rows > 10)


class Screen:
    def __init__(self, terminal: Terminal, draw: Draw) -> None:
        self.notes: list[Lines] = []
        self._terminal, self._draw = terminal, draw
        self._keys = keys.Keys()
        self._graphics = Graphics()
        self._frame: frames.Frame | None = None
        self._news: list[Lines] = []
        # How many of the news came before the last answer, and how many have surely been on the screen.
        self._old = self._read = 0
        # None while nothing is asked.
        self._question: str | None = None
        self._typed, self._unseen = "", False
        self._browsed: int | None = None
        self._scrolled = 0
        self._note_rows_read = 0

    def detect_graphics(self) -> None:
        self._graphics = graphics.detect(self._terminal, self._keys)

    def add(self, lines: Lines) -> None:
        if any(lines(self._canvas)):
            self.notes.append(lines)

    @contextmanager
    def news(self, *, waits: bool = True) -> Iterator[None]:
        """One piece of news. Before any line would leave the screen unread, the screen waits for Enter."""
        notes, self.notes = self.notes, []
        try:
            yield
        finally:
            piece, self.notes = self.notes, notes
        for place, lines in enumerate(piece):
            # A piece starts on a new page rather than be split, but one that is taller than a page must be.
            if waits and self._hides_news(piece if place == 0 else [lines], "?"):
                self._wait("terminal.more")
            self._news.append(lines)
        if not waits:
            self._read = len(self._news)

    def refresh(self) -> None:
        size = self._terminal.size
        if self._frame and self._frame.size != size and self._graphics.protocol in ("kitty", "sixel"):
            self._graphics = self._graphics._replace(cell=graphics.cell_size(self._terminal) or self._graphics.cell)
        frame = frames.compose(self._lines(), self._canvas, size, self._graphics)
        if self._frame is None:
            # The first screen does not wait for its pictures to be drawn.
            self._send(replace(frame, pictures={}))
        self._send(frame)

    def read(self, question: str, *, unseen: bool = False) -> str:
        if self._hides_news([], question):
            notes, self.notes = self.notes, []
            self._wait("terminal.more")
            self.notes = notes
        self._turn_pages(question)
        line = self._edit(question, unseen)
        self.notes, self._note_rows_read, self._old = [], 0, len(self._news)
        return line

    def let_read(self) -> None:
        """If the notes cover the board, wait for Enter and drop them."""
        if len(self._board()) + len(self._note_rows()) + _LEAST_BELOW - 1 > self._height:
            self.read(self._terminal.say("terminal.back-to-board"), unseen=True)

    def clear(self) -> None:
        """Pass from one pair of eyes to another. Keys pressed before the new screen appears are dropped."""
        self.notes = []
        self.refresh()
        self._keys.discard()
        wait_for_quiet(self._terminal.last_line_at)

    def close(self) -> None:
        self._terminal.control(frames.erase(self._frame, self._terminal.size) + _LEAVE)
        discard_keys()

    def _send(self, frame: frames.Frame) -> None:
        codes, self._frame = frames.update(self._frame, frame), frame
        self._terminal.control(codes)

    @property
    def _canvas(self) -> Canvas:
        return self._terminal.canvas()._replace(width=max(20, min(MOST_COLUMNS, self._terminal.size.columns)))

    @property
    def _height(self) -> int:
        return min(MOST_ROWS, self._terminal.size.lines)

    def _board(self) -> list[Row]:
        canvas, say = self._canvas, self._terminal.say
        if not has_room(self._terminal):
            return paragraph(say("terminal.too-small"), canvas.width - 2, "bad")
        below = 2 + len(self._note_rows()) + len(self._question_rows(self._question or ""))
        width, height = canvas.width - 2, self._height - max(_LEAST_BELOW, min(_MOST_BELOW, below))
        return self._draw(Space(width, height, say, canvas.colour, self._graphics, self._browsed, self._typed))[:height]

    def _lines(self) -> list[Row | str]:
        canvas, say, height = self._canvas, self._terminal.say, self._height
        question = self._question_rows(self._question or "")
        notes = self._note_rows()[: max(0, height - len(question) - 2)]
        below: list[Row | str] = [*notes, *question, self._answer_row()]
        board = self._board()[: max(0, height - len(below) - 1)]
        room = max(0, height - len(board) - len(below) - 1)
        news = self._news_rows(_news_room(room))
        hint = say("terminal.scroll") if news and (self._scrolled or len(self._news) > len(news)) else ""
        title = rule(say("terminal.recent") if news else "", canvas.width - 2, hint, "dim")
        return [*board, title, *news, *[""] * (room - len(news)), *below][-height:]

    def _news_rows(self, room: int) -> list[str]:
        canvas, rows = self._canvas, list[str]()
        for place in reversed(range(len(self._news))):
            if len(rows) >= room + self._scrolled:
                break
            faded = place < self._old and canvas.colour
            drawn = self._news[place](canvas._replace(colour=False) if faded else canvas)
            rows[:0] = map(dimmed, drawn) if faded else drawn
        self._scrolled = max(0, min(self._scrolled, len(rows) - room))
        return rows[max(0, len(rows) - room - self._scrolled) : len(rows) - self._scrolled]

    def _note_rows(self) -> list[str]:
        canvas = self._canvas
        return [row for note in self.notes for row in note(canvas)][self._note_rows_read :]

    def _question_rows(self, question: str) -> list[str]:
        return self._terminal.lines(question, "accent")(self._canvas)

    def _answer_row(self) -> Row:
        if self._question is None:
            return []
        width, typed = self._canvas.width - 2, self._typed
        while width_of([Span(typed := typed[-width:])]) > width - 5:
            typed = typed[1:]
        words = typed.rstrip()
        answer = [Span(MARK, "accent"), gap(1), Span(words), gap(len(typed) - len(words)), Span(CURSOR, "accent")]
        if typed or self._unseen:
            return answer
        return apart(answer, [Span(self._terminal.say("terminal.keys"), "dim")], width)

    def _hides_news(self, coming: list[Lines], question: str) -> bool:
        if not (unread := self._news[self._read :]):
            return False
        canvas, below = self._canvas, len(self._note_rows()) + len(self._question_rows(question)) + 1
        room = _news_room(self._height - len(self._board()) - below - 1)
        return sum(len(lines(canvas)) for lines in unread + coming) > room

    def _turn_pages(self, question: str) -> None:
        while len(self._note_rows()) > self._height - len(self._question_rows(question)) - 2 > 0:
            self._wait("terminal.more")
            self._note_rows_read += self._height - 3

    def _wait(self, key: str) -> None:
        self._edit(self._terminal.say(key), unseen=True)

    def _edit(self, question: str, unseen: bool) -> str:
        self._question, self._unseen, line, changed = question, unseen, "", True
        try:
            while True:
                resized = self._frame is None or self._frame.size != self._terminal.size
                if (changed or resized) and not self._keys.are_waiting:
                    self._typed = "" if unseen else line
                    self.refresh()
                key = self._keys.next(_RESIZE_SECONDS)
                if key in ("\r", "\n"):
                    break
                line, changed = self._after(key, line), bool(key)
        finally:
            self._question, self._typed, self._browsed, self._scrolled = None, "", None, 0
        self._terminal.last_line_at, self._read = time.monotonic(), len(self._news)
        if self._frame and self._frame.texts:
            # The answer's row is drawn again even for the same question, which shows that the key was taken.
            self._frame.texts.popitem()
        return line

    def _after(self, key: str, line: str) -> str:
        """Act on a key, and return the line as it then stands."""
        onward, back = (keys.LEFT, keys.RIGHT) if self._canvas.right_aligned else (keys.RIGHT, keys.LEFT)
        if key == keys.END_OF_INPUT and not line:
            raise EOFError
        if key in _ERASE_LETTER:
            return line[:-1]
        if key in (_ERASE_WORD, _ERASE_LINE):
            return "".join(line.rstrip().rpartition(" ")[:2]) if key == _ERASE_WORD else ""
        if key in (onward, back, "\t"):
            self._browsed = (self._browsed or 0) + (-1 if key == back else 1)
        elif key in _SCROLLS:
            self._scrolled = max(0, self._scrolled + _SCROLLS[key])
        elif key == _REDRAW:
            self._terminal.control(frames.erase(self._frame, self._terminal.size))
            self._frame = None
        return line + key if key >= " " else line
