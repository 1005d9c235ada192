import ClosedForm
import Lookup
import Within

/-!
# Four finite tests of a list of lines

`noneLonger` and `smallerShorter` answer every move from a line's set with a win that is quick
enough. `holdsOut` finds no quicker win after the line's m. `complete` takes every other set to a
listed one. `Certified.lean` shows that the four are enough.
-/

namespace Modulo

variable {lines : List Line} {line : Line} {a : List Nat} {n m low high moves replies : Nat}

theorem mem_twelves {x : Nat} : x ∈ twelves ↔ x ≠ 0 ∧ 12 ∣ x ∧ x ≤ 192 := by
  have : twelves = (List.range 193).filter fun x => x ≠ 0 ∧ 12 ∣ x := by decide +kernel
  grind

/-- The closed form's three sets get lines too, which take the same tests. -/
def withClosedForm (lines : List Line) : List Line :=
  ⟨[1], 1, 1⟩ :: ⟨[2], 1, 1⟩ :: ⟨[4, 8], 3, 3⟩ :: lines

/-- The sets to which a move should win in fewer than `n` plies. -/
def targets (lines : List Line) (n : Nat) : List (List Nat) :=
  ((withClosedForm lines).filter (·.plies + 1 < n)).map Line.set

theorem listed_iff :
    Listed (lines.map Line.set) a ↔ ∃ line ∈ withClosedForm lines, SameSet a line.set := by
  simp [Listed, withClosedForm]
  grind

/-- One more than the largest legal move. -/
def pastLegal (a : List Nat) : Nat := a.foldr max 0 + 1

theorem legal_iff : Legal a m ↔ 1 ≤ m ∧ m < pastLegal a := by
  unfold pastLegal
  induction a <;> grind

noncomputable def byte (bytes i : Nat) : Nat := Nat.mod (Nat.shiftRight bytes (Nat.mul 8 i)) 256

/-! ## No game is longer than its line says -/

/-- The board has a number above 8 that 12 does not divide. This settles most boards at a glance. -/
noncomputable def stray (a : List Nat) : Bool :=
  someOf a fun x => (Nat.beq (Nat.mod x 12) 0).rec (Nat.ble 9 x) false

/-- The board is won in fewer than `n` plies: by the closed form, as it is all zeros, or by `m`. -/
noncomputable def winsBefore (lines : List Line) (n : Nat) (a : List Nat) (m : Nat) : Bool :=
  ((Nat.ble 5 n).rec false (stray a) : Bool).rec
    ((Nat.beq m 0).rec (someOf a (Nat.ble m) && oneOf (targets lines n) (after a m))
      (Nat.ble 1 n && every a (Nat.beq 0)))
    true

/-- The sets of the lines with fewer than `n` plies are lost within their plies. -/
def KnownBelow (lines : List Line) (n : Nat) : Prop :=
  ∀ line ∈ withClosedForm lines, line.plies < n → LostWithin line.plies line.set

theorem of_winsBefore (h : winsBefore lines n a m) (known : KnownBelow lines n) :
    WonBefore n a := by
  have byTarget {m} (legal : Legal a m) : (∃ set ∈ targets lines n, SameSet (a.map (· % m)) set) →
      WonBefore n a := by
    simp only [targets, List.mem_map, List.mem_filter, decide_eq_true_eq]
    rintro ⟨_, ⟨line, ⟨mem, quick⟩, rfl⟩, same⟩
    exact ⟨_, quick, .later legal.move ((known line mem (by omega)).mono Nat.le.refl same.symm)⟩
  have : (5 ≤ n ∧ ∃ x ∈ a, ¬12 ∣ x ∧ 9 ≤ x) ∨ (0 < n ∧ ∀ x ∈ a, x = 0) ∨
      Legal a m ∧ oneOf (targets lines n) (a.map (· % m)) := by
    have mod (x y : Nat) : Nat.mod x y = x % y := rfl
    simp [winsBefore, stray, Bool.rec_eq_ite, mod] at h
    grind
  obtain ⟨long, x, mem, other, large⟩ | zeros | ⟨legal, leaves⟩ := this
  · obtain ⟨m, set, small, same⟩ := leaves_closedForm ⟨x, mem, other⟩
    refine byTarget (Classical.byContradiction fun illegal => ?_) ⟨set, ?_, same⟩
    · rw [map_mod_of_not_legal illegal] at same
      have := (same x (by omega)).1 mem
      grind
    · simp [targets, withClosedForm, show 2 < n by omega, show 4 < n by omega] at small ⊢
      grind
  · exact wonBefore_iff.2 (.inl zeros)
  · exact byTarget legal (oneOf_iff.1 leaves).2

/-- Byte i of `replies` answers the move i, for each i from `low` to below `high`. -/
noncomputable def answered (lines : List Line) (n : Nat) (set : List Nat) (low high replies : Nat) :
    Bool :=
  everyFrom low high fun m => winsBefore lines n (after set m) (byte replies m)

theorem of_answered (h : answered lines n a low high replies) (known : KnownBelow lines n)
    (le : low ≤ m) (lt : m < high) : WonBefore n (a.map (· % m)) :=
  after_eq a m ▸ of_winsBefore (of_everyFrom h le lt :) known

/-- After m or any larger move, the opponent wins within the plies that are left. -/
noncomputable def noneLonger (lines : List Line) : Line → Nat → Bool
  | ⟨set, plies, m⟩ => answered lines plies set m (pastLegal set)

/-- After any move below m, the opponent wins sooner still. -/
noncomputable def smallerShorter (lines : List Line) : Line → Nat → Bool
  | ⟨set, plies, m⟩ => answered lines (plies - 1) set 1 m

/-! ## No game is shorter -/

/-- The line's m is legal, leaves all zeros only if the line has 1 ply, and has no reply that wins
early. -/
noncomputable def holdsOut (lines : List Line) : Line → Bool
  | ⟨set, plies, m⟩ =>
    let left := after set m
    Legal set m && (plies == 1 || !every left (Nat.beq 0)) && everyFrom 1 (pastLegal left)
      fun reply => (oneOf (targets lines (plies - 1)) (after left reply)).rec true false

theorem of_holdsOut (h : holdsOut lines line) :
    let left := line.set.map (· % line.m)
    Legal line.set line.m ∧ (line.plies = 1 ∨ ∃ x ∈ left, x ≠ 0) ∧
      ∀ reply, Legal left reply →
        ¬oneOf (targets lines (line.plies - 1)) (left.map (· % reply)) := by
  simp only [holdsOut, Bool.and_eq_true, decide_eq_true_eq, after_eq] at h
  refine ⟨h.1.1, ?_, fun reply legal => ?_⟩
  · simpa [← Bool.not_eq_true, eq_comm (a := 0), -List.mem_map] using h.1.2
  · simpa [Bool.rec_eq_ite] using of_everyFrom h.2 legal.1 (legal_iff.1 legal).2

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
noncomputable def complete (sets : List (List Nat)) (moves : Nat) : Bool :=
  let listed := oneOf ([[1], [2], [4, 8]] ++ sets)
  listed [12, 24] && every candidates.zipIdx fun (set, i) =>
    listed (after set (byte moves i)) || set.isEmpty

theorem of_complete {sets : List (List Nat)} (h : complete sets moves) (small : ∀ x ∈ a, x ≤ 203)
    (goesOn : ∃ x ∈ a, x ≠ 0) : ∃ m, Listed sets (a.map (· % m)) := by
  by_cases other : ∃ x ∈ a, ¬12 ∣ x
  · obtain ⟨m, set, mem, same⟩ := leaves_closedForm other
    exact ⟨m, set, List.mem_append_left _ mem, same⟩
  simp only [complete, Bool.and_eq_true, Bool.or_eq_true, every_iff, oneOf_iff, after_eq,
    List.isEmpty_iff, List.mem_zipIdx_iff_getElem?] at h
  obtain ⟨set, mem, same⟩ | leaves := candidate_or (a := a) (by grind)
  · obtain ⟨i, at_i⟩ := List.getElem?_of_mem mem
    obtain ⟨x, mem, positive⟩ := goesOn
    obtain ⟨-, left, listed, leaves⟩ :=
      (h.2 (set, i) at_i).resolve_right (List.ne_nil_of_mem ((same x positive).1 mem))
    exact ⟨_, left, listed, (same.mod _).trans leaves⟩
  · obtain ⟨-, left, listed, same⟩ := h.1
    exact ⟨36, left, listed, leaves.trans same⟩

end Modulo
