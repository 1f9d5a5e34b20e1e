"""What would settle a doubt. Each asks only for what the text does not hold already."""

NAME_THE_DEAL = "Name the deal with --deal, or have the program print its piles before it plays."
PRINT_CARDS_ALIKE = "Print every card in the same way, such as 7H or TS, one move to a line."
NAME_MOVES = "Put a word before each move, as in: Turned 7H."
PRINT_MOVES = "Have the program print each card as it turns it, such as 7H."
PRINT_A_GAME = "Have the program print each card as it turns it, such as 7H, or an answer: 44,KD."
CHECK_THE_START = "Check that play begins with the top card of the centre."
INSIST_ON_THE_DEAL = "If the deal is meant just as it was read, save it by itself for --deal."
