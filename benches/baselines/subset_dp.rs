//! ARC134 E by the textbook route: solve all 65,536 sets, then a DP over (bound, set so far).
//! It takes bounds from 12 to 200.

const PRIME: u64 = 998_244_353;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let bounds: Vec<usize> =
        text.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();

    let mut lost = vec![false; 1 << 16];
    for set in 1..lost.len() {
        let numbers: Vec<_> = (0..16).filter(|i| set >> i & 1 == 1).map(|i| 12 * (i + 1)).collect();
        lost[set] = !(1..=numbers[numbers.len() - 1]).any(|modulus| {
            let (mut small, mut twelves) = (0, 0);
            for rest in numbers.iter().map(|number| number % modulus).filter(|&rest| rest > 0) {
                match rest % 12 {
                    0 => twelves |= 1 << (rest / 12 - 1),
                    _ => small |= 1 << rest.min(9),
                }
            }
            if small == 0 {
                lost[twelves]
            } else {
                twelves == 0 && [2, 4, 16 | 256].contains(&small)
            }
        });
    }

    let mut ways = vec![0; 1 << 16];
    ways[0] = 1;
    let (mut total, mut fours_and_eights) = (1, 1);
    for bound in bounds {
        let mut next = vec![0; 1 << 16];
        for (set, &ways) in ways.iter().enumerate().filter(|(_, ways)| **ways > 0) {
            (0..bound / 12).for_each(|i| next[set | 1 << i] += ways);
        }
        ways = next.iter().map(|ways| ways % PRIME).collect();
        total = total * bound as u64 % PRIME;
        fours_and_eights = fours_and_eights * 2 % PRIME;
    }
    // The boards of all 1s and of all 2s lose, and make up for those of all 4s and of all 8s.
    let losses: u64 = ways.iter().zip(lost).filter(|(_, lost)| *lost).map(|(ways, _)| ways).sum();
    println!("{}", (total + PRIME - (losses + fours_and_eights) % PRIME) % PRIME);
}
