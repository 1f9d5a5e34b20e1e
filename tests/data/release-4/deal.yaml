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
