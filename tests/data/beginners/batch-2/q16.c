#include <stdio.h>
#include <string.h>

char deck[52][3];
char piles[13][4][3];
int left[13];

int getPile(char rank) {
    if (rank == 'A') return 0;
    if (rank == 'T') return 9;
    if (rank == 'J') return 10;
    if (rank == 'Q') return 11;
    if (rank == 'K') return 12;
    return rank - '0';
}

void dealCards() {
    int n = 51;
    for (int row = 0; row < 4; row++) {
        for (int p = 0; p < 13; p++) {
            strcpy(piles[p][row], deck[n]);
            left[p] = row + 1;
            n--;
        }
    }
}

void playGame() {
    char last[3] = "";
    int p = 12;
    int count = 0;
    int kings = 0;

    while (kings < 4 && left[p] > 0) {
        left[p]--;
        strcpy(last, piles[p][left[p]]);
        count++;
        if (last[0] == 'K') {
            kings++;
        }
        p = getPile(last[0]);
    }
    printf("%02d,%s\n", count, last);
}

int main() {
    while (scanf("%s", deck[0]) == 1) {
        if (deck[0][0] == '#') {
            break;
        }
        for (int i = 1; i < 52; i++) {
            scanf("%s", deck[i]);
        }
        dealCards();
        playGame();
    }
    return 0;
}
