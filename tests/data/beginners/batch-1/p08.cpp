#include <iostream>
#include <string>
#include <vector>
#include <stack>
using namespace std;

stack<string> piles[13];

int getIndex(string card) {
    switch (card[0]) {
        case 'A': return 0;
        case 'T': return 9;
        case 'J': return 10;
        case 'Q': return 11;
        case 'K': return 12;
        default: return card[0] - '1';
    }
}

int main() {
    string s;
    while (cin >> s && s != "#") {
        vector<string> deck;
        deck.push_back(s);
        for (int i = 0; i < 51; i++) {
            cin >> s;
            deck.push_back(s);
        }
        for (int i = 51; i >= 0; i--) {
            piles[i % 13].push(deck[i]);
        }

        int cnt = 0;
        int kings = 0;
        int cur = 12;
        string last;
        while (kings < 4 && !piles[cur].empty()) {
            last = piles[cur].top();
            piles[cur].pop();
            cnt++;
            cur = getIndex(last);
            if (cur == 12) kings++;
        }
        if (cnt < 10) cout << "0";
        cout << cnt << "," << last << endl;

        for (int i = 0; i < 13; i++) {
            while (!piles[i].empty()) piles[i].pop();
        }
    }
    return 0;
}
