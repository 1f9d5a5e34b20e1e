"""What would settle a doubt."""

NAME_THE_DEAL = (
    "Name the deal with --deal, or have the program print its piles and then each card that it "
    "turns."
)
PRINT_CARDS_ALIKE = "Print every card in the same way, such as 7H or TS, one move to a line."
NAME_MOVES = "Put a word before each move, as in: Turned 7H."
PRINT_MOVES = "Have the program print each card as it turns it, such as 7H, or an answer: 44,KD."
