"""Drives the atlas in Chromium. It needs `cubetab` and `chromium` on PATH, and Playwright."""

import json
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import expect, sync_playwright

VISION = "ABCOO BCAOO CABOO OOOAB OOOBC OOOCA"
# One for each way in which words fail to form pairs: alone, an odd number, the wrong colours.
UNPAIRED = [
    "YOYYO OYYOO YYOYO YYOOO OOYYO OYOYY",
    "AAAAB ABAAA AAABA AAAAA AAAAA BAAAA",
    "AABCC BBCAA ACCBA BBCAA CCABB CCABB",
]
PAIR = "1 2 6 4 5 3 4 3 6 2 5 1"
PHONE = {"width": 390, "height": 720}
DESKTOP = {"width": 1280, "height": 720}
CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update"]
PATIENCE_MS = 120_000

expect.set_options(timeout=PATIENCE_MS)


def cubetab(*arguments):
    return subprocess.check_output(["cubetab", *arguments], text=True)


def setUpModule():
    global browser, atlas
    folder = unittest.enterModuleContext(tempfile.TemporaryDirectory())
    atlas = Path(folder, "atlas.html")
    cubetab("atlas", "-o", atlas)
    browser = unittest.enterModuleContext(sync_playwright()).chromium.launch(
        executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS
    )


class PageTest(unittest.TestCase):
    def setUp(self):
        self.page = browser.new_page(offline=True, viewport=DESKTOP)
        self.page.set_default_timeout(PATIENCE_MS)
        self.complaints = []
        self.page.on("console", lambda message: self.complaints.append(message.text))
        self.page.on("pageerror", lambda error: self.complaints.append(error))
        self.open("")
        self.field = self.page.locator("#query")
        self.result = self.page.locator("#result")
        self.signatures = self.page.locator(".signature:visible")

    def tearDown(self):
        self.page.close()
        self.assertEqual(self.complaints, [])

    def open(self, fragment):
        """Loads the page afresh, as a link from elsewhere does."""
        self.page.goto("about:blank")
        self.page.goto(atlas.as_uri() + fragment)

    def type(self, text):
        self.field.clear()
        self.field.press_sequentially(text)

    def submit(self, text):
        self.field.fill(text)
        self.field.press("Enter")

    def scroll_to(self, y):
        self.page.evaluate(
            """y => new Promise((done) => {
                addEventListener("scrollend", done, {once: true});
                scrollTo(0, y);
            })""",
            y,
        )

    def expect_fragment(self, fragment):
        expect(self.page).to_have_url(atlas.as_uri() + fragment)

    def expect_in_full_view(self, selector):
        element = self.page.locator(selector)
        expect(element).to_be_in_viewport(ratio=0.99)
        bar = self.page.locator("nav").bounding_box()
        self.assertGreaterEqual(element.bounding_box()["y"], bar["y"] + bar["height"])


class Cards(PageTest):
    def test_counts(self):
        for selector, count in [
            (".pair", 15),
            (".die-class > figure", 30),
            (".die-class > figure circle", 30 * 21),
            (".standard .badge", 2),
            (".signature", 150),
            (".signature svg", 212),
        ]:
            expect(self.page.locator(selector)).to_have_count(count)

    def test_labelings_open_by_keyboard(self):
        self.page.press("#class-7 summary", "Enter")
        rows = json.loads(cubetab("tables", "labelings", "--format", "json"))
        members = [row["labeling"] for row in rows if row["class"] == 7]
        captions = self.page.locator("#class-7 .labelings code:visible")
        expect(captions).to_have_text(members)
        expect(self.page.locator("h4:visible")).to_have_text("The labelings of class 7")

    def test_opening_labelings_does_not_move_their_card(self):
        for size in [DESKTOP, PHONE]:
            self.page.set_viewport_size(size)
            for number in [2, 4, 1, 27]:
                summary = self.page.locator(f"#class-{number} summary")
                summary.evaluate("node => node.scrollIntoView({block: 'center'})")
                before = summary.bounding_box()
                summary.click()
                expect(self.page.locator(f"#class-{number} .labelings")).to_be_visible()
                self.assertEqual(summary.bounding_box(), before)
            self.open("")

    def test_filters(self):
        for colors, answers, count in [("", "2", 62), ("6", "2", 15), ("6", "1", 0)]:
            self.page.select_option("#colors", colors)
            self.page.select_option("#answers", answers)
            expect(self.signatures).to_have_count(count)

    def test_a_filter_stays_where_it_is(self):
        menu = self.page.locator("#colors")
        for size in [DESKTOP, PHONE]:
            self.page.set_viewport_size(size)
            menu.evaluate("node => node.scrollIntoView()")
            before = menu.bounding_box()
            for colors in ["1", "6", ""]:
                menu.select_option(colors)
                self.assertEqual(menu.bounding_box(), before)

    def test_dark_differs_from_light(self):
        backgrounds = set()
        for scheme in ["light", "dark"]:
            self.page.emulate_media(color_scheme=scheme)
            backgrounds.add(
                self.page.evaluate("getComputedStyle(document.body).background")
            )
        self.assertEqual(len(backgrounds), 2)


class Answers(PageTest):
    def test_a_die_is_marked_among_its_labelings(self):
        self.page.select_option("#layout", "RLBFUD")
        self.submit("1 6 2 5 3 4")
        expect(self.page.locator(".found .badge")).to_contain_text("right-handed")
        expect(self.page.locator(".found")).to_be_focused()
        expect(self.page.locator(".yours code")).to_have_text("162534")
        expect(self.page.locator(".yours svg")).to_have_accessible_name(
            "left 6, right 1, up 3, front 5, down 4, back 2"
        )
        self.expect_in_full_view(".yours")
        self.submit("112233")
        expect(self.page.locator(".found, .yours, .note")).to_have_count(0)

    def test_enter_shows_a_die_with_its_class_and_handedness(self):
        self.page.select_option("#layout", "RLBFUD")
        for size in [DESKTOP, PHONE]:
            self.page.set_viewport_size(size)
            for die in ["162534", "615243", "435216"]:
                self.submit(die)
                for part in [".found h3", ".found .badge", ".note", ".yours"]:
                    self.expect_in_full_view(part)

    def test_two_dice_are_compared_as_explain_does(self):
        self.page.select_option("#layout", "UFRLBD")
        for second in ["123456", "263415", "124356", "213456", "123465", "162534"]:
            dice = ["123456", second]
            lines = cubetab("explain", "schemes", "--layout", "UFRLBD", *dice)
            facts = {line[:16].strip(): line[16:] for line in lines.splitlines()}
            # Only `explain` names the rotation.
            relation = re.sub("(?<=the same die).*", "", facts["answer"])
            self.field.fill(" ".join(dice))
            expect(self.result).to_contain_text(f"are {relation}")
            classes = [f"class {number}" for number in facts["classes"].split(" and ")]
            expect(self.result.locator("a")).to_have_text(classes)
            expect(self.result.locator("code")).to_have_text(dice)

    def test_two_dice_lead_to_their_rows(self):
        self.page.select_option("#layout", "RLBFUD")
        # The same die, its mirror image, and a die on another card.
        for second, rows in [("615234", 1), ("612534", 2), ("123456", 2)]:
            self.submit(f"162534 {second}")
            expect(self.page.locator(".found")).to_have_count(rows)
            self.expect_in_full_view(".yours:has-text('162534')")
            self.page.locator("#class-27 .note a", has_text="class").last.click()
            self.expect_in_full_view(f".yours:has-text('{second}')")
            self.page.go_back()
            self.result.locator("a").last.click()
            self.expect_in_full_view(f".yours:has-text('{second}')")

    def test_the_row_of_two_dice_has_their_relation_and_the_warning(self):
        for size in [DESKTOP, PHONE]:
            self.page.set_viewport_size(size)
            for text, relation, is_regrouped in [
                ("126453 436251", "126453 and 436251 are the same die", False),
                ("123456 213456", "are mirror images", False),
                ("12645 3413625", "126453 and 413625 are different", True),
            ]:
                self.submit(text)
                note = ".found:focus .note"
                self.expect_in_full_view(note)
                said = self.page.inner_text(note)
                self.assertIn(relation, said)
                self.assertEqual("Check the gaps" in said, is_regrouped)

    def test_two_dice_get_their_handedness_and_an_offer(self):
        self.field.fill("162534 612534")
        expect(self.result).to_contain_text("162534 and 612534 would be standard")
        self.page.click("#result button")
        for verdict in ["class 27: a standard, right", "class 25: a standard, left"]:
            expect(self.result).to_contain_text(verdict)
        expect(self.result.locator("button")).to_have_count(0)

    def test_regrouped_dice_get_a_warning(self):
        for text, is_regrouped in [
            ("12345 6123456", True),
            ("1234561,23456", True),
            ("1234 5612 3456", True),
            ("123456123456", False),
            ("123 456 123 456", False),
            ("12345 6", False),
        ]:
            self.field.fill(text)
            expect(self.result).to_contain_text("123456 is in class 0")
            self.assertEqual("Check the gaps" in self.result.inner_text(), is_regrouped)

    def test_the_answer_names_its_order_and_one_that_is_standard(self):
        self.field.fill("162534")
        expect(self.result).to_contain_text(
            "LRUFDB (left, right, up, front, down, back)"
        )
        expect(self.result).to_contain_text("not a standard die")
        expect(self.result).to_contain_text("in RLBFUD, the order of handedness")
        self.page.click("#result button")
        expect(self.page.locator("#layout")).to_have_value("RLBFUD")
        expect(self.result).to_contain_text("a standard, right-handed die")
        self.field.fill("123465")
        expect(self.result).to_contain_text("not a standard die")
        expect(self.result).not_to_contain_text("would be standard")

    def test_enter_keeps_the_whole_answer_in_view(self):
        for size in [DESKTOP, PHONE, {"width": 844, "height": 390}]:
            self.page.set_viewport_size(size)
            for text in ["162534", "162534 612534", "162354", VISION]:
                with self.subTest(size=size, text=text):
                    self.submit(text)
                    words = ".found:focus .note p"
                    answer = self.result.locator("p").inner_text()
                    self.assertIn(answer, self.page.inner_text(words))
                    self.expect_in_full_view(words)

    def test_a_row_offers_the_order_in_which_its_die_is_standard(self):
        self.submit("162534")
        self.page.click(".note >> text=Read it in RLBFUD")
        self.expect_fragment("#q=162534&layout=RLBFUD")
        expect(self.result).to_contain_text("a standard, right-handed die")
        self.expect_in_full_view("#result")

    def test_the_page_says_which_faces_are_east_and_north(self):
        introduction = self.page.locator(".introduction")
        for words in [
            "East is the right face, R, and north is the back face, B.",
            "right-handed if it can show 1 east, 2 north and 3 up",
        ]:
            expect(introduction).to_contain_text(words)
        self.open("#q=123654&layout=RBULFD")
        expect(self.result).to_contain_text("a standard, right-handed die")

    def test_enter_leaves_the_focus_in_a_text_to_mend(self):
        self.submit("16253")
        self.page.keyboard.type("4")
        expect(self.result).to_contain_text("162534 is in class")

    def test_examples_keep_the_order(self):
        for layout in ["LRUFDB", "RLBFUD", "UFRLBD"]:
            self.page.select_option("#layout", layout)
            self.page.click("#examples >> text=a standard die")
            expect(self.result).to_contain_text(re.compile(f"{layout}.*: a standard"))

    def test_a_vision_gets_a_key_in_its_row_even_if_filtered_out(self):
        self.page.select_option("#colors", "1")
        self.submit(VISION.lower())
        found = self.page.locator(".found")
        self.expect_in_full_view(".found")
        expect(found.locator("h3")).to_contain_text("ABCDD BACDD CABDD DABDD")
        expect(found).to_contain_text("where D is your O.")
        expect(found.locator(".yours code")).to_have_text(["ABCOOO", "ACBOOO"])

    def test_the_key_has_only_letters_that_differ(self):
        for text, key in [
            (VISION.replace("O", "D"), "where the letters are your own."),
            (VISION.replace("B", "K"), "where B is your C, C is your K and D is"),
        ]:
            self.field.fill(text)
            expect(self.result).to_contain_text(key)

    def test_visions_get_the_answers_and_reasons_of_explain(self):
        tricky = cubetab("generate", "coloring", "--kind", "tricky", "--count", "300")
        for vision in UNPAIRED + tricky.splitlines():
            lines = cubetab("explain", "coloring", vision).splitlines()
            facts = {line[:16].strip(): line[16:] for line in lines}
            self.field.fill(vision)
            if facts["answer"] == "Impossible":
                reason = f": {facts['reason']}. Rule: {facts['rule']}."
                expect(self.result).to_contain_text(reason)
                carets = re.finditer(r"\^+", lines[1][16:])
                words = [facts["vision"][run.start() : run.end()] for run in carets]
                expect(self.result.locator("mark")).to_have_text(words)
            else:
                cubes = " and ".join(facts["answer"].split()[:-2])
                expect(self.result).to_contain_text(f": {cubes}, in the order")

    def test_errors_name_and_mark_the_fault(self):
        family = "\U0001f469\u200d\U0001f469\u200d\U0001f467"
        for text, message, marked in [
            ("1" * 39 + "\U0001f3b2", "Character 40, “\U0001f3b2”", ["\U0001f3b2"]),
            (f"16{family}", f"Character 3, “{family}”", [family]),
            ("ABCe\u0301", "Character 4, “e\u0301”", ["e\u0301"]),
            ("162\u200b534", "Character 4 is invisible", ["<U+200B>"]),
            ("\uff1162534", "only looks like “1”", ["\uff11"]),
            ("ABC\u041eO", "(U+041E), is not a digit", ["\u041e"]),
            (VISION.replace("O", "0", 1), "Did you mean the letter O?", ["0"]),
            (VISION.replace("O", "0"), "Did you mean the letter O?", ["0"]),
            (VISION.replace("O", "1"), "Did you mean the letter I?", ["1"]),
            ("00000 " * 6, "Did you mean the letter O?", ["0"]),
            ("000AB 000", "Did you mean the letter O?", ["0"]),
            ("012345", "0 is out of range", ["0"]),
            ("l62534", "Did you mean the digit 1?", ["l"]),
            ("777777", "7 is out of range", ["7"]),
            ("112345", "repeats 1, and lacks 6", ["1", "1"]),
            ("123456 654322", "repeats 2, and lacks 1", ["2", "2"]),
            ("16253", "6 digits, and this has 5", []),
            ("ABCOO BCA", "Word 2 has 3 letters", ["BCA"]),
            ("ABCOOO", "is a cube, but this page takes the cube’s vision", []),
            ("ABCOOO ACBOOO", "is a cube, but", []),
            (f"A{VISION}", "Word 1 has 6 letters", ["AABCOO"]),
            ("ABCOO BCAOO", "6 words, and this has 2", []),
            (VISION.replace("O", "o", 1), "either O or o", ["o"]),
        ]:
            self.field.fill(text)
            expect(self.result).to_contain_text(message)
            expect(self.result.locator("mark")).to_have_text(marked)

    def test_a_screen_reader_hears_only_finished_text(self):
        live = "[role=status], [role=alert], [aria-live], output"
        self.page.locator(live).evaluate_all(
            """regions => {
                window.heard = [];
                const changes = {childList: true, characterData: true, subtree: true};
                for (const region of regions) {
                    const listen = () => heard.push(region.textContent);
                    new MutationObserver(listen).observe(region, changes);
                }
            }"""
        )
        self.type("162354 ")
        self.type("777")
        self.field.press("Enter")
        heard = [text for text in self.page.evaluate("heard") if text]
        self.assertEqual(len(heard), 2, heard)
        self.assertIn("162354 is in class", heard[0])
        self.assertIn("7 is out of range", heard[1])


class Address(PageTest):
    def test_a_link_shows_its_look_up_and_filter(self):
        self.open("#q=1+6+2+5+3+4&layout=RLBFUD&colors=6&answers=2")
        expect(self.field).to_have_value("1 6 2 5 3 4")
        expect(self.page.locator("#layout")).to_have_value("RLBFUD")
        expect(self.result).to_contain_text("right-handed")
        self.expect_in_full_view("#result")
        expect(self.signatures).to_have_count(15)

    def test_a_link_may_use_any_layout(self):
        self.open("#q=345261&layout=udfblr")
        expect(self.result).to_contain_text(re.compile("UDFBLR.*right-handed"))

    def test_invalid_values_get_their_defaults(self):
        self.open("#q=162354&layout=UUFBLR&colors=9&answers=%&at=nowhere")
        expect(self.result).to_contain_text("In the order LRUFDB")
        expect(self.signatures).to_have_count(150)

    def test_plain_links_reach_sections_and_rows(self):
        for place in ["dice", "visions", "class-27", "vision-149"]:
            self.open(f"#{place}")
            self.expect_in_full_view(f"#{place} > :is(h2, h3)")

    def test_an_edited_address_takes_effect(self):
        self.page.select_option("#colors", "1")
        self.page.evaluate("location.hash = 'vision-97'")
        self.expect_in_full_view("#vision-97")
        self.page.evaluate("location.hash = 'q=162354'")
        expect(self.result).to_contain_text("162354 is in class")
        self.expect_in_full_view("#result")

    def test_reload_keeps_everything(self):
        self.page.select_option("#answers", "2")
        self.page.select_option("#layout", "RLBFUD")
        self.type("1 6 2534")
        self.expect_fragment("#q=1+6+2534&layout=RLBFUD&answers=2")
        self.page.reload()
        expect(self.result).to_contain_text("right-handed")
        expect(self.signatures).to_have_count(62)
        self.field.press("Enter")
        self.page.reload()
        self.expect_in_full_view(".yours")

    def test_back_and_forward_move_between_look_ups(self):
        for text in ["162354", VISION, "436251"]:
            self.type(text)
        for text in [VISION, "162354", ""]:
            self.page.go_back()
            expect(self.field).to_have_value(text)
        self.page.go_forward()
        expect(self.result).to_contain_text("162354 is in class")
        self.page.go_forward()
        expect(self.result).to_contain_text("ABCOOO and ACBOOO")

    def test_each_entry_has_its_own_title(self):
        for example in ["a standard die", "a vision", "an impossible one"]:
            self.page.click(f"#examples >> text={example}")
        session = self.page.context.new_cdp_session(self.page)
        entries = session.send("Page.getNavigationHistory")["entries"]
        titles = [entry["title"].split(" · ")[0] for entry in entries[-4:-1]]
        self.assertEqual(titles, ["An atlas of dice and cubes", "162354", VISION])
        self.assertTrue(self.page.title().startswith("ACDEF BCDEF"))

    def test_the_place_is_the_search_while_any_of_it_is_in_view(self):
        for size in [{"width": 1280, "height": 800}, PHONE]:
            self.page.set_viewport_size(size)
            self.open("")
            self.field.fill(VISION)
            bar = self.page.locator("nav").bounding_box()["height"]
            card = self.page.locator("#search").bounding_box()
            end = int(card["y"] + card["height"] - bar)
            for y, place in [(310, ""), (end, "&at=dice"), (end - 40, "")]:
                self.scroll_to(y)
                self.expect_fragment("#" + urlencode({"q": VISION}) + place)
            self.page.reload()
            self.expect_in_full_view("#result")

    def test_the_place_is_a_found_row_while_it_is_in_view(self):
        for size in [DESKTOP, PHONE]:
            self.page.set_viewport_size(size)
            for text in [VISION, "126453 436251"]:
                self.open("")
                self.submit(text)
                address = self.page.url
                row = self.page.locator(".found")
                start = self.page.evaluate("scrollY")
                for distance in [220, row.bounding_box()["height"] - 40, -220]:
                    self.scroll_to(start + distance)
                    expect(row).to_be_in_viewport()
                    self.assertEqual(self.page.url, address)
                self.scroll_to(start + 1500)
                self.assertNotEqual(self.page.url, address)

    def test_only_what_was_found_has_a_ring(self):
        ringed = """elements => elements
            .filter((element) => getComputedStyle(element).outlineStyle !== "none")
            .map((element) => element.id)"""
        for text, place, rings in [
            (VISION, "vision-99", ["vision-97"]),
            (VISION, "vision-97", ["vision-97"]),
            ("126453 436251", "class-7", []),
            ("", "vision-99", []),
            ("", "dice", []),
        ]:
            with self.subTest(text=text, place=place):
                self.open("#" + urlencode({"q": text, "at": place}))
                expect(self.page.locator(f"#{place}")).to_be_focused()
                places = self.page.locator("section, article")
                self.assertEqual(places.evaluate_all(ringed), rings)

    def test_tabbing_through_the_bar_scrolls_nothing(self):
        self.scroll_to(3000)
        self.page.locator("nav a").first.evaluate("a => a.focus({preventScroll: true})")
        for key in ["Tab", "Tab", "Shift+Tab", "Shift+Tab"]:
            self.page.keyboard.press(key)
            expect(self.page.locator("nav a:focus")).to_have_count(1)
            self.assertEqual(self.page.evaluate("scrollY"), 3000)

    def test_back_returns_from_a_row_to_the_answer(self):
        self.submit(VISION)
        expect(self.result).not_to_be_in_viewport()
        self.page.go_back()
        self.expect_in_full_view("#result")
        self.page.go_forward()
        self.expect_in_full_view(".found")

    def expect_steps_back(self, texts):
        """Goes Back through these texts, to the page as it was opened."""
        for text in [*texts, ""]:
            self.page.go_back()
            expect(self.field).to_have_value(text)
        self.page.go_back()
        expect(self.page).to_have_url("about:blank")

    def test_history_has_no_dead_or_half_typed_steps(self):
        self.type("162534")
        self.field.press("Backspace")
        self.field.press_sequentially("4,")
        self.field.press("Enter")
        self.page.click(".note >> text=Find another")
        self.type("162")
        self.field.press("Enter")
        self.page.select_option("#answers", "2")
        self.type("436251")
        self.expect_steps_back(["162534"])

    def test_a_menu_does_not_rewrite_a_look_up(self):
        for is_cleared in [True, False]:
            self.open("")
            self.type(PAIR)
            if is_cleared:
                self.field.clear()
            self.page.select_option("#layout", "RLBFUD")
            if is_cleared:
                self.type("162534")
            self.page.go_back()
            expect(self.result).to_contain_text(re.compile("LRUFDB.*the same die"))

    def test_erasing_a_pair_makes_no_step(self):
        for start, key in [("End", "Backspace"), ("Home", "Delete")]:
            self.open("")
            self.field.fill(PAIR)
            self.field.press(start)
            for _ in PAIR:
                self.field.press(key)
            self.field.fill(VISION)
            self.expect_steps_back([PAIR])

    def test_a_die_that_is_mended_by_erasing_is_a_step(self):
        self.field.fill("1625344")
        self.field.press("Backspace")
        self.field.fill(VISION)
        self.expect_steps_back(["162534"])

    def test_visions_with_the_same_reason_are_two_steps(self):
        first = "AZBBB BBBBB BBBBB BBBBB BBBBB BBBBB"
        second = first.replace("B", "C")
        for text in [first, second]:
            self.field.fill(text)
            expect(self.result).to_contain_text("word 1 sees Z, which is no face's")
        self.expect_steps_back([first])

    def test_reload_keeps_a_cleared_or_half_typed_field(self):
        for text in ["", " ABCOO "]:
            self.type("162534")
            self.field.fill(text)
            self.page.reload()
            expect(self.field).to_have_value(text)

    def test_back_and_reload_find_a_row_that_has_moved(self):
        self.submit("162354")
        self.field.fill(VISION)
        row = self.page.locator(".signature.found")
        row.evaluate("node => node.scrollIntoView()")
        expect(self.page).to_have_url(re.compile("at=vision-97$"))
        self.page.click("nav >> text=Find a cube")
        self.submit("436251")
        self.page.go_back()
        self.expect_in_full_view("#result")
        self.page.keyboard.press("Tab")
        expect(self.field).to_be_focused()
        self.page.go_back()
        for _ in range(2):
            expect(self.field).to_have_value(VISION)
            self.expect_in_full_view(".signature.found")
            self.page.reload()

    def test_reload_stays_at_a_filter_that_was_used(self):
        self.page.click("nav >> text=30 dice")
        self.page.locator("#colors").scroll_into_view_if_needed()
        self.page.select_option("#colors", "3")
        self.page.reload()
        self.expect_in_full_view("#filters")
        self.page.click("nav >> text=Find a cube")
        self.page.reload()
        self.expect_in_full_view("#query")

    def test_a_menu_that_is_used_from_afar_comes_into_view(self):
        self.page.focus("#layout")
        self.page.locator("footer").scroll_into_view_if_needed()
        self.page.keyboard.press("ArrowDown")
        self.expect_fragment("#layout=RLBFUD")
        self.expect_in_full_view("#layout")

    def test_links_of_earlier_releases_open_the_same_look_ups(self):
        for fragment, answer, place in [
            ("#query", "Type a die", "#query"),
            ("#q=162354&at=query", "162354 is in class 25", "#query"),
            ("#q=162354&colors=3", "162354 is in class 25", "#result"),
            ("#q=162354&colors=3&at=visions", "162354 is in class 25", "#filters"),
            ("#q=162534&layout=RLBFUD&at=class-27", "right-handed", ".yours"),
            ("#colors=3", "Type a die", "#filters"),
            ("#q=ABCOO+BCA", "Word 2 has 3 letters", "#result"),
            ("#q=12345+6123456", "123456 and 123456 are the same die", "#result"),
            (f"#q={VISION}&colors=1&at=vision-97", "in row 97", "#result"),
        ]:
            self.open(fragment.replace(" ", "+"))
            expect(self.result).to_contain_text(answer)
            self.expect_in_full_view(place)

    def test_the_filter_agrees_with_the_list_after_back(self):
        self.page.select_option("#answers", "2")
        self.page.goto("about:blank")
        self.page.go_back()
        expect(self.page.locator("#answers")).to_have_value("2")
        expect(self.signatures).to_have_count(62)

    def test_links_within_the_page_keep_the_look_up(self):
        self.page.click("nav >> text=dice")
        self.expect_fragment("#dice")
        self.type("162354")
        self.page.click("nav >> text=visions")
        self.expect_fragment("#q=162354&at=visions")
        self.expect_in_full_view("#visions h2")

    def test_a_link_opens_the_same_in_a_new_tab(self):
        look_up = "#q=162534&layout=RLBFUD&colors=3"
        control_click = {"modifiers": ["ControlOrMeta"]}
        for start, link, how, end in [
            (look_up, "#result >> text=class 27", control_click, "&at=class-27"),
            (look_up, "#result >> text=class 25", {"button": "middle"}, "&at=class-25"),
            (look_up, ".note >> text=class 25", control_click, "&at=class-25"),
            (look_up, ".note >> text=Find another", control_click, ""),
            (look_up, "nav >> text=30 dice", control_click, "&at=dice"),
            ("#colors=3", "nav >> text=Find a cube", control_click, "&at=search"),
            ("#colors=3", "nav >> text=150 visions", control_click, ""),
        ]:
            with self.subTest(link=link):
                self.open(start)
                # The links must follow a change, and not only the first address.
                self.page.select_option("#colors", "2")
                fragment = start.replace("colors=3", "colors=2") + end
                self.field.press("Enter")
                with self.page.context.expect_page() as opened:
                    self.page.click(link, **how)
                with opened.value as tab:
                    expect(tab).to_have_url(atlas.as_uri() + fragment)
                    answer = self.result.text_content()
                    expect(tab.locator("#result")).to_have_text(answer)
                self.page.click(link)
                self.expect_fragment(fragment)

    def test_markup_stays_text(self):
        markup = "<img src=x onerror=alert(1)><b>"
        self.open("#" + urlencode({"q": markup, "layout": markup, "at": markup}))
        expect(self.field).to_have_value(markup)
        expect(self.result.locator("mark")).to_have_text("<")
        expect(self.page.locator("img, b")).to_have_count(0)


class Phone(PageTest):
    def setUp(self):
        super().setUp()
        self.page.set_viewport_size(PHONE)

    def test_the_answer_is_on_the_first_screen(self):
        menu = self.page.locator("#layout").bounding_box()
        for text in ["162534", VISION, UNPAIRED[2], "777777"]:
            self.field.fill(text)
            self.expect_in_full_view("#result")
            self.assertEqual(self.page.evaluate("scrollY"), 0)
            # A keyboard covers about the lower half.
            words = self.result.locator("p").first.bounding_box()
            self.assertLess(words["y"] + 100, PHONE["height"] / 2)
            self.assertEqual(self.page.locator("#layout").bounding_box(), menu)

    def test_the_answer_is_on_the_screen_of_a_phone_on_its_side(self):
        for width, height in [(844, 340), (667, 340), (1024, 500)]:
            self.page.set_viewport_size({"width": width, "height": height})
            self.open("")
            self.assertEqual(self.page.evaluate("scrollY"), 0)
            for text in ["162534", "162534 612534", VISION, UNPAIRED[2], "777777"]:
                self.field.fill(text)
                self.expect_in_full_view("#query")
                self.expect_in_full_view("#result > :first-child")
                self.expect_in_full_view("#result > :last-child")

    def test_another_order_brings_its_answer_into_view(self):
        self.field.fill("162534")
        self.scroll_to(400)
        self.page.select_option("#layout", "RLBFUD")
        expect(self.result).to_contain_text("right-handed")
        self.expect_in_full_view("#result")

    def test_a_low_screen_does_not_cut_the_menu(self):
        menu = self.page.locator("#layout")
        whole = menu.bounding_box()["width"]
        for width, height in [(844, 390), (667, 340), (1024, 600)]:
            self.page.set_viewport_size({"width": width, "height": height})
            self.assertEqual(menu.bounding_box()["width"], whole)

    def test_the_search_is_always_one_tap_away(self):
        for text in ["162534", "654321", VISION]:
            self.submit(text)
            self.expect_in_full_view(".yours")
            self.expect_in_full_view(".note >> text=Find another")
            self.page.click(".note >> text=Find another")
            expect(self.field).to_be_focused()
        self.page.locator("footer").scroll_into_view_if_needed()
        link = self.page.locator("nav >> text=Find a cube")
        expect(link).to_be_in_viewport(ratio=0.99)
        link.click()
        self.expect_in_full_view("#query")

    def test_nothing_scrolls_sideways(self):
        self.page.set_viewport_size({"width": 320, "height": 640})
        for text in ["162534", "123456", VISION, "A" * 200, "1" * 200 + "<"]:
            self.submit(text)
            width = self.page.evaluate("document.documentElement.scrollWidth")
            self.assertEqual(width, 320)


if __name__ == "__main__":
    unittest.main()
