import java.util.Scanner;
import java.util.Stack;
import java.util.ArrayList;

class ClockSolitaire {

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);

        while (sc.hasNext()) {
            String first = sc.next();
            if (first.equals("#")) {
                break;
            }
            String[] deck = new String[52];
            deck[0] = first;
            for (int i = 1; i < 52; i++) {
                deck[i] = sc.next();
            }

            ArrayList<Stack<String>> piles = new ArrayList<>();
            for (int i = 0; i < 13; i++) {
                piles.add(new Stack<String>());
            }

            //dealing
            for (int i = 51; i >= 0; i--) {
                piles.get(i % 13).push(deck[i]);
            }

            //playing
            int count = 0;
            int kings = 0;
            int pile = 12;
            String card = "";
            while (kings < 4) {
                card = piles.get(pile).pop();
                count++;
                pile = getPile(card);
                if (pile == 12) {
                    kings++;
                }
            }
            System.out.println(String.format("%02d", count) + "," + card);
        }
        sc.close();
    }

    public static int getPile(String card) {
        char c = card.charAt(0);
        if (c == 'A') return 0;
        if (c == 'T') return 9;
        if (c == 'J') return 10;
        if (c == 'Q') return 11;
        if (c == 'K') return 12;
        return Character.getNumericValue(c) - 1;
    }
}
