/* A solution to UVa 170. With -DMISTAKES it makes four: it deals from 12 o'clock, starts at pile 1,
   exchanges jacks and queens, and counts one card too many. */
#include <stdio.h>
#include <string.h>

#ifndef MISTAKES
#define MISTAKES 0
#endif

int main(void) {
    const char *ranks = MISTAKES ? "A23456789TQJK" : "A23456789TJQK";
    char deck[52][3];
    while (scanf("%2s", deck[0]) == 1 && deck[0][0] != '#') {
        for (int i = 1; i < 52; i++)
            if (scanf("%2s", deck[i]) != 1) return 1;
        int taken[13] = {0}, pile = MISTAKES ? 0 : 12, turned = 0;
        const char *card = "";
        while (taken[pile] < 4) {
            int seat = MISTAKES && pile < 12 ? (pile + 1) % 12 : pile;
            card = deck[13 * taken[pile]++ + 12 - seat];
            pile = (int)(strchr(ranks, card[0]) - ranks);
            turned++;
        }
        printf("%02d,%s\n", turned + MISTAKES, card);
    }
    return 0;
}
