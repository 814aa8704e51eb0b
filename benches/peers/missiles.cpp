// The usual accepted solution, for benches/missiles.rs: scanf and two binary searches.

#include <algorithm>
#include <cstdio>
#include <functional>
#include <vector>

static void settle(std::vector<int>& tails, std::vector<int>::iterator slot, int height) {
    if (slot == tails.end()) {
        tails.push_back(height);
    } else {
        *slot = height;
    }
}

int main() {
    std::vector<int> falling, rising;
    for (int height; std::scanf("%d", &height) == 1;) {
        settle(falling, std::upper_bound(falling.begin(), falling.end(), height, std::greater<int>()), height);
        settle(rising, std::lower_bound(rising.begin(), rising.end(), height), height);
    }
    std::printf("%zu\n%zu\n", falling.size(), rising.size());
}
