const fs = require("fs");
const input = fs.readFileSync(0, "utf8").split("\n");

const order = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"];

function solve(deck) {
  let piles = [];
  for (let i = 0; i < 13; i++) {
    piles.push([]);
  }

  deck.reverse();
  deck.forEach((card, i) => {
    piles[i % 13].push(card);
  });

  let pos = 12;
  let flips = 0;
  let last;
  while (piles[pos].length > 0) {
    last = piles[pos].shift();
    flips++;
    pos = order.indexOf(last[0]);
  }
  console.log(`${flips},${last}`);
}

let deck = [];
for (let line of input) {
  line = line.trim();
  if (line === "#") break;
  deck = deck.concat(line.split(" "));
  if (deck.length === 52) {
    solve(deck);
    deck = [];
  }
}
