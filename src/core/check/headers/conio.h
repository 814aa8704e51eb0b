/* There is no keyboard, so a key is the next character of the input. */
#pragma once
#include <stdio.h>

static inline int getch(void) { return getchar(); }
static inline int _getch(void) { return getchar(); }
