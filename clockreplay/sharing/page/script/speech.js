// Tell a screen reader what the style sheet shows.
const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUITS = { "♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades" };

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

function describe() {
  for (const pile of shown(".piles label")) pile.setAttribute("aria-label", nameOf(pile));
  for (const button of shown(".controls div.button:not(.auto)")) {
    button.setAttribute("aria-disabled", !shown("label", button).length);
  }
  for (const button of shown(".auto")) button.setAttribute("aria-disabled", !shown(".next").length);
  for (const button of shown(".peek, .offer")) button.setAttribute("aria-pressed", button.control.checked);
  for (const button of shown(".explain")) button.setAttribute("aria-pressed", isOn("explaining"));
  for (const button of shown(".more")) button.setAttribute("aria-expanded", isOn("helping"));
  const said = shown(".said p, .news p, .question h2, .confirm span, .outcome h2, .detail p, .reasons p");
  document.getElementById("announcer").textContent = spoken(said.map((one) => one.textContent).join(" "));
}

let focusBeforeHelp = document.body;
addEventListener("change", ({ target }) => {
  describe();
  if (target.matches(".helping:checked")) focusBeforeHelp = document.activeElement;
  if (target.matches(".helping")) (shown(".help")[0] ?? focusBeforeHelp).focus();
  if (target.matches(".scoring")) document.querySelector(".leave").focus({ preventScroll: true });
});
for (const button of all(PRESSABLE)) {
  button.setAttribute("role", "button");
  button.tabIndex = 0;
}
for (const more of all(".more")) more.setAttribute("aria-label", more.title);
describe();
