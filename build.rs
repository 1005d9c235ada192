//! Solves the 65,536 sets of multiples of 12 with the library's own generator, checks the result
//! against the library's own rules, and writes it out for `src/modulo/table/data.rs`.

#![allow(dead_code, reason = "the library uses the rest of the shared files")]

extern crate alloc;

use std::collections::BTreeMap;
use std::{env, fs, io, path::PathBuf};

#[path = "src/divide.rs"]
mod divide;

#[path = "src/modulo"]
mod modulo {
    pub mod rules;
    pub mod table {
        pub mod generate;
        pub mod key;
        pub mod plies;
    }
}

use modulo::rules::{largest_modulus, play};
use modulo::table::generate::losing_sets_up_to;
use modulo::table::key::Twelves;
use modulo::table::plies::{Play, fastest_win, win_by};

/// The losing sets, each with its longest defence.
type Defences = BTreeMap<Twelves, Play>;

fn main() -> io::Result<()> {
    // Cargo sees changes to the shared files by itself, since they are part of this program.
    println!("cargo::rerun-if-changed=build.rs");
    let defences = solve();
    check(&defences);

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

/// The sets come smallest first, so a defence only ever looks up sets that are already here.
fn solve() -> Defences {
    let mut defences = Defences::new();
    for set in losing_sets_up_to(192).expect("the generator reaches 192") {
        let set = set.in_table().expect("no member is above 192");
        let earlier = defences.insert(set, longest_defence(set, &defences));
        assert_eq!(earlier, None, "{set} was found twice");
    }
    defences
}

/// The move that holds out longest against the fastest replies.
fn longest_defence(set: Twelves, defences: &Defences) -> Play {
    let moves = (1..=largest_modulus(&set.board())).map(|modulus| {
        let mut board = set.board();
        play(&mut board, modulus).expect("the modulus is legal");
        // Every move leaves a won board. If that has no winning move, it is all zeros.
        let reply = fastest_win(&board, |set| Some(defences.get(&set)?.plies));
        Play { modulus: modulus as u8, plies: 1 + reply.map_or(0, |win| win.plies) }
    });
    let longest = moves.reduce(|best, next| if next.plies > best.plies { next } else { best });
    longest.expect("a losing set has a move")
}

/// The generator prunes, and this does not: a set loses exactly when no move wins it.
fn check(defences: &Defences) {
    for set in Twelves::all().skip(1) {
        let (board, table) = (set.board(), |set| Some(defences.get(&set)?.plies));
        let win = (1..=largest_modulus(&board) as u8).find_map(|m| win_by(&board, m, table));
        match (defences.get(&set), win) {
            (Some(defence), None) => assert_eq!(defence.plies % 2, 1, "the loser of {set} ends it"),
            (None, Some(_)) => {}
            (defence, win) => panic!("{set} has the defence {defence:?} and the win {win:?}"),
        }
    }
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
