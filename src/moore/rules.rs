//! What a move is, under each mix of rules.

use core::fmt;
use core::num::NonZero;

/// A variant of Moore's Nim. The options combine freely.
///
/// ```
/// use core::num::NonZero;
/// use nimsolve::{Winner, moore::Rules};
///
/// let plain = Rules::new(NonZero::new(2).unwrap());
/// let misere = Rules { misere: true, ..plain };
/// assert_eq!(plain.winner(&[1, 1, 1]), Ok(Winner::Second));
/// assert_eq!(misere.winner(&[1, 1, 1]), Ok(Winner::First));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// The most heaps that a move takes from.
    pub k: NonZero<u64>,
    /// The player who cannot move wins.
    pub misere: bool,
    /// The most stones that a move takes from each heap.
    pub max_take: Option<NonZero<u64>>,
    /// A move takes from exactly `k` heaps.
    pub exactly: bool,
}

impl Rules {
    /// The plain game.
    pub const fn new(k: NonZero<u64>) -> Self {
        Self { k, misere: false, max_take: None, exactly: false }
    }

    /// The fewest heaps that a move takes from.
    #[inline]
    pub(crate) fn fewest_heaps(&self) -> u64 {
        if self.exactly { self.k.get() } else { 1 }
    }

    /// Whether the moves are those of the plain game, in normal or in misère play.
    #[inline]
    pub(crate) fn has_plain_moves(&self) -> bool {
        self.max_take.is_none() && self.fewest_heaps() == 1
    }

    /// The limit on a take, if it is below `stones`.
    pub(crate) fn cap(&self, stones: u64) -> Option<u64> {
        self.max_take.map(NonZero::get).filter(|&limit| limit < stones)
    }

    /// Whether the game goes on.
    pub fn can_move(&self, heaps: &[u64]) -> bool {
        exceeding(heaps, 0) as u64 >= self.fewest_heaps()
    }

    /// Checks that one move leads from `before` to `after`.
    ///
    /// ```
    /// use core::num::NonZero;
    /// use nimsolve::moore::{IllegalMove, Rules};
    ///
    /// let nim = Rules::new(NonZero::new(1).unwrap());
    /// assert_eq!(nim.check_move(&[3, 4], &[3, 0]), Ok(()));
    /// assert_eq!(nim.check_move(&[3, 4], &[3, 5]), Err(IllegalMove::Grows { heap: 1 }));
    /// ```
    ///
    /// # Errors
    ///
    /// The first rule that the move breaks.
    pub fn check_move(&self, before: &[u64], after: &[u64]) -> Result<(), IllegalMove> {
        if before.len() != after.len() {
            return Err(IllegalMove::Length { heaps: before.len() });
        }
        let mut changed = 0;
        for (heap, (old, new)) in before.iter().zip(after).enumerate() {
            let taken = old.checked_sub(*new).ok_or(IllegalMove::Grows { heap })?;
            if let Some(limit) = self.cap(taken) {
                return Err(IllegalMove::TakesTooMuch { heap, limit });
            }
            changed += usize::from(taken > 0);
        }
        let (changed, fewest, most) = (changed as u64, self.fewest_heaps(), self.k.get());
        if changed < fewest || changed > most {
            return Err(IllegalMove::Heaps { changed, fewest, most });
        }
        Ok(())
    }

    /// Makes a move that takes as few stones as it can: one from the largest heap, or
    /// from each of the k largest if a move takes from exactly k. Returns `false`, and changes
    /// nothing, if the game is over.
    ///
    /// ```
    /// # use nimsolve::moore::Rules;
    /// let mut heaps = [1, 3, 2];
    /// assert!(Rules::new(1.try_into().unwrap()).stall(&mut heaps));
    /// assert_eq!(heaps, [1, 2, 2]);
    /// ```
    pub fn stall(&self, heaps: &mut [u64]) -> bool {
        // A binary search finds the size of the `fewest`-th largest heap. Every heap above that
        // loses a stone, and the first `ties` heaps of that very size make up the number.
        let fewest = usize::try_from(self.fewest_heaps()).unwrap_or(usize::MAX);
        let (mut size, mut ties, mut bit) = (u64::MAX, fewest, 1 << 63);
        while bit != 0 {
            let above = exceeding(heaps, size ^ bit);
            if above < fewest {
                (size, ties) = (size ^ bit, fewest - above);
            }
            bit >>= 1;
        }
        if size == 0 {
            return false;
        }
        for heap in heaps {
            if *heap > size || *heap == size && ties > 0 {
                ties -= usize::from(*heap == size);
                *heap -= 1;
            }
        }
        true
    }
}

/// The number of heaps with more than `size` stones.
fn exceeding(heaps: &[u64], size: u64) -> usize {
    heaps.iter().filter(|&&heap| heap > size).count()
}

/// The rule that a move breaks. `heap` is an index from 0, and messages count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The two positions have different numbers of heaps.
    Length {
        /// The heaps before the move.
        heaps: usize,
    },
    /// A heap gains stones.
    Grows {
        /// The first such heap.
        heap: usize,
    },
    /// A heap loses more stones than [`Rules::max_take`].
    TakesTooMuch {
        /// The first such heap.
        heap: usize,
        /// The most that it may lose.
        limit: u64,
    },
    /// Too few heaps change, or too many.
    Heaps {
        /// The heaps that change.
        changed: u64,
        /// The fewest that may.
        fewest: u64,
        /// The most that may.
        most: u64,
    },
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Length { heaps } => write!(f, "a move must list every heap, {heaps} in all"),
            Self::Grows { heap } => write!(f, "heap {} grows, but a move only takes", heap + 1),
            Self::TakesTooMuch { heap, limit } => {
                write!(
                    f,
                    "a move takes at most {limit} from a heap, but heap {} loses more",
                    heap + 1
                )
            }
            Self::Heaps { changed, fewest, most } if fewest == most => {
                write!(f, "a move takes from exactly {most} of the heaps, not {changed}")
            }
            Self::Heaps { changed, fewest, most } => {
                write!(f, "a move takes from {fewest} to {most} of the heaps, not {changed}")
            }
        }
    }
}

impl core::error::Error for IllegalMove {}
