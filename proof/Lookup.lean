import ClosedForm
import Loops

/-!
# A quick test of whether a move leaves a listed set

The kernel is slow to search a list, but quick to test a bit. So a set of multiples of 12 becomes a
mask, and a list of sets becomes a table with a bit for each mask.
-/

namespace Modulo

variable {a b : List Nat} {sets : List (List Nat)} {m : Nat}

/-- The board's set is one of `sets`, or one of the three in the closed form. -/
def Listed (sets : List (List Nat)) (a : List Nat) : Prop :=
  ∃ set ∈ [[1], [2], [4, 8]] ++ sets, SameSet a set

/-- Every number in every set is a multiple of 12. -/
def Multiples (sets : List (List Nat)) : Prop := ∀ set ∈ sets, ∀ x ∈ set, 12 ∣ x

theorem listed_congr (same : SameSet a b) : Listed sets a ↔ Listed sets b :=
  exists_congr fun _ => and_congr_right' ⟨same.symm.trans, same.trans⟩

theorem listed_of_multiples (h : ∀ x ∈ a, 12 ∣ x) :
    Listed sets a ↔ ∃ set ∈ sets, SameSet a set := by
  have : ¬SameSet a [1] ∧ ¬SameSet a [2] ∧ ¬SameSet a [4, 8] := by
    simp [SameSet.iff_subsets]
    grind
  simp [Listed, this]

theorem listed_of_other (multiples : Multiples sets) (h : ∃ x ∈ a, ¬12 ∣ x) :
    Listed sets a ↔ ∃ set ∈ [[1], [2], [4, 8]], SameSet a set := by
  have : ¬∃ set ∈ sets, SameSet a set := by grind [SameSet, Multiples]
  simp [Listed, this]

/-! ## Masks -/

theorem bits_eq_iff {f g : Nat → Nat} : bits a f = bits b g ↔ SameSet (a.map f) (b.map g) := by
  refine Nat.eq_iff_testBit_eq.trans (forall_congr' fun i => ?_)
  rw [Bool.eq_iff_iff, testBit_bits, testBit_bits]
  by_cases h : i = 0 <;> simp [h]

theorem sameSet_div (ha : ∀ x ∈ a, 12 ∣ x) (hb : ∀ x ∈ b, 12 ∣ x) :
    SameSet (a.map (· / 12)) (b.map (· / 12)) ↔ SameSet a b := by
  refine ⟨fun same x _ => ?_, (·.map rfl)⟩
  have := same (x / 12)
  simp only [List.mem_map] at this
  grind

/-- Bit i stands for 12i. Bit 0 is always set, so that zeros make no difference. -/
noncomputable def mask (set : List Nat) : Nat := bits set (· / 12)

/-- A bit for the mask of each set. -/
noncomputable def tableOf (sets : List (List Nat)) : Nat := bits sets mask

/-- The table has a set's bit exactly when the set is in the list. -/
theorem testBit_tableOf (multiples : Multiples sets) (h : ∀ x ∈ a, 12 ∣ x) :
    (tableOf sets).testBit (mask a) ↔ ∃ set ∈ sets, SameSet a set := by
  have : (mask a).testBit 0 := testBit_bits.2 (.inl rfl)
  rw [tableOf, testBit_bits, or_iff_right fun zero => by simp [zero] at this]
  refine exists_congr fun set => and_congr_right fun mem => ?_
  rw [eq_comm, mask, mask, bits_eq_iff, sameSet_div h (multiples set mem)]

/-! ## After a move

These run 50,000 times, so they call `Nat.mod` and its kin directly, not through `%`. -/

/-- Whether `a` mod `m` is {1}, {2} or {4, 8}. Most calls end at the first or second number. -/
noncomputable def leavesSmall (a : List Nat) (m : Nat) : Bool :=
  (every a fun x => Nat.ble (Nat.mod x m) 8).rec false
    ([[1], [2], [4, 8]].any fun set => Nat.beq (bits a (Nat.mod · m)) (bits set id))

theorem leavesSmall_iff :
    leavesSmall a m ↔ ∃ set ∈ [[1], [2], [4, 8]], SameSet (a.map (· % m)) set := by
  simp only [leavesSmall, Bool.rec_eq_ite, Bool.if_false_right, Bool.and_eq_true, decide_eq_true_eq,
    every_iff, List.any_eq_true, Nat.ble_eq, Nat.beq_eq, bits_eq_iff, List.map_id]
  refine and_iff_right_of_imp fun ⟨set, mem, same⟩ x hx => ?_
  have := (SameSet.iff_subsets.1 same).1 _ (List.mem_map_of_mem hx)
  grind

/-- Whether `a` mod `m` is listed. -/
noncomputable def leavesListed (table : Nat) (a : List Nat) (m : Nat) : Bool :=
  (every a fun x => Nat.beq (Nat.mod (Nat.mod x m) 12) 0).rec (leavesSmall a m)
    (table.testBit (bits a fun x => Nat.div (Nat.mod x m) 12))

theorem leavesListed_iff (multiples : Multiples sets) :
    leavesListed (tableOf sets) a m ↔ Listed sets (a.map (· % m)) := by
  have mod (x y : Nat) : Nat.mod x y = x % y := rfl
  simp only [leavesListed, mod, Bool.rec_eq_ite, every_iff, Nat.beq_eq]
  split
  · have h : ∀ x ∈ a.map (· % m), 12 ∣ x := by grind
    have : bits a (fun x => Nat.div (x % m) 12) = mask (a.map (· % m)) :=
      bits_eq_iff.2 (List.map_map ▸ .refl _)
    rw [this, testBit_tableOf multiples h, listed_of_multiples h]
  · obtain ⟨x, mem, other⟩ : ∃ x ∈ a, ¬12 ∣ x % m := by grind
    rw [leavesSmall_iff, listed_of_other multiples ⟨_, List.mem_map_of_mem mem, other⟩]

end Modulo
