"""Drives the atlas in Chromium. It needs `cubetab` and `chromium` on PATH, and Playwright."""

import json
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

VISION = "ABCOO BCAOO CABOO OOOAB OOOBC OOOCA"
CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update"]


def cubetab(*arguments):
    return subprocess.check_output(["cubetab", *arguments], text=True)


class Atlas(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = cls.enterClassContext(tempfile.TemporaryDirectory())
        cls.file = Path(folder, "atlas.html")
        cubetab("atlas", "-o", cls.file)
        cls.browser = cls.enterClassContext(sync_playwright()).chromium.launch(
            executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS
        )

    def setUp(self):
        self.page = self.browser.new_page(offline=True)
        self.complaints = []
        self.page.on("console", lambda message: self.complaints.append(message.text))
        self.page.on("pageerror", lambda error: self.complaints.append(error))
        self.page.goto(self.file.as_uri())
        self.result = self.page.locator("#result")

    def tearDown(self):
        self.page.close()
        self.assertEqual(self.complaints, [])

    def submit(self, text):
        self.page.fill("#query", text)
        self.page.press("#query", "Enter")

    def test_counts(self):
        for selector, count in [
            (".pair", 15),
            (".die-class svg", 30),
            (".die-class svg circle", 30 * 21),
            (".standard .badge", 2),
            (".signature", 150),
            (".signature svg", 212),
        ]:
            expect(self.page.locator(selector)).to_have_count(count)

    def test_labelings_open_by_keyboard(self):
        self.page.press("#class-7 summary", "Enter")
        rows = json.loads(cubetab("tables", "labelings", "--format", "json"))
        members = [row["labeling"] for row in rows if row["class"] == 7]
        expect(self.page.locator("#class-7 .labelings code")).to_have_text(members)

    def test_filters(self):
        visible = self.page.locator(".signature:visible")
        for colors, answers, count in [("", "2", 62), ("6", "2", 15), ("6", "1", 0)]:
            self.page.select_option("#colors", colors)
            self.page.select_option("#answers", answers)
            expect(visible).to_have_count(count)

    def test_a_die_lands_on_its_class(self):
        self.page.select_option("#layout", "RLBFUD")
        self.submit("1 6 2 5 3 4")
        expect(self.page.locator(".found")).to_be_in_viewport()
        expect(self.page.locator(".found .badge")).to_contain_text("right-handed")
        expect(self.page.locator(".found")).to_be_focused()
        self.submit("112233")
        expect(self.result).to_contain_text("no 4 and no 5 and no 6")
        expect(self.page.locator(".found")).to_have_count(0)

    def test_a_vision_lands_on_its_row_even_if_filtered_out(self):
        self.page.select_option("#colors", "1")
        self.submit(VISION.lower())
        expect(self.page.locator(".found")).to_be_in_viewport()
        expect(self.page.locator(".found h3")).to_contain_text(
            "ABCDD BACDD CABDD DABDD"
        )
        expect(self.result).to_contain_text("ABCOOO and ACBOOO")

    def test_visions_get_the_answers_and_reasons_of_explain(self):
        tricky = cubetab("generate", "coloring", "--kind", "tricky", "--count", "300")
        for vision in tricky.splitlines():
            lines = cubetab("explain", "coloring", vision).splitlines()
            facts = {line[:16].strip(): line[16:] for line in lines}
            cubes = " and ".join(facts["answer"].split()[:-2])
            self.page.fill("#query", vision)
            expect(self.result).to_contain_text(f": {facts.get('reason', cubes)}.")

    def test_markup_stays_text(self):
        markup = "<img src=x onerror=alert(1)><b>"
        self.submit(markup)
        expect(self.result).to_contain_text(markup)
        expect(self.page.locator("img, #result b")).to_have_count(0)

    def test_a_phone_needs_no_sideways_scrolling(self):
        self.page.set_viewport_size({"width": 320, "height": 640})
        self.page.click("#class-0 summary")
        for text in [VISION, "<" * 200]:
            self.submit(text)
            self.assertEqual(
                self.page.evaluate("document.documentElement.scrollWidth"), 320
            )

    def test_dark_differs_from_light(self):
        backgrounds = set()
        for scheme in ["light", "dark"]:
            self.page.emulate_media(color_scheme=scheme)
            backgrounds.add(
                self.page.evaluate("getComputedStyle(document.body).background")
            )
        self.assertEqual(len(backgrounds), 2)


if __name__ == "__main__":
    unittest.main()
