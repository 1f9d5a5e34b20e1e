#include <stdio.h>
#include <string.h>

int pileof(char c)
{
    if (c == 'A') return 1;
    if (c == 'T') return 10;
    if (c == 'J') return 11;
    if (c == 'Q') return 12;
    if (c == 'K') return 13;
    return c - '0';
}

int main()
{
    char deck[52][3];
    char pile[14][4][3];
    int left[14];
    char card[3];
    int i, j, k, p;
    int count = 0, kings;

    while (1) {
        scanf("%s", deck[0]);
        if (deck[0][0] == '#')
            break;
        for (i = 1; i < 52; i++)
            scanf("%s", deck[i]);

        k = 51;
        for (j = 0; j < 4; j++) {
            for (i = 1; i <= 13; i++) {
                strcpy(pile[i][j], deck[k]);
                k--;
            }
        }
        for (i = 1; i <= 13; i++)
            left[i] = 4;

        kings = 0;
        p = 13;
        while (kings < 4) {
            left[p]--;
            strcpy(card, pile[p][left[p]]);
            count++;
            p = pileof(card[0]);
            if (p == 13)
                kings++;
        }
        printf("%d,%s\n", count, card);
    }
    return 0;
}
