// Reads each framed report as a user would, and replaces this page with a line of findings for each.
"use strict";

/**
 * @param {HTMLIFrameElement} frame
 * @returns {string}
 */
function probeReport(frame) {
  const page = /** @type {Document} */ (frame.contentDocument);
  const root = page.documentElement;
  /** @type {(query: string) => HTMLElement[]} */
  const all = (query) => /** @type {HTMLElement[]} */ ([...page.querySelectorAll(query)]);
  const box = /** @type {HTMLInputElement} */ (page.getElementById("filter"));
  /** @type {(words: string) => string} */
  const filter = (words) => {
    box.value = words;
    box.dispatchEvent(new Event("input"));
    return `${all("#sections :is(tr, li, details, figure)[data-name]").filter((item) => item.offsetHeight > 0).length}`;
  };

  const keys = all("td > .key");
  const colours = keys.map((key) => getComputedStyle(key).color);
  const pairs = keys.map((key, i) => `${key.parentElement?.textContent} ${colours[i]}`);
  const chart = all("header :is(.list, .cases)")[0].getBoundingClientRect();
  const answer = all(".verdict, .headline")[0].textContent?.split(" ", 3).join(" ");
  const findings = [
    `${frame.title}: answer=${answer}`,
    `chart=${chart.top < root.clientHeight}`,
    `box=${box.getBoundingClientRect().bottom < root.clientHeight}`,
    `names=${all("td.name").every((cell) => cell.offsetWidth === 0 || cell.offsetWidth > 150)}`,
    `overflow=${root.scrollWidth > root.clientWidth}`,
    `active=${all("script, img, link, iframe, [src], [href]:not([href^='#'])").length}`,
    `title=${page.title}`,
    `literal=${all("main")[0].textContent?.includes("<img src=x>")}`,
    `colours=${new Set(colours).size}/${new Set(pairs).size}`,
    `marks=${all(".change.worse").length}`,
    `first=${all("summary b").slice(0, 2).map((mark) => mark.textContent)}`,
    `links=${all("a").every((link) => page.querySelector(link.getAttribute("href") ?? ""))}`,
    `index=${all("nav a").map((link) => link.textContent)}`,
    `terms=${all("dfn").map((term) => term.textContent)}`,
  ];

  const table = /** @type {HTMLTableElement} */ (all("section table:not(.plain)")[0]);
  root.scrollTop += table.getBoundingClientRect().top;
  const gap = (table.tHead?.getBoundingClientRect().top ?? NaN) - all("nav")[0].getBoundingClientRect().bottom;
  findings.push(`header=${Math.abs(gap) < 2}`);
  const landed = all("nav a").every((link) => {
    link.click();
    const top = page.querySelector(link.getAttribute("href") ?? "")?.getBoundingClientRect().top ?? NaN;
    return Math.abs(top - all("nav")[0].getBoundingClientRect().bottom) < 2;
  });
  findings.push(`landed=${landed}`);
  const trend = page.querySelector(".alarm svg");
  trend?.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX: trend.getBoundingClientRect().left }));
  findings.push(`filter=${filter("9X9 p3")},${filter("no-such-name")}`);
  findings.push(`step=${all(".step b")[0]?.textContent ?? ""} tap=${trend?.nextElementSibling?.textContent ?? ""}`);
  return findings.join(" ");
}

addEventListener("load", () => {
  document.body.textContent = [...document.querySelectorAll("iframe")].map(probeReport).join("\n");
});
