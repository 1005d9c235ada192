import Loops
import Modulo

/-!
# A quick test of whether a board shows one of a list of sets

The kernel is slow to search a list, but quick to test a bit. So a set becomes a mask, and a list of
sets becomes a table with a bit for each mask. The kernel remembers each table that it has built.
-/

namespace Modulo

variable {a b : List Nat} {sets : List (List Nat)}

theorem bits_eq_iff {f g : Nat → Nat} : bits a f = bits b g ↔ SameSet (a.map f) (b.map g) := by
  refine Nat.eq_iff_testBit_eq.trans (forall_congr' fun i => ?_)
  rw [Bool.eq_iff_iff, testBit_bits, testBit_bits]
  by_cases h : i = 0 <;> simp [h]

theorem bits_odd (a : List Nat) (f : Nat → Nat) : bits a f % 2 = 1 := by
  simpa using (testBit_bits (l := a) (f := f)).2 (.inl rfl)

theorem sameSet_div (ha : ∀ x ∈ a, 12 ∣ x) (hb : ∀ x ∈ b, 12 ∣ x) :
    SameSet (a.map (· / 12)) (b.map (· / 12)) ↔ SameSet a b := by
  refine ⟨fun same x _ => ?_, (·.map rfl)⟩
  have := same (x / 12)
  simp only [List.mem_map] at this
  grind

/-- Multiples of 12 get an odd mask, and numbers up to 8 an even one. Any other set gets 0, which
most often takes a look at only one or two numbers. -/
noncomputable def mask (a : List Nat) : Nat :=
  (every a fun x => Nat.beq (Nat.mod x 12) 0).rec
    ((every a (Nat.ble · 8)).rec 0 (Nat.mul 2 (bits a id)))
    (bits a (Nat.div · 12))

theorem mask_eq : mask a =
    if ∀ x ∈ a, 12 ∣ x then bits a (· / 12) else if ∀ x ∈ a, x ≤ 8 then 2 * bits a id else 0 := by
  simp only [mask, Bool.rec_eq_ite, every_iff, Nat.beq_eq, Nat.ble_eq, Nat.dvd_iff_mod_eq_zero]
  rfl

theorem mask_congr (same : SameSet a b) : mask a = mask b := by
  have multiples : (∀ x ∈ a, 12 ∣ x) ↔ ∀ x ∈ b, 12 ∣ x := by grind [SameSet]
  have small : (∀ x ∈ a, x ≤ 8) ↔ ∀ x ∈ b, x ≤ 8 := by grind [SameSet]
  simp only [mask_eq, multiples, small, bits_eq_iff.2 (same.map (f := id) rfl),
    bits_eq_iff.2 (same.map (f := (· / 12)) rfl)]

theorem sameSet_of_mask (masked : mask a ≠ 0) (h : mask a = mask b) : SameSet a b := by
  have odd := And.intro (bits_odd a (· / 12)) (bits_odd b (· / 12))
  have large := @bits_eq_iff a b (· / 12) (· / 12)
  have small := @bits_eq_iff a b id id
  have := @sameSet_div a b
  simp only [mask_eq, List.map_id] at masked h small
  grind

noncomputable def oneOf (sets : List (List Nat)) (a : List Nat) : Bool :=
  (Nat.beq (mask a) 0).rec ((bits sets mask).testBit (mask a)) false

theorem oneOf_iff : oneOf sets a ↔ mask a ≠ 0 ∧ ∃ set ∈ sets, SameSet a set := by
  simp only [oneOf, Bool.rec_eq_ite, Nat.beq_eq]
  split
  next none => simp [none]
  next masked =>
  rw [testBit_bits, or_iff_right masked, and_iff_right masked]
  exact exists_congr fun set => and_congr_right'
    ⟨fun h => sameSet_of_mask masked h.symm, fun same => (mask_congr same).symm⟩

end Modulo
