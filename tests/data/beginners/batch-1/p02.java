import java.util.ArrayList;
import java.util.Scanner;

class ClockSolitaire {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String first = sc.next();
        while (first != "#") {
            String[] deck = new String[52];
            deck[0] = first;
            for (int i = 1; i < 52; i++) {
                deck[i] = sc.next();
            }

            ArrayList<ArrayList<String>> piles = new ArrayList<>();
            for (int i = 0; i < 13; i++) {
                piles.add(new ArrayList<String>());
            }
            int p = 0;
            for (int i = 51; i >= 0; i--) {
                piles.get(p).add(deck[i]);
                p++;
                if (p == 13) {
                    p = 0;
                }
            }

            int count = 0;
            int kings = 0;
            String card = "";
            p = 12;
            while (kings < 4) {
                card = piles.get(p).remove(0);
                count++;
                p = "A23456789TJQK".indexOf(card.charAt(0));
                if (p == 12) {
                    kings++;
                }
            }
            System.out.printf("%02d,%s%n", count, card);
            first = sc.next();
        }
        sc.close();
    }
}
