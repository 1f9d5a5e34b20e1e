import java.io.*;
import java.util.*;

class Solitaire {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String ranks = "A23456789TJQK";
        ArrayList<String> deck = new ArrayList<String>();
        int kings = 0;
        int total = 0;
        String lastCard = "";
        String line;

        while (!(line = br.readLine()).equals("#")) {
            for (String s : line.split(" ")) {
                deck.add(s);
            }
            if (deck.size() < 52) {
                continue;
            }

            HashMap<Character, LinkedList<String>> clock = new HashMap<>();
            for (char c : ranks.toCharArray()) {
                clock.put(c, new LinkedList<String>());
            }
            for (int round = 1; round <= 4; round++) {
                for (char c : ranks.toCharArray()) {
                    clock.get(c).addFirst(deck.remove(deck.size() - 1));
                }
            }

            total = 0;
            char next = 'K';
            while (kings < 4) {
                lastCard = clock.get(next).removeFirst();
                next = lastCard.charAt(0);
                clock.get(next).addLast(lastCard);
                total++;
                if (next == 'K') {
                    kings++;
                }
            }

            if (total < 10) {
                System.out.println("0" + total + "," + lastCard);
            } else {
                System.out.println(total + "," + lastCard);
            }
        }
    }
}
