#include <stdio.h>

char rank[13][4];
char suit[13][4];

int main(void) {
  char r[52], s[52];
  char names[] = "A23456789TJQK";
  int turned = 0;

  while (scanf(" %c", &r[0]) == 1 && r[0] != '#') {
    scanf("%c", &s[0]);
    for (int i = 1; i < 52; i++) {
      scanf(" %c%c", &r[i], &s[i]);
    }

    // deal
    for (int i = 0; i < 52; i++) {
      rank[i % 13][i / 13] = r[51 - i];
      suit[i % 13][i / 13] = s[51 - i];
    }

    int top[13] = {3,3,3,3,3,3,3,3,3,3,3,3,3};
    int kings = 0;
    int at = 12;
    char lastr, lasts;

    do {
      lastr = rank[at][top[at]];
      lasts = suit[at][top[at]];
      top[at] = top[at] - 1;
      turned++;
      for (int i = 0; i < 13; i++) {
        if (names[i] == lastr) at = i;
      }
      if (lastr == 'K') kings++;
    } while (kings < 4);

    printf("%d,%c%c\n", turned, lastr, lasts);
  }
  return 0;
}
