"use strict";
// The page plays without this. It adds keys, Auto, confetti, speech and a memory of the place.
const MILLISECONDS_A_MOVE = 850;
const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUITS = { "♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades" };
const PRESSABLE = ".button, .piles label";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const deal = () => document.querySelector(":checked + .deal") ?? document.body;
const isShown = (element) => element.getBoundingClientRect().width > 0;
const shown = (selector, within = deal()) => all(selector, within).filter(isShown);
const isOn = (name) => deal().querySelector(`.${name}`)?.checked ?? false;
const styleOf = (element, name) => getComputedStyle(element).getPropertyValue(name).trim();
let timer = null;

// A button holds a label for each move, of which one at most is shown.
function press(button) {
  const label = button?.matches("label, .auto") ? button : button && shown("label", button)[0];
  label?.click();
  return Boolean(label);
}

const turn = () => press(shown(".next")[0]);

function setAuto(isWanted) {
  clearInterval(timer);
  timer = isWanted && turn() ? setInterval(() => turn() || setAuto(false), MILLISECONDS_A_MOVE) : null;
  for (const button of all(".auto")) button.setAttribute("aria-pressed", timer !== null);
}

function cycle(step) {
  const offers = shown(".offer");
  const at = offers.findIndex((offer) => offer.control.checked);
  offers.at(at < 0 ? Math.min(step, 0) : (at + step) % offers.length)?.click();
  document.activeElement.blur();
}

const rewind = () => deal().querySelector(".n0").click();
const toTheEnd = () => turn() && toTheEnd();
const KEYS = {
  " ": turn, ArrowRight: turn, Enter: () => turn() || press(shown(".confirm")[0]),
  ArrowLeft: () => press(shown(".back")[0]), ArrowUp: () => cycle(-1), ArrowDown: () => cycle(1),
  g: rewind, Home: rewind, G: toTheEnd, End: toTheEnd,
  a: () => setAuto(timer === null), r: () => press(shown(".peek")[0]),
};

function actionOf({ key, target, repeat }) {
  if ((key === " " || key === "Enter") && target.matches(PRESSABLE)) {
    return () => (repeat && !target.matches(".next, .back")) || press(target);
  }
  if (isOn("helping")) return key === "Escape" && (() => press(shown(".close")[0]));
  const scrolls = /^Arrow(Up|Down)/.test(key) && !shown(".offer").length;
  const isHeldOver = key === "Enter" && repeat && !shown(".next").length;
  return shown(".controls").length && !scrolls && !isHeldOver && KEYS[key];
}

const spoken = (text) =>
  text.replace(/(10|[2-9AJQK])([♣♦♥♠])\ufe0e?/g, (_, rank, suit) => {
    const number = { A: 1, J: 11, Q: 12, K: 13 }[rank] ?? rank;
    return `the ${RANKS[number - 1]} of ${SUITS[suit]}`;
  });

function nameOf(pile) {
  const place = styleOf(pile, "--pile");
  const labelled = all(`.cards > .f${place}:not(.later) b`, deal()).filter((card) => {
    const { display, opacity } = getComputedStyle(card, "::after");
    return display !== "none" && opacity === "1";
  });
  const name = { 13: "The centre", waste: "The waste", hand: "The waste" }[place] ?? `Pile ${place}`;
  const topFirst = labelled.sort((a, b) => styleOf(b, "--f") - styleOf(a, "--f"));
  return spoken([name, ...topFirst.map((card) => card.title)].join(", "));
}

// Tell a screen reader what the style sheet shows.
function describe() {
  for (const pile of shown(".piles label")) pile.setAttribute("aria-label", nameOf(pile));
  for (const button of shown(".controls div.button:not(.auto)")) {
    button.setAttribute("aria-disabled", !shown("label", button).length);
  }
  for (const button of shown(".peek, .explain, .offer")) button.setAttribute("aria-pressed", button.control.checked);
  for (const part of all("header, .stage, .panel", deal())) part.inert = isOn("helping");
  const said = shown(".said p, .news p, .question h2, .confirm span, .outcome h2, .detail p");
  document.getElementById("announcer").textContent = spoken(said.map((one) => one.textContent).join(" "));
}

function celebrate(isWon) {
  const inks = ["#ffd76a", "#ff6b7a", "#fffdf6", "#8fc1ff"];
  const between = (low, high) => low + Math.random() * (high - low);
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const pieces = Array.from({ length: isWon && !isCalm ? 70 : 0 }, (_, i) => {
    const piece = Object.assign(document.createElement("b"), { textContent: `${"♣♦♥♠"[i % 4]}\ufe0e` });
    piece.style.cssText = `left:${between(0, 97)}%;color:${inks[(i % 7) % 4]};--time:${between(2, 3.5)}s;
      --wait:${between(0.4, 2)}s;--spin:${between(-600, 600)}deg`;
    return piece;
  });
  document.getElementById("confetti").replaceChildren(...pieces);
}

// The place is kept with this entry of the history, so a reload finds it and a copied link does not.
const fingerprint = all("a[download], input[checked]").map((one) => one.href ?? one.id).join();
if (history.state?.fingerprint === fingerprint) {
  for (const input of all("input")) input.checked = history.state.checked.includes(input.id);
}

function remember() {
  try {
    history.replaceState({ fingerprint, checked: all("input:checked").map((one) => one.id) }, "");
  } catch {
    // Some browsers refuse this in a preview, or when it is done too often.
  }
}

addEventListener("change", ({ target }) => {
  if (target.type === "radio") {
    for (const help of all(".helping")) help.checked = false;
    const isStep = target.name !== "deal";
    celebrate(isStep && styleOf(deal().querySelector(".game"), "--wins") === "1");
  }
  describe();
  if (target.matches(".helping")) shown(target.checked ? ".close" : ".more")[0].focus();
  remember();
});
addEventListener("keydown", (event) => {
  const action = !(event.ctrlKey || event.metaKey || event.altKey) && actionOf(event);
  if (!action) return;
  event.preventDefault();
  if (!"ar".includes(event.key) && !event.target.matches(".auto")) setAuto(false);
  action();
});
addEventListener("click", ({ target, isTrusted }) => {
  if (target.matches(".auto")) setAuto(timer === null);
  else if (isTrusted && target.matches("label:not(.peek)")) setAuto(false);
});

for (const button of all(PRESSABLE)) {
  button.setAttribute("role", "button");
  button.tabIndex = 0;
}
for (const more of all(".more")) more.setAttribute("aria-label", more.title);
document.body.className = "live";
describe();
