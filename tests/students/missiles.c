#include <stdio.h>
#include <stdlib.h>

int heights[100005], tails[100005];

/* The longest run that always rises (sign 1), or that never does (sign -1). */
int longest(int count, int sign) {
  int length = 0, i;
  for (i = 0; i < count; i++) {
    int height = sign * heights[i], low = 0, high = length;
    while (low < high) {
      int middle = (low + high) / 2;
      if (tails[middle] < height + (sign < 0)) low = middle + 1;
      else high = middle;
    }
    tails[low] = height;
    if (low == length) length++;
  }
  return length;
}

int main() {
  int count = 0, height;
  /* start */
  while (scanf("%d", &height) == 1) heights[count++] = height;
  printf("%d\n%d\n", longest(count, -1), longest(count, 1));
  return 0;
}
