from pathlib import Path

from dorehami.lexicon.build import info

DOCS = Path(__file__).parents[2] / "docs"


def test_the_manual_and_the_notice_describe_the_shipped_data():
    manual, notice = (DOCS / "lexicon.md").read_text("utf-8"), (DOCS.parent / "data" / "NOTICE").read_text("utf-8")
    held = info()
    for count in held.headwords, held.inflected, held.names, held.rare:
        assert f"{count:,}" in manual
    for source in held.sources:
        assert f"{source.name} {source.version}" in manual
        assert f"{source.name} {source.version}" in notice
