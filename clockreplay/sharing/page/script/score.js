// The score of a set. Each deal has a record: the piles `tried`, whether the player `sawAnswer`,
// whether it has `ended`, and its `result` once it is won. A result never changes.
const RESULTS = {
  first: { words: "solved at the first try", counts: true },
  later: { words: "solved later", counts: true },
  copied: { words: "solved after its answer was shown", counts: false },
  won: { words: "won", counts: true }, // with no pile picked by the player
};
const STORE = `clockreplay-score-${PAGE_KEY}`;
const deals = all(".deal");
let records = inThisTab.records ?? {};
let canStore = true;

function withStorage(action) {
  try {
    if (canStore) action(localStorage);
  } catch {
    canStore = false;
  }
}

// The records are read anew before each change, since the page may be open twice.
const load = () => withStorage((storage) => (records = JSON.parse(storage.getItem(STORE)) ?? {}));

function save() {
  keepInThisTab({ records });
  withStorage((storage) => storage.setItem(STORE, JSON.stringify(records)));
}

// A try counts as soon as its pile is played, so that going back from a bad one does not hide it.
function pileJustPlayed() {
  const [noPick, pick] = [".p0", ".pick:checked"].map((which) => deal().querySelector(which));
  return pick !== noPick && moveNumber() === Number(noPick.dataset.last) + 1 ? pick.id : null;
}

function resultOfAWin({ tried, sawAnswer }) {
  if (tried.length === 0) return "won";
  if (sawAnswer) return "copied";
  return tried.length === 1 ? "first" : "later";
}

function updated(record = { tried: [], sawAnswer: false, ended: false }) {
  if (record.result) return record;
  const pile = pileJustPlayed();
  const now = {
    tried: pile && !record.tried.includes(pile) ? [...record.tried, pile] : record.tried,
    sawAnswer: record.sawAnswer || isOn("explaining"),
    ended: record.ended || shown(".over").length > 0,
  };
  return isWon() ? { ...now, result: resultOfAWin(now) } : now;
}

function showMark(mark, record) {
  const [, lost, unfinished] = all("i", mark).map((one) => one.textContent);
  const result = RESULTS[record?.result];
  mark.querySelector("em").textContent = result?.words ?? (record?.ended ? lost : unfinished);
  mark.querySelector("em").className = result?.counts ? "counts" : "";
}

function showScore() {
  const results = deals.map((_, at) => records[at]?.result);
  const count = (name) => results.filter((result) => result === name).length;
  const parts = [
    count("first") && `At the first try: ${count("first")}.`,
    count("later") && `At a later try: ${count("later")}.`,
    count("copied") && `Not counted, since the answer was shown first: ${count("copied")}.`,
  ];
  all(".mark").forEach((mark, at) => showMark(mark, records[at]));
  for (const wins of all(".wins")) wins.textContent = results.filter((result) => RESULTS[result]?.counts).length;
  document.getElementById("counted").textContent = parts.filter(Boolean).join(" ");
  document.getElementById("kept").textContent = canStore
    ? "This browser keeps your score."
    : "This browser will not keep your score once the page is closed.";
  form.classList.toggle("all-played", deals.every((_, at) => records[at]?.ended));
}

function keepScore() {
  load();
  const at = deals.indexOf(deal());
  const record = at < 0 ? undefined : updated(records[at]);
  if (JSON.stringify(record) !== JSON.stringify(records[at])) {
    records[at] = record;
    save();
  }
  showScore();
}

addEventListener("change", keepScore);
form.addEventListener("reset", () => {
  records = {};
  canStore = true;
  save();
});
// Storage that can be read but not written would hide what this tab remembers.
withStorage((storage) => storage.setItem(STORE, storage.getItem(STORE) ?? "{}"));
keepScore();
