// The keys play the game. Space and Enter press a button instead, if the keyboard went to it.
let isPointing = false;  // the focus was last moved by a click or a tap

function movePick(step) {
  const offers = shown(".offer");
  const at = offers.findIndex((offer) => offer.control.checked);
  const next = at < 0 ? Math.min(step, 0) : at + step;
  offers[(next + offers.length) % offers.length]?.click();
  document.activeElement.blur();
}

const goTo = (n) => deal().querySelector(`.n${n}:not(.twin)`).click();
const rewind = () => deal().querySelector(".restart").click();

// Go as far as turning cards would: to the choice, or else to the end.
function toTheEnd() {
  if (!shown(".next").length) return;
  const stop = moveNumber() < choiceMove() ? choiceMove() : lastMoveOf(".pick:checked");
  // Fifty cards that glide at once cost several taps, so they are put down at once.
  const { classList } = deal().querySelector(".cards");
  classList.add("jumping");
  goTo(stop);
  addEventListener("change", () => classList.remove("jumping"), { once: true, capture: true });
}

const KEYS = {
  " ": turn, ArrowRight: turn, Enter: () => turn() || press(shown(".confirm")[0]),
  ArrowLeft: () => press(shown(".back")[0]), ArrowUp: () => movePick(-1), ArrowDown: () => movePick(1),
  g: rewind, Home: rewind, G: toTheEnd, End: toTheEnd,
  a: () => setAuto(timer === null), r: () => press(shown(".peek")[0]), Escape: closeHelp,
};

// Return what a key does, or null to leave it to the browser.
function actionOf({ key, repeat }) {
  const target = document.activeElement;
  if ((key === " " || key === "Enter") && target.matches(PRESSABLE)) {
    const isHeldOnOtherButton = repeat && !target.matches(".next, .back");
    return isHeldOnOtherButton ? () => {} : () => press(target);
  }
  const followsLink = key === "Enter" && target.matches("a");
  const scrolls = /^Arrow(Up|Down)/.test(key) && (isOn("helping") || !shown(".offer").length);
  const isHeldPastLastCard = key === "Enter" && repeat && !shown(".next").length;
  if (followsLink || scrolls || isHeldPastLastCard || !shown(".controls").length) return null;
  return KEYS[key] ?? null;
}

addEventListener("pointerdown", () => (isPointing = true));
addEventListener("keydown", ({ key, target }) => {
  if (key === "Tab") isPointing = false;
  else if (isPointing && key in KEYS && target.matches(PRESSABLE)) target.blur();
});
addEventListener("keydown", (event) => {
  const action = !(event.ctrlKey || event.metaKey || event.altKey) && actionOf(event);
  if (!action) return;
  event.preventDefault();
  if (!"ar".includes(event.key) && !document.activeElement.matches(".auto")) setAuto(false);
  action();
});
