//! Makes every call that needs no allocator, on arguments that the optimiser cannot see. That this
//! links shows that none of them can panic.

#![no_std]
#![no_main]

use core::hint::black_box as opaque;
use core::num::NonZero;

use nimsolve::modulo::{self, Twelves, table};
use nimsolve::moore::{self, Columns, Rules, Tally};
use nimsolve::ring::{Mod32, Mod64};

#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    let (numbers, mut buffer) = (opaque(&[12, 24, 36][..]), [0; 3]);
    let (buffer, k) = (opaque(&mut buffer[..]), opaque(NonZero::<u64>::MIN));
    let (rules, set) = (opaque(Rules::new(k)), opaque(Twelves(3)));

    opaque(&(modulo::winner(numbers), modulo::winning_move(numbers), modulo::formula(numbers)));
    opaque(&(modulo::longest_defence(numbers), modulo::stalling_move(numbers)));
    opaque(&modulo::play(buffer, k.get()));
    opaque(&(modulo::count(&opaque(Mod32::CONTEST), numbers), modulo::count(&Mod64(k), numbers)));
    opaque(&(table::winner(set), table::best_play(set), set.numbers().last()));
    opaque(&table::losing_sets().nth(opaque(7)));

    opaque(&(moore::winner(numbers, k), moore::winning_move(numbers, k, buffer)));
    opaque(&(rules.winner(numbers), rules.winning_move(numbers, buffer), rules.formula(numbers)));
    opaque(&(rules.can_move(numbers), rules.check_move(numbers, buffer), rules.stall(buffer)));
    opaque(&rules.reduced(k.get()));
    let mut columns = Columns::new();
    columns.add(numbers);
    opaque(&(columns.ones(), columns.excess(k).max()));
    let mut tally = Tally::new(rules);
    tally.add(numbers);
    opaque(&(tally.winner(), Tally::winner_of(&rules, numbers)));
    firmware::finish(true)
}
