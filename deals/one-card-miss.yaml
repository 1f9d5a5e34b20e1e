# Clock Solitaire. Each pile is listed from top to bottom; pile 13 is the centre.
version: 1
title: "Five to midnight"
notes: "A loss after 51 cards. The one card left lies at the bottom of its own pile."
rules: classic
seed: 18
piles:
  1: [2C, 6C, QH, 8S]
  2: [QS, 7D, 2D, JC]
  3: [9D, AH, 8H, 7C]
  4: [KH, JD, 9C, 3D]
  5: [TD, 8D, 5D, JH]
  6: [AS, 4C, 3H, 4D]
  7: [TH, 6H, 6D, AD]
  8: [9S, 8C, 5C, KS]
  9: [6S, AC, 7H, KC]
  10: [4H, 5S, 2H, 4S]
  11: [JS, 2S, 3S, 3C]
  12: [KD, 9H, TC, QC]
  13: [7S, TS, 5H, QD]
