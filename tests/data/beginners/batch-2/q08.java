import java.util.*;

class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (true) {
            String line = input.nextLine();
            if (line == "#") {
                break;
            }
            for (int i = 0; i < 3; i++) {
                line = line + " " + input.nextLine();
            }
            Table table = new Table(line.trim().split("\\s+"));
            System.out.println(table.play());
        }
    }
}

class Card {
    private String name;

    public Card(String name) {
        this.name = name;
    }

    public String getName() {
        return name;
    }

    public int getIndex() {
        return "A23456789TJQK".indexOf(name.charAt(0));
    }

    public boolean isKing() {
        return name.startsWith("K");
    }
}

class Table {
    private List<Stack<Card>> piles = new ArrayList<>();

    public Table(String[] names) {
        for (int i = 0; i < 13; i++) {
            piles.add(new Stack<Card>());
        }
        for (int i = 0; i < 52; i++) {
            piles.get(i % 13).push(new Card(names[51 - i]));
        }
    }

    public String play() {
        int turned = 0;
        int kings = 0;
        int index = 12;
        Card card = null;
        while (kings < 4) {
            card = piles.get(index).pop();
            turned++;
            if (card.isKing()) {
                kings++;
            }
            index = card.getIndex();
        }
        return turned + "," + card.getName();
    }
}
