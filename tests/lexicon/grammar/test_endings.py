from dorehami.lexicon.grammar.endings import by_text, derivations


def test_every_ending_is_looked_for():
    """`derivations` passes over a word by its last letter, and must know the last letter of each ending."""
    for ending in by_text():
        stems = []
        list(derivations("کتاب" + ending, lambda stem, asked=stems: asked.append(stem) or []))
        assert "کتاب" in stems, ending
