def test_a_report_grows_study_by_study_and_has_plots(spiritboard, tmp_path):
    report = ("sim", "report", tmp_path, "--count", 1, "--jobs", 1, "--json", "--study")
    assert len(spiritboard(*report, "seats").json["findings"]) == 2
    later = spiritboard(*report, "cards").json
    assert (len(later["findings"]), bool(later["cards"])) == (2, True)
    assert "![](pick-rate.png)" in (tmp_path / "report.md").read_text()
    assert (tmp_path / "pick-rate.png").read_bytes().startswith(b"\x89PNG")


def test_samples_that_cannot_be_read_are_named_and_kept(spiritboard, tmp_path):
    (tmp_path / "samples.json").write_text("{")
    ran = spiritboard("sim", "report", tmp_path, "--study", "seats")
    assert (ran.status, "samples.json" in ran.err, (tmp_path / "samples.json").read_text()) == (1, True, "{")
