# Clock Solitaire. Each pile is listed from top to bottom; pile 13 is the centre.
version: 1
title: "A second wind"
notes: "The fourth king comes at move 24. Restart from pile 1, and all 28 cards that are left come out."
rules: relaxed
seed: 114
piles:
  1: [KD, 7C, QH, 8H]
  2: [KS, 3D, 7S, JD]
  3: [4D, KC, 4H, 5D]
  4: [9H, 6C, 3S, 2H]
  5: [4C, QC, 2D, AD]
  6: [8C, 3C, 8S, 9D]
  7: [9S, 5C, 5H, 2S]
  8: [JC, 5S, TS, 6D]
  9: [7H, TD, 8D, AH]
  10: [QS, 3H, 9C, 6H]
  11: [AS, QD, 4S, AC]
  12: [TH, JS, JH, 7D]
  13: [KH, TC, 6S, 2C]
