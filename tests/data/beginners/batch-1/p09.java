import java.util.*;

class Main {
    static List<Stack<String>> piles = new ArrayList<>();

    static int value(String card) {
        char c = card.charAt(0);
        if (c == 'A') return 1;
        else if (c == 'T') return 10;
        else if (c == 'J') return 11;
        else if (c == 'Q') return 12;
        else if (c == 'K') return 13;
        else return Character.getNumericValue(c);
    }

    static void deal(List<String> deck) {
        Collections.reverse(deck);
        for (int i = 0; i < deck.size(); i++) {
            piles.get(i % 13).push(deck.get(i));
        }
    }

    static void play() {
        int turned = 0;
        int pile = 13;
        String card = "";
        while (!piles.get(pile - 1).isEmpty()) {
            card = piles.get(pile - 1).pop();
            turned++;
            pile = value(card);
        }
        System.out.println(turned + "," + card);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 13; i++) {
            piles.add(new Stack<String>());
        }
        while (in.hasNextLine()) {
            String line = in.nextLine();
            if (line.equals("#")) {
                break;
            }
            line = line + " " + in.nextLine() + " " + in.nextLine() + " " + in.nextLine();
            List<String> deck = new ArrayList<>(Arrays.asList(line.split(" ")));
            deal(deck);
            play();
        }
    }
}
