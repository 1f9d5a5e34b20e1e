"use strict";
// Shows the frames that frames.py made. There are no rules here.
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const cards = [...document.querySelectorAll(".card")];
const piles = [...document.querySelectorAll(".pile")];
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const choiceAt = data.branches[0].choice?.n ?? null;
const CARD = /((?:10|[2-9AJQK])[♣♦♥♠])/;
const MILLISECONDS_A_MOVE = 850;
const MILLISECONDS_OF_FLIGHT = 620;
const IN_FLIGHT = 25;

// The place is kept with this entry of the history, so a reload finds it and a copied link does not.
const fingerprint = byId("download").getAttribute("href") + JSON.stringify(data.start);
const kept = history.state?.fingerprint === fingerprint ? history.state : {};
let { n, branch, peek, why, intro = true } = { ...data.start, ...kept };
let picked = null;
let drawn = null;
let handAngle = 0;
let timer = null;

const frames = () => data.opening.concat(data.branches[branch].frames);
const asking = () => n === choiceAt;
const ended = () => n === frames().length - 1;
const branchOf = (place) => data.branches.findIndex(({ choice }) => `${choice?.pile}` === place);

function frameAt(index) {
  const spots = [];
  for (const [changes] of frames().slice(0, index + 1)) {
    for (let i = 0; i < changes.length; i += 2) {
      const [place, dx, dy, layer, depth] = data.spots[changes[i + 1]];
      spots[changes[i]] = { place: `${place}`, dx, dy, layer, depth };
    }
  }
  const [, pointer, kings, ...texts] = frames()[index];
  const [said, progress, reuse] = texts.map((number) => data.sentences[number]);
  return { spots, pointer: `${pointer}`, kings, said, progress, reuse };
}

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

const cardLabel = (text) => element("b", /[♦♥]/.test(text) ? "red" : "", `${text}\ufe0e`);
const withCards = (sentence) => sentence.split(CARD).map((part, i) => (i % 2 ? cardLabel(part) : part));
const spoken = (sentence) => sentence.split(CARD).map((part) => data.spoken[part] ?? part).join("");

function drawCards({ spots }) {
  cards.forEach((card, i) => {
    const { place, dx, dy, layer, depth } = spots[i];
    const [x, y] = data.centres[place];
    const travels = drawn && !calm.matches && (drawn[i].place !== place || !drawn[i].depth !== !depth);
    card.style.cssText = `--x:${x};--y:${y};--dx:${dx};--dy:${dy};z-index:${layer}`;
    card.classList.toggle("up", !depth);
    if (travels) card.animate({ zIndex: [IN_FLIGHT, IN_FLIGHT] }, MILLISECONDS_OF_FLIGHT);
  });
  drawn = spots;
}

function cardsIn(place, spots) {
  return [...cards.keys()].filter((i) => spots[i].place === place).sort((a, b) => spots[a].depth - spots[b].depth);
}

// With the arrows, each hour shows the bottom card that it was dealt, since its arrow comes from that.
function listed(place, frame) {
  if (why && data.arrows && !(peek && !ended())) {
    return place <= 12 ? cardsIn(place, frameAt(0).spots).slice(-1) : [];
  }
  return peek ? cardsIn(place, frame.spots).filter((i) => frame.spots[i].depth) : [];
}

function drawPile(pile, frame) {
  const { place } = pile.dataset;
  const here = cardsIn(place, frame.spots);
  const offered = asking() && branchOf(place) >= 0;
  const names = listed(place, frame).map((i) => data.cards[i]);
  const isNext = frame.pointer === place;
  const heap = { waste: `Waste: ${here.length}`, hand: frame.reuse && `${frame.reuse}: ${here.length}` }[place];
  const label = place === "hand" && !here.length ? "" : heap;
  pile.disabled = !isNext && !offered;
  pile.classList.toggle("next", isNext);
  pile.classList.toggle("offered", offered);
  pile.classList.toggle("picked", offered && picked === place);
  pile.replaceChildren(
    ...(names.length ? [element("span", "list", ...names.map(cardLabel))] : []),
    ...(label ? [element("span", "label", label)] : []),
  );
  const down = here.filter((i) => frame.spots[i].depth).length;
  const name = heap === undefined ? `${place === "13" ? "Centre" : `Pile ${place}`}, ${down} face down` : label;
  pile.setAttribute("aria-label", spoken([name || "Empty", ...names].join(", ")));
}

function drawHand(pointer) {
  const points = pointer <= 12 && !(why && data.arrows);
  if (points) handAngle += ((((pointer * 30 - handAngle) % 360) + 540) % 360) - 180;
  Object.assign(byId("hand").style, { transform: `rotate(${handAngle}deg)`, opacity: +points });
}

function drawWords(frame) {
  const end = data.branches[branch];
  const tense = frame.kings === 3 && !ended();
  const warning = tense ? [element("small", "", "One king to go.")] : [];
  byId("said").replaceChildren(...withCards(frame.said), ...warning);
  byId("progress").textContent = frame.progress;
  byId("kings").setAttribute("aria-label", `${frame.kings} of 4 kings are up`);
  [...byId("kings").children].forEach((king, i) => king.classList.toggle("found", i < frame.kings));
  byId("game").className = tense ? "tense" : ended() && end.won ? "won" : "";
  byId("outcome").textContent = ended() ? end.headline : "";
  byId("detail").replaceChildren(...(ended() ? withCards(end.detail) : []));
  byId("reasons").replaceChildren(...(why ? end.why : []).map((s) => element("p", "", ...withCards(s))));
  const then = asking() ? byId("question").textContent : ended() ? `${end.headline} ${end.spoken}` : "";
  byId("announcer").textContent = `${spoken(frame.said)} ${then}`.trim();
}

function drawPanel() {
  const end = data.branches[branch];
  const unsolved = ended() && end.puzzle;
  const shown = {
    said: !asking() && !ended() && !(intro && n === 0),
    choice: asking(),
    ending: ended(),
    message: !unsolved || why, // it may give the answer away
    detail: !why,
    reasons: why,
    intro: intro && !ended(),
    next: !asking() && !ended(),
    confirm: asking(),
    again: unsolved,
    over: ended() && !unsolved,
    why: ended() || (why && !asking()),
    auto: !asking() && !ended() && !why,
    peek: !ended(),
  };
  const focused = document.activeElement;
  for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
  if (focused.hidden) byId("panel").focus({ preventScroll: true });
  byId("confirm").textContent = picked ? data.branches[branchOf(picked)].choice.label : "Pick a pile";
  byId("why").textContent = unsolved ? "Answer" : "Why?";
  byId("confirm").setAttribute("aria-disabled", !picked);
  byId("back").setAttribute("aria-disabled", n === 0);
  for (const [id, isOn] of Object.entries({ auto: timer !== null, peek, why })) {
    byId(id).setAttribute("aria-pressed", isOn);
  }
}

function draw() {
  const frame = frameAt(n);
  if (!asking()) picked = null;
  drawCards(frame);
  for (const pile of piles) drawPile(pile, frame);
  drawHand(frame.pointer);
  drawWords(frame);
  drawPanel();
  byId("table").classList.toggle("explained", why && data.arrows);
  if (!ended()) byId("confetti").replaceChildren();
  try {
    history.replaceState({ fingerprint, n, branch, peek, why, intro }, "");
  } catch {
    // Some browsers refuse this in a preview, or when it is done too often.
  }
}

function celebrate() {
  if (calm.matches) return;
  const inks = ["#ffd76a", "#ff6b7a", "#fffdf6", "#8fc1ff"];
  const between = (low, high) => low + Math.random() * (high - low);
  byId("confetti").replaceChildren(
    ...Array.from({ length: 70 }, (_, i) => {
      const piece = element("b", "", `${"♣♦♥♠"[i % 4]}\ufe0e`);
      piece.style.cssText = `left:${between(0, 97)}%;color:${inks[i % 7 % 4]};--time:${between(2, 3.5)}s;
        --wait:${between(0.4, 2)}s;--spin:${between(-600, 600)}deg`;
      return piece;
    }),
  );
}

function pause() {
  clearInterval(timer);
  timer = null;
}

function goTo(move) {
  if (move !== n) [intro, why] = [false, why && data.start.why];
  const wins = move > n && data.branches[branch].won;
  n = move;
  if (asking() || ended()) pause();
  if (wins && ended()) celebrate();
}

function cycle(step) {
  const places = data.branches.map(({ choice }) => `${choice.pile}`);
  picked = places.at(picked ? (places.indexOf(picked) + step) % places.length : Math.min(step, 0));
  byId("announcer").textContent = `Pile ${picked}`;
}

const actions = {
  next: () => asking() || ended() || goTo(n + 1),
  back: () => goTo(Math.max(n - 1, 0)),
  rewind: () => goTo(0),
  over: () => goTo(0),
  end: () => goTo(choiceAt !== null && n <= choiceAt ? choiceAt : frames().length - 1),
  again: () => goTo(choiceAt),
  confirm() {
    if (!picked) return;
    branch = branchOf(picked);
    goTo(choiceAt + 1);
  },
  up: () => asking() && cycle(-1),
  down: () => asking() && cycle(1),
  why: () => (why = !why),
  peek: () => (peek = !peek),
  dismiss: () => (intro = false),
  more: () => byId("about").showModal(),
  auto() {
    if (timer !== null) return pause();
    if (asking() || ended()) return;
    timer = setInterval(() => (actions.next(), draw()), MILLISECONDS_A_MOVE);
    actions.next();
  },
};

function act(name) {
  if (name !== "auto" && name !== "peek") pause();
  actions[name]();
  draw();
}

const KEYS = {
  " ": "next", ArrowRight: "next", ArrowLeft: "back", ArrowUp: "up", ArrowDown: "down",
  g: "rewind", Home: "rewind", G: "end", End: "end", a: "auto", r: "peek",
};

function actionOf(event) {
  if (byId("about").open || event.ctrlKey || event.metaKey || event.altKey) return null;
  if (event.key === "Enter") {
    if (picked && !event.repeat && !event.target.matches(".pile:not(.picked), #back, #more")) return "confirm";
    return event.target.closest("button") ? null : "next";
  }
  return event.key.match(/^Arrow(Up|Down)/) && !asking() ? null : KEYS[event.key];
}

addEventListener("keydown", (event) => {
  const name = actionOf(event);
  if (!name) return;
  event.preventDefault();
  if (name === "up" || name === "down") byId("panel").focus({ preventScroll: true });
  act(name);
});
// Firefox presses the focused button when space comes up, even if its going down was cancelled.
addEventListener("keyup", (event) => event.key === " " && actionOf(event) && event.preventDefault());

for (const pile of piles) {
  pile.onclick = () => {
    if (!asking()) return act("next");
    [picked, intro] = [pile.dataset.place, false];
    draw();
  };
}
// The tap that ends a game must not land again on the button that has taken its place.
let changedAt = -Infinity;
for (const name of Object.keys(actions).filter(byId)) {
  byId(name).onclick = (event) => {
    const isRepeat = event.detail > 0 && event.timeStamp - changedAt < 500;
    if (isRepeat && ["over", "again", "why"].includes(name)) return;
    act(name);
    if (name === "next" && ended()) changedAt = event.timeStamp;
  };
}
byId("message").append(...byId("notes").childNodes);
byId("unscripted").remove();
draw();
byId("table").getBoundingClientRect(); // so that the first frame is not animated into place
document.body.className = "live";
