# Clock Solitaire. Each pile is listed from top to bottom; pile 13 is the centre.
version: 1
title: "Red and black"
notes: "The first seed that wins with alternating colours, which one deal in 20,726,199 does."
rules: alternating
seed: 7832030
piles:
  1: [6C, JS, 6H, 7S]
  2: [TH, KS, 8S, 4S]
  3: [AC, 6S, 9H, 7C]
  4: [TS, 5H, 3H, 6D]
  5: [9S, 3S, QC, KD]
  6: [8H, 2H, TD, KC]
  7: [JC, TC, QS, 4C]
  8: [AH, JH, 9C, 2C]
  9: [AS, 2S, 8C, KH]
  10: [5S, 3D, 5C, JD]
  11: [QD, 7D, 8D, QH]
  12: [9D, 4D, 7H, 3C]
  13: [2D, 4H, AD, 5D]
