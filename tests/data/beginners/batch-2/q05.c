#include <stdio.h>
#include <string.h>

#define PILES 13
#define CARDS 52

typedef struct {
    char rank;
    char suit;
} Card;

typedef struct {
    Card cards[4];
    int size;
} Pile;

void push(Pile *p, Card c)
{
    p->cards[p->size] = c;
    p->size++;
}

Card pop(Pile *p)
{
    p->size--;
    return p->cards[p->size];
}

int pile_index(Card c)
{
    const char ranks[] = "A23456789TJQK";
    int i;
    for (i = 0; i < PILES; i++) {
        if (ranks[i] == c.rank)
            return i;
    }
    return 0;
}

/* returns 0 when there are no more decks */
int read_deck(Card deck[])
{
    char word[10];
    int i;
    for (i = 0; i < CARDS; i++) {
        if (scanf("%9s", word) != 1 || strcmp(word, "#") == 0)
            return 0;
        deck[i].rank = word[0];
        deck[i].suit = word[1];
    }
    return 1;
}

int main(void)
{
    Card deck[CARDS];
    Pile piles[PILES];
    Card card;
    int i, kings, turned, current;

    while (read_deck(deck)) {
        for (i = 0; i < PILES; i++)
            piles[i].size = 0;

        for (i = CARDS - 1; i >= 0; i--)
            push(&piles[i % PILES], deck[i]);

        kings = 0;
        turned = 0;
        current = 12;
        while (kings < 4) {
            card = pop(&piles[current]);
            turned++;
            if (card.rank == 'K')
                kings++;
            current = pile_index(card);
        }
        printf("%2d,%c%c\n", turned, card.rank, card.suit);
    }
    return 0;
}
