#include <iostream>
#include <string>
#include <vector>
using namespace std;

int whichPile(string card) {
    string ranks = "A23456789TJQK";
    for (int i = 0; i < 13; i++) {
        if (ranks[i] == card[0]) {
            return i;
        }
    }
    return -1;
}

int main() {
    string cards[52];

    while (cin >> cards[0] && cards[0] != "#") {
        for (int i = 1; i < 52; i++) {
            cin >> cards[i];
        }

        vector<string> piles[13];
        int p = 0;
        for (int i = 51; i >= 0; i--) {
            piles[p].push_back(cards[i]);
            p++;
            if (p == 13) p = 0;
        }

        int turned = 0;
        int cur = 12;
        string last;
        // keep going until there is nothing to turn
        while (!piles[cur].empty()) {
            last = piles[cur].back();
            piles[cur].pop_back();
            turned++;
            cur = whichPile(last);
        }

        cout << turned << "," << last << endl;
    }
    return 0;
}
