using System;
using System.Collections.Generic;

namespace ClockGame
{
    class Program
    {
        static void Main(string[] args)
        {
            string ranks = "A23456789TJQK";
            string line = Console.ReadLine();
            while (line != "#")
            {
                List<string> cards = new List<string>();
                cards.AddRange(line.Split(' '));
                cards.AddRange(Console.ReadLine().Split(' '));
                cards.AddRange(Console.ReadLine().Split(' '));
                cards.AddRange(Console.ReadLine().Split(' '));
                cards.Reverse();

                Queue<string>[] piles = new Queue<string>[13];
                for (int i = 0; i < 13; i++)
                {
                    piles[i] = new Queue<string>();
                }
                for (int i = 0; i < 52; i++)
                {
                    piles[i % 13].Enqueue(cards[i]);
                }

                int kingsFound = 0;
                int cardsTurned = 0;
                int pileNumber = 12;
                string card = "";
                while (kingsFound < 4)
                {
                    card = piles[pileNumber].Dequeue();
                    cardsTurned++;
                    pileNumber = ranks.IndexOf(card[0]);
                    piles[pileNumber].Enqueue(card);
                    if (card[0] == 'K')
                    {
                        kingsFound++;
                    }
                }

                Console.WriteLine(cardsTurned.ToString("00") + "," + card);
                line = Console.ReadLine();
            }
        }
    }
}
