import java.util.ArrayList;
import java.util.Scanner;

class Card {
    char rank;
    char suit;

    Card(String s) {
        rank = s.charAt(0);
        suit = s.charAt(1);
    }

    int getValue() {
        switch (rank) {
            case 'A':
                return 1;
            case 'T':
                return 10;
            case 'J':
                return 11;
            case 'Q':
                return 12;
            case 'K':
                return 13;
            default:
                return rank - '0';
        }
    }

    public String toString() {
        return "" + rank + suit;
    }
}

class Solitaire {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        ArrayList<Card> deck = new ArrayList<Card>();
        String word = scanner.next();
        while (!word.equals("#")) {
            deck.add(new Card(word));
            if (deck.size() == 52) {
                play(deck);
                deck = new ArrayList<Card>();
            }
            word = scanner.next();
        }
    }

    static void play(ArrayList<Card> deck) {
        ArrayList<ArrayList<Card>> piles = new ArrayList<ArrayList<Card>>();
        for (int i = 0; i < 13; i++) {
            piles.add(new ArrayList<Card>());
        }
        for (int i = 0; i < 52; i++) {
            piles.get(i % 13).add(0, deck.get(51 - i));
        }

        int kingsFound = 0;
        int cardsTurned = 0;
        Card c = null;
        ArrayList<Card> currentPile = piles.get(12);
        while (kingsFound < 4) {
            c = currentPile.remove(0);
            cardsTurned++;
            if (c.rank == 'K') {
                kingsFound++;
            }
            currentPile = piles.get(c.getValue());
        }
        System.out.printf("%02d,%s\n", cardsTurned, c);
    }
}
