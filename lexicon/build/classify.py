"""Gives every entry of the sources its verdict. Read `classified`: each step adds rows, and the first row stands.

The curated lists decide the common and the short words, which are the ones that racks make. Rules decide the rest.
"""

from collections.abc import Iterator

from dorehami.lexicon.build import grammar, verbs
from dorehami.lexicon.build.curated import Curated
from dorehami.lexicon.build.rows import Row, Table
from dorehami.lexicon.build.sources import Evidence
from dorehami.lexicon.endings import CLITICS, COMPARATIVE, CONSONANT, PLURAL, derivations, usual_shape
from dorehami.lexicon.forms import EVERYDAY, INFLECTED, NAME, OFFENSIVE, RARE, SPELT_RIGHT, VARIANT, WORD, Form
from dorehami.lexicon.store import ANALYSIS, CORRECTION, STANDARD
from dorehami.lexicon.text import HALF_SPACE, key_tiles

SHORT = 4  # an entry of up to so many tiles is a headword only if a list says so
SEEN = 2  # times that Wikipedia must have a form
SEEN_NAME = 5
MOST_TIMES_RARER = 2.7  # Zipf; a form this much rarer than its stem, and seldom seen, may be a slip

_NAME_ENDINGS = ("آباد", "آبادی", "زاده", "الدین", "الدوله", "السلطنه", "پور", "نژاد", "قلی", "علی", "الله")
_NAME_BEGINNINGS = ("عبدال", "محمد", "ابو", "ابن" + HALF_SPACE)
_CONTINUOUS = "می" + HALF_SPACE


def classified(evidence: Evidence, curated: Curated) -> Table:
    return _Classifier(evidence, curated).run()


class _Classifier:
    def __init__(self, evidence: Evidence, curated: Curated) -> None:
        self.evidence = evidence
        self.curated = curated
        self.table = Table()

    def run(self) -> Table:
        # Shorter entries come first, so that a stem is there before its forms are judged.
        entries = sorted(self.evidence.entries(), key=lambda word: (len(key_tiles(word)), -self.evidence.zipf(word)))
        seen = sorted(
            word for word in {*self.evidence.wikipedia, *self.evidence.wordfreq} if self.evidence.is_seen(word, SEEN)
        )
        for word, verdict in self.curated.verdicts.items():
            self.add(word, verdict)
        self.add_verbs()
        for word in entries:
            self.add_vouched_for(word)
        for word in sorted({*entries, *seen}, key=lambda word: (len(word), word)):
            self.add_plural(word)
        for word in sorted({*entries, *seen}):
            self.add_regular_form(word)
        for word in seen:
            self.add_name_or_compound(word)
        for word in entries:
            self.add_rare(word)
        self.link_spellings()
        self.spread_offence()
        return self.table

    def add(self, word: str, verdict: str, *also_spelt: str) -> Row:
        evidence, curated = self.evidence, self.curated
        flags = OFFENSIVE * (word in curated.offensive) | EVERYDAY * (word in curated.everyday and verdict == WORD)
        row = Row(word, verdict, evidence.zipf(word, *also_spelt), flags=flags)
        row.sources = evidence.sources(word) | ({"curated"} if word in curated.verdicts else set())
        if verdict in (WORD, NAME):
            row.pos = {"noun"} if verdict == NAME else grammar.parts_of_speech(word, evidence)
            row.paradigm = grammar.paradigm(row, evidence, is_obscure=word in curated.obscure)
        return self.table.add(row)

    def add_verbs(self) -> None:
        def is_headword(infinitive: str) -> bool:
            listed = self.curated.verdicts.get(infinitive)
            return (
                listed == WORD if listed else self.evidence.is_core(infinitive) and self.evidence.zipf(infinitive) > 0
            )

        for form in verbs.forms(self.evidence, is_headword):
            infinitive, word, last = self.add(form.infinitive, WORD), form.spelling, form.pieces[-1][1]
            is_plain = not any(label in ("negative", "continuous") for _, label in form.pieces)
            is_also_nominal = is_plain and last == "participle" and bool(self.evidence.tags.get(word))
            row = self.add(word, WORD if is_also_nominal else INFLECTED, word.replace(HALF_SPACE, ""))
            infinitive.pos.add("verb")
            if row.verdict == INFLECTED and last in ("infinitive", "participle") and _CONTINUOUS not in word:
                row.paradigm = usual_shape(word) | CLITICS * (last == "infinitive")
            if row.verdict in SPELT_RIGHT:
                row.pos.add("verb")
                self.explain(row, infinitive, form.pieces)

    def add_vouched_for(self, word: str) -> None:
        """A longer entry that no list covers, and that a source vouches for."""
        tiles = key_tiles(word)
        if word in self.table or len(tiles) <= SHORT or not self.evidence.is_core(word) or _CONTINUOUS in word[:4]:
            return
        if rivals := self.table.right_with(tiles):
            # Sources drop maddas. A hamza or a half-space, though, is often a matter of taste.
            rival = min(rivals, key=Form.preference)
            if rival.verdict != INFLECTED and word.count("آ") == rival.spelling.count("آ"):
                self.add(word, rival.verdict)
        elif self.looks_like_name(word):
            self.add(word, NAME)
        elif not self.looks_inflected(word):
            self.add(word, WORD)

    def looks_like_name(self, word: str) -> bool:
        return word in self.evidence.names or word.endswith(_NAME_ENDINGS) or word.startswith(_NAME_BEGINNINGS)

    def looks_inflected(self, word: str) -> bool:
        """A final ی also makes adjectives and abstract nouns, so by itself it is no sign."""
        made = self.readings(word, PLURAL | COMPARATIVE | CLITICS)
        labels = {form.ending.pieces[0][1] for form in made if form.ending and form.stem and not form.is_of_name}
        signs = {"plural", "comparative", "superlative"} if self.evidence.tags.get(word) else labels - {"indefinite"}
        return bool(labels & signs) or any(grammar.plural_stems(word, self.table))

    def add_plural(self, word: str) -> None:
        row = self.table.get(word)
        if row is None and (self.table.right_with(key_tiles(word)) or word in self.evidence.names):
            return
        for stem, ending in grammar.plural_stems(word, self.table):
            if row is None and (self.evidence.is_core(word) or self.is_credible(word, stem, SEEN_NAME)):
                row = self.add(word, INFLECTED)
            if row and (row.verdict == INFLECTED or (row.verdict == WORD and self.is_surely_plural(row, stem))):
                row.paradigm = row.paradigm or CONSONANT | CLITICS
                self.explain(row, stem, ((stem.spelling, "stem"), (ending, "plural")))

    def is_surely_plural(self, row: Row, stem: Row) -> bool:
        """باران is not the plural of بار. Lilak gives a true plural no plural of its own."""
        flags = self.evidence.affixes.get(row.spelling, set())
        return "PL" in self.evidence.tags.get(row.spelling, ()) or (bool(flags) and not flags & {"sd", "sg"})

    def add_regular_form(self, word: str) -> None:
        """A form that a corpus has. Storing it gives it a frequency, and lets it be suggested."""
        if word in self.table and self.table.verdict(word) != INFLECTED:
            return
        for form in self.readings(word, PLURAL | COMPARATIVE | CLITICS):
            stem, ending = form.stem, form.ending
            if not stem or not ending or stem.verdict == NAME:
                continue
            standard = ending.standard_after(stem.spelling)
            rivals = [row for row in self.table.right_with(key_tiles(word)) if row.spelling != standard]
            is_contested = bool(rivals) and not ending.text.startswith((HALF_SPACE, "ها"))
            is_sure = self.table.verdict(word) == INFLECTED or self.evidence.is_core(word)
            is_regular = ending.fits(stem.paradigm) and self.evidence.is_seen(word, SEEN) and not is_contested
            if is_sure or is_regular or (not rivals and self.is_credible(word, stem, SEEN_NAME)):
                row = self.add(standard, INFLECTED, word, standard.replace(HALF_SPACE, ""))
                row.flags |= stem.flags & VARIANT
                if (standard != word and not form.ending.fits(stem.paradigm)) or (
                    word in self.table and standard != word
                ):
                    self.mark_variant(self.add(word, INFLECTED), standard)
                return

    def is_credible(self, word: str, stem: Form, times: int) -> bool:
        """Whether a corpus has a form too often for it to be a slip."""
        is_long = len(key_tiles(stem.spelling)) > SHORT
        is_in_step = (
            stem.zipf - self.evidence.zipf(word) < MOST_TIMES_RARER and stem.zipf >= self.evidence.zipf(word) - 0.5
        )
        return self.evidence.is_seen(word, SEEN if is_long else times) and (
            is_long or (is_in_step and len(word) > SHORT)
        )

    def add_name_or_compound(self, word: str) -> None:
        tiles = key_tiles(word)
        if word in self.table or len(tiles) <= SHORT or self.table.right_with(tiles) or any(self.readings(word)):
            return
        if word in self.evidence.names and self.evidence.is_seen(word, SEEN_NAME):
            self.add(word, NAME)

    def add_rare(self, word: str) -> None:
        """What is left. A slip for a right spelling of the same tiles stays out, since the game plays it as that."""
        tiles = key_tiles(word)
        is_made_up = _CONTINUOUS in word and not self.evidence.is_seen(word)  # Lilak conjugates by rote
        if word not in self.table and not is_made_up and not self.table.right_with(tiles):
            if not any(derivations(tiles, self.table.right_with)):
                self.add(word, NAME if len(tiles) > SHORT and word.endswith("آباد") else RARE)

    def readings(self, word: str, granted: int = 0) -> Iterator[Form]:
        made = derivations(key_tiles(word), self.table.right_with, granted=granted)
        return (form for form in made if form.spelling == word)

    def explain(self, row: Row, lemma: Row, pieces: verbs.Pieces) -> None:
        rank = 999 - round(lemma.zipf * 100)  # the commoner lemma sorts first
        row.links.add((ANALYSIS, " ".join([str(rank), lemma.spelling, *(":".join(piece) for piece in pieces)])))

    def mark_variant(self, row: Row, standard: str) -> None:
        row.flags |= VARIANT
        row.links.add((STANDARD, standard))

    def link_spellings(self) -> None:
        for row in self.table:
            if standard := self.curated.standards.get(row.spelling):
                self.mark_variant(row, standard)
            if right := self.curated.corrections.get(row.spelling):
                row.links.add((CORRECTION, right))

    def spread_offence(self) -> None:
        """An inflected form is offensive if every word that it can come from is."""

        def is_offensive(word: str) -> bool:
            return bool((row := self.table.get(word)) and row.flags & OFFENSIVE)

        for row in sorted(self.table, key=lambda row: len(row.spelling)):
            if row.verdict == INFLECTED:
                lemmas = [text.split(" ")[1] for kind, text in row.links if kind == ANALYSIS]
                made = self.readings(row.spelling, PLURAL | COMPARATIVE | CLITICS)
                stems = lemmas + [form.stem.spelling for form in made if form.stem and not form.is_of_name]
                row.flags |= OFFENSIVE * (bool(stems) and all(map(is_offensive, stems)))
