import Snapshot

/-! # The snapshot's sets pass both tests -/

-- The kernel recurses once for each candidate.
set_option maxRecDepth 100000

open Modulo

noncomputable def winningMoves : Nat := moves%

theorem no_set_too_few : complete (tableOf sets) winningMoves := by decide +kernel

theorem no_set_too_many : every sets (stuck (tableOf sets)) := by decide +kernel

/-- A board up to 203 has a number that 12 does not divide, or else has none above 192. -/
theorem lost_iff_in_snapshot {board : List Nat} (small : ∀ x ∈ board, x ≤ 203) :
    Lost board ↔ Listed sets board := by
  have multiples : Multiples sets := fun set mem x hx =>
    (mem_twelves.1 ((sets_in_range set mem).subset hx)).2.1
  by_cases other : ∃ x ∈ board, ¬12 ∣ x
  · rw [lost_iff_closedForm other, listed_of_other multiples other]
  · exact lost_iff_listed multiples no_set_too_many no_set_too_few (by grind)

theorem table : Table := by
  refine ⟨lines, well_formed, sets_distinct, sets_in_range, fun board range => ?_⟩
  apply ends.lostExactlyWhen
  exact (lost_iff_in_snapshot (by grind)).trans (listed_of_multiples fun x hx => (range x hx).1)
