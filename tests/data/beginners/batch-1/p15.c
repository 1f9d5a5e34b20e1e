#include <stdio.h>

struct card {
    char rank;
    char suit;
};

int main(void)
{
    struct card piles[13][4];
    struct card c;
    char names[] = "A23456789TJQK";
    char word[10];

    while (scanf("%s", word) == 1 && word[0] != '#') {
        int top[13];
        int n = 0;
        int kings = 0;
        int at = 12;

        /* read and deal */
        for (int i = 0; i < 52; i++) {
            if (i > 0)
                scanf("%s", word);
            int place = 51 - i;
            piles[place % 13][place / 13].rank = word[0];
            piles[place % 13][place / 13].suit = word[1];
        }
        for (int i = 0; i < 13; i++)
            top[i] = 3;

        /* play */
        while (1) {
            c = piles[at][top[at]];
            top[at]--;
            if (c.rank == 'K')
                kings++;
            if (kings == 4)
                break;
            for (int i = 0; i < 13; i++) {
                if (names[i] == c.rank)
                    at = i;
            }
            n++;
        }

        printf("%2d,%c%c\n", n, c.rank, c.suit);
    }
    return 0;
}
