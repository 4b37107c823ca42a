import platformdirs

from dorehami.table.settings import user_path


def test_the_data_folder_is_the_platforms_usual_one(monkeypatch):
    monkeypatch.delenv("DOREHAMI_HOME")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert user_path() == platformdirs.user_data_dir("dorehami", appauthor=False)
