package course.lab;

import java.util.Scanner;

public class Missiles {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int count = in.nextInt(), most = 0;
    int[] heights = new int[count], run = new int[count];
    for (int i = 0; i < count; i++) {
      heights[i] = in.nextInt();
      run[i] = 1;
      for (int j = 0; j < i; j++) if (heights[j] >= heights[i]) run[i] = Math.max(run[i], run[j] + 1);
      most = Math.max(most, run[i]);
    }
    System.out.println("最多拦截 " + most + " 枚");
  }
}
