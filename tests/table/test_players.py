import pytest

from dorehami.table.players import read_said_people


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("علی و مریم", ["علی", "مریم"]),
        ("سارا، علی و مینا", ["سارا", "علی", "مینا"]),
        ("سارا و مینا، علی و رضا", ["سارا و مینا", "علی و رضا"]),
        ("آرزو نوری", ["آرزو نوری"]),
        ("", []),
    ],
)
def test_a_prompt_takes_and_for_the_last_comma(line, names):
    assert [player.name for player in read_said_people(line)] == names
