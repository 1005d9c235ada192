import ClosedForm

/-!
# The formula counts the boards that the first player wins

`showing` counts the boards that show one set. A lost board shows exactly one listed set, so those
numbers add up to the lost boards.
-/

namespace Modulo

variable {bounds board set may : List Nat} {sets : List (List Nat)}

theorem length_boards : (boards bounds).length = bounds.prod := by
  induction bounds <;> simp [boards, List.map_const', *]

theorem of_mem_boards (mem : board ∈ boards bounds) :
    ∀ x ∈ board, x ≠ 0 ∧ ∃ bound ∈ bounds, x ≤ bound := by
  induction bounds generalizing board with
  | nil => simp_all [boards]
  | cons bound bounds ih =>
    simp only [boards, List.mem_flatMap, List.mem_map, List.mem_range'_1] at mem
    obtain ⟨first, range, rest, mem, rfl⟩ := mem
    refine List.forall_mem_cons.2 ⟨⟨by omega, bound, .head _, by omega⟩, fun x hx => ?_⟩
    obtain ⟨positive, other, mem, le⟩ := ih mem x hx
    exact ⟨positive, other, .tail _ mem, le⟩

/-- A count splits in two if each item that passes `p` passes exactly one of `q` and `r`. -/
theorem countP_split {α : Type} {l : List α} {p q r : α → Bool}
    (h : ∀ a ∈ l, (p a ↔ q a ∨ r a) ∧ ¬(q a ∧ r a)) : l.countP p = l.countP q + l.countP r := by
  induction l with
  | nil => rfl
  | cons a l ih =>
    obtain ⟨first, rest⟩ := List.forall_mem_cons.1 h
    have := ih rest
    grind

/-! ## The boards that show one set -/

theorem countP_range (distinct : may.Nodup) (positive : 0 ∉ may) (bound : Nat) :
    (List.range' 1 bound).countP (· ∈ may) = may.countP (· ≤ bound) := by
  simp only [List.countP_eq_length_filter]
  refine List.Perm.length_eq ?_
  rw [List.perm_ext_iff_of_nodup (.filter _ List.nodup_range') (distinct.filter _)]
  grind

/-- Each place is filled from `may` independently of the others. -/
theorem countP_drawn (distinct : may.Nodup) (positive : 0 ∉ may) :
    (boards bounds).countP (·.all (· ∈ may)) = showing bounds [] may := by
  induction bounds with
  | nil => rfl
  | cons bound rest ih =>
    rw [showing, List.map_cons, List.prod_cons, ← showing, ← ih, ← countP_range distinct positive,
      boards]
    induction List.range' 1 bound with
    | nil => simp
    | cons x _ ih =>
      by_cases h : x ∈ may <;> simp [h, ih, Function.comp_def, Nat.add_mul, Nat.add_comm]

/-- The board has every number of `must`, and draws any others from `may`. -/
def shows (must may board : List Nat) : Bool := must.all (· ∈ board) && board.all (· ∈ must ++ may)

theorem countP_shows {must : List Nat} (distinct : (must ++ may).Nodup)
    (positive : 0 ∉ must ++ may) :
    (boards bounds).countP (shows must may) = showing bounds must may := by
  induction must generalizing may with
  | nil => exact countP_drawn distinct positive
  | cons x must ih =>
    -- A board that may have `x` either has it or does not.
    have : (boards bounds).countP (shows must (x :: may)) =
        (boards bounds).countP (shows (x :: must) may) + (boards bounds).countP (shows must may) :=
      countP_split fun board _ => by simp [shows]; grind
    rw [showing, ← ih (by grind) (by grind), ← ih (by grind) (by grind), this, Nat.add_sub_cancel]

/-- The one way to write a set: ascending, and without 0. -/
def Ascending (set : List Nat) : Prop := (0 :: set).Pairwise (· < ·)

theorem Ascending.nodup (h : Ascending set) : set.Nodup := h.of_cons.imp Nat.ne_of_lt

theorem Ascending.positive (h : Ascending set) : 0 ∉ set :=
  fun mem => Nat.lt_irrefl 0 (List.rel_of_pairwise_cons h mem)

theorem Ascending.eq {a b : List Nat} (ha : Ascending a) (hb : Ascending b) (same : SameSet a b) :
    a = b := by
  have := And.intro ha.positive hb.positive
  refine List.Perm.eq_of_pairwise (by grind) ha.of_cons hb.of_cons ?_
  exact (List.perm_ext_iff_of_nodup ha.nodup hb.nodup).2 (by grind [SameSet])

theorem countP_sameSet (h : Ascending set) :
    (boards bounds).countP (SameSet · set) = showing bounds set [] := by
  have positive := h.positive
  rw [← countP_shows (by simpa using h.nodup) (by simpa using positive)]
  refine List.countP_congr fun board mem => ?_
  have := of_mem_boards mem
  simp [shows, SameSet.iff_subsets]
  grind

/-! ## The boards that show any of several -/

theorem countP_any (distinct : sets.Nodup) (ascending : ∀ set ∈ sets, Ascending set) :
    (boards bounds).countP (fun board => ∃ set ∈ sets, SameSet board set) =
      (sets.map fun set => showing bounds set []).sum := by
  induction sets with
  | nil => simp
  | cons set sets ih =>
    obtain ⟨first, rest⟩ := List.forall_mem_cons.1 ascending
    obtain ⟨new, distinct⟩ := List.nodup_cons.1 distinct
    rw [List.map_cons, List.sum_cons, ← ih distinct rest, ← countP_sameSet first]
    refine countP_split fun board _ => ⟨by simp, ?_⟩
    simp only [decide_eq_true_eq]
    rintro ⟨same, other, mem, same'⟩
    exact new (first.eq (rest other mem) (same.symm.trans same') ▸ mem)

theorem ascending_listed (range : ∀ set ∈ sets, set.Sublist twelves) :
    ∀ set ∈ [[1], [2], [4, 8]] ++ sets, Ascending set := by
  have : Ascending twelves := by unfold Ascending; decide
  exact List.forall_mem_append.2
    ⟨by unfold Ascending; decide, fun set mem => this.sublist ((range set mem).cons_cons 0)⟩

theorem firstWins_eq_formula (distinct : sets.Nodup) (range : ∀ set ∈ sets, set.Sublist twelves)
    (lost : ∀ board ∈ boards bounds, Lost board ↔ Listed sets board) :
    firstWins bounds = formula sets bounds := by
  have distinct : ([[1], [2], [4, 8]] ++ sets).Nodup := by
    refine List.nodup_append.2 ⟨by decide, distinct, fun a small b mem same => ?_⟩
    exact (by decide : ∀ a ∈ [[1], [2], [4, 8]], ¬a.Sublist twelves) a small (same ▸ range b mem)
  rw [formula, ← countP_any distinct (ascending_listed range), ← length_boards, firstWins]
  refine Nat.eq_sub_of_add_eq (Eq.symm ?_)
  rw [← List.countP_true]
  refine countP_split fun board mem => ?_
  simp only [decide_eq_true_eq, ends.won_iff, ← Listed.eq_1, ← lost board mem]
  simpa using (Classical.em (Lost board)).symm

end Modulo
