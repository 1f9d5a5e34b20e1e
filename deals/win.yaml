# Clock Solitaire. Each pile is listed from top to bottom; pile 13 is the centre.
version: 1
title: "Like clockwork"
notes: "A classic win. There is no loop: from every hour the bottom cards lead to the centre."
rules: classic
seed: 85
piles:
  1: [9S, QD, 5S, 4S]
  2: [7D, QS, 8H, KD]
  3: [6S, TH, 9C, 9H]
  4: [4D, JC, 5D, 2S]
  5: [QH, AH, KS, 6C]
  6: [4H, 7S, 7H, 3H]
  7: [KH, 5C, 8S, 4C]
  8: [2D, AC, 2H, KC]
  9: [8C, TS, JH, TC]
  10: [2C, AS, QC, JS]
  11: [9D, TD, 3D, 7C]
  12: [JD, 6H, 3S, 8D]
  13: [AD, 6D, 5H, 3C]
