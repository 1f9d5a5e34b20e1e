// People tap twice. The layout keeps harm from under a finger, but a tap on a row of the score can
// bring up any button. So a second tap is dropped unless it finds what the first one pressed.
const SECOND_TAP = { pixels: 40, milliseconds: 500, millisecondsAfterAScoreRow: 1500 };
let firstTap = null;

// The bottom row never moves, and the table is for tapping quickly, so each counts as one button.
const buttonAt = (target) => target.closest(".controls, .piles") ?? target.closest(".button") ?? target.closest("label");

function isSecondTap({ timeStamp, clientX, clientY }) {
  if (!firstTap?.button) return false;
  const soon = firstTap.button.matches(".mark") ? SECOND_TAP.millisecondsAfterAScoreRow : SECOND_TAP.milliseconds;
  const isNear = Math.hypot(clientX - firstTap.clientX, clientY - firstTap.clientY) < SECOND_TAP.pixels;
  return isNear && timeStamp - firstTap.timeStamp < soon;
}

addEventListener("click", (event) => {
  const { target, timeStamp, clientX, clientY } = event;
  if (event.detail === 0 || target.matches("input")) return; // it came from a key, a script or a label
  const button = buttonAt(target);
  const startsAuto = target.matches(".auto") && timer === null;
  if (isSecondTap(event) && (button !== firstTap.button || startsAuto)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    firstTap = { button, timeStamp, clientX, clientY };
  }
}, { capture: true });
