const fs = require('fs');

const rankToPile = {
  A: 0, 2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6,
  8: 7, 9: 8, T: 9, J: 10, Q: 11, K: 12,
};

const createPiles = () => new Array(13).fill([]);

const dealCards = (deck) => {
  const piles = createPiles();
  deck.reverse().forEach((card, index) => {
    piles[index % 13].push(card);
  });
  return piles;
};

const isKing = (card) => card.startsWith('K');

const playGame = (deck) => {
  const piles = dealCards(deck);
  const state = { turned: 0, kings: 0, pile: 12, last: '' };

  while (state.kings < 4) {
    const card = piles[state.pile].pop();
    state.turned++;
    state.last = card;
    if (isKing(card)) {
      state.kings++;
    }
    state.pile = rankToPile[card[0]];
  }

  return `${String(state.turned).padStart(2, '0')},${state.last}`;
};

const text = fs.readFileSync(0, 'utf8');
const allCards = text.split('#')[0].trim().split(/\s+/);

while (allCards.length >= 52) {
  console.log(playGame(allCards.splice(0, 52)));
}
