import Modulo

/-!
# The closed form

{1}, {2} and {4, 8} lose. Any other board with a number that 12 does not divide reaches one of them
by m = 2, 4, 3 or 12.
-/

namespace Modulo

variable {a : List Nat}

theorem not_lost_of_zeros (zeros : ∀ x ∈ a, x = 0) : ¬Lost a := by
  rw [lost_iff]
  grind

/-- To show that a given board loses, try each modulus up to its largest number. -/
theorem lost_of_each (top : Nat) (bound : (∃ x ∈ a, x ≠ 0) ∧ ∀ x ∈ a, x ≤ top)
    (each : ∀ m ≤ top, 1 ≤ m → ¬Lost (a.map (· % m))) : Lost a :=
  lost_iff.2 ⟨bound.1, fun m legal => each m (by grind) legal.1⟩

theorem lost_one : Lost [1] :=
  lost_of_each 1 (by decide) fun | 1, _, _ => not_lost_of_zeros (by decide)

theorem lost_two : Lost [2] :=
  lost_of_each 2 (by decide) fun | 1, _, _ | 2, _, _ => not_lost_of_zeros (by decide)

theorem lost_four_eight : Lost [4, 8] :=
  lost_of_each 8 (by decide) fun
    | 1, _, _ | 2, _, _ | 4, _, _ => not_lost_of_zeros (by decide)
    | 3, _, _ | 5, _, _ | 7, _, _ => wins_by 2 lost_one (by decide) (by decide)
    | 6, _, _ => wins_by 4 lost_two (by decide) (by decide)
    | 8, _, _ => wins_by 3 lost_one (by decide) (by decide)

/-- If the remainders mod `m` are a lost set, a lost board must be that very set: `m` is too large
to play. -/
theorem sameSet_of_remainders (m : Nat) {set : List Nat} (setLost : Lost set) (lost : Lost a)
    (only : ∀ x ∈ a, x % m ∈ 0 :: set) (each : ∀ r ∈ set, ∃ x ∈ a, x % m = r) : SameSet a set := by
  have leaves : SameSet (a.map (· % m)) set := SameSet.iff_subsets.2
    ⟨List.forall_mem_map.2 only, fun r hr => .tail _ (List.mem_map.2 (each r hr))⟩
  rwa [map_mod_of_not_legal fun legal => wins_by m setLost legal leaves lost] at leaves

theorem lost_iff_closedForm (h : ∃ x ∈ a, ¬12 ∣ x) :
    Lost a ↔ ∃ set ∈ [[1], [2], [4, 8]], SameSet a set := by
  simp only [List.mem_cons, List.not_mem_nil, or_false, exists_eq_or_imp, exists_eq_left]
  refine ⟨fun lost => ?_, ?_⟩
  · by_cases odd : ∃ x ∈ a, x % 2 = 1
    · exact .inl (sameSet_of_remainders 2 lost_one lost (by grind) (by simpa using odd))
    by_cases two : ∃ x ∈ a, x % 4 = 2
    · exact .inr (.inl (sameSet_of_remainders 4 lost_two lost (by grind) (by simpa using two)))
    -- Every number is now 0, 4 or 8 mod 12.
    by_cases four : ∃ x ∈ a, x % 12 = 4 <;> by_cases eight : ∃ x ∈ a, x % 12 = 8
    · exact .inr (.inr (sameSet_of_remainders 12 lost_four_eight lost (by grind) (by grind)))
    · exact .inl (sameSet_of_remainders 3 lost_one lost (by grind) (by grind))
    · exact .inr (.inl (sameSet_of_remainders 3 lost_two lost (by grind) (by grind)))
    · grind
  · rintro (same | same | same) <;> rw [lost_congr same]
    · exact lost_one
    · exact lost_two
    · exact lost_four_eight

end Modulo

theorem closedForm : ClosedForm :=
  fun _ h => Modulo.ends.lostExactlyWhen (Modulo.lost_iff_closedForm h)
