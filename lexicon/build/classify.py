"""Gives every entry of the sources its verdict. Read `classified`: each step adds rows, and the first row stands.

The curated lists decide the common and the short words, which are the ones that racks make. Rules decide the rest.
"""

from collections.abc import Iterator

from dorehami.lexicon.build import compounds, grammar, verbs
from dorehami.lexicon.build.curated import JUNK, Curated
from dorehami.lexicon.build.doubt import doubt_likely_slips
from dorehami.lexicon.build.rows import Row, Table
from dorehami.lexicon.build.sources import Evidence
from dorehami.lexicon.endings import ANY_ENDING, CLITICS, CONSONANT, derivations, usual_shape
from dorehami.lexicon.forms import EVERYDAY, INFLECTED, NAME, OFFENSIVE, RARE, SPELT_RIGHT, UNKNOWN, VARIANT, WORD, Form
from dorehami.lexicon.store import ANALYSIS, CORRECTION, STANDARD
from dorehami.lexicon.text import HALF_SPACE, key_tiles, without_hamza

SHORT = 4  # an entry of up to so many tiles is a headword only if a list says so
USED = 2.6  # Zipf; a participle this common is an adjective in its own right
SEEN_AGAIN, SEEN_OFTEN = 2, 5  # times in Wikipedia
MOST_TIMES_RARER = 3.1  # Zipf; a form this much rarer than its stem, and seldom seen, may be a slip

_NAME_ENDINGS = ("آباد", "آبادی", "زاده", "الدین", "الدوله", "السلطنه", "پور", "نژاد", "قلی", "علی", "الله")
_LAST_PARTS_OF_NAMES = ("لو", "رود", "کوه", "خان", "فر", "نیا", "تپه", "کلا")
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
        seen = sorted({*self.evidence.wikipedia, *self.evidence.wordfreq})
        for word, verdict in self.curated.verdicts.items():
            if verdict != JUNK:
                self.add(word, verdict)
        self.add_verbs()
        for word, verdict in self.curated.verdicts.items():
            if verdict == JUNK:
                self.add_junk(word)
        for word in entries:
            self.add_vouched_for(word)
        everything = sorted({*entries, *seen}, key=lambda word: (len(word), word))
        for word in everything:
            self.add_compound(word)
        for word in everything:
            self.add_plural(word)
        for word in everything:
            self.add_regular_form(word)
        for word in seen:
            self.add_name(word)
        for word in [*entries, *sorted(past + "ن" for past, _ in self.evidence.verbs)]:
            self.add_rare(word)
        doubt_likely_slips(self.table, self.evidence)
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
        for form in verbs.forms(self.evidence, self.is_infinitive):
            infinitive, word, last = self.add(form.infinitive, WORD), form.spelling, form.pieces[-1][1]
            is_plain = not any(label in ("negative", "continuous") for _, label in form.pieces)
            is_adjective = is_plain and last == "participle" and self.evidence.zipf(word) >= USED
            verdict = WORD if is_adjective and self.evidence.tags.get(word) else INFLECTED
            row = self.add(word, verdict, word.replace(HALF_SPACE, ""))
            # برنج can also be read as a command, but that does not make rice a verb.
            for verb in (infinitive, row) if row.verdict == INFLECTED or len(form.pieces) == 1 else (infinitive,):
                verb.pos.add("verb")
            if row.verdict == INFLECTED and last in ("infinitive", "participle") and _CONTINUOUS not in word:
                row.paradigm = usual_shape(word) | CLITICS * (last == "infinitive")
            if row.verdict in SPELT_RIGHT:
                self.explain(row, infinitive, form.pieces)

    def is_infinitive(self, word: str) -> bool:
        if word in self.curated.verdicts:
            return self.curated.verdicts[word] == WORD
        return self.evidence.zipf(word) > 0 and (bool(self.evidence.tags.get(word)) or word in self.evidence.affixes)

    def add_junk(self, word: str) -> None:
        """hazm holds an old dictionary, so what looks like junk there may be a forgotten word: the players decide."""
        if not any(form.stem and form.stem.flags & EVERYDAY for form in self.readings(word)):
            is_doubtful = word in self.evidence.tags and not self.table.right_with(key_tiles(word))
            self.add(word, RARE if is_doubtful else UNKNOWN)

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

    def add_compound(self, word: str) -> None:
        """A well-formed compound that a dictionary lists without vouching for it, or that a corpus has often."""
        is_listed = word in self.evidence.tags or word in self.evidence.affixes
        is_used_apart = HALF_SPACE in word and (word in self.evidence.web or self.evidence.is_seen(word, SEEN_AGAIN))
        is_used = is_used_apart or self.evidence.is_seen(word, SEEN_OFTEN)
        if word in self.table or not (is_listed or is_used) or self.looks_like_name(word):
            return
        is_joined_right = is_listed and self.evidence.zipf(word) > 0
        is_new = len(key_tiles(word)) > SHORT + 1 and not self.table.right_with(key_tiles(word))
        is_quality = is_listed and compounds.is_quality(word, self.table)
        if is_new and (is_quality or compounds.is_well_formed(word, self.table, may_be_joined=is_joined_right)):
            self.add(word, WORD)

    def looks_like_name(self, word: str) -> bool:
        last = word.rpartition(HALF_SPACE)[2]
        is_name = self.curated.verdicts.get(last) == NAME and not last.endswith("ی")  # گری and دانی are suffixes too
        ends_in_name = last != word and (is_name or last in _LAST_PARTS_OF_NAMES)
        is_shaped_so = ends_in_name or word.endswith(_NAME_ENDINGS) or word.startswith(_NAME_BEGINNINGS)
        return is_shaped_so or word in self.evidence.names

    def looks_inflected(self, word: str) -> bool:
        """A final ی also makes adjectives and abstract nouns, so by itself it is no sign."""
        made = self.readings(word, ANY_ENDING)
        labels = {form.ending.pieces[0][1] for form in made if form.ending and form.stem and not form.is_of_name}
        signs = {"plural", "comparative", "superlative"} if self.evidence.tags.get(word) else labels - {"indefinite"}
        return bool(labels & signs) or any(grammar.plural_stems(word, self.table))

    def add_plural(self, word: str) -> None:
        row = self.table.get(word)
        if row is None and (self.table.right_with(key_tiles(word)) or word in self.evidence.names):
            return
        for stem, ending in grammar.plural_stems(word, self.table):
            if row is None and (self.evidence.is_core(word) or self.is_credible(word, stem)):
                row = self.add(word, INFLECTED)
            if row and (row.verdict == INFLECTED or (row.verdict == WORD and self.is_surely_plural(row))):
                row.paradigm = row.paradigm or CONSONANT | CLITICS
                self.explain(row, stem, ((stem.spelling, "stem"), (ending, "plural")))

    def is_surely_plural(self, row: Row) -> bool:
        """باران is not the plural of بار. Lilak gives a true plural no plural of its own."""
        flags = self.evidence.affixes.get(row.spelling, set())
        return "PL" in self.evidence.tags.get(row.spelling, ()) or (bool(flags) and not flags & {"sd", "sg"})

    def add_regular_form(self, word: str) -> None:
        """A form that a corpus has. Storing it gives it a frequency, and lets it be suggested."""
        if word in self.table and self.table.verdict(word) != INFLECTED:
            return
        for form in self.readings(word, ANY_ENDING):
            stem, ending = form.stem, form.ending
            if not stem or not ending or stem.verdict == NAME:
                continue
            standard = ending.standard_after(stem.spelling)
            rivals = {without_hamza(row.spelling) for row in self.table.right_with(key_tiles(word))}
            rivals.discard(without_hamza(standard))
            is_contested = bool(rivals) and not ending.text.startswith((HALF_SPACE, "ها"))
            is_sure = self.table.verdict(word) == INFLECTED or self.evidence.is_core(word)
            is_regular = ending.fits(stem.paradigm) and self.evidence.is_seen(word) and not is_contested
            if is_sure or is_regular or (not rivals and self.is_credible(word, stem)):
                row = self.add(standard, INFLECTED, word, standard.replace(HALF_SPACE, ""))
                row.flags |= stem.flags & VARIANT
                if standard != word and (word in self.table or not ending.fits(stem.paradigm)):
                    self.mark_variant(self.add(word, INFLECTED), standard)
                return

    def is_credible(self, word: str, stem: Form) -> bool:
        """Whether a corpus has a form too often for it to be a slip, and not so often that it is another word."""
        size, gap = len(key_tiles(stem.spelling)), stem.zipf - self.evidence.zipf(word)
        if size > SHORT or HALF_SPACE in word:
            return self.evidence.is_seen(word)
        return self.evidence.is_seen(word, SEEN_OFTEN) and 0 < gap < MOST_TIMES_RARER and len(word) >= SHORT

    def add_name(self, word: str) -> None:
        """A name that no word list has."""
        if word in self.evidence.names and self.evidence.is_seen(word, SEEN_OFTEN):
            tiles = key_tiles(word)
            if len(tiles) > SHORT and not self.table.right_with(tiles) and not any(self.readings(word)):
                self.add(word, NAME)

    def add_rare(self, word: str) -> None:
        """What is left. A slip for a right spelling of the same tiles stays out, since the game plays it as that."""
        tiles = key_tiles(word)
        is_made_up = _CONTINUOUS in word and not self.evidence.is_seen(word)  # Lilak conjugates by rote
        if word in self.table or is_made_up or self.table.right_with(tiles):
            return
        if not any(derivations(tiles, self.table.right_with)):
            self.add(word, RARE)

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
                made = self.readings(row.spelling, ANY_ENDING)
                stems = lemmas + [form.stem.spelling for form in made if form.stem and not form.is_of_name]
                row.flags |= OFFENSIVE * (bool(stems) and all(map(is_offensive, stems)))
