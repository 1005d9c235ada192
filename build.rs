//! Solves the 65,536 sets of multiples of 12 with the library's own generator, checks the result
//! against the library's own rules, and writes it out for `src/modulo/table.rs`.

extern crate alloc;

use std::collections::BTreeMap;
use std::{env, fs, io, path::PathBuf};

#[path = "src/modulo"]
#[allow(dead_code, reason = "the library uses the rest")]
mod modulo {
    pub mod generate;
    pub mod plies;
    pub mod rules;
    pub mod twelves;
}

use modulo::plies::{self, Play};
use modulo::twelves::Twelves;

type Defences = BTreeMap<Twelves, Play>;

fn main() -> io::Result<()> {
    for file in ["generate", "plies", "rules", "twelves"] {
        println!("cargo::rerun-if-changed=src/modulo/{file}.rs");
    }
    let defences = solve();
    check(&defences);

    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("first_wins.bin"), bitset(&defences))?;
    fs::write(out.join("defences.rs"), map(&defences))
}

/// The losing sets, each with its longest defence. They are found smallest first, so a defence
/// only ever looks up sets that are already here.
fn solve() -> Defences {
    let mut defences = Defences::new();
    modulo::generate::losing_sets(Twelves::TOP as usize, u16::BITS, |mask| {
        let set = Twelves(mask.try_into().expect("no member is above 192"));
        let defence = plies::longest_defence(&set.board(), |set| plies_of(&defences, set));
        let earlier = defences.insert(set, defence.expect("a losing set has a move"));
        assert_eq!(earlier, None, "{set} was found twice");
    });
    defences
}

/// The generator prunes, and this does not: a set loses exactly when no move wins it.
fn check(defences: &Defences) {
    for set in Twelves::all().skip(1) {
        let win = plies::wins(&set.board(), |set| plies_of(defences, set)).next();
        match (defences.get(&set), win) {
            (Some(defence), None) => assert_eq!(defence.plies % 2, 1, "the loser of {set} ends it"),
            (None, Some(_)) => {}
            (defence, win) => panic!("{set} has the defence {defence:?} and the win {win:?}"),
        }
    }
}

fn plies_of(defences: &Defences, set: Twelves) -> Option<u8> {
    defences.get(&set).map(|defence| defence.plies)
}

/// Bit `mask % 8` of byte `mask / 8` is 1 when First wins, whatever the target's byte order.
fn bitset(defences: &Defences) -> Vec<u8> {
    let mut bytes = vec![u8::MAX; Twelves::all().len() / 8];
    for &Twelves(mask) in defences.keys() {
        bytes[usize::from(mask / 8)] ^= 1 << (mask % 8);
    }
    bytes
}

fn map(defences: &Defences) -> String {
    let mut map = phf_codegen::Map::new();
    for (set, defence) in defences {
        map.entry(set.0, format!("{defence:?}"));
    }
    let largest = defences.keys().map(|set| set.0.count_ones()).max().unwrap_or(0);
    format!(
        "static DEFENCES: phf::Map<u16, Play> = {};\n\
         /// The most members that a losing set has.\n\
         pub(crate) const LARGEST_LOSING_SET: usize = {largest};\n",
        map.build()
    )
}
