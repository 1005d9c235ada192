//! The reader of exports never panics, and nothing this short passes for the csv.

#![no_main]

use nimsolve::modulo::table::verify_export;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for start in ["", "mask,board,winner,modulus,plies\n", "NIMSOLVE_LOSING_MASKS[] = {3, "] {
        let file = &[start.as_bytes(), data].concat()[..];
        assert!(!verify_export(file).is_ok_and(|proof| proof.moves));
    }
});
