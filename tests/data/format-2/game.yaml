# Clock Solitaire. Each pile is listed from top to bottom; pile 13 is the centre.
version: 2
title: "At the table"
rules: classic
piles:
  1: [4C, 3C, AH, QS]
  2: [4S, XX, XX, XX]
  3: [4D, 8H, XX, XX]
  4: [6C, KC, AS, KH]
  5: [6H, AC, XX, XX]
  6: [4H, 6S, KD, XX]
  7: [8D, 5H, KS, XX]
  8: [9H, 8C, 2S, XX]
  9: [JS, AD, XX, XX]
  10: [5D, 7D, XX, XX]
  11: [7S, 3S, XX, XX]
  12: [9S, TS, JD, XX]
  13: [7H, QH, QC, TD]
moves:
  - {n: 1, kind: turn, card: 7H, from: 13, to: 7}
  - {n: 2, kind: turn, card: 8D, from: 7, to: 8}
  - {n: 3, kind: turn, card: 9H, from: 8, to: 9}
  - {n: 4, kind: turn, card: JS, from: 9, to: 11}
  - {n: 5, kind: turn, card: 7S, from: 11, to: 7}
  - {n: 6, kind: turn, card: 5H, from: 7, to: 5}
  - {n: 7, kind: turn, card: 6H, from: 5, to: 6}
  - {n: 8, kind: turn, card: 4H, from: 6, to: 4}
  - {n: 9, kind: turn, card: 6C, from: 4, to: 6}
  - {n: 10, kind: turn, card: 6S, from: 6, to: 6}
  - {n: 11, kind: turn, card: KD, from: 6, to: 13}
  - {n: 12, kind: turn, card: QH, from: 13, to: 12}
  - {n: 13, kind: turn, card: 9S, from: 12, to: 9}
  - {n: 14, kind: turn, card: AD, from: 9, to: 1}
  - {n: 15, kind: turn, card: 4C, from: 1, to: 4}
  - {n: 16, kind: turn, card: KC, from: 4, to: 13}
  - {n: 17, kind: turn, card: QC, from: 13, to: 12}
  - {n: 18, kind: turn, card: TS, from: 12, to: 10}
  - {n: 19, kind: turn, card: 5D, from: 10, to: 5}
  - {n: 20, kind: turn, card: AC, from: 5, to: 1}
  - {n: 21, kind: turn, card: 3C, from: 1, to: 3}
  - {n: 22, kind: turn, card: 4D, from: 3, to: 4}
  - {n: 23, kind: turn, card: AS, from: 4, to: 1}
  - {n: 24, kind: turn, card: AH, from: 1, to: 1}
  - {n: 25, kind: turn, card: QS, from: 1, to: 12}
  - {n: 26, kind: turn, card: JD, from: 12, to: 11}
  - {n: 27, kind: turn, card: 3S, from: 11, to: 3}
  - {n: 28, kind: turn, card: 8H, from: 3, to: 8}
  - {n: 29, kind: turn, card: 8C, from: 8, to: 8}
  - {n: 30, kind: turn, card: 2S, from: 8, to: 2}
  - {n: 31, kind: turn, card: 4S, from: 2, to: 4}
  - {n: 32, kind: turn, card: KH, from: 4, to: 13}
  - {n: 33, kind: turn, card: TD, from: 13, to: 10}
  - {n: 34, kind: turn, card: 7D, from: 10, to: 7}
  - {n: 35, kind: turn, card: KS, from: 7, to: 13}
result: {won: false, reason: fourth-king, turned: 35, last: KS}
