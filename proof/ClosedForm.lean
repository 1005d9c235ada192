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

/-- The board's set is one of `sets`, or one of the three in the closed form. -/
def Listed (sets : List (List Nat)) (a : List Nat) : Prop :=
  ∃ set ∈ [[1], [2], [4, 8]] ++ sets, SameSet a set

theorem listed_of_multiples {sets : List (List Nat)} (h : ∀ x ∈ a, 12 ∣ x) :
    Listed sets a ↔ ∃ set ∈ sets, SameSet a set := by
  have : ¬SameSet a [1] ∧ ¬SameSet a [2] ∧ ¬SameSet a [4, 8] := by
    simp [SameSet.iff_subsets]
    grind
  simp [Listed, this]

theorem leaves_closedForm (h : ∃ x ∈ a, ¬12 ∣ x) :
    ∃ m, ∃ set ∈ [[1], [2], [4, 8]], SameSet (a.map (· % m)) set := by
  have leaves (m : Nat) {set : List Nat} (only : ∀ x ∈ a, x % m ∈ 0 :: set)
      (each : ∀ r ∈ set, ∃ x ∈ a, x % m = r) : SameSet (a.map (· % m)) set :=
    SameSet.iff_subsets.2
      ⟨List.forall_mem_map.2 only, fun r hr => .tail _ (List.mem_map.2 (each r hr))⟩
  by_cases odd : ∃ x ∈ a, x % 2 = 1
  · exact ⟨2, [1], by decide, leaves 2 (by grind) (by simpa using odd)⟩
  by_cases two : ∃ x ∈ a, x % 4 = 2
  · exact ⟨4, [2], by decide, leaves 4 (by grind) (by simpa using two)⟩
  -- Every number is now 0, 4 or 8 mod 12.
  by_cases four : ∃ x ∈ a, x % 12 = 4 <;> by_cases eight : ∃ x ∈ a, x % 12 = 8
  · exact ⟨12, [4, 8], by decide, leaves 12 (by grind) (by grind)⟩
  · exact ⟨3, [1], by decide, leaves 3 (by grind) (by grind)⟩
  · exact ⟨3, [2], by decide, leaves 3 (by grind) (by grind)⟩
  · grind

theorem lost_iff_closedForm (h : ∃ x ∈ a, ¬12 ∣ x) :
    Lost a ↔ ∃ set ∈ [[1], [2], [4, 8]], SameSet a set := by
  have three : ∀ set ∈ [[1], [2], [4, 8]], Lost set := by simp [lost_one, lost_two, lost_four_eight]
  refine ⟨fun lost => ?_, fun ⟨set, mem, same⟩ => (lost_congr same).2 (three set mem)⟩
  obtain ⟨m, set, mem, leaves⟩ := leaves_closedForm h
  exact ⟨set, mem, sameSet_of_leaves lost (three set mem) leaves⟩

end Modulo

theorem closedForm : ClosedForm :=
  fun _ h => Modulo.ends.lostExactlyWhen (Modulo.lost_iff_closedForm h)
