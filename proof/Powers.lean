import Formula

/-!
# The formula, in a form that the kernel can run on long lists

`showing` takes a product over all the bounds for each subset of a set. Equal factors make a power,
and what is left to multiply depends only on how many numbers the subset has so far. The kernel
remembers each call that it has run, so a set of s numbers costs about s² / 2 calls.
-/

namespace Modulo

variable {groups : List (Nat × Nat)} {may : List Nat} {low high : Nat}

/-- How many of the bounds are at least `x`. -/
noncomputable def atLeast (groups : List (Nat × Nat)) (x : Nat) : Nat :=
  groups.rec 0 fun (n, bound) _ rest => (Nat.ble x bound).rec rest (Nat.add n rest)

theorem atLeast_eq : atLeast groups low = (expand groups).countP (low ≤ ·) := by
  induction groups with
  | nil => rfl
  | cons group groups ih =>
    show ((Nat.ble low group.2).rec (atLeast groups low) (group.1 + atLeast groups low) : Nat) = _
    rw [ih, expand, expand, List.flatMap_cons, List.countP_append, List.countP_replicate]
    simp only [← Nat.ble_eq (x := low) (y := group.2), decide_eq_true_eq]
    cases Nat.ble low group.2 <;> simp

/-- `showing` for the bounds from `low` up, when `may` has `size` numbers, none above `low`. -/
noncomputable def above (groups : List (Nat × Nat)) (must : List Nat) : (low size : Nat) → Nat :=
  must.rec (fun low size => Nat.pow size (atLeast groups low)) fun x _ rest low size =>
    Nat.mul (Nat.pow size (Nat.sub (atLeast groups low) (atLeast groups x)))
      (Nat.sub (rest x size.succ) (rest x size))

/-- The ways to fill, from `may`, the places whose bounds are below `low`. -/
def below (bounds may : List Nat) (low : Nat) : Nat :=
  (bounds.map fun bound => if bound < low then may.countP (· ≤ bound) else 1).prod

theorem countP_all (small : ∀ x ∈ may, x ≤ low) {bound : Nat} (large : low ≤ bound) :
    may.countP (· ≤ bound) = may.length :=
  List.countP_eq_length.2 (by grind)

theorem showing_nil (small : ∀ x ∈ may, x ≤ low) (bounds : List Nat) :
    showing bounds [] may = below bounds may low * may.length ^ bounds.countP (low ≤ ·) := by
  unfold showing below
  induction bounds with
  | nil => rfl
  | cons bound bounds ih =>
    by_cases h : low ≤ bound
    · simp [ih, h, Nat.not_lt.2 h, countP_all small h, Nat.pow_succ]
      ac_rfl
    · simp [ih, h, Nat.not_le.1 h, Nat.mul_assoc]

theorem below_raise (small : ∀ x ∈ may, x ≤ low) (le : low ≤ high) (bounds : List Nat) :
    below bounds may high = below bounds may low *
      may.length ^ (bounds.countP (low ≤ ·) - bounds.countP (high ≤ ·)) := by
  rw [countP_split (q := fun bound => low ≤ bound ∧ bound < high) (r := (high ≤ ·)) (by grind),
    Nat.add_sub_cancel]
  unfold below
  induction bounds with
  | nil => rfl
  | cons bound bounds ih =>
    simp only [List.map_cons, List.prod_cons, ih]
    by_cases h : low ≤ bound
    · by_cases h' : bound < high <;> simp [h, h', Nat.not_lt.2 h, countP_all small h, Nat.pow_succ]
      ac_rfl
    · simp [h, Nat.not_le.1 h, show bound < high by omega, Nat.mul_assoc]

theorem below_cons (bounds : List Nat) : below bounds (low :: may) low = below bounds may low :=
  congrArg List.prod (List.map_congr_left (by grind))

theorem showing_eq {must : List Nat} (ascending : (low :: must).Pairwise (· < ·))
    (small : ∀ x ∈ may, x ≤ low) : showing (expand groups) must may =
      below (expand groups) may low * above groups must low may.length := by
  induction must generalizing may low with
  | nil => rw [showing_nil small, ← atLeast_eq]; rfl
  | cons x must ih =>
    have lt : low < x := List.rel_of_pairwise_cons ascending (.head _)
    rw [showing, ih ascending.of_cons (by grind), ih ascending.of_cons (by grind), below_cons,
      ← Nat.mul_sub, below_raise small (Nat.le_of_lt lt), ← atLeast_eq, ← atLeast_eq,
      Nat.mul_assoc]
    rfl

noncomputable def byPowers (sets : List (List Nat)) (groups : List (Nat × Nat)) : Nat :=
  (groups.map fun (n, bound) => bound ^ n).prod -
    (([[1], [2], [4, 8]] ++ sets).map fun set => above groups set 0 0).sum

theorem formula_eq_byPowers {sets : List (List Nat)} (range : ∀ set ∈ sets, set.Sublist twelves) :
    formula sets (expand groups) = byPowers sets groups := by
  unfold formula byPowers
  congr 1
  · induction groups <;> simp_all [expand, List.prod_replicate_nat]
  · refine congrArg List.sum (List.map_congr_left fun set mem => ?_)
    rw [showing_eq (ascending_listed range set mem) (by simp)]
    simp [below, List.map_const', List.prod_replicate_nat]

end Modulo
