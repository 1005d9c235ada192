import Certified
import Lines

/-! # The snapshot lacks no set, so all of it is right -/

-- The kernel recurses once for each candidate.
set_option maxRecDepth 100000

open Modulo

noncomputable def winningMoves : Nat := moves%

theorem no_set_too_few : complete sets winningMoves := by decide +kernel

theorem certified : Certified lines where
  range := sets_in_range
  noneLonger := of_everyWith no_move_lasts_longer
  smallerShorter := of_everyWith each_m_is_smallest
  holdsOut := every_iff.1 each_m_lasts_so_long
  complete := ⟨winningMoves, no_set_too_few⟩

theorem table : Table := by
  refine ⟨lines, well_formed, sets_distinct, sets_in_range, fun board range => ?_⟩
  apply ends.lostExactlyWhen
  rw [← listed_of_multiples fun x hx => (range x hx).1]
  exact certified.lost_iff_listed (by grind)

theorem plies : Plies := by
  refine ⟨lines, well_formed, fun line mem board same => ?_⟩
  have mem : line ∈ withClosedForm lines := .tail _ (.tail _ (.tail _ mem))
  exact ⟨certified.lasts mem same, certified.least_m mem same⟩
