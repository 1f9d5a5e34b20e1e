import java.io.*;
import java.util.*;

class Clock {
  static String order = "A23456789TJQK";

  public static void main(String[] args) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    String line = br.readLine();
    while (line != null && !line.equals("#")) {
      List<String> deck = new ArrayList<>();
      for (int i = 0; i < 4; i++) {
        for (String s : line.split(" ")) {
          deck.add(s);
        }
        line = br.readLine();
      }

      HashMap<Character, LinkedList<String>> piles = new HashMap<>();
      for (char c : order.toCharArray()) {
        piles.put(c, new LinkedList<>());
      }
      for (int i = 0; i < deck.size(); i++) {
        char c = order.charAt(i % 13);
        piles.get(c).addFirst(deck.get(i));
      }

      int kings = 0, total = 0;
      char where = 'K';
      String last = "";
      while (kings != 4) {
        last = piles.get(where).removeFirst();
        total += 1;
        where = last.charAt(0);
        if (where == 'K') kings += 1;
      }
      String num = "" + total;
      if (num.length() == 1) num = "0" + num;
      System.out.println(num + "," + last);
    }
  }
}
