# Clock Solitaire. Each pile is listed from top to bottom; pile 13 is the centre.
version: 1
title: "Waste not"
notes: "A win that needs both reuses of the waste: 18 cards are dealt again, and then 7. Under waste-once it is lost."
rules: waste
seed: 59
piles:
  1: [5H, 4S, 8H, 8S]
  2: [TC, 7S, JH, 3H]
  3: [AD, 6C, KC, 6H]
  4: [QD, 2C, AS, 9S]
  5: [9H, 7C, JC, KH]
  6: [3C, AH, 5S, KS]
  7: [TD, 4D, QH, JD]
  8: [TS, 3D, JS, 8D]
  9: [7D, 7H, 4C, AC]
  10: [4H, 2D, 8C, KD]
  11: [QS, 9C, 6D, TH]
  12: [2S, 9D, 5D, QC]
  13: [6S, 2H, 5C, 3S]
