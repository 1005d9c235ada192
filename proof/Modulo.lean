import Game

/-! # Modulo Nim ends, and only the set of a board matters -/

namespace SameSet

variable {a b c : List Nat}

theorem refl (a : List Nat) : SameSet a a := fun _ _ => .rfl

theorem symm (h : SameSet a b) : SameSet b a := fun x hx => (h x hx).symm

theorem trans (h : SameSet a b) (h' : SameSet b c) : SameSet a c :=
  fun x hx => (h x hx).trans (h' x hx)

theorem map (h : SameSet a b) {f : Nat → Nat} (zero : f 0 = 0) : SameSet (a.map f) (b.map f) := by
  intro y _
  simp only [List.mem_map]
  exact exists_congr fun x => and_congr_left fun _ => h x (by grind)

theorem mod (h : SameSet a b) (m : Nat) : SameSet (a.map (· % m)) (b.map (· % m)) :=
  h.map m.zero_mod

/-- The same test with bounded quantifiers, so that it can be run. -/
theorem iff_subsets : SameSet a b ↔ (∀ x ∈ a, x ∈ 0 :: b) ∧ ∀ x ∈ b, x ∈ 0 :: a := by
  grind [SameSet]

instance : Decidable (SameSet a b) := decidable_of_iff' _ iff_subsets

end SameSet

namespace Modulo

variable {a b : List Nat} {m : Nat}

abbrev Lost := moduloNim.Lost

theorem _root_.Legal.move (h : Legal a m) : moduloNim.move a (a.map (· % m)) := ⟨m, h, rfl⟩

theorem legal_congr (same : SameSet a b) : Legal a m ↔ Legal b m := by
  grind [SameSet]

/-- A modulus that cannot be played would change nothing. In Lean, `x % 0 = x`. -/
theorem map_mod_of_not_legal (h : ¬Legal a m) : a.map (· % m) = a := by
  refine (List.map_congr_left fun x hx => ?_).trans a.map_id
  obtain rfl | lt : m = 0 ∨ x < m := by grind
  · exact x.mod_zero
  · exact Nat.mod_eq_of_lt lt

theorem mod_le {top : Nat} (small : ∀ x ∈ a, x ≤ top) (m : Nat) : ∀ x ∈ a.map (· % m), x ≤ top :=
  List.forall_mem_map.2 fun x mem => Nat.le_trans (x.mod_le m) (small x mem)

theorem sum_mod_le (a : List Nat) (m : Nat) : (a.map (· % m)).sum ≤ a.sum := by
  induction a with
  | nil => exact Nat.le_refl 0
  | cons x a ih => exact Nat.add_le_add (x.mod_le m) ih

theorem ends : moduloNim.Ends := by
  rintro a _ ⟨m, ⟨positive, x, mem, le⟩, rfl⟩
  obtain ⟨left, right, rfl⟩ := List.append_of_mem mem
  have := sum_mod_le left m
  have := sum_mod_le right m
  have := Nat.mod_lt x positive
  simp only [List.map_append, List.map_cons, List.sum_append, List.sum_cons]
  omega

theorem lost_iff : Lost a ↔ (∃ x ∈ a, x ≠ 0) ∧ ∀ m, Legal a m → ¬Lost (a.map (· % m)) := by
  rw [Lost, ends.lost_iff]
  refine and_congr (by simp [moduloNim]) ⟨fun h m legal => h _ legal.move, ?_⟩
  rintro h _ ⟨m, legal, rfl⟩
  exact h m legal

theorem lost_congr (same : SameSet a b) : Lost a ↔ Lost b := by
  induction a using ends.induction generalizing b with | step a ih
  rw [lost_iff, @lost_iff b]
  refine and_congr (by grind [SameSet]) (forall_congr' fun m => ?_)
  rw [← legal_congr same]
  exact imp_congr_right fun legal => not_congr (ih _ legal.move (same.mod m))

/-- A board is won if `m` leaves a lost set. -/
theorem wins_by (m : Nat) (lost : Lost b) (legal : Legal a m)
    (leaves : SameSet (a.map (· % m)) b) : ¬Lost a :=
  fun h => (lost_iff.1 h).2 m legal ((lost_congr leaves).2 lost)

/-- If `m` takes a lost board to a lost set, then `m` cannot be played, and the board shows that
very set. -/
theorem sameSet_of_leaves (lost : Lost a) (setLost : Lost b) (leaves : SameSet (a.map (· % m)) b) :
    SameSet a b := by
  rwa [map_mod_of_not_legal fun legal => wins_by m setLost legal leaves lost] at leaves

end Modulo
