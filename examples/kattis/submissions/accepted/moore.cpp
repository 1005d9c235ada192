// Goes down the bit columns, and makes the ones in each a multiple of k + 1.
#include <cstdint>
#include <iostream>
#include <vector>

// Makes a winning move. Returns false, and changes nothing, if there is none.
static bool win(std::vector<std::uint64_t>& heaps, std::size_t k) {
    std::vector<std::size_t> chosen, ones;
    for (int bit = 59; bit >= 0; bit--) {
        ones.clear();
        for (std::size_t i = 0; i < heaps.size(); i++) {
            if (heaps[i] >> bit & 1) ones.push_back(i);
        }
        const std::size_t excess = ones.size() % (k + 1);
        if (chosen.size() + excess <= k) {
            for (std::size_t i = 0; i < excess; i++) {
                heaps[ones[i]] &= ~std::uint64_t{1} << bit;
                chosen.push_back(ones[i]);
            }
        } else {
            for (std::size_t i = 0; i < k + 1 - excess; i++) {
                heaps[chosen[i]] |= std::uint64_t{1} << bit;
            }
        }
    }
    return !chosen.empty();
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    std::size_t cases, n, k;
    for (std::cin >> cases; cases > 0; cases--) {
        std::cin >> n >> k;
        std::vector<std::uint64_t> heaps(n);
        for (auto& heap : heaps) std::cin >> heap;
        if (!win(heaps, k)) {
            std::cout << "Second\n";
            continue;
        }
        std::cout << "First\n";
        for (std::size_t i = 0; i < n; i++) std::cout << heaps[i] << (i + 1 < n ? ' ' : '\n');
    }
}
