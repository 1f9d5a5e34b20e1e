#include <bits/stdc++.h>
using namespace std;

int main()
{
    string r = "A23456789TJQK";
    string a[52];
    while (true)
    {
        cin >> a[0];
        if (a[0] == "#") break;
        for (int i = 1; i < 52; i++) cin >> a[i];

        deque<string> d[13];
        int k = 0;
        for (int i = 51; i >= 0; i--)
        {
            d[k].push_front(a[i]);
            k = (k + 1) % 13;
        }

        int ans = 0, p = 12;
        string c;
        while (d[p].size() > 0)
        {
            c = d[p].front();
            d[p].pop_front();
            ans++;
            p = r.find(c[0]);
            d[p].push_back(c);
        }
        cout << setw(2) << setfill('0') << ans << "," << c << "\n";
    }
}
