#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

struct Card {
    std::string text;
    bool faceUp;
};

typedef std::vector<Card> Pile;

int rankOf(const Card& card)
{
    std::string order = "A23456789TJQK";
    return order.find(card.text[0]);
}

bool readDeck(std::vector<Card>& deck)
{
    deck.clear();
    for (int i = 0; i < 52; i++)
    {
        std::string s;
        if (!(std::cin >> s) || s == "#")
            return false;
        deck.push_back({s, false});
    }
    return true;
}

Card turnCard(Pile& pile)
{
    for (int i = 0; i < 4; i++)
    {
        if (!pile[i].faceUp)
        {
            pile[i].faceUp = true;
            return pile[i];
        }
    }
    return pile[0];
}

int main()
{
    std::vector<Card> deck;
    while (readDeck(deck))
    {
        std::vector<Pile> piles(13);
        for (int i = 0; i < 52; i++)
        {
            piles[i % 13].push_back(deck.back());
            deck.pop_back();
        }

        int kings = 0, count = 0, at = 12;
        Card card;
        while (kings < 4)
        {
            card = turnCard(piles[at]);
            at = rankOf(card);
            count++;
            if (at == 12)
                kings++;
        }
        std::cout << count << "," << card.text << std::endl;
    }
    return 0;
}
