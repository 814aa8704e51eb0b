/* Comes before every source: what Windows' compilers have, and others lack. It includes nothing, so no name clashes. */
#define __int64 long long
#define scanf_s scanf
#define printf_s printf

#ifdef __cplusplus
extern "C" {
#endif

char *gets(char *);

#ifdef __wasi__
int getchar(void);

char *gets(char *line) {
  char *end = line;
  int c;
  while ((c = getchar()) != -1 && c != '\n') *end++ = c;
  if (c == -1 && end == line) return 0;
  *end = 0;
  return line;
}
#endif

#ifdef __cplusplus
}
#endif
