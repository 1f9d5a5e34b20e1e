import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Scanner;

class ClockApp {

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String first = sc.next();
        while (!first.equals("#")) {
            List<String> cards = new ArrayList<>();
            cards.add(first);
            while (cards.size() < 52) {
                cards.add(sc.next());
            }
            Collections.reverse(cards);
            play(buildPiles(cards));
            first = sc.next();
        }
    }

    static Pile[] buildPiles(List<String> cards) {
        Pile[] piles = new Pile[14];
        for (int i = 1; i <= 13; i++) {
            piles[i] = new Pile();
        }
        for (int i = 0; i < cards.size(); i++) {
            piles[i % 13 + 1].addToTop(cards.get(i));
        }
        return piles;
    }

    static int valueOf(String card) {
        String rank = card.substring(0, 1);
        return switch (rank) {
            case "A" -> 1;
            case "T" -> 10;
            case "J" -> 11;
            case "Q" -> 12;
            case "K" -> 13;
            default -> Integer.parseInt(rank);
        };
    }

    static void play(Pile[] piles) {
        int position = 13;
        int turned = 0;
        int kings = 0;
        String card = "";
        while (kings < 4) {
            card = piles[position].removeTop();
            turned++;
            if (position == 13) {
                kings++;
            }
            position = valueOf(card);
        }
        System.out.printf("%02d,%s\n", turned, card);
    }
}

class Pile {
    private LinkedList<String> cards = new LinkedList<>();

    void addToTop(String card) {
        cards.addFirst(card);
    }

    String removeTop() {
        return cards.removeFirst();
    }
}
