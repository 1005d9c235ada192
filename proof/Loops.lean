/-!
# Loops that the kernel runs quickly

The kernel unfolds a bare recursor several times faster than it does a library function.
-/

variable {α : Type} {l : List α} {p : α → Bool} {f : α → Nat} {i : Nat}

/-- `List.all`. Here and elsewhere, `c.rec no yes` is `if c then yes else no`. -/
noncomputable def every (l : List α) (p : α → Bool) : Bool :=
  l.rec true fun x _ rest => (p x).rec false rest

@[simp] theorem every_iff : every l p ↔ ∀ x ∈ l, p x := by
  induction l with
  | nil => simp [every]
  | cons x l ih => cases h : p x <;> simp_all [every]

/-- A set of numbers as one number. It has bit 0, and bit `f x` for each `x` in the list. -/
noncomputable def bits (l : List α) (f : α → Nat) : Nat :=
  l.rec 1 fun x _ rest => Nat.lor (Nat.pow 2 (f x)) rest

theorem testBit_bits : (bits l f).testBit i ↔ i = 0 ∨ ∃ x ∈ l, f x = i := by
  induction l with
  | nil => simp [bits, Nat.testBit_one_eq_true_iff_self_eq_zero]
  | cons x l ih =>
    show (2 ^ f x ||| bits l f).testBit i ↔ _
    simp [ih, Nat.testBit_two_pow, or_left_comm]

theorem Bool.rec_eq_ite (no yes c : Bool) : (c.rec no yes : Bool) = if c then yes else no := by
  cases c <;> rfl
