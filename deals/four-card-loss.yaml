# Clock Solitaire. Each pile is listed from top to bottom; pile 13 is the centre.
version: 1
title: "A royal visit"
notes: "The shortest classic game: all four kings were dealt to the centre, so it is lost after 4 cards."
rules: classic
seed: 85046
piles:
  1: [TS, 2S, 7H, 9C]
  2: [7S, JC, 9D, 3C]
  3: [3S, JD, 3D, AD]
  4: [TH, 5D, 6D, AH]
  5: [7C, TD, AS, QC]
  6: [6S, QD, 4C, AC]
  7: [9H, 8C, 7D, 2C]
  8: [4S, 8S, TC, 2D]
  9: [5S, 8H, 4D, 6H]
  10: [JH, QS, 6C, QH]
  11: [5C, 2H, 3H, JS]
  12: [4H, 5H, 9S, 8D]
  13: [KS, KC, KH, KD]
