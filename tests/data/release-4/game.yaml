# Clock Solitaire. Each pile is listed from top to bottom; pile 13 is the centre.
version: 1
title: "Für Sam ♥ #1"
author: "Ann"
notes: "Try <7>.\nGood luck 🎂"
rules: watch
seed: 19
piles:
  1: [8H, QC, KS, 4C]
  2: [5H, 6S, QH, TS]
  3: [8S, AD, QS, 7C]
  4: [6H, QD, 7S, 3D]
  5: [5C, 7H, TH, 6C]
  6: [AH, TC, 4D, KH]
  7: [2D, JC, 7D, 9D]
  8: [TD, AS, KC, AC]
  9: [5S, 5D, JD, 3C]
  10: [8D, 9C, 6D, KD]
  11: [2H, JS, JH, 9H]
  12: [2C, 3S, 3H, 4H]
  13: [8C, 2S, 4S, 9S]
moves:
  - {n: 1, kind: turn, card: 8C, from: 13, to: 8}
  - {n: 2, kind: turn, card: TD, from: 8, to: 10}
  - {n: 3, kind: turn, card: 8D, from: 10, to: 8}
  - {n: 4, kind: turn, card: AS, from: 8, to: 1}
  - {n: 5, kind: turn, card: 8H, from: 1, to: 8}
  - {n: 6, kind: turn, card: KC, from: 8, to: 13}
  - {n: 7, kind: turn, card: 2S, from: 13, to: 2}
  - {n: 8, kind: turn, card: 5H, from: 2, to: 5}
  - {n: 9, kind: turn, card: 5C, from: 5, to: 5}
  - {n: 10, kind: turn, card: 7H, from: 5, to: 7}
  - {n: 11, kind: turn, card: 2D, from: 7, to: 2}
  - {n: 12, kind: turn, card: 6S, from: 2, to: 6}
  - {n: 13, kind: turn, card: AH, from: 6, to: 1}
  - {n: 14, kind: turn, card: QC, from: 1, to: 12}
  - {n: 15, kind: turn, card: 2C, from: 12, to: 2}
  - {n: 16, kind: turn, card: QH, from: 2, to: 12}
  - {n: 17, kind: turn, card: 3S, from: 12, to: 3}
  - {n: 18, kind: turn, card: 8S, from: 3, to: 8}
  - {n: 19, kind: turn, card: AC, from: 8, to: 1}
  - {n: 20, kind: turn, card: KS, from: 1, to: 13}
  - {n: 21, kind: turn, card: 4S, from: 13, to: 4}
  - {n: 22, kind: turn, card: 6H, from: 4, to: 6}
  - {n: 23, kind: turn, card: TC, from: 6, to: 10}
  - {n: 24, kind: turn, card: 9C, from: 10, to: 9}
  - {n: 25, kind: turn, card: 5S, from: 9, to: 5}
  - {n: 26, kind: turn, card: TH, from: 5, to: 10}
  - {n: 27, kind: turn, card: 6D, from: 10, to: 6}
  - {n: 28, kind: turn, card: 4D, from: 6, to: 4}
  - {n: 29, kind: turn, card: QD, from: 4, to: 12}
  - {n: 30, kind: turn, card: 3H, from: 12, to: 3}
  - {n: 31, kind: turn, card: AD, from: 3, to: 1}
  - {n: 32, kind: turn, card: 4C, from: 1, to: 4}
  - {n: 33, kind: turn, card: 7S, from: 4, to: 7}
  - {n: 34, kind: turn, card: JC, from: 7, to: 11}
  - {n: 35, kind: turn, card: 2H, from: 11, to: 2}
  - {n: 36, kind: turn, card: TS, from: 2, to: 10}
  - {n: 37, kind: turn, card: KD, from: 10, to: 13}
  - {n: 38, kind: turn, card: 9S, from: 13, to: 9}
  - {n: 39, kind: turn, card: 5D, from: 9, to: 5}
  - {n: 40, kind: turn, card: 6C, from: 5, to: 6}
  - {n: 41, kind: turn, card: KH, from: 6, to: 13}
  - {n: 42, kind: take, card: 9D, from: 7, to: 9}
  - {n: 43, kind: swap, card: KH, from: 13, to: 7}
  - {n: 44, kind: turn, card: JD, from: 9, to: 11}
  - {n: 45, kind: turn, card: JS, from: 11, to: 11}
  - {n: 46, kind: turn, card: JH, from: 11, to: 11}
  - {n: 47, kind: turn, card: 9H, from: 11, to: 9}
  - {n: 48, kind: turn, card: 3C, from: 9, to: 3}
  - {n: 49, kind: turn, card: QS, from: 3, to: 12}
  - {n: 50, kind: turn, card: 4H, from: 12, to: 4}
  - {n: 51, kind: turn, card: 3D, from: 4, to: 3}
  - {n: 52, kind: turn, card: 7C, from: 3, to: 7}
  - {n: 53, kind: turn, card: 7D, from: 7, to: 7}
  - {n: 54, kind: turn, card: KH, from: 7, to: 13}
result: {won: true, reason: complete, turned: 52, last: KH}
