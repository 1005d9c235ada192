//! Lists the losing sets of multiples of 12, and counts boards with many bounds, in ways that the
//! library does not use. It takes from the theory only that {1}, {2} and {4, 8} are the other lost
//! sets, which the tests of the closed form and the formal proof establish.

/// The masks of the losing sets up to 12 × `top`, ascending. Bit i stands for 12(i + 1).
///
/// Every mask is tried against the moduli in turn, with no lemma about which sets can lose.
pub fn losing_masks(top: usize) -> Vec<u64> {
    // What a move leaves: multiples of 12 in the low half, and other numbers in the high half, up
    // to 15 and then all as one.
    const OTHER: u64 = 1 << 32;
    let leaves = |number: usize| match (number, number % 12) {
        (0, _) => 0,
        (_, 0) => 1 << (number / 12 - 1),
        _ => OTHER << number.min(15),
    };
    let small_losses = [OTHER << 1, OTHER << 2, OTHER << 4 | OTHER << 8];
    // For each modulus, what it leaves of each byte of a mask. The order only saves time.
    let mut moduli: Vec<usize> = (1..=12 * top).collect();
    moduli.sort_by_key(|modulus| (*modulus != 36, modulus % 12 != 0));
    let of_byte = |modulus: usize, byte: usize, bits: usize| {
        let members =
            (0..8).filter(|bit| bits >> bit & 1 == 1).map(|bit| 12 * (8 * byte + bit + 1));
        members.fold(0, |all, member| all | leaves(member % modulus))
    };
    let tables: Vec<[[u64; 256]; 4]> = moduli
        .iter()
        .map(|&m| std::array::from_fn(|byte| std::array::from_fn(|bits| of_byte(m, byte, bits))))
        .collect();

    // A modulus above the largest number leaves the mask itself, which is not yet marked as lost.
    let (mut is_lost, mut masks) = (vec![0u64; (1usize << top).div_ceil(64)], Vec::new());
    for mask in 1..1u32 << top {
        let wins = |table: &[[u64; 256]; 4]| {
            let parts = table.iter().zip(mask.to_le_bytes());
            match parts.fold(0, |all, (part, bits)| all | part[usize::from(bits)]) {
                next @ ..OTHER => is_lost[next as usize / 64] >> (next % 64) & 1 == 1,
                next => small_losses.contains(&next),
            }
        };
        if !tables.iter().any(wins) {
            is_lost[mask as usize / 64] |= 1 << (mask % 64);
            masks.push(mask.into());
        }
    }
    masks
}

/// The boards under `bounds` that show exactly `set`, which is ascending.
///
/// The bounds are filled from the smallest up. Each allows all the members that the one before did,
/// so it is enough to know how many different members have been used.
pub fn boards_showing(set: &[u64], bounds: &[u64]) -> u128 {
    let mut bounds = bounds.to_vec();
    bounds.sort();
    let mut ways = vec![0u128; set.len() + 1];
    ways[0] = 1;
    for bound in bounds {
        let allowed = set.iter().filter(|&&member| member <= bound).count();
        for used in (0..=allowed).rev() {
            let fresh = if used > 0 { ways[used - 1] * (allowed - used + 1) as u128 } else { 0 };
            ways[used] = ways[used] * used as u128 + fresh;
        }
    }
    ways[set.len()]
}
