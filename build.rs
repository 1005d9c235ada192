//! Solves the 65,536 sets of multiples of 12 up to 192, and writes the table that
//! `src/modulo/table/data.rs` includes.
//!
//! The rule: a non-empty set loses exactly when no move leaves a lost board. Every move of every
//! set is put to that test, until one wins.

#![allow(dead_code, reason = "the library uses the rest of the shared files")]

use std::collections::BTreeMap;
use std::{env, fs, io, path::PathBuf};

#[path = "src/divide.rs"]
mod divide;

#[path = "src/modulo"]
mod modulo {
    pub mod rules;
    pub mod table {
        pub mod key;
        pub mod plies;
    }
}

use modulo::rules::{largest_modulus, play};
use modulo::table::key::Twelves;
use modulo::table::plies::{Play, fastest_win, win_by};

/// The losing sets, each with its longest defence.
type Defences = BTreeMap<Twelves, Play>;

fn main() -> io::Result<()> {
    // Cargo sees changes to the shared files by itself, since they are part of this program.
    println!("cargo::rerun-if-changed=build.rs");
    let defences = solve();

    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    #[cfg(feature = "bitset")]
    fs::write(out.join("bitset.bin"), bitset(&defences))?;
    #[cfg(feature = "map")]
    fs::write(out.join("map.rs"), map(&defences))?;
    let most_members = defences.keys().fold(0, |most, set| set.0.count_ones().max(most));
    fs::write(out.join("most_members.rs"), most_members.to_string())?;
    // The `Debug` form of this list is Rust's own syntax for an array.
    fs::write(out.join("losing.rs"), format!("{:?}", Vec::from_iter(defences.keys())))?;
    fs::write(out.join("moduli.bin"), Vec::from_iter(defences.values().map(|play| play.modulus)))?;
    fs::write(out.join("plies.bin"), Vec::from_iter(defences.values().map(|play| play.plies)))
}

/// A move that leaves only multiples of 12 leads to a smaller mask, which is solved already. The
/// closed form decides any other board that a move leaves.
fn solve() -> Defences {
    let mut defences = Defences::new();
    for set in Twelves::all().filter(|&set| set != Twelves::EMPTY) {
        let (board, table) = (set.board(), |set| Some(defences.get(&set)?.plies));
        let mut moduli = 1..=largest_modulus(&board) as u8;
        if moduli.all(|modulus| win_by(&board, modulus, table).is_none()) {
            defences.insert(set, longest_defence(set, table));
        }
    }
    defences
}

/// The move that holds out longest against the fastest replies.
fn longest_defence(set: Twelves, table: impl Fn(Twelves) -> Option<u8> + Copy) -> Play {
    let moves = (1..=largest_modulus(&set.board())).map(|modulus| {
        let mut board = set.board();
        play(&mut board, modulus).expect("the modulus is legal");
        // Every move leaves a won board. If that has no winning move, it is all zeros.
        let reply = fastest_win(&board, table);
        Play { modulus: modulus as u8, plies: 1 + reply.map_or(0, |win| win.plies) }
    });
    let longest = moves.reduce(|best, next| if next.plies > best.plies { next } else { best });
    longest.expect("a losing set has a move")
}

/// Bytes, lowest bit first, so that the layout is the same on every host and target.
#[cfg(feature = "bitset")]
fn bitset(defences: &Defences) -> Vec<u8> {
    let first_wins = Twelves::all().map(|set| !defences.contains_key(&set));
    first_wins.collect::<bitvec::vec::BitVec<u8, bitvec::order::Lsb0>>().into_vec()
}

#[cfg(feature = "map")]
fn map(defences: &Defences) -> String {
    let mut map = phf_codegen::Map::new();
    for (set, defence) in defences {
        map.entry(set.0, format!("{defence:?}"));
    }
    map.build().to_string()
}
