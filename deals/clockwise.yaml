# Clock Solitaire. Each pile is listed from top to bottom; pile 13 is the centre.
version: 1
title: "The way round"
notes: "The clockwise rule, just once: at move 16 the pile to turn from is spent, and play moves on round the clock."
rules: waste
seed: 8
piles:
  1: [KC, 8D, 6D, TS]
  2: [3H, 9C, 2C, 9S]
  3: [KD, 6S, AH, AC]
  4: [TH, JS, KH, 4S]
  5: [3S, AS, JH, KS]
  6: [TD, JC, AD, 8C]
  7: [6H, TC, QD, 7S]
  8: [4C, 2S, JD, 4H]
  9: [7D, 3C, 2H, QS]
  10: [QC, 3D, 5D, 9H]
  11: [9D, 8H, QH, 2D]
  12: [7H, 5S, 5H, 7C]
  13: [6C, 4D, 8S, 5C]
