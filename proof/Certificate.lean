import Lookup

/-!
# Two finite tests that prove a list of losing sets right

The list is right if no move joins two listed sets, and every other set has a move to a listed one.
-/

namespace Modulo

variable {sets : List (List Nat)} {a b : List Nat} {moves : Nat}

theorem mem_twelves {x : Nat} : x ∈ twelves ↔ x ≠ 0 ∧ 12 ∣ x ∧ x ≤ 192 := by
  have : twelves = (List.range 193).filter fun x => x ≠ 0 ∧ 12 ∣ x := by decide +kernel
  grind

/-! ## No set too many -/

/-- The set has a move, and no move leaves a listed set. -/
noncomputable def stuck (table : Nat) (set : List Nat) : Bool :=
  match set.max? with
  | none | some 0 => false
  | some top => every (List.range' 1 top) fun m => (leavesListed table set m).rec true false

theorem of_stuck (multiples : Multiples sets) (h : stuck (tableOf sets) b) (same : SameSet a b) :
    (∃ x ∈ a, x ≠ 0) ∧ ∀ m, Legal a m → ¬Listed sets (a.map (· % m)) := by
  unfold stuck at h
  split at h <;> try contradiction
  next top positive max =>
  obtain ⟨mem, le⟩ := List.max?_eq_some_iff.1 max
  refine ⟨⟨top, (same top positive).2 mem, positive⟩, fun m legal => ?_⟩
  rw [listed_congr (same.mod m), ← leavesListed_iff multiples]
  simpa [Bool.rec_eq_ite] using every_iff.1 h m (by grind [SameSet])

/-! ## No set too few -/

def subsets : List Nat → List (List Nat)
  | [] => [[]]
  | x :: rest => subsets rest ++ (subsets rest).map (x :: ·)

theorem filter_mem_subsets (p : Nat → Bool) (l : List Nat) : l.filter p ∈ subsets l := by
  induction l <;> grind [subsets]

/-- The sets that lack the remainder 12 or the remainder 24 mod 36: about 3,000 of the 65,536. -/
def candidates : List (List Nat) :=
  [12, 24].flatMap fun r => subsets (twelves.filter (· % 36 ≠ r))

/-- In every other set, m = 36 leaves {12, 24}. -/
theorem candidate_or (range : ∀ x ∈ a, 12 ∣ x ∧ x ≤ 192) :
    (∃ set ∈ candidates, SameSet a set) ∨ SameSet (a.map (· % 36)) [12, 24] := by
  by_cases h : ∃ r ∈ [12, 24], ∀ x ∈ a, x % 36 ≠ r
  · obtain ⟨r, mem, lacks⟩ := h
    refine .inl ⟨_, List.mem_flatMap.2 ⟨r, mem, filter_mem_subsets (· ∈ a) _⟩, fun x _ => ?_⟩
    grind [mem_twelves]
  · simp at h
    exact .inr (SameSet.iff_subsets.2 (by simp; grind))

/-- {12, 24} is listed, and byte i of `moves` takes candidate i to a listed set. The byte need not
be a legal move: one that is not changes nothing, so the candidate itself is listed. -/
noncomputable def complete (table moves : Nat) : Bool :=
  leavesListed table [12, 24] 0 && every candidates.zipIdx fun (set, i) =>
    leavesListed table set (moves >>> (8 * i) % 256) || set.isEmpty

theorem of_complete (multiples : Multiples sets) (h : complete (tableOf sets) moves)
    (range : ∀ x ∈ a, 12 ∣ x ∧ x ≤ 192) (goesOn : ∃ x ∈ a, x ≠ 0) :
    ∃ m, Listed sets (a.map (· % m)) := by
  simp only [complete, Bool.and_eq_true, Bool.or_eq_true, every_iff, leavesListed_iff multiples,
    List.isEmpty_iff, List.mem_zipIdx_iff_getElem?] at h
  obtain ⟨set, mem, same⟩ | leaves := candidate_or range
  · obtain ⟨i, at_i⟩ := List.getElem?_of_mem mem
    obtain ⟨x, mem, positive⟩ := goesOn
    have listed := (h.2 (set, i) at_i).resolve_right (List.ne_nil_of_mem ((same x positive).1 mem))
    exact ⟨_, (listed_congr (same.mod _)).2 listed⟩
  · exact ⟨36, (listed_congr leaves).2 h.1⟩

/-! ## The two are enough -/

theorem lost_iff_listed (multiples : Multiples sets) (sound : every sets (stuck (tableOf sets)))
    (complete : complete (tableOf sets) moves) (small : ∀ x ∈ a, x ≤ 192) :
    Lost a ↔ Listed sets a := by
  induction a using ends.induction with | step a ih
  by_cases other : ∃ x ∈ a, ¬12 ∣ x
  · rw [lost_iff_closedForm other, listed_of_other multiples other]
  have after m (legal : Legal a m) : Lost (a.map (· % m)) ↔ Listed sets (a.map (· % m)) :=
    ih _ legal.move <| List.forall_mem_map.2 fun x hx => Nat.le_trans (x.mod_le m) (small x hx)
  rw [lost_iff]
  constructor
  · intro ⟨goesOn, noWin⟩
    obtain ⟨m, listed⟩ := of_complete multiples complete (by grind) goesOn
    rwa [map_mod_of_not_legal fun legal => noWin m legal ((after m legal).2 listed)] at listed
  · intro listed
    obtain ⟨set, mem, same⟩ := (listed_of_multiples (by grind)).1 listed
    obtain ⟨goesOn, noWin⟩ := of_stuck multiples (every_iff.1 sound set mem) same
    exact ⟨goesOn, fun m legal => mt (after m legal).1 (noWin m legal)⟩

end Modulo
