const readline = require("readline");

class Pile {
  constructor() {
    this.cards = [];
  }

  putOnTop(card) {
    this.cards.push(card);
  }

  takeTop() {
    return this.cards.pop();
  }
}

function getPileNumber(card) {
  const letters = { A: 1, T: 10, J: 11, Q: 12, K: 13 };
  const rank = card.charAt(0);
  return letters[rank] || parseInt(rank);
}

function solve(cards) {
  const piles = new Map();
  for (let i = 1; i <= 13; i++) {
    piles.set(i, new Pile());
  }

  // deal
  for (let i = 0; i < cards.length; i++) {
    piles.get((i % 13) + 1).putOnTop(cards[i]);
  }

  // play
  let card = piles.get(13).takeTop();
  let count = 0;
  let kings = 0;
  while (true) {
    const number = getPileNumber(card);
    if (number === 13) kings++;
    if (kings === 4) break;
    card = piles.get(number).takeTop();
    count++;
  }

  console.log((count < 10 ? "0" + count : count) + "," + card);
}

const rl = readline.createInterface({ input: process.stdin });
let cards = [];
let finished = false;

rl.on("line", function (line) {
  if (line.trim() === "#") finished = true;
  if (finished) return;
  cards = cards.concat(line.trim().split(" "));
  if (cards.length === 52) {
    solve(cards);
    cards = [];
  }
});
