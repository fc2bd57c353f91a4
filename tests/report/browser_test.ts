import assert from "node:assert/strict";
import { sandbox } from "../support/sandbox.ts";
import { inspect } from "./chromium.ts";
import { beforeAndAfter, careless, keep } from "./conversations.ts";
import { jsonLines, route, routes } from "./records.ts";

const day = (date) => `2025-03-${date}T10:00:00Z`;
const MISSIONS = [
  ...routes(9, { ts: day("01"), turns: 2, tokens: 12_000 }),
  ...routes(3, { ts: day("01"), turns: 6, tokens: 36_000, outcome: "fail" }),
  ...routes(3, { ts: day("28"), mode_used: "full", suggested: "lite", turns: 1, tokens: 54_000 }),
];
const FINDINGS = [{ type: "stale" }, { type: "stale" }, { type: "contradicted" }];

async function report(box, missions, findings = []) {
  box.write(`${box.center}/route-memory.jsonl`, jsonLines(missions));
  box.write(`${box.center}/findings.jsonl`, jsonLines(findings));
  assert.doesNotMatch((await box.run(["report"])).stderr, /kasidit:/);
  return box.path("kasidit-report.html");
}

Deno.test("the tables give the figures, and the charts are drawn to scale", async () => {
  using box = sandbox();
  const seen = await inspect(box, await report(box, MISSIONS, FINDINGS), (page) => {
    const all = (selector) => [...page.querySelectorAll(selector)];
    const rows = (id) => all(`#${id} tbody tr`).map((row) => row.innerText.replace(/\s+/g, " ").trim());
    const sizes = (selector, side) => all(selector).map((mark) => mark.getBBox()[side]);
    const ratios = (values) => values.map((value) => Math.round(100 * value / Math.max(...values)));
    return {
      levels: rows("levels"),
      history: rows("history"),
      columns: ratios(sizes(".columns rect", "height")),
      findings: ratios(sizes("#findings rect", "width")),
      hollow: all("#levels .dot").map((dot) => dot.matches(".few")),
      unnamed: all("svg:not([aria-hidden], [aria-label], :has(> title)), th:not([scope])").length,
    };
  });
  assert.deepEqual(seen, {
    levels: ["lite 9/12 75% 3.0 18K", "full 3/3 100% 1.0 54K"],
    history: ["fix-single lite → full", "lite default 9/12 75% 3.0 18K", "full moved 3/3 100% 1.0 54K"],
    columns: [100, 33, 33],
    findings: [100, 50],
    hollow: [false, true],
    unnamed: 0,
  });
});

Deno.test("stored text stays text, and the page has no script and refers to nothing", async () => {
  using box = sandbox();
  const text = `"'></svg><img src=x><script>document.title=1</script>&amp;`;
  const path = await report(box, [route({ kind: text, ts: text, suggested: "full" })], [{ type: text }]);
  const seen = await inspect(box, path, (page) => ({
    title: page.title,
    names: [...page.querySelectorAll("bdi")].map((name) => name.textContent),
    active: page.querySelectorAll("script, [src], [href]").length,
  }));
  assert.deepEqual(seen, { title: "Kasidit report", names: [text, text, text], active: 0 });
  assert.doesNotMatch(box.read(path), /url\(|@import|https?:/);
});

Deno.test("prompts and paths stay text, and a command is copied as it must be typed", async () => {
  using box = beforeAndAfter(1);
  const text = `"'><img src=x><b>&amp;  x`;
  const transcript = keep(careless(box, `fix the total ${text}`), `${text}/chat`, { cwd: `/${text}` });
  await box.run(["report", "--prompts"]);
  const seen = await inspect(box, box.path("kasidit-report.html"), (page) => ({
    project: page.querySelector("#found li [title]").title,
    prompt: page.querySelector("#found .quote bdi").innerText,
    command: page.querySelector(".command").innerText,
    active: page.querySelectorAll("script, [src], [href], bdi *").length,
  }));
  assert.deepEqual(seen, {
    project: `/${text}`,
    prompt: `fix the total ${text.replace("  ", " ")}`,
    command: `kasidit audit '${transcript.replace("'", "'\\''")}' --explain --turn 1 --level lite`,
    active: 0,
  });
});

Deno.test("the comparison gives each side's figure and range, on one scale", async () => {
  using box = beforeAndAfter(10);
  const seen = await inspect(box, await report(box, []), (page) => {
    const [commits, , , turns] = page.querySelectorAll(".comparison tbody");
    const [without, withIt] = [...turns.querySelectorAll(".dot")].map((dot) => dot.cx.baseVal.value);
    return { commits: commits.innerText.replace(/\s+/g, " ").trim(), ratio: (without / withIt).toFixed(2) };
  });
  assert.deepEqual(seen, {
    commits: "Unchecked commits no check since the last edit lower with Kasidit " +
      "without 100% (10 of 10) 72% to 100% with 0% (0 of 10) 0% to 28%",
    ratio: "2.00",
  });
});

Deno.test("on a narrow phone nothing spills out, with every fold open", async () => {
  using box = beforeAndAfter(2);
  const long = "w".repeat(500);
  keep(careless(box), `${long.slice(300)}/chat`, { cwd: `/${long.slice(300)}` });
  const many = Array.from({ length: 12 }, (_, n) => route({ kind: n + long, turns: 1234, tokens: 987_654_321 }));
  const path = await report(box, [...MISSIONS, ...routes(1500, { ts: day("09") }), ...many], [{ type: long }]);
  const spilling = await inspect(box, path, (page) => {
    for (const fold of page.querySelectorAll("details")) fold.open = true;
    const boxes = [...page.querySelectorAll("html, section, th, td")];
    return boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.outerHTML.slice(0, 120));
  }, { width: 320 });
  assert.deepEqual(spilling, []);
});

Deno.test("both themes meet WCAG AA contrast for text and for marks", async () => {
  using box = beforeAndAfter(2);
  const path = await report(box, [...MISSIONS, route({ ts: day("02"), outcome: "partial" })], FINDINGS);
  for (const dark of [false, true]) {
    const { background, text, marks } = await inspect(box, path, (page) => {
      const luminance = (element, property) => {
        const [red, green, blue] = page.defaultView.getComputedStyle(element)[property].match(/\d+/g)
          .map((byte) => byte / 255).map((part) => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
      };
      const contrasts = (selector, property) =>
        [...page.querySelectorAll(selector)].map((element) => {
          const ratio = luminance(element, property) / luminance(element.closest("section, body"), "backgroundColor");
          return Math.max(ratio, 1 / ratio);
        });
      return {
        background: luminance(page.body, "backgroundColor"),
        text: Math.min(...contrasts("h1, h2, p, small, th, td, li, summary", "color"), ...contrasts("text", "fill")),
        marks: Math.min(...contrasts("rect", "fill"), ...contrasts(".dot", "stroke")),
      };
    }, { dark });
    assert.equal(background < 0.5, dark);
    assert.ok(text >= 4.5 && marks >= 3, `dark: ${dark}, text: ${text}, marks: ${marks}`);
  }
});

Deno.test("with no missions the page says how to get some, and still shows findings", async () => {
  using box = sandbox();
  const seen = await inspect(box, await report(box, [], FINDINGS), (page) => ({
    headings: [...page.querySelectorAll("h2")].map((heading) => heading.innerText),
    advice: page.querySelector("#empty").innerText,
  }));
  assert.deepEqual(seen.headings, ["No missions recorded yet", "Verifier findings"]);
  assert.match(seen.advice, /ask for a piece of work[^]*kasidit doctor/);
});
