import Game

/-!
# Moore's theorem

No move joins two balanced positions, and every other position has a move to one. Both facts go by
induction: halving every heap drops the lowest bit column, and leaves a smaller position.
-/

namespace Moore

variable {k c : Nat} {a b : List Nat}

/-- `Lowers c a b`: lowering exactly `c` heaps of `a` gives `b`. -/
inductive Lowers : Nat → List Nat → List Nat → Prop
  | nil : Lowers 0 [] []
  | keep {c a b x} : Lowers c a b → Lowers c (x :: a) (x :: b)
  | lower {c a b x y} : y < x → Lowers c a b → Lowers (c + 1) (x :: a) (y :: b)

theorem lowers_iff : Lowers c a b ↔ a.length = b.length ∧ (∀ p ∈ a.zip b, p.2 ≤ p.1) ∧
    (a.zip b).countP (fun (old, new) => new < old) = c := by
  constructor
  · intro h
    induction h <;> grind [List.zip_nil_left, List.zip_cons_cons]
  · rintro ⟨length, le, rfl⟩
    induction a generalizing b with
    | nil => cases b <;> simp_all [Lowers.nil]
    | cons x a ih =>
      obtain _ | ⟨y, b⟩ := b
      · simp at length
      have rest := @ih b (by simpa using length) fun p hp => le p (by simp [hp])
      obtain lt | rfl : y < x ∨ y = x := Nat.lt_or_eq_of_le (le (x, y) (by simp))
      · simpa [lt] using rest.lower lt
      · simpa using rest.keep

theorem move_iff : (mooreNim k).move a b ↔ ∃ c, Lowers c a b ∧ 1 ≤ c ∧ c ≤ k := by
  simp [mooreNim, lowers_iff, and_assoc]

theorem Lowers.refl : ∀ a, Lowers 0 a a
  | [] => .nil
  | _ :: a => .keep (refl a)

theorem Lowers.eq (h : Lowers c a b) (zero : c = 0) : a = b := by
  induction h <;> simp_all

theorem Lowers.sum_le (h : Lowers c a b) : b.sum + c ≤ a.sum := by
  induction h <;> grind

theorem ends : (mooreNim k).Ends := by
  intro a b move
  obtain ⟨c, h, _⟩ := move_iff.1 move
  have := h.sum_le
  omega

/-! ## Bit columns -/

def Balanced (k : Nat) (a : List Nat) : Prop := ∀ i, k + 1 ∣ a.countP (·.testBit i)

/-- The ones in the lowest column. -/
def odds (a : List Nat) : Nat := a.countP (· % 2 = 1)

/-- The other columns. -/
def halves (a : List Nat) : List Nat := a.map (· / 2)

theorem sum_halves (a : List Nat) : 2 * (halves a).sum ≤ a.sum := by
  induction a <;> grind [halves]

theorem balanced_iff : Balanced k a ↔ k + 1 ∣ odds a ∧ Balanced k (halves a) := by
  rw [Balanced, ← Nat.and_forall_add_one]
  simp [Balanced, odds, halves, Nat.testBit_succ, Function.comp_def]

theorem balanced_of_sum_eq_zero (h : a.sum = 0) : Balanced k a := by
  intro i
  rw [List.countP_eq_zero.2 fun x hx => by simp [List.sum_eq_zero_iff_forall_eq_nat.1 h x hx]]
  exact Nat.dvd_zero _

/-! ## No move joins two balanced positions -/

/-- A move lowers some of the halves. If none, each lowered heap lost just its lowest bit. -/
theorem Lowers.halve (h : Lowers c a b) :
    ∃ d ≤ c, Lowers d (halves a) (halves b) ∧ (d = 0 → odds a = odds b + c) := by
  induction h with
  | nil => exact ⟨0, by simp [halves, Lowers.nil]⟩
  | @keep c a b x _ ih =>
    obtain ⟨d, le, h, _⟩ := ih
    exact ⟨d, le, h.keep, by grind [odds]⟩
  | @lower c a b x y _ _ ih =>
    obtain ⟨d, _, h, _⟩ := ih
    obtain lt | eq : y / 2 < x / 2 ∨ y / 2 = x / 2 := by omega
    · exact ⟨d + 1, by omega, h.lower lt, by omega⟩
    · exact ⟨d, by omega, by simpa [halves, eq] using h.keep (x := x / 2), by grind [odds]⟩

theorem Lowers.none_of_balanced {c a b} (h : Lowers c a b) (le : c ≤ k)
    (ha : Balanced k a) (hb : Balanced k b) : c = 0 := by
  by_cases empty : a.sum = 0
  · have := h.sum_le
    omega
  rw [balanced_iff] at ha hb
  obtain ⟨d, _, half, lowest⟩ := h.halve
  have : odds a = odds b + c := lowest (half.none_of_balanced (by omega) ha.2 hb.2)
  exact Nat.eq_zero_of_dvd_of_lt ((Nat.dvd_add_right hb.1).1 (this ▸ ha.1)) (by omega)
termination_by a.sum
decreasing_by have := sum_halves a; omega

/-! ## Every position is balanced, or a move away from it -/

/-- Fills in the lowest column under a move on the halves. The `c` heaps already lowered take any
bits, so `u` of them get a one. The other heaps have `r` ones, and we may lower `v` of those. -/
theorem Lowers.double {high : List Nat} (h : Lowers c (halves a) high) :
    ∃ r, ∀ u ≤ c, ∀ v ≤ r, ∃ b, Lowers (c + v) a b ∧ halves b = high ∧ odds b + v = r + u := by
  induction a generalizing c high with
  | nil =>
    cases h
    exact ⟨0, fun u _ v _ => ⟨[], by simp_all [Lowers.nil, halves, odds]⟩⟩
  | cons x a ih =>
    cases h with
    | keep h =>
      obtain ⟨r, fill⟩ := ih h
      refine ⟨r + x % 2, fun u hu v hv => ?_⟩
      by_cases enough : v ≤ r
      · obtain ⟨b, h, _⟩ := fill u hu v enough
        exact ⟨x :: b, h.keep, by grind [halves, odds]⟩
      · obtain rfl : v = r + 1 := by omega
        obtain ⟨b, h, _⟩ := fill u hu r (Nat.le_refl r)
        exact ⟨(x - 1) :: b, h.lower (by omega), by grind [halves, odds]⟩
    | @lower c _ _ _ y lt h =>
      obtain ⟨r, fill⟩ := ih h
      refine ⟨r, fun u hu v hv => ?_⟩
      obtain ⟨b, h, _⟩ := fill (u - 1) (by omega) v hv
      rw [Nat.add_right_comm]
      exact ⟨(2 * y + min u 1) :: b, h.lower (by grind), by grind [halves, odds]⟩

theorem exists_balanced (k : Nat) (a : List Nat) : ∃ c ≤ k, ∃ b, Lowers c a b ∧ Balanced k b := by
  by_cases empty : a.sum = 0
  · exact ⟨0, k.zero_le, a, .refl a, balanced_of_sum_eq_zero empty⟩
  obtain ⟨c, le, high, half, balanced⟩ := exists_balanced k (halves a)
  obtain ⟨r, fill⟩ := half.double
  have := Nat.div_add_mod r (k + 1)
  have := Nat.mod_lt r k.add_one_pos
  by_cases room : c + r % (k + 1) ≤ k
  · -- Round the column down, by lowering more heaps.
    obtain ⟨b, h, rfl, _⟩ := fill 0 c.zero_le (r % (k + 1)) (r.mod_le _)
    exact ⟨_, room, b, h, balanced_iff.2 ⟨⟨r / (k + 1), by omega⟩, balanced⟩⟩
  · -- Round it up, with the heaps already lowered.
    obtain ⟨b, h, rfl, _⟩ := fill (k + 1 - r % (k + 1)) (by omega) 0 r.zero_le
    exact ⟨c, le, b, h, balanced_iff.2 ⟨⟨r / (k + 1) + 1, by rw [Nat.mul_add]; omega⟩, balanced⟩⟩
termination_by a.sum
decreasing_by have := sum_halves a; omega

theorem lost_iff_balanced : (mooreNim k).Lost a ↔ Balanced k a := by
  induction a using (@ends k).induction with | step a ih
  rw [ends.lost_iff]
  constructor
  · intro ⟨_, stuck⟩
    obtain ⟨c, le, b, h, balanced⟩ := exists_balanced k a
    by_cases zero : c = 0
    · exact h.eq zero ▸ balanced
    · have move := move_iff.2 ⟨c, h, by omega, le⟩
      exact absurd ((ih b move).2 balanced) (stuck b move)
  · refine fun balanced => ⟨id, fun b move lost => ?_⟩
    obtain ⟨c, h, _, le⟩ := move_iff.1 move
    have := h.none_of_balanced le balanced ((ih b move).1 lost)
    omega

end Moore

theorem mooresTheorem : MooresTheorem :=
  fun _ _ => Moore.ends.lostExactlyWhen Moore.lost_iff_balanced
