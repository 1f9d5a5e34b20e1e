// The score of a set. Each deal has a standing: the piles `tried`, whether the player `sawAnswer`,
// whether it has `ended`, and its `result` once it is won. A result never changes.
const RESULTS = {
  first: { words: "solved at the first try", counts: true },
  later: { words: "solved later", counts: true },
  copied: { words: "solved after its answer was shown", counts: false },
  won: { words: "won", counts: true }, // with no pile picked by the player
};
const STORE = `clockreplay-score-${PAGE_KEY}`;
const deals = all(".deal");
const newScore = () => ({ began: Date.now(), standings: {} }); // `began` tells one score from the next
let score = inThisTab.score ?? newScore();
let dealAtItsChoice = null; // before the latest change

// The stored score is the true one, and is read anew at each change, since the page may be open twice.
// Once storage has failed it is out of date, so this tab goes on with its own copy, even after a reload.
function withStorage(action) {
  try {
    if (!inThisTab.storageFailed) action(localStorage);
  } catch {
    keepInThisTab({ storageFailed: true });
  }
}

const load = () => withStorage((storage) => (score = JSON.parse(storage.getItem(STORE)) ?? newScore()));

function save() {
  keepInThisTab({ score });
  withStorage((storage) => storage.setItem(STORE, JSON.stringify(score)));
}

// A try counts as soon as its pile is confirmed, so that going back from a bad one does not hide it.
// A page may open past its choice, and the pile that the sender picked is no try of the player's.
function pileJustPlayed() {
  const isConfirmed = dealAtItsChoice === deal() && moveNumber() > choiceMove();
  return isConfirmed ? deal().querySelector(".pick:checked").id : null;
}

function resultOfAWin({ tried, sawAnswer }) {
  if (tried.length === 0) return "won";
  if (sawAnswer) return "copied";
  return tried.length === 1 ? "first" : "later";
}

function updated(standing = { tried: [], sawAnswer: false, ended: false }) {
  if (standing.result) return standing;
  const pile = pileJustPlayed();
  const now = {
    tried: pile && !standing.tried.includes(pile) ? [...standing.tried, pile] : standing.tried,
    sawAnswer: standing.sawAnswer || isOn("explaining"),
    ended: standing.ended || shown(".over").length > 0,
  };
  return isWon() ? { ...now, result: resultOfAWin(now) } : now;
}

function showMark(mark, standing) {
  const [, lost, unfinished] = all("i", mark).map((one) => one.textContent);
  const result = RESULTS[standing?.result];
  mark.querySelector("em").textContent = result?.words ?? (standing?.ended ? lost : unfinished);
  mark.querySelector("em").className = result?.counts ? "counts" : "";
}

function showScore({ standings }) {
  const results = deals.map((_, at) => standings[at]?.result);
  const count = (name) => results.filter((result) => result === name).length;
  const parts = [
    count("first") && `At the first try: ${count("first")}.`,
    count("later") && `At a later try: ${count("later")}.`,
    count("won") && count("first") + count("later") && `With no pile to pick: ${count("won")}.`,
    count("copied") && `Not counted, since the answer was shown first: ${count("copied")}.`,
  ];
  all(".mark").forEach((mark, at) => showMark(mark, standings[at]));
  for (const wins of all(".wins")) wins.textContent = results.filter((result) => RESULTS[result]?.counts).length;
  document.getElementById("unaided").textContent = count("copied") ? " unaided" : "";
  document.getElementById("counted").textContent = parts.filter(Boolean).join(" ");
  document.getElementById("kept").textContent = inThisTab.storageFailed
    ? "This browser will not keep your score once the page is closed."
    : "This browser keeps your score.";
  page.classList.toggle("all-played", deals.every((_, at) => standings[at]?.ended));
}

function startAfresh() {
  save();
  putBack(all("input"));
}

function keepScore() {
  const before = JSON.stringify(inThisTab.score);
  load();
  // If the score was cleared in another tab, the games in this one belong to the old score.
  if (inThisTab.score && inThisTab.score.began !== score.began) return startAfresh();
  const at = deals.indexOf(deal());
  score.standings[at] = updated(score.standings[at]);
  if (JSON.stringify(score) !== before) save();
  showScore(score);
  dealAtItsChoice = shown(".confirm").length ? deal() : null;
}

addEventListener("change", keepScore);
// With scripts off, a tap on a deal can only pick it. Here it closes the score too.
addEventListener("click", ({ target }) => target.matches(".current") && document.getElementById("table").click());
document.querySelector(".clear").addEventListener("click", () => {
  score = newScore();
  inThisTab.storageFailed = false; // so that what was stored before it failed is cleared too
  startAfresh();
  document.getElementById("score").click();
});

// A page that is opened anew goes to the first deal that is unfinished or was tried in vain, or
// else to the score.
const isStillOpen = (standing) => !standing?.ended || (!standing.result && standing.tried.length > 0);

function resume() {
  load();
  const next = deals.find((_, at) => isStillOpen(score.standings[at]));
  (next?.querySelector(".current") ?? document.getElementById("score")).click();
}

if (!inThisTab.score) resume();
keepScore();
