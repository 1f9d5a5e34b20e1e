// The keys.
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

addEventListener("keydown", (event) => {
  const action = !(event.ctrlKey || event.metaKey || event.altKey) && actionOf(event);
  if (!action) return;
  event.preventDefault();
  if (!"ar".includes(event.key) && !event.target.matches(".auto")) setAuto(false);
  action();
});
