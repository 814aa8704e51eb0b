/* macOS has none. */
#include <stdlib.h>
