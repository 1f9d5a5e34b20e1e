import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

class Solitaire {
    private static final char[] RANKS = {'A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'};

    private Map<Character, Deque<String>> clock = new HashMap<>();
    private int kingsTurned = 0;
    private int cardsTurned = 0;

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        Solitaire game = new Solitaire();
        Deque<String> deck = new ArrayDeque<>();
        String line;
        while ((line = reader.readLine()) != null && !line.startsWith("#")) {
            StringTokenizer tokens = new StringTokenizer(line);
            while (tokens.hasMoreTokens()) {
                deck.push(tokens.nextToken());
            }
            if (deck.size() == 52) {
                game.newGame();
                game.deal(deck);
                game.play();
            }
        }
    }

    private void newGame() {
        for (char rank : RANKS) {
            clock.put(rank, new ArrayDeque<>());
        }
        kingsTurned = 0;
    }

    private void deal(Deque<String> deck) {
        while (!deck.isEmpty()) {
            for (char rank : RANKS) {
                clock.get(rank).push(deck.pop());
            }
        }
    }

    private String turn(char rank) {
        String card = clock.get(rank).pop();
        cardsTurned++;
        if (card.charAt(0) == 'K') {
            kingsTurned++;
        }
        return card;
    }

    private void play() {
        String card = turn('K');
        while (kingsTurned < 4) {
            card = turn(card.charAt(0));
        }
        System.out.printf("%02d,%s%n", cardsTurned, card);
    }
}
