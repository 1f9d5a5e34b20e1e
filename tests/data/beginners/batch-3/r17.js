var readline = require('readline');
var rl = readline.createInterface({ input: process.stdin });
var lines = [];

rl.on('line', function (l) {
    lines.push(l.trim());
});

rl.on('close', function () {
    var n = 0;
    while (lines[n] != '#') {
        var text = lines[n] + ' ' + lines[n + 1] + ' ' + lines[n + 2] + ' ' + lines[n + 3];
        playClock(text.split(' '));
        n = n + 4;
    }
});

function cardNumber(card) {
    var r = card.charAt(0);
    if (r == 'A') { return 1; }
    if (r == 'T') { return 10; }
    if (r == 'J') { return 11; }
    if (r == 'Q') { return 12; }
    if (r == 'K') { return 13; }
    return parseInt(r);
}

function playClock(cards) {
    var piles = {};
    for (var i = 1; i <= 13; i++) {
        piles[i] = [];
    }
    while (cards.length > 0) {
        for (var j = 1; j <= 13; j++) {
            piles[j].push(cards.pop());
        }
    }

    var count = 0;
    var current = piles[13].pop();
    while (piles[cardNumber(current)].length != 0) {
        current = piles[cardNumber(current)].pop();
        count++;
    }

    if (count < 10) {
        count = '0' + count;
    }
    console.log(count + ',' + current);
}
