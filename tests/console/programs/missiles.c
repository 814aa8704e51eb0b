/* A student's missile program: `missiles FORMAT [MISTAKE]`. Without a mistake it is right. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *format, *mistake;
static int heights[100000], tails[100000];

static int is(const char *word, const char *other) { return strcmp(word, other) == 0; }

/* The longest run that always rises, or that never does. */
static int longest(int count, int rising) {
  int length = 0, quadratic = is(mistake, "quadratic");
  int ties_follow = rising ? is(mistake, "loose") : !is(mistake, "strict");
  for (int i = 0; i < count; i++) {
    int height = rising ? heights[i] : -heights[i], low = 0, high = length;
    for (int j = 0; quadratic && j < i; j++) (void)((volatile int *)heights)[j];
    while (low < high) {
      int middle = (low + high) / 2;
      if (tails[middle] < height + ties_follow) low = middle + 1;
      else high = middle;
    }
    tails[low] = height;
    length += low == length;
  }
  return length;
}

/* Reads up to `most` heights, a -1 or the end of the input. */
static int read_heights(int most) {
  int count = 0, height;
  while (count < most && scanf("%d", &height) == 1 && height != -1) {
    if (is(mistake, "small-array") && count == 1000) abort();
    heights[count++] = is(mistake, "short") ? (short)height : height;
  }
  return count;
}

int main(int argc, char **argv) {
  int count = 100000;
  format = argv[1];
  mistake = argc > 2 ? argv[2] : "";
  if (is(format, "hdu1257")) {
    while (scanf("%d", &count) == 1) {
      printf("%d\n", longest(read_heights(count), 1));
      if (is(mistake, "one-case")) break;
    }
  } else if (is(format, "poj1887")) {
    for (int test = 1; (count = read_heights(100000)) > 0; test++) {
      if (test > 1 && !is(mistake, "no-gap")) puts("");
      printf("Test #%d:\n  maximum possible interceptions: %d\n", test, longest(count, 0));
    }
  } else {
    if ((is(format, "counted") || is(format, "oj2945")) && scanf("%d", &count) != 1) return 1;
    count = read_heights(count);
    printf(is(mistake, "one-line") ? "%d " : "%d\n", longest(count, 0));
    if (!is(format, "oj2945")) printf("%d\n", longest(count, 1));
  }
  return 0;
}
