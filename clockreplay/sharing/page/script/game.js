// The page plays without a script. These files add to it, and are joined in the order in which
// build.py names them. This one reads the state and presses the buttons, for all the others.
const PRESSABLE = ".button, .piles label";

const page = document.querySelector("[data-key]");
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const deal = () => document.querySelector(".current:checked").parentNode;
const isShown = (element) => element.getBoundingClientRect().width > 0;
const shown = (selector, within = deal()) => all(selector, within).filter(isShown);
const isOn = (name) => deal().querySelector(`.${name}:checked`) !== null;
const styleOf = (element, name) => getComputedStyle(element).getPropertyValue(name).trim();
const moveNumber = () => Number(styleOf(deal().querySelector(".cards > i"), "--n"));
const lastMoveOf = (pick) => Number(deal().querySelector(pick).dataset.last);
const choiceMove = () => lastMoveOf(".p0"); // the branch with no pick ends at the choice
const isWon = () => shown(".game").some((game) => styleOf(game, "--wins") === "1");

// A button holds a label for each move, of which one at most is shown.
function press(button) {
  const label = button?.matches("label, .auto, .clear") ? button : button && shown("label", button)[0];
  label?.click();
  return Boolean(label);
}

// Put some inputs as they were when the page opened, and tell the other files.
function putBack(inputs) {
  for (const input of inputs) input.checked = input.defaultChecked;
  inputs[0].dispatchEvent(new Event("change", { bubbles: true }));
}

const turn = () => press(shown(".next")[0]);

// Any move closes the help, and whatever is shown next is shown from its top.
// The choice opens with no pile picked, or one tap too many would spend a try on the last one.
addEventListener("change", ({ target }) => {
  if (target.matches(".choice")) deal().querySelector(".p0").checked = true;
  if (target.type === "radio") for (const box of all(".helping, #clearing")) box.checked = false;
  if (!target.matches(".peeking")) for (const box of all(".box", deal())) box.scrollTop = 0;
});
// A browser's own reset would tell nobody that the inputs have changed.
addEventListener("click", (event) => {
  if (!event.target.matches(".afresh")) return;
  event.preventDefault();
  putBack([...event.target.form.elements]);
});
document.body.className = "live";
