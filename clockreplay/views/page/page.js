"use strict";
// Shows the frames that frames.py made. There are no rules here.
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const cards = data.cards.map((name) => byId(`card-${name}`));
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const choiceAt = data.branches[0].choice ? data.opening.length - 1 : null;
const MILLISECONDS_A_MOVE = 850;

let { n, branch, reveal } = data.start;
let drawn = null;
let handAngle = 0;
let timer = null;

const frames = () => data.opening.concat(data.branches[branch].frames);
const asking = () => n === choiceAt;
const ended = () => n === frames().length - 1;

function frameAt(index) {
  const spots = [];
  for (const [changes] of frames().slice(0, index + 1)) {
    for (let i = 0; i < changes.length; i += 2) {
      const [x, y, layer, faceUp] = data.spots[changes[i + 1]];
      spots[changes[i]] = { x, y, layer, faceUp };
    }
  }
  const [, played, pointer, ...texts] = frames()[index];
  const [said, spoken, progress] = texts.map((number) => data.sentences[number]);
  return { spots, played, pointer, said, spoken, progress };
}

function stack(spots, onTop = []) {
  const height = (i) => spots[i].layer + 100 * onTop.includes(i);
  const order = [...cards.keys()].sort((a, b) => height(a) - height(b));
  byId("cards").append(...order.map((i) => cards[i]));
}

function drawCards({ spots, played }) {
  const before = calm.matches || !drawn ? spots : drawn;
  const distance = (i) => Math.hypot(spots[i].x - before[i].x, spots[i].y - before[i].y);
  stack(spots, [...cards.keys()].filter((i) => distance(i) > 60));
  const flights = cards.flatMap((card, i) => {
    const { x, y, faceUp } = spots[i];
    const shown = faceUp || reveal || ended() || data.alwaysShown.includes(data.cards[i]);
    const classes = ["card", faceUp ? "up" : "down", shown && "shown", i === played && "played"];
    card.setAttribute("class", classes.filter(Boolean).join(" "));
    card.setAttribute("transform", `translate(${x} ${y})`);
    if (!distance(i)) return [];
    const path = [before[i], spots[i]].map((spot) => `translate(${spot.x}px, ${spot.y}px)`);
    return card.animate({ transform: path }, { duration: 420, easing: "ease-in-out" }).finished;
  });
  drawn = spots;
  // A card flies over the table, and then slips under its pile.
  Promise.allSettled(flights).then(() => drawn === spots && stack(spots));
}

function drawHand(pointer) {
  const points = Number.isInteger(pointer) && pointer <= 12 && data.arrows !== "always";
  if (points) handAngle += ((((pointer * 30 - handAngle) % 360) + 540) % 360) - 180;
  Object.assign(byId("hand").style, { transform: `rotate(${handAngle}deg)`, opacity: +points });
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function withCards(sentence) {
  return sentence.split(/((?:10|[2-9AJQK])[♣♦♥♠])/).map((part, i) => {
    if (i % 2 === 0) return part;
    const label = element("b", `${part}\ufe0e`);
    label.classList.toggle("red", /[♦♥]/.test(part));
    return label;
  });
}

function drawEnding() {
  const { outcome, why } = data.branches[branch];
  byId("ending").hidden = !ended();
  byId("outcome").replaceChildren(...(ended() ? withCards(outcome) : []));
  byId("reasons").replaceChildren(...(ended() ? why : []).map((s) => element("p", ...withCards(s))));
  const arrows = data.arrows === "always" || (data.arrows === "end" && ended());
  byId("table").classList.toggle("explained", arrows);
}

function draw() {
  const frame = frameAt(n);
  drawCards(frame);
  drawHand(frame.pointer);
  drawEnding();
  byId("said").replaceChildren(...withCards(frame.said));
  byId("progress").textContent = frame.progress;
  const then = asking() ? byId("question").textContent : ended() ? data.branches[branch].spoken : "";
  byId("announcer").textContent = `${frame.spoken} ${then}`.trim();
  byId("choice").hidden = !asking();
  byId("targets").style.display = asking() ? "" : "none";
  for (const id of ["start", "back"]) byId(id).setAttribute("aria-disabled", n === 0);
  for (const id of ["next", "auto", "end"]) byId(id).setAttribute("aria-disabled", asking() || ended());
  byId("auto").setAttribute("aria-pressed", timer !== null);
  byId("reveal").setAttribute("aria-pressed", reveal);
}

function pause() {
  clearInterval(timer);
  timer = null;
}

function step() {
  if (!asking() && !ended()) n += 1;
  if (asking() || ended()) pause();
}

const actions = {
  next: step,
  back: () => (n = Math.max(n - 1, 0)),
  start: () => (n = 0),
  end: () => (n = choiceAt !== null && n <= choiceAt ? choiceAt : frames().length - 1),
  again: () => (n = choiceAt),
  reveal: () => (reveal = !reveal),
  auto() {
    if (timer !== null) return pause();
    timer = setInterval(() => (step(), draw()), MILLISECONDS_A_MOVE);
    step();
  },
};

function act(name) {
  if (name !== "auto" && name !== "reveal") pause();
  actions[name]();
  draw();
  if (name === "again") byId("piles").firstChild.focus();
}

function offerChoices() {
  const svg = (tag) => document.createElementNS(byId("table").namespaceURI, tag);
  const targets = byId("table").appendChild(Object.assign(svg("g"), { id: "targets" }));
  byId("again").hidden = choiceAt === null;
  data.branches.forEach(({ choice }, index) => {
    if (!choice) return;
    const [x, y] = choice.centre;
    const target = targets.appendChild(svg("rect"));
    const box = { class: "target", x: x - 102, y: y - 72, width: 204, height: 144, rx: 18 };
    for (const [name, value] of Object.entries(box)) target.setAttribute(name, value);
    const button = element("button", `Pile ${choice.pile} `, element("small", `${choice.faceDown} face down`));
    byId("piles").append(button);
    target.onclick = button.onclick = (event) => {
      event.stopPropagation();
      [branch, n] = [index, choiceAt + 1];
      draw();
      byId("next").focus({ preventScroll: true });
    };
  });
}

const KEYS = {
  " ": "next", Enter: "next", ArrowRight: "next", ArrowLeft: "back",
  g: "start", Home: "start", G: "end", End: "end", a: "auto", r: "reveal",
};

addEventListener("keydown", (event) => {
  const pressesControl = [" ", "Enter"].includes(event.key) && event.target.closest("button, a, summary");
  if (!KEYS[event.key] || pressesControl || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act(KEYS[event.key]);
});

byId("table").onclick = (event) => {
  const { left, width } = byId("table").getBoundingClientRect();
  act(event.clientX < left + width / 3 ? "back" : "next");
};

for (const name of Object.keys(actions)) byId(name).onclick = () => act(name);
offerChoices();
byId("controls").hidden = false;
draw();
