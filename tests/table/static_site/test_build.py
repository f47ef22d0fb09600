import subprocess
import sys

from scripts.site_build import ROOT, read_folder
from scripts.site_build.folder import can_take_a_site, write_site


def test_a_build_replaces_an_earlier_one_and_keeps_the_publishers_files(tmp_path, site_files):
    write_site({"engine-0123456789ab/freecell.zip": b"", "CNAME": b"kept"}, tmp_path)
    assert can_take_a_site(tmp_path)
    write_site(site_files, tmp_path)
    assert read_folder(tmp_path) == site_files | {"CNAME": b"kept"}


def test_a_new_folder_or_a_fresh_checkout_can_take_a_site(tmp_path):
    (tmp_path / ".git").mkdir()
    assert can_take_a_site(tmp_path)
    assert can_take_a_site(tmp_path / "new" / "folder")


def test_a_folder_that_holds_something_else_is_refused_and_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    for target in tmp_path, tmp_path / "index.html":
        command = [sys.executable, "-m", "scripts.site_build", target]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        assert done.returncode == 2
        assert "holds something else" in done.stderr
    assert read_folder(tmp_path) == {"index.html": b"mine"}
