// The keys play the game. Space and Enter press a button instead, if the keyboard went to it.
let isPointing = false;  // the focus was last moved by a click or a tap

function movePick(step) {
  const offers = shown(".offer");
  const at = offers.findIndex((offer) => offer.control.checked);
  const next = at < 0 ? Math.min(step, 0) : at + step;
  offers[(next + offers.length) % offers.length]?.click();
  document.activeElement.blur();
}

const confirmPile = () => press(shown(".confirm")[0]);
const rewind = () => deal().querySelector(".restart").click();

// Go as far as turning cards would: to the choice, or else to the end.
function toTheEnd() {
  if (!shown(".next").length) return;
  const stop = moveNumber() < choiceMove() ? choiceMove() : lastMoveOf(".pick:checked");
  // Fifty cards that glide at once cost several taps, so they are put down at once.
  const { classList } = deal().querySelector(".cards");
  classList.add("jumping");
  deal().querySelector(`.n${stop}:not(.twin)`).click();
  addEventListener("change", () => classList.remove("jumping"), { once: true, capture: true });
}

const toggleHelp = () => press(shown(".more")[0]);

// Close whichever is uppermost: the score, the help or the reasons.
function putAway() {
  const buttons = [".leave", ".close", '.explain[aria-pressed="true"]'];
  press(buttons.flatMap((button) => shown(button, page))[0]);
}

const KEYS_ANYWHERE = { "?": toggleHelp, Escape: putAway };
const KEYS = {
  ...KEYS_ANYWHERE,
  " ": turn, ArrowRight: turn, Enter: () => turn() || confirmPile(),
  ArrowLeft: () => press(shown(".back")[0]), ArrowUp: () => movePick(-1), ArrowDown: () => movePick(1),
  g: rewind, Home: rewind, G: toTheEnd, End: toTheEnd,
  a: () => setAuto(timer === null), r: () => press(shown(".peek")[0]),
};

// Only Shift makes a capital, so that Caps Lock changes nothing.
function nameOfKey({ key, shiftKey }) {
  if (key.length > 1) return key;
  return shiftKey ? key.toUpperCase() : key.toLowerCase();
}

// Return what a key does, or null to leave it to the browser.
function actionOf(key, isHeld) {
  const target = document.activeElement;
  if ((key === " " || key === "Enter") && target.matches(PRESSABLE)) {
    if (isHeld && !target.matches(".next, .back")) return () => {};
    const isPicked = target.matches(".offer") && target.control.checked;
    return key === "Enter" && isPicked ? confirmPile : () => press(target);
  }
  const isReading = isOn("helping") || !shown(".game").length;
  if (isReading) return KEYS_ANYWHERE[key] ?? null;
  const scrolls = /^Arrow(Up|Down)/.test(key) && !shown(".offer").length;
  const isHeldPastLastCard = key === "Enter" && isHeld && !shown(".next").length;
  return scrolls || isHeldPastLastCard ? null : (KEYS[key] ?? null);
}

addEventListener("pointerdown", () => (isPointing = true));
addEventListener("keydown", (event) => {
  const key = nameOfKey(event);
  if (key === "Tab") isPointing = false;
  else if (isPointing && key in KEYS && event.target.matches(PRESSABLE)) event.target.blur();
  const action = !(event.ctrlKey || event.metaKey || event.altKey) && actionOf(key, event.repeat);
  if (!action) return;
  event.preventDefault();
  if (!"ar".includes(key) && !document.activeElement.matches(".auto")) setAuto(false);
  action();
});
