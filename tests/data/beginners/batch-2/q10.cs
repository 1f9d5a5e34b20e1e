using System;
using System.Collections.Generic;

namespace ClockSolitaire
{
    class Game
    {
        private const string Ranks = "A23456789TJQK";
        private Dictionary<char, Stack<string>> piles = new Dictionary<char, Stack<string>>();

        public int Turned { get; private set; }
        public string LastCard { get; private set; }

        public Game(List<string> deck)
        {
            foreach (char rank in Ranks)
            {
                piles.Add(rank, new Stack<string>());
            }

            deck.Reverse();
            for (int i = 0; i < deck.Count; i++)
            {
                piles[Ranks[i % 13]].Push(deck[i]);
            }
        }

        public void Play()
        {
            int kings = 0;
            char current = 'K';

            while (true)
            {
                LastCard = piles[current].Pop();
                current = LastCard[0];

                if (current == 'K')
                {
                    kings++;
                }
                if (kings == 4)
                {
                    break;
                }

                Turned++;
            }
        }
    }

    class Program
    {
        static void Main(string[] args)
        {
            List<string> deck = new List<string>();
            string line;

            while ((line = Console.ReadLine()) != null && line.Trim() != "#")
            {
                deck.AddRange(line.Split(new char[] { ' ' }, StringSplitOptions.RemoveEmptyEntries));

                if (deck.Count == 52)
                {
                    Game game = new Game(deck);
                    game.Play();
                    Console.WriteLine("{0:D2},{1}", game.Turned, game.LastCard);
                    deck.Clear();
                }
            }
        }
    }
}
