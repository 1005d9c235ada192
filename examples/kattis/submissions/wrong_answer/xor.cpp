// Plays ordinary Nim, whatever k is.
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::size_t cases, n, k;
    for (std::cin >> cases; cases > 0; cases--) {
        std::cin >> n >> k;
        std::vector<std::uint64_t> heaps(n);
        std::uint64_t all = 0;
        for (auto& heap : heaps) {
            std::cin >> heap;
            all ^= heap;
        }
        if (all == 0) {
            std::cout << "Second\n";
            continue;
        }
        std::cout << "First\n";
        for (auto heap : heaps) {
            if ((heap ^ all) < heap) {
                heap ^= all;
                all = 0;
            }
            std::cout << heap << ' ';
        }
        std::cout << '\n';
    }
}
