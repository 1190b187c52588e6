"use strict";

const MAX_STEPS = 40;
const FOLD_AFTER = 30; // As in facts.css.
const METHODS = { rule: "rule", llm: "model", derived: "derived" };

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const wordsOf = (fact) => JSON.parse(fact.dataset.words);

let pieces = [];
let reasons = new Map();
let selected = null;

/** Takes in the text and the facts. Call it again when they have been replaced. */
function setUp() {
  pieces = all(".source span");
  reasons = new Map(Object.entries(JSON.parse(one("#reasons").textContent)));
  one("nav").replaceChildren(...all(".card").map(linkTo));
  all(".folding :is(ol, ul)").filter(isFolded).forEach(offerRest);
  select(null);
  if (one("#filter").value) filter();
}

function button(label, className, action) {
  const made = document.createElement("button");
  return Object.assign(made, { type: "button", textContent: label, className, onclick: action });
}

function linkTo(card) {
  return button(card.getAttribute("aria-label"), card.classList[1], () => {
    card.focus({ preventScroll: true });
    scrollPane(one("#facts"), card, 0.02);
  });
}

function isFolded(list) {
  return list.children.length > FOLD_AFTER && list.matches(".folding :is(ol, ul):not(.unfolded)");
}

function offerRest(list) {
  list.after(
    button(`Show all ${list.children.length}`, "more", () => {
      unfold(list);
      one(".fact", list.children[FOLD_AFTER])?.focus();
    }),
  );
}

function unfold(list) {
  list.classList.add("unfolded");
  list.nextElementSibling.remove();
}

// scrollIntoView would also move a notebook that the page is shown in.
function scrollPane(pane, element, fromTop) {
  const offset = element.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  pane.scrollTop += offset - pane.clientHeight * fromTop;
}

function isInSight(pane, element) {
  const [outer, inner] = [pane.getBoundingClientRect(), element.getBoundingClientRect()];
  return inner.top >= outer.top && inner.bottom <= outer.bottom;
}

function bringIntoSight(pane, elements) {
  if (elements.length && !elements.some((element) => isInSight(pane, element))) {
    scrollPane(pane, elements[0], 0.3);
  }
}

function light(ranges) {
  for (const piece of all(".lit")) piece.classList.remove("lit");
  const lit = ranges.flatMap(([first, end]) => pieces.slice(first, end));
  for (const piece of lit) piece.classList.add("lit");
  bringIntoSight(one("#text"), lit);
}

function select(fact) {
  selected?.setAttribute("aria-pressed", "false");
  selected = fact;
  selected?.setAttribute("aria-pressed", "true");
  one("#why .hint").hidden = Boolean(fact);
  one("#why .found").hidden = !fact;
  if (fact) explain(fact);
  light(fact ? wordsOf(fact) : []);
  if (fact) bringIntoSight(one("#facts"), [fact]);
}

function explain(fact) {
  const steps = chainFrom(JSON.parse(fact.dataset.records));
  one("#why h2").textContent = one(".label", fact).textContent;
  one("#why .note").textContent = one(".note", fact)?.textContent ?? "";
  one("#why ol").replaceChildren(...steps.slice(0, MAX_STEPS).map(stepRow));
  if (steps.length > MAX_STEPS) one("#why ol").append(`and ${steps.length - MAX_STEPS} more`);
  one("#why").scrollTop = 0;
}

/** These records, then all that they rest on, each once. */
function chainFrom(recordIds) {
  const ids = new Set(recordIds);
  for (const id of ids) reasons.get(id)?.premises.forEach((premise) => ids.add(premise));
  return [...ids].map((id) => reasons.get(id)).filter(Boolean);
}

function stepRow(step) {
  const row = one("#step").content.cloneNode(true);
  one(".method", row).textContent = METHODS[step.method] ?? "given";
  one(".method", row).classList.add(step.method ?? "given");
  one(".says", row).textContent = step.says;
  one("code", row).textContent = step.detail;
  one(".module", row).textContent = `in ${step.module}`;
  Object.assign(one(".quote", row), {
    textContent: `“${step.quote}”`,
    hidden: !step.quote,
    disabled: !step.words.length,
    onclick: () => light(step.words),
  });
  return row;
}

/** The entity that a word mentions; failing that, the fact that cites it most narrowly. */
function factAt(piece) {
  const at = pieces.indexOf(piece);
  let [best, narrowest] = [null, Infinity];
  for (const fact of all(piece.closest("mark") ? ".chips .fact" : ".fact")) {
    for (const [first, end] of wordsOf(fact)) {
      if (first <= at && at < end && end - first < narrowest) [best, narrowest] = [fact, end - first];
    }
  }
  return best;
}

function selectFromText(piece) {
  const fact = factAt(piece);
  if (fact?.closest("[hidden]")) {
    one("#filter").value = "";
    filter();
  }
  if (fact?.closest("details")) fact.closest("details").open = true;
  for (let part = fact; part; part = part.parentElement) {
    if (isFolded(part) && !fact.offsetParent) unfold(part);
  }
  select(fact);
  fact?.focus({ preventScroll: true });
}

function filter() {
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const wanted = plain(one("#filter").value.trim());
  one("#facts").classList.toggle("filtered", Boolean(wanted));
  for (const row of all(".card li")) row.hidden = !plain(row.textContent).includes(wanted);
  for (const part of all(".card, .card details")) part.hidden = !one("li:not([hidden])", part);
  if (wanted) for (const details of all(".card details")) details.open = true;
  one("#no-match").hidden = !wanted || Boolean(one(".card:not([hidden])"));
}

function move(from, by) {
  const facts = all(".fact").filter((fact) => fact.offsetParent && !fact.closest("details:not([open])"));
  const next = from.matches(".fact") ? facts[facts.indexOf(from) + by] : facts.find((fact) => from.contains(fact));
  next?.focus({ preventScroll: true });
  if (next) select(next);
}

document.addEventListener("click", ({ target }) => {
  const fact = target.closest(".fact");
  if (fact) select(fact);
  else if (target.matches(".source span") && getSelection().isCollapsed) selectFromText(target);
  else if (target.closest("#why .close")) {
    selected.focus();
    select(null);
  }
});

document.addEventListener("keydown", (event) => {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") select(null);
  else if (by && event.target.matches(".fact, .card")) {
    event.preventDefault();
    move(event.target, by);
  }
});

one("#filter").addEventListener("input", filter);
setUp();
