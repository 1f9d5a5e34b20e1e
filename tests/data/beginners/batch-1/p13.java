import java.util.Scanner;

class Clock {
    public static int getPile(String card) {
        String rank = card.substring(0, 1);
        switch (rank) {
            case "A":
                return 0;
            case "T":
                return 9;
            case "J":
                return 10;
            case "Q":
                return 11;
            case "K":
                return 12;
            default:
                return Integer.parseInt(rank);
        }
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        boolean done = false;
        while (!done) {
            String line = keyboard.nextLine();
            if (line.equals("#")) {
                done = true;
            } else {
                // row 0 is the top of the piles
                String[][] table = new String[13][4];
                for (int row = 0; row < 4; row++) {
                    if (row > 0) {
                        line = keyboard.nextLine();
                    }
                    String[] parts = line.split(" ");
                    for (int col = 0; col < 13; col++) {
                        table[12 - col][row] = parts[col];
                    }
                }

                int[] used = new int[13];
                int pile = 12;
                int numKings = 0;
                int numCards = 0;
                String current = null;
                while (numKings < 4) {
                    current = table[pile][used[pile]];
                    used[pile]++;
                    numCards++;
                    if (current.startsWith("K")) {
                        numKings++;
                    }
                    pile = getPile(current);
                }
                System.out.println(String.format("%02d", numCards) + "," + current);
            }
        }
    }
}
