import Counts
import Table
import Moore

/-! # The main theorem -/

open Modulo

theorem formula_right {bounds : List Nat} (small : ∀ bound ∈ bounds, bound ≤ 203) :
    firstWins bounds = formula sets bounds := by
  refine firstWins_eq_formula sets_distinct sets_in_range fun board mem => ?_
  refine certified.lost_iff_listed fun x hx => ?_
  obtain ⟨-, bound, mem, le⟩ := of_mem_boards mem x hx
  exact Nat.le_trans le (small bound mem)

theorem counts_right : Counts := by
  refine ⟨counts, counts_well_formed, fun count mem => ?_⟩
  have small : ∀ bound ∈ expand count.groups, bound ≤ 203 :=
    List.forall_mem_flatMap.2 fun group hg _ hb =>
      List.eq_of_mem_replicate hb ▸ bounds_in_range count mem group hg
  rw [formula_right small, formula_eq_byPowers sets_in_range]
  exact eq_of_beq (every_iff.1 no_count_wrong count mem)

theorem claims : Claims :=
  ⟨closedForm, table, mooresTheorem, ⟨lines, well_formed, @formula_right⟩, counts_right, plies⟩
