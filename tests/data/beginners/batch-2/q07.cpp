#include <iostream>
#include <iomanip>
#include <map>
#include <stack>
#include <string>
#include <vector>
using namespace std;

class ClockGame {
private:
    stack<string> piles[14];
    map<char, int> values = {
        {'A', 1}, {'2', 2}, {'3', 3}, {'4', 4}, {'5', 5}, {'6', 6}, {'7', 7},
        {'8', 8}, {'9', 9}, {'T', 10}, {'J', 11}, {'Q', 12}, {'K', 13}
    };

public:
    void deal(vector<string> deck) {
        int next = 0;
        for (int round = 0; round < 4; round++) {
            for (int p = 1; p <= 13; p++) {
                piles[p].push(deck[next++]);
            }
        }
    }

    void play() {
        int turned = 0;
        int kings = 0;
        int current = 13;
        string card;
        do {
            card = piles[current].top();
            piles[current].pop();
            turned++;
            current = values[card[0]];
            if (current == 13) kings++;
        } while (kings != 4);
        cout << setw(2) << setfill('0') << turned << "," << card << endl;
    }
};

int main() {
    vector<string> deck;
    string word;
    while (cin >> word && word != "#") {
        deck.push_back(word);
        if (deck.size() == 52) {
            ClockGame game;
            game.deal(deck);
            game.play();
            deck.clear();
        }
    }
    return 0;
}
