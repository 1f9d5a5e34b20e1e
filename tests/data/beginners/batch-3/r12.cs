using System;
using System.Collections.Generic;

namespace ClockGame
{
    class Program
    {
        static int Rank(string card)
        {
            return "A23456789TJQK".IndexOf(card[0]);
        }

        static void Main(string[] args)
        {
            List<string> deck = new List<string>();
            string line;
            while ((line = Console.ReadLine()) != "#")
            {
                deck.AddRange(line.Trim().Split(' '));
                if (deck.Count < 52)
                {
                    continue;
                }

                Stack<string>[] piles = new Stack<string>[13];
                for (int i = 0; i < 13; i++)
                {
                    piles[i] = new Stack<string>();
                }
                deck.Reverse();
                for (int i = 0; i < deck.Count; i++)
                {
                    piles[i % 13].Push(deck[i]);
                }

                // Start in the centre
                string card = piles[12].Pop();
                int turned = 1;
                int kings = 0;

                while (kings < 4)
                {
                    card = piles[Rank(card)].Pop();
                    turned++;
                    if (card[0] == 'K')
                    {
                        kings++;
                    }
                }

                Console.WriteLine(turned.ToString("00") + "," + card);
                deck.Clear();
            }
        }
    }
}
