/* What exercises use of it only changes how a console looks, so it does nothing here. */
#pragma once
#include <stdlib.h>
#include <string.h>

#define CP_UTF8 65001
#define Sleep(milliseconds) ((void)0)
#define SetConsoleCP(page) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
