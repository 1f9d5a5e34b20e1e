const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin });

var pileFor = { A: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: 11, Q: 12, K: 13 };
var cards = [];

function playGame() {
    var piles = {};
    for (var i = 1; i <= 13; i++) {
        piles[i] = [];
    }
    cards.reverse();
    for (var i = 0; i < cards.length; i++) {
        piles[(i % 13) + 1].unshift(cards[i]);
    }

    var count = 0;
    var kings = 0;
    var pile = 13;
    while (kings != 4) {
        var card = piles[pile].shift();
        count = count + 1;
        pile = pileFor[card.slice(0, -1)];
        if (pile == 13) kings = kings + 1;
    }
    if (count < 10) count = '0' + count;
    console.log(count + ',' + card);
}

rl.on('line', function (line) {
    if (line == '#') {
        rl.close();
        return;
    }
    cards = cards.concat(line.split(' '));
    if (cards.length == 52) {
        playGame();
        cards = [];
    }
});
