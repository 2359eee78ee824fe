"""Takes seeded random walks through the atlas, and checks three rules after each action.

1. The address describes the screen: another tab shows the same look-up, filter and place.
2. A step of the history is a look-up that the user saw whole, and nothing rewrites it.
3. An entry of the history has the title of its own look-up.

It needs Selenium, and on PATH `cubetab`, `chromium`, `chromedriver`, `firefox-esr` and
`geckodriver`. Playwright cannot drive that Firefox. `WALKS=50` takes more walks.
"""

import os
import random
import re
import shutil
import subprocess
import threading
import unittest
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from urllib.parse import parse_qsl, urlsplit

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys

WALKS = int(os.environ.get("WALKS", "3"))
# Browsers forget all but the last 50 entries of a history.
ACTIONS_PER_WALK = 20
PATIENCE_S = 120
WINDOWS = [(1280, 800), (500, 800), (844, 480)]
TEXTS = [
    "162534",
    "1 6 2 3 5 4",
    "162534 162354",
    "1 2 6 4 5 3 4 3 6 2 5 1",
    "ABCOO BCAOO CABOO OOOAB OOOBC OOOCA",
    # Impossible, both for the same reason.
    "AZBBB BBBBB BBBBB BBBBB BBBBB BBBBB",
    "AZCCC CCCCC CCCCC CCCCC CCCCC CCCCC",
    " 162",
    "a&b=%+#",
]

READ_TAB = """
    const done = arguments[0];
    const all = (selector) => [...document.querySelectorAll(selector)];
    const isOnScreen = (element) => {
        const {top, bottom} = element.getBoundingClientRect();
        return bottom > all("nav")[0].offsetHeight && top < innerHeight;
    };
    const landmarks = all("#search, .introduction, #visions > p, #filters, article");
    // No page can read the history's titles, but an entry keeps the one that it has when it is left.
    const noteTitle = () => window.titles.push([location.href, document.title]);
    if (!window.titles) navigation.addEventListener("navigate", (event) => {
        if (event.navigationType === "push") noteTitle();
    });
    window.titles ??= [];
    const read = () => done({
        titles: [...window.titles, [location.href, document.title]],
        controls: all("#query, #layout, #colors, #answers").map(({value}) => value),
        answer: all("#result")[0].textContent,
        rows: all(".signature:not([hidden]), .found").map(({id}) => id),
        landmarks: [...landmarks.keys()].filter((i) => isOnScreen(landmarks[i])),
        entries: navigation.entries().map(({url}) => url),
        index: navigation.currentEntry.index,
    });
    // Scrolling is reported with the next frame.
    requestAnimationFrame(() => requestAnimationFrame(read));
"""


@dataclass
class Tab:
    """What a tab shows, and the addresses in its history."""

    titles: list[tuple[str, str]]
    controls: list[str]
    answer: str
    rows: list[str]
    landmarks: list[int]
    entries: list[str]
    index: int

    @property
    def address(self):
        return self.entries[self.index]

    @property
    def look_up(self):
        return look_up(text=self.controls[0], layout=self.controls[1])


def look_up(text, layout):
    """The dice and their layout, or the words of a vision. None if the text is not whole."""
    words = re.findall(r'[^\s,;"]+', text)
    if len(words) == 6 and all(re.fullmatch("[A-Z]{5}", word) for word in words):
        return words
    dice = re.findall(".{1,6}", "".join(words))
    if len(dice) in (1, 2) and all(sorted(die) == list("123456") for die in dice):
        return [*dice, layout]
    return None


def fields_of(address):
    return dict(parse_qsl(urlsplit(address).fragment))


def look_up_at(address):
    fields = fields_of(address)
    return look_up(fields.get("q", ""), fields.get("layout", "LRUFDB"))


class User:
    """Does things at random. Each action returns a few words on what it did."""

    def __init__(self, driver, seed):
        self.driver = driver
        self.random = random.Random(seed)

    def choose_action(self):
        edits = [self.type, self.paste, self.clear, self.erase, self.type_on]
        others = [self.enter, self.use_menu, self.click, self.scroll, self.reload]
        favourites = [self.paste, self.erase, self.use_menu, self.click, self.back]
        traversals = [self.back, self.forward]
        return self.random.choice(edits + others + traversals + favourites)

    def reach(self, selector):
        """Scrolls to one of the elements, if need be, and gives it the focus."""
        elements = self.driver.execute_script(
            """return [...document.querySelectorAll(arguments[0])]
                .filter((element) => element.checkVisibility())""",
            selector,
        )
        element = self.random.choice(elements)
        self.driver.execute_async_script(
            """const [element, done] = arguments;
            element.focus();
            requestAnimationFrame(() => requestAnimationFrame(() => done()));""",
            element,
        )
        return element

    def press(self, keys):
        ActionChains(self.driver, duration=0).send_keys(keys).perform()

    def select_text(self):
        self.driver.execute_script("arguments[0].select()", self.reach("#query"))

    def type(self):
        text = self.random.choice(TEXTS)
        self.select_text()
        self.press(text)
        return text

    def paste(self):
        text = self.random.choice(TEXTS)
        self.select_text()
        # A browser without a window has no reliable clipboard.
        self.driver.execute_script(
            "document.execCommand('insertText', false, arguments[0])", text
        )
        return text

    def clear(self):
        self.select_text()
        self.press(Keys.DELETE)

    def erase(self):
        length = len(self.reach("#query").get_property("value"))
        count = self.random.choice([1, 7, length])
        if self.random.random() < 0.7:
            self.press(Keys.END + Keys.BACKSPACE * count)
            return f"{count} from the end"
        self.press(Keys.HOME + Keys.DELETE * count)
        return f"{count} from the start"

    def type_on(self):
        text = self.random.choice([" ", "4", " 436251"])
        self.reach("#query")
        self.press(Keys.END + text)
        return text

    def enter(self):
        self.reach("#query")
        self.press(Keys.ENTER)

    def use_menu(self):
        menu = self.reach(self.random.choice(["#layout", "#filters select"]))
        is_first = menu.get_property("selectedIndex") == 0
        self.press(Keys.DOWN if is_first else self.random.choice([Keys.UP, Keys.DOWN]))
        return menu.get_property("id")

    def click(self):
        kinds = ["nav a", "nav a, main a", "#search :is(a, button)", "summary"]
        element = self.reach(self.random.choice(kinds))
        text = element.text
        element.click()
        return text

    def scroll(self):
        share = self.random.choice([0, 1, self.random.random(), self.random.random()])
        self.driver.execute_async_script(
            """const [share, done] = arguments;
            const before = scrollY;
            scrollTo(0, share * document.body.scrollHeight);
            if (scrollY === before) done();
            else addEventListener("scrollend", () => done(), {once: true});""",
            share,
        )
        return f"to {share:.0%}"

    def reload(self):
        self.driver.refresh()

    def back(self):
        self.traverse(-1)

    def forward(self):
        self.traverse(1)

    def traverse(self, distance):
        """Moves through the history, but never off the page."""
        self.driver.execute_async_script(
            """const [distance, done] = arguments;
            if (!navigation.entries()[navigation.currentEntry.index + distance]) return done();
            addEventListener("popstate", () => done(), {once: true});
            history.go(distance);""",
            distance,
        )


def setUpModule():
    """Serves the atlas, since a page that is read from a file cannot list its history."""
    global atlas
    page = subprocess.check_output(["cubetab", "atlas"])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(page)

        def log_message(self, *_):
            pass

    server = unittest.enterModuleContext(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    unittest.addModuleCleanup(server.shutdown)
    atlas = f"http://127.0.0.1:{server.server_port}/"


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    options.add_argument("--headless")
    options.add_argument("--disable-background-networking")
    options.add_argument("--disable-component-update")
    # No person types so fast that the browser limits the changes of the address.
    options.add_argument("--disable-ipc-flooding-protection")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    service = webdriver.ChromeService(shutil.which("chromedriver"))
    return webdriver.Chrome(options, service)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    return webdriver.Firefox(options, service)


class Walks(unittest.TestCase):
    def test_chromium(self):
        self.take_walks(chromium(), range(WALKS))

    def test_firefox(self):
        self.take_walks(firefox(), range(WALKS, 2 * WALKS))

    def take_walks(self, driver, seeds):
        self.driver = self.enterContext(driver)
        driver.set_script_timeout(PATIENCE_S)
        self.other_window = driver.current_window_handle
        for seed in seeds:
            size = WINDOWS[seed % len(WINDOWS)]
            driver.set_window_size(*size)
            # A new window has an empty history.
            driver.switch_to.new_window("window")
            driver.set_window_size(*size)
            driver.get(atlas)
            with self.subTest(seed=seed):
                self.walk(User(driver, seed))
            driver.close()
            driver.switch_to.window(self.other_window)

    def walk(self, user):
        before = self.read_tab()
        left_by_erasing = None
        diary = []
        for _ in range(ACTIONS_PER_WALK):
            action = user.choose_action()
            diary.append(f"{action.__name__} {action() or ''}")
            after = self.read_tab()
            try:
                self.expect_same_in_other_tab(after)
                self.expect_whole_steps(after)
                self.expect_own_titles(after)
                if action in (user.back, user.forward, user.reload):
                    self.assertEqual(after.entries, before.entries, "rule 2: rewritten")
                else:
                    self.expect_steps_kept(before, after, left_by_erasing)
                if action == user.erase and before.look_up:
                    self.assertLessEqual(
                        after.index, before.index + 1, "erasing made a step"
                    )
            except AssertionError as error:
                error.add_note("\n".join(["After:", *diary, f"Now: {after.entries}"]))
                raise
            if action == user.erase:
                left_by_erasing = after.look_up
            before = after

    def read_tab(self):
        return Tab(**self.driver.execute_async_script(READ_TAB))

    def expect_same_in_other_tab(self, tab):
        own_window = self.driver.current_window_handle
        self.driver.switch_to.window(self.other_window)
        self.driver.get(tab.address)
        other = self.read_tab()
        self.driver.switch_to.window(own_window)
        self.assertEqual(tab.controls, other.controls, "rule 1: the controls")
        self.assertEqual(tab.answer, other.answer, "rule 1: the answer")
        self.assertEqual(tab.rows, other.rows, "rule 1: the rows")
        # A place is a section or a row, not a pixel. Below a short list there is nothing to see.
        if tab.landmarks:
            shared = set(tab.landmarks) & set(other.landmarks)
            self.assertTrue(shared, "rule 1: the place")

    def expect_whole_steps(self, tab):
        """The first entry is the page as it was opened, and the last may be unfinished."""
        steps = [look_up_at(address) for address in tab.entries[1:-1]]
        self.assertNotIn(None, steps, "rule 2: a step is not whole")
        for step, next_step in pairwise(steps):
            self.assertNotEqual(step, next_step, "rule 2: a step is there twice")

    def expect_own_titles(self, tab):
        for address, title in tab.titles:
            text = fields_of(address).get("q", "") if look_up_at(address) else ""
            named = title.rpartition(" · ")[0]
            self.assertEqual(named.split(), text.split(), "rule 3: the title")

    def expect_steps_kept(self, before, after, left_by_erasing):
        earlier = before.entries[: before.index]
        self.assertEqual(after.entries[: before.index], earlier, "rule 2: rewritten")
        if not before.look_up:
            return
        last_step = look_up_at(earlier[-1]) or []
        if before.look_up == left_by_erasing and set(before.look_up) < set(last_step):
            return
        kept = [last_step, look_up_at(after.entries[before.index])]
        self.assertIn(before.look_up, kept, "rule 2: a look-up is lost")


if __name__ == "__main__":
    unittest.main()
