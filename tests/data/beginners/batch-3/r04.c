#include <stdio.h>
#include <string.h>

int value(char r)
{
    switch (r)
    {
        case 'A': return 1;
        case 'T': return 10;
        case 'J': return 11;
        case 'Q': return 12;
        case 'K': return 13;
        default: return r - '0';
    }
}

int main()
{
    char deck[52][3];
    char pile[14][4][3];
    char card[3];
    int left[14];
    int i, j, k, p, kings, count;

    while (1)
    {
        scanf("%s", deck[0]);
        if (deck[0][0] == '#')
            break;
        for (i = 1; i < 52; i++)
            scanf("%s", deck[i]);

        k = 51;
        for (j = 0; j < 4; j++)
        {
            for (i = 1; i <= 13; i++)
            {
                strcpy(pile[i][j], deck[k]);
                k--;
            }
        }
        for (i = 1; i <= 13; i++)
            left[i] = 4;

        p = 13;
        kings = 0;
        count = 0;
        while (1)
        {
            left[p]--;
            strcpy(card, pile[p][left[p]]);
            if (card[0] == 'K')
                kings++;
            if (kings == 4)
                break;   /* game over */
            p = value(card[0]);
            count++;
        }
        printf("%02d,%s\n", count, card);
    }
    return 0;
}
