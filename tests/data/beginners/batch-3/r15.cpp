#include <bits/stdc++.h>
using namespace std;

int main()
{
    string a[4][13];
    while(true)
    {
        for(int i=0;i<4;i++)
        {
            for(int j=0;j<13;j++)
            {
                cin>>a[i][j];
                if(a[i][j]=="#") return 0;
            }
        }
        // each column is a pile, row 0 on top
        int used[13]={0};
        int col=12,cnt=0,k=0;
        string s;
        while(k<4)
        {
            s=a[used[col]][col];
            used[col]++;
            cnt++;
            int v;
            if(s[0]=='A') v=1;
            else if(s[0]=='T') v=10;
            else if(s[0]=='J') v=11;
            else if(s[0]=='Q') v=12;
            else if(s[0]=='K') {v=13; k++;}
            else v=s[0]-48;
            col=v-1;
        }
        cout<<setw(2)<<cnt<<","<<s<<endl;
    }
}
