# Clock Solitaire. Each pile is listed from top to bottom; pile 13 is the centre.
version: 1
title: "Wheels within wheels"
notes: "This deal has 8 loops, so the nearest classic win is 8 exchanges away."
rules: classic
seed: 366877
piles:
  1: [KD, 5H, TH, AC]
  2: [JD, 9D, KH, 2C]
  3: [AS, 8C, 9H, 3D]
  4: [4C, 2S, 9C, 4S]
  5: [8S, 6C, 4H, 5C]
  6: [6H, 3H, KC, 3C]
  7: [AD, KS, TD, 2H]
  8: [2D, 5S, 6D, 8D]
  9: [3S, 6S, 7D, QD]
  10: [QH, 4D, JS, JH]
  11: [AH, QC, 7H, JC]
  12: [TC, 7C, 8H, QS]
  13: [9S, 5D, 7S, TS]
