# Clock Solitaire. Each pile is listed from top to bottom; pile 13 is the centre.
version: 2
title: "At the table"
rules: classic
piles:
  1: [4C, 3C, AH, QS]
  2: [4S, XX, XX, XX]
  3: [4D, 8H, XX, XX]
  4: [6C, KC, AS, KH]
  5: [6H, AC, XX, XX]
  6: [4H, 6S, KD, XX]
  7: [8D, 5H, KS, XX]
  8: [9H, 8C, 2S, XX]
  9: [JS, AD, XX, XX]
  10: [5D, 7D, XX, XX]
  11: [7S, 3S, XX, XX]
  12: [9S, TS, JD, XX]
  13: [7H, QH, QC, TD]
