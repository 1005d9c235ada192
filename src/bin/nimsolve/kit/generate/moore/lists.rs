//! The cases that are listed and not drawn. Those that break a limit are dropped later.

use std::num::NonZero;

/// Each case's k and heaps.
pub type List = Vec<(u64, Vec<u64>)>;

/// Each list with its name. `heap` is a size that the limits allow and that one move may empty.
pub fn lists(heap: u64, fixed_k: Option<NonZero<u64>>) -> [(&'static str, List); 5] {
    [
        ("sample", vec![(2, vec![1, 1, 1]), (2, vec![5, 5]), (1, vec![1, 2, 3])]),
        ("smallest", vec![(1, vec![0])]),
        ("exhaustive", exhaustive()),
        ("powers-of-two", [powers_of_two(), wrapping_sums(heap, fixed_k)].concat()),
        ("counter-widths", counter_widths(heap)),
    ]
}

/// Every small position in every order with every k, shortest first.
fn exhaustive() -> List {
    let mut list = Vec::new();
    for (len, max) in (1..).zip([16u64, 16, 8, 7, 3, 2, 1, 1]) {
        for code in 0..(max + 1).pow(len) {
            let heaps = (0..len).rev().map(|place| code / (max + 1).pow(place) % (max + 1));
            list.extend((1..=len.into()).map(|k| (k, heaps.clone().collect())));
        }
    }
    list
}

/// Equal heaps at and beside each power of two, where logarithms round and shifts overflow. Their
/// sums reach 2^32 and 2^64 exactly, and a narrow integer takes them for 0 or 1.
fn powers_of_two() -> List {
    let sizes = (0..u64::BITS).flat_map(|bit| [(1 << bit) - 1, 1 << bit, (1 << bit) + 1]);
    let shapes = [(1, 1), (1, 2), (2, 2), (1, 3), (2, 3), (2, 4), (3, 4), (2, 32), (32, 32)];
    sizes.flat_map(|size| shapes.map(|(k, len)| (k, vec![size; len]))).collect()
}

/// Lost and won positions whose sum wraps round to 0, to 1, or to the number of heaps. The sum then
/// looks like that of no stones, of one stone, or of heaps that are all 1.
///
/// Any k + 1 equal heaps are lost. There are 32 such groups, since 32 times the highest power of two
/// below 10^18 is 2^64. With heaps of up to 10^9, the sums still wrap in 32 bits.
fn wrapping_sums(heap: u64, fixed_k: Option<NonZero<u64>>) -> List {
    // For a larger k, these cases would not fit in one input.
    let k = fixed_k.map_or(2, NonZero::get).min(500);
    let Some(bit) = heap.saturating_sub(1).checked_ilog2() else { return List::new() };
    let mut list = List::new();
    for size in [1 << bit, (1 << bit) + 1] {
        let lost = vec![size; 32 * (k as usize + 1)];
        let one_more = [&lost[..], &[1]].concat();
        let one_split = [&lost[1..], &[size / 2, size - size / 2]].concat();
        list.extend([lost, one_more, one_split].map(|heaps| (k, heaps)));
    }
    list
}

/// Equal heaps, so many that their number, or k, or k + 1 is just too large for 8 or 16 bits. The
/// won cases look lost to a solution in which that number wraps.
fn counter_widths(heap: u64) -> List {
    let narrow = [127, 128, 255, 256, 257].into_iter().flat_map(|k| [(k, k), (k, k + 1)]);
    let wide = [(2, 256), (32_767, 32_768), (65_535, 65_536), (65_536, 65_536)];
    narrow.chain(wide).map(|(k, len)| (k, vec![heap; len as usize])).collect()
}
