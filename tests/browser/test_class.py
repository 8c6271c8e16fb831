"""A lesson, as its teacher and a pupil's tablet see it."""

import csv
import re

from playwright.sync_api import expect

from tests.browser.rooms import assert_fit, scripted
from tests.browser.test_hosting import scan
from tests.browser.thieves_table import until_scene
from tests.support.browser import SMALL_PHONE, TABLET
from tests.support.server import serving

KEY = "the_key_of_the_class"


def test_a_teacher_runs_30_pupils_from_one_screen_through_a_crash(built_page, device, background):
    # With the limits that ship, and everybody at one address.
    with serving(page=built_page, tempo=100) as server:
        teacher, tablet = device(server, (1280, 720)), device(server, TABLET)
        teacher.visit()
        teacher.press("For a class", "Open a class")
        link = scan(teacher.page.locator(".class-console .qr"))
        tablet.page.goto(link)
        tablet.submit_name("<b>Zoe</b>")
        expect(tablet.page.locator("h1")).to_have_text("Table 1")
        assert_fit(tablet)
        others = [scripted(background, server, link[-5:], f"No. {n}") for n in range(29)]
        expect(teacher.page.locator(".class-pupil")).to_have_count(30)
        teacher.press("Start all tables")
        until_scene(tablet, "study")
        expect(tablet.button("Pause")).to_have_count(0)
        assert_fit(teacher)

        teacher.press("Watch: Table 8")
        expect(teacher.page.locator("[data-seat-anchor] bdi")).to_have_text(["No. 27", "No. 28"])
        teacher.page.get_by_role("link", name=re.compile("Back to the class.*Table 8")).click()
        teacher.press("Eyes on me")
        for pupil in others:
            background.run(pupil.until(lambda pupil=pupil: pupil.room["paused"]))
        server.kill()
        server.start()
        for screen in teacher, tablet:
            screen.page.reload()
        expect(tablet.page.locator(".standstill")).to_have_text("Eyes on your teacher!")
        expect(teacher.page.locator(".class-pupil[data-state=away]")).to_have_count(29)

        teacher.press(re.compile("Zoe"), "Table 8")
        expect(tablet.page.locator(".frame-watching")).to_be_visible()
        teacher.press("More", "Next class", re.compile("Forget the pupils"))
        expect(tablet.page.get_by_label("Name", exact=True)).to_have_value("")
        assert "Zoe" not in tablet.page.evaluate("JSON.stringify(localStorage)")


def test_a_lesson_ends_on_a_podium_words_to_practise_and_a_file(rushed_server, device, background):
    code = rushed_server.create_room("thieves", time_limits="short", teacher=KEY)
    teacher, tablet = device(rushed_server, SMALL_PHONE), device(rushed_server)
    teacher.visit(f"#/class/{code}/{KEY}")
    tablet.visit(f"#{code}/2")
    tablet.submit_name("Zoé")
    expect(tablet.page.locator("h1")).to_have_text("Table 2")
    assert KEY not in teacher.page.url
    scripted(background, rushed_server, code, "=1+1")
    expect(teacher.page.locator(".class-pupil")).to_have_count(2)
    teacher.press("Start all tables")
    tablet.until_stage("over")
    expect(tablet.button("Play again")).to_have_count(0)
    assert b"=1+1" in tablet.download_record()

    expect(teacher.page.locator(".class-results h2")).to_have_text("Together we won 28 points!")
    expect(teacher.page.locator(".class-podium bdi")).to_have_count(1)
    expect(teacher.page.locator(".th-missed li")).to_have_count(8)
    assert_fit(teacher)
    with teacher.page.expect_download() as download:
        teacher.press("Save the results")
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["Name"] for row in rows] == ["'=1+1", "Zoé"]
    assert sorted(int(row["Points"]) for row in rows) == sorted(tablet.scores())

    teacher.press("More")
    teacher.page.get_by_role("switch", name="Animal names only").click()
    expect(tablet.page.locator(".podium")).not_to_contain_text(re.compile("Zoé|=1"))
    assert_fit(teacher)
    teacher.press("Cards for the tables")
    links = [scan(qr) for qr in teacher.page.locator(".class-table .qr").all()]
    assert [link.partition("#")[2] for link in links] == [f"{code}/{n}" for n in range(1, 9)]
    teacher.page.emulate_media(media="print")
    note = teacher.page.locator(".class-lifetime")
    expect(note).to_contain_text(re.compile("unused for 1 year.*after 30 days"))
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", teacher.page.pdf(format=paper))) == 1
