/-!
# Loops that the kernel runs quickly

The kernel unfolds a bare recursor several times faster than it does a library function. For the
same reason, code that it runs often calls `Nat.mod` and its kin directly, not through `%`.
-/

variable {α : Type} {l : List α} {p : α → Bool} {f : α → Nat} {i : Nat}

/-- Here and elsewhere, `c.rec no yes` is `if c then yes else no`. -/
theorem Bool.rec_eq_ite (no yes : α) (c : Bool) : (c.rec no yes : α) = if c then yes else no := by
  cases c <;> rfl

/-- `List.all`. -/
noncomputable def every (l : List α) (p : α → Bool) : Bool :=
  l.rec true fun x _ rest => (p x).rec false rest

@[simp] theorem every_iff : every l p ↔ ∀ x ∈ l, p x := by
  induction l with
  | nil => simp [every]
  | cons x l ih => cases h : p x <;> simp_all [every]

/-- `List.any`. -/
noncomputable def someOf (l : List α) (p : α → Bool) : Bool :=
  l.rec false fun x _ rest => (p x).rec rest true

@[simp] theorem someOf_iff : someOf l p ↔ ∃ x ∈ l, p x := by
  induction l with
  | nil => simp [someOf]
  | cons x l ih => cases h : p x <;> simp_all [someOf]

/-- `every`, for a test that takes a hint. The i-th item gets the i-th hint. -/
noncomputable def everyWith (l : List α) (hints : List Nat) (p : α → Nat → Bool) : Bool :=
  l.rec (motive := fun _ => List Nat → Bool) (fun _ => true)
    (fun x _ rest hints => (p x (hints.headD 0)).rec false (rest hints.tail)) hints

theorem of_everyWith {hints : List Nat} {p : α → Nat → Bool} (h : everyWith l hints p) :
    ∀ x ∈ l, ∃ hint, p x hint := by
  induction l generalizing hints with
  | nil => simp
  | cons x l ih =>
    have : p x (hints.headD 0) ∧ everyWith l hints.tail p := by
      simpa [everyWith, Bool.rec_eq_ite] using h
    exact List.forall_mem_cons.2 ⟨⟨_, this.1⟩, ih this.2⟩

/-- Whether every number from `low` up to, but not including, `high` passes. -/
noncomputable def everyFrom (low high : Nat) (p : Nat → Bool) : Bool :=
  (high - low).rec true fun i rest => (p (Nat.add low i)).rec false rest

theorem of_everyFrom {low high : Nat} {p : Nat → Bool} (h : everyFrom low high p) (le : low ≤ i)
    (lt : i < high) : p i := by
  have : i < low + (high - low) := by omega
  unfold everyFrom at h
  generalize high - low = count at h this
  induction count with
  | zero => omega
  | succ count ih =>
    simp only [Bool.rec_eq_ite, Nat.add_eq] at h ih
    grind

/-- A set of numbers as one number. It has bit 0, and bit `f x` for each `x` in the list. -/
noncomputable def bits (l : List α) (f : α → Nat) : Nat :=
  l.rec 1 fun x _ rest => Nat.lor (Nat.pow 2 (f x)) rest

theorem testBit_bits : (bits l f).testBit i ↔ i = 0 ∨ ∃ x ∈ l, f x = i := by
  induction l with
  | nil => simp [bits, Nat.testBit_one_eq_true_iff_self_eq_zero]
  | cons x l ih =>
    show (2 ^ f x ||| bits l f).testBit i ↔ _
    simp [ih, Nat.testBit_two_pow, or_left_comm]

/-- Every number mod `m`. -/
noncomputable def after (a : List Nat) (m : Nat) : List Nat :=
  a.rec [] fun x _ rest => Nat.mod x m :: rest

@[simp] theorem after_eq (a : List Nat) (m : Nat) : after a m = a.map (· % m) := by
  induction a with
  | nil => rfl
  | cons x a ih => exact congrArg (x % m :: ·) ih
