// Auto turns the cards by itself, until the game stops or the player does something.
const MILLISECONDS_A_MOVE = 850;
let timer = null;

function setAuto(isWanted) {
  clearInterval(timer);
  timer = isWanted && turn() ? setInterval(() => turn() || setAuto(false), MILLISECONDS_A_MOVE) : null;
  for (const button of all(".auto")) button.setAttribute("aria-pressed", timer !== null);
}

addEventListener("click", ({ target, isTrusted }) => {
  if (target.matches(".auto")) setAuto(timer === null);
  else if (isTrusted && target.closest("label:not(.peek)")) setAuto(false);
});
