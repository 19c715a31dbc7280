// Every view of the page: its link, and what to press to get the rest of the way.
const click = (selector) => (page) => page.locator(selector).first().click();
const type = (selector, text) => async (page) => {
  await page.locator(selector).first().fill(text);
  await page.keyboard.press("Enter");
};
const keys = (text) => (page) => page.keyboard.type(text);

const paste = (output) => async (page) => {
  await click(".program .trailing")(page);
  await type("textarea", output)(page);
};

const pasteLines = (output) => async (page) => {
  await paste(output)(page);
  await click(".paste .primary")(page);
};

/** On a small screen the button is in the header's menu. */
const fromHeader = (name) => async (page) => {
  if (await page.locator(".menu-button").isVisible()) await page.locator(".menu-button").click();
  await page.getByRole("button", { name }).click();
};

export const FOUNTAIN = "jugs=3,5&tap=1&drain=1&any=4";
export const THIRDS = "jugs=24,13,11,5&start=24,0,0,0&goal=8,8,8,0";
export const SIX_JUGS = "jugs=1,2,3,4,5,21&any=15";
export const MILLIONS = "jugs=999983,1000003,1999986";
export const BEYOND = "jugs=618033988749895,381966011250105,1000000000000000";
export const MUDDY_MAZE = "mode=maze&maze=ooooooo-oommmoo-smmmmmg-oommmoo";
export const LARGEST_MAZE = `mode=maze&maze=s${"o".repeat(63)}${`-${"oomooxoo".repeat(8)}`.repeat(62)}-${"o".repeat(63)}g`;
export const WEIGHTED = "graph=s->a 9;s->b 2;b->a 5;b->c 1;c->a 2;c->g 7;a->g 2;goal:g";

export const VIEWS = [
  ["level=0"],
  ["level=end"],
  ["level=end&why=9"],
  ["level=end&why=3"],
  ["level=3&reveal=0"],
  ["jugs=1,200,200&level=120"],
  ["jugs=7,13,20&level=9"],
  ["inside=1&step=pour&state=4&pour=5&code=cpp"],
  ["inside=1&step=pour&state=20&pour=2&search=bfs-late&view=table&code=java"],
  ["inside=1&level=end&search=dfs&view=compare"],
  ["level=end&view=shortcut"],
  ["level=end&view=answers"],
  ["level=2&view=graph"],
  ["jugs=23,37,60&view=answers&vary=A"],
  [`${BEYOND}&view=answers`],
  [`${MILLIONS}&level=1`],
  [BEYOND],
  [`${FOUNTAIN}&level=end&minimize=poured`],
  [`${FOUNTAIN}&inside=1&view=map&state=2&pour=3`],
  [`${THIRDS}&level=4`],
  [`${SIX_JUGS}&level=2`],
  ["mode=pour", keys("caac")],
  [`${FOUNTAIN}&mode=pour`, keys("tbbaaxbatbba")],
  ["mode=predict", click("nav button")],
  ["mode=queue", keys("sqqsqq")],
  ["inside=1&level=3&view=table&reveal=0"],
  ["mode=check"],
  ["mode=check&task=route"],
  ["mode=check&task=route", pasteLines("-1")],
  ["mode=check&task=pours", pasteLines("9 1 0\n".repeat(6))],
  ["mode=check&jugs=1,1,1", paste("1")],
  ["mode=check", paste("1 2 8 9 10")],
  ["mode=check&states=0,0,10_8,0,2_0,9,1_8,9,-7from8,0,2_end"],
  ["mode=check&states=0,0,10_8,0,2_0,9,1_8,9,-7_end", (page) => page.keyboard.press("PageDown")],
  ["mode=check&jugs=2,5,10", click(".mistake button")],
  ["mode=maze&level=5"],
  [`${MUDDY_MAZE}&level=end`],
  [`${MUDDY_MAZE}&search=astar&level=9`],
  ["mode=maze&search=dfs&level=8&inside=1"],
  ["mode=maze&maze=soxo-oxog&level=end"],
  [`${LARGEST_MAZE}&level=end`],
  ["mode=maze&search=cheapest&versus=astar&level=20"],
  ["mode=graph&search=cheapest&level=10"],
  [`mode=graph&${WEIGHTED}&search=cheapest&level=3`],
  [`mode=graph&${WEIGHTED}&versus=cheapest&level=end`],
  [`mode=queue&on=graph&${WEIGHTED}&search=cheapest`],
  ["mode=queue&on=maze&maze=soxo-omog&search=astar"],
  ["present=1&level=2"],
  ["embed=1&level=2"],
];

export const OVERLAYS = [
  [
    "level=1",
    async (page) => {
      await fromHeader(/^(Share|공유)$/)(page);
      await page
        .locator("dialog")
        .getByRole("button", { name: /^(Your own lesson|내 수업)$/ })
        .click();
      await click("dialog .small")(page);
    },
  ],
  ["level=1", type("input", "abc")],
  ["level=1", fromHeader(/^(Puzzles|문제)$/)],
  [
    "level=1",
    async (page) => {
      await fromHeader(/^(Puzzles|문제)$/)(page);
      await page.getByRole("button", { name: /^(Change the rules|규칙 바꾸기)$/ }).click();
    },
  ],
  ["level=1", click("header .trailing:is(.ways, .ways *)")],
  ["level=1", fromHeader(/^(Share|공유)$/)],
  ["level=1", keys("?")],
  [`${THIRDS}&level=4`, click(".levels [role=button]:has(.strong.last) >> nth=-1")],
];
