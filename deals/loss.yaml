# Clock Solitaire. Each pile is listed from top to bottom; pile 13 is the centre.
version: 1
title: "After you"
notes: "A loss after 50 cards. The bottom cards of piles 4 and 6 each wait for the other."
rules: classic
seed: 42
piles:
  1: [TS, 9D, 4C, 5H]
  2: [2D, 5S, 3D, TC]
  3: [JS, KD, 8S, JC]
  4: [TD, 4H, 7C, 6C]
  5: [AS, 6H, QD, KS]
  6: [7S, 2H, 8D, 4D]
  7: [AH, JD, 2S, 6D]
  8: [8C, 2C, AC, AD]
  9: [9H, 8H, 3H, 3S]
  10: [7H, 5C, KH, 7D]
  11: [9C, 6S, TH, 4S]
  12: [KC, 3C, QH, 9S]
  13: [5D, JH, QS, QC]
