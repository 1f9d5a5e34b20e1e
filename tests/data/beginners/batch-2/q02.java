import java.util.ArrayList;
import java.util.HashMap;
import java.util.Scanner;

class ClockSolitaire {

    static HashMap<Integer, ArrayList<String>> piles = new HashMap<>();

    public static int getPileNumber(String card) {
        char rank = card.charAt(0);
        switch (rank) {
            case 'A': return 1;
            case 'T': return 10;
            case 'J': return 11;
            case 'Q': return 12;
            case 'K': return 13;
            default: return Character.getNumericValue(rank);
        }
    }

    public static void dealCards(ArrayList<String> deck) {
        for (int i = 1; i <= 13; i++) {
            piles.put(i, new ArrayList<String>());
        }
        int pile = 1;
        for (int i = deck.size() - 1; i >= 0; i--) {
            piles.get(pile).add(deck.get(i));
            pile++;
            if (pile > 13) {
                pile = 1;
            }
        }
    }

    public static String takeTopCard(int pile) {
        return piles.get(pile).remove(0);
    }

    public static void playGame() {
        int kings = 0;
        int count = 0;
        int pile = 13;
        String card = "";
        while (kings < 4) {
            card = takeTopCard(pile);
            count++;
            pile = getPileNumber(card);
            if (pile == 13) {
                kings++;
            }
        }
        System.out.println(String.format("%02d", count) + "," + card);
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        ArrayList<String> deck = new ArrayList<>();
        while (scanner.hasNext()) {
            String word = scanner.next();
            if (word.equals("#")) {
                break;
            }
            deck.add(word);
            if (deck.size() == 52) {
                dealCards(deck);
                playGame();
                deck.clear();
            }
        }
        scanner.close();
    }
}
