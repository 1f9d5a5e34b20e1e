const fs = require("fs");
const lines = fs.readFileSync(0, "utf8").split("\n");

const order = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"];

let n = 0;
while (lines[n].trim() !== "#") {
  let deck = [];
  for (let i = 0; i < 4; i++) {
    deck = deck.concat(lines[n].trim().split(" "));
    n++;
  }

  let piles = new Array(13).fill([]);
  for (let i = 0; i < 52; i++) {
    piles[i % 13].push(deck.pop());
  }

  let kings = 0;
  let turned = 0;
  let where = 12;
  let card;
  while (kings < 4) {
    card = piles[where].pop();
    turned++;
    where = order.indexOf(card[0]);
    if (card[0] === "K") {
      kings++;
    }
  }

  console.log(String(turned).padStart(2, "0") + "," + card);
}
