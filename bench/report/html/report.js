// The report's filter box, and taps on its trends. The page reads without this script.
"use strict";

/**
 * Shows each element with a data-name whose words, with those of the elements around it, include
 * every wanted one, and each element that holds such an element.
 * @param {Element} parent
 * @param {string} around
 * @param {string[]} wanted
 * @returns {{all: number, shown: number}} counts of the innermost named elements
 */
function sift(parent, around, wanted) {
  const sum = { all: 0, shown: 0 };
  for (const child of parent.children) {
    if (!(child instanceof HTMLElement)) continue;
    const name = child.dataset.name;
    const words = name === undefined ? around : `${around} ${name.toLowerCase()}`;
    const count = sift(child, words, wanted);
    if (count.all === 0 && name !== undefined && child.matches("tr, li, details, figure")) {
      count.all = 1;
      count.shown = Number(wanted.every((word) => words.includes(word)));
    }
    if (count.all > 0 && child.hidden !== (count.shown === 0)) child.hidden = count.shown === 0;
    sum.all += count.all;
    sum.shown += count.shown;
  }
  return sum;
}

const box = /** @type {HTMLInputElement} */ (document.getElementById("filter"));
const tally = /** @type {HTMLElement} */ (document.getElementById("tally"));
const sections = /** @type {HTMLElement} */ (document.getElementById("sections"));

/** @returns {void} */
function applyFilter() {
  const wanted = box.value.toLowerCase().split(/\s+/).filter(Boolean);
  sections.classList.toggle("filtered", wanted.length > 0);
  const { all, shown } = sift(sections, "", wanted);
  tally.textContent = wanted.length === 0 ? "" : shown === 0 ? "No match" : `${shown} of ${all} rows`;
}

/**
 * A link must reach its target even when that is folded, or hidden by the filter.
 * @param {string} hash
 * @returns {void}
 */
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (target?.closest("[hidden]")) {
    box.value = "";
    applyFilter();
  }
  if (target instanceof HTMLDetailsElement) target.open = true;
}

/**
 * Names the commit of the point that is nearest to a tap on a trend.
 * @param {SVGSVGElement} chart
 * @param {number} tapX
 * @returns {void}
 */
function tellPoint(chart, tapX) {
  const told = chart.nextElementSibling;
  const line = chart.querySelector("polyline");
  if (!(told instanceof HTMLOutputElement) || !line) return;
  const { left, width } = chart.getBoundingClientRect();
  const x = ((tapX - left) * chart.viewBox.baseVal.width) / width;
  const points = Array.from(line.points);
  const gaps = points.map((point) => Math.abs(point.x - x));
  const nearest = gaps.indexOf(Math.min(...gaps));
  const [first, last, value] = (told.dataset.points ?? "").split(";")[nearest].split("|");
  const [from, to] = [first, last].map((run) => document.getElementById(`r${run}`)?.textContent);
  told.textContent = first === last ? `${value} at ${from}` : `${value}, the median from ${from} to ${to}`;
  const dot = chart.querySelector("circle");
  dot?.setAttribute("cx", String(points[nearest].x));
  dot?.setAttribute("cy", String(points[nearest].y));
}

box.hidden = false;
box.addEventListener("input", () => {
  applyFilter();
  scrollTo(0, 0);
});
// After Back, a browser fills the box in again without an input event, and does so after pageshow.
addEventListener("pageshow", () => setTimeout(applyFilter));
document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  const link = event.target.closest("a");
  const chart = event.target.closest("svg");
  if (link) reveal(link.hash);
  if (chart) tellPoint(chart, event.clientX);
});
reveal(location.hash);
