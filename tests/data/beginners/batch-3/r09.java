import java.util.*;

class Main
{
	public static void main(String[] args)
	{
		Scanner input = new Scanner(System.in);
		String ranks = "A23456789TJQK";
		String line = input.nextLine();

		while (line != "#")
		{
			String all = line + " " + input.nextLine() + " " + input.nextLine() + " " + input.nextLine();
			String[] cards = all.split(" ");

			// 13 piles with 4 cards each
			String[][] clock = new String[13][4];
			int next = 51;
			for (int layer = 0; layer < 4; layer++)
			{
				for (int hour = 0; hour < 13; hour++)
				{
					clock[hour][layer] = cards[next];
					next--;
				}
			}

			int[] top = new int[13];
			Arrays.fill(top, 3);
			int numKings = 0;
			int numTurned = 0;
			int hour = 12;
			String current = null;

			while (numKings < 4)
			{
				current = clock[hour][top[hour]];
				top[hour]--;
				numTurned++;
				if (current.startsWith("K"))
				{
					numKings++;
				}
				hour = ranks.indexOf(current.charAt(0));
			}

			System.out.println(numTurned + "," + current);
			line = input.nextLine();
		}
	}
}
