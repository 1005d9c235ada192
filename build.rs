//! Solves the 65,536 sets of multiples of 12 with the library's own generator, checks the result
//! against the library's own rules, and writes it out for `src/modulo/table/data.rs`.

#![allow(dead_code, reason = "the library uses the rest of the shared files")]

extern crate alloc;

use std::collections::BTreeMap;
use std::{env, fs, io, num::NonZero, path::PathBuf};

#[path = "src/divide.rs"]
mod divide;

#[path = "src/modulo"]
mod modulo {
    pub mod rules;
    pub mod table {
        pub mod generate;
        pub mod key;
        pub mod list;
        pub mod plies;
    }
}

use modulo::rules::{Kind, largest_modulus, play};
use modulo::table::generate::losing_sets_up_to;
use modulo::table::key::Twelves;
use modulo::table::plies::{Play, if_lost};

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
    fs::write(out.join("promising.rs"), promising())?;
    fs::write(out.join("moduli.bin"), Vec::from_iter(defences.values().map(|play| play.modulus)))?;
    fs::write(out.join("list.bin"), list(&defences))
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
        // No reply takes fewer than 2 plies, and only the empty board is won with none.
        let replies = || wins(&board, defences).map(|win| win.plies);
        let reply = replies().find(|&plies| plies == 2).or_else(|| replies().min()).unwrap_or(0);
        Play { modulus: modulus as u8, plies: reply + 1 }
    });
    let longest = moves.reduce(|best, next| if next.plies > best.plies { next } else { best });
    longest.expect("a losing set has a move")
}

/// The generator prunes, and this does not: a set loses exactly when no move wins it.
fn check(defences: &Defences) {
    for set in Twelves::all().skip(1) {
        match (defences.get(&set), wins(&set.board(), defences).next()) {
            (Some(defence), None) => assert_eq!(defence.plies % 2, 1, "the loser of {set} ends it"),
            (None, Some(_)) => {}
            (defence, win) => panic!("{set} has the defence {defence:?} and the win {win:?}"),
        }
    }
}

/// Each move that leaves a lost board.
fn wins(board: &[u64], defences: &Defences) -> impl Iterator<Item = Play> {
    let table = |set| NonZero::new(defences.get(&set)?.plies);
    (1..=largest_modulus(board) as u8).filter_map(move |modulus| {
        Some(Play { modulus, plies: if_lost(Kind::after(board, modulus), table)?.get() + 1 })
    })
}

/// `list.rs` describes the layout, and must read the same sets back.
fn list(defences: &Defences) -> Vec<u8> {
    let (mut bytes, mut before) = (Vec::new(), 0);
    let entries = defences.iter().map(|(&set, defence)| (set, defence.plies));
    for (Twelves(mask), plies) in entries.clone() {
        let number = 8 * u32::from(mask - before) + u32::from(plies / 2);
        let higher =
            (1..=number.ilog2() / 7).rev().map(|group| (number >> (7 * group)) as u8 | 0x80);
        bytes.extend(higher.chain([number as u8 & 0x7f]));
        before = mask;
    }
    assert!(modulo::table::list::unpack(&bytes).eq(entries), "the list does not read back");
    bytes
}

/// `data.rs` describes these rows.
fn promising() -> String {
    let row = |largest: u8| {
        let moduli = (1..=largest).filter(|&m| Kind::after(&[largest.into()], m) != Kind::OTHER);
        format!("&{:?},", Vec::from_iter(moduli))
    };
    format!("[{}]", String::from_iter((0..=192).step_by(12).map(row)))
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
