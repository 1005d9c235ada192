import Modulo

/-! # Wins and losses within a number of plies -/

open Modulo

variable {a b : List Nat} {n : Nat}

mutual
theorem WonWithin.won {n a} : WonWithin n a → moduloNim.Won a
  | .now wins => .now wins
  | .later move lost => .later move lost.lost
theorem LostWithin.lost {n a} : LostWithin n a → Lost a
  | .always goesOn replies => .always goesOn fun b move => (replies b move).won
end

theorem WonWithin.not_lost (won : WonWithin n a) : ¬Lost a := ends.won_iff.1 won.won

-- Only the set of a board matters, and spare plies do no harm.
mutual
theorem WonWithin.mono {n k a b} : WonWithin n a → n ≤ k → SameSet a b → WonWithin k b
  | .now wins, _, same => .now (by grind [moduloNim, SameSet])
  | .later ⟨m, legal, next⟩ lost, le, same => match k with
    | _ + 1 => .later ((legal_congr same).1 legal).move (lost.mono (by omega) (next ▸ same.mod m))
theorem LostWithin.mono {n k a b} : LostWithin n a → n ≤ k → SameSet a b → LostWithin k b
  | .always goesOn replies, le, same => match k with
    | _ + 1 => .always (by grind [moduloNim, SameSet]) fun _ ⟨m, legal, next⟩ =>
      (replies _ ((legal_congr same).2 legal).move).mono (by omega) (next ▸ same.mod m)
end

/-- The player to move can force a win in fewer than `n` plies. -/
def WonBefore (n : Nat) (a : List Nat) : Prop := ∃ k < n, WonWithin k a

theorem wonBefore_iff : WonBefore n a ↔ (0 < n ∧ ∀ x ∈ a, x = 0) ∨
    ∃ m, Legal a m ∧ ∃ k, k + 1 < n ∧ LostWithin k (a.map (· % m)) := by
  constructor
  · rintro ⟨k, lt, zeros | ⟨⟨m, legal, rfl⟩, lost⟩⟩
    · exact .inl ⟨by omega, zeros⟩
    · exact .inr ⟨m, legal, _, lt, lost⟩
  · rintro (⟨lt, zeros⟩ | ⟨m, legal, k, lt, lost⟩)
    · exact ⟨0, lt, .now zeros⟩
    · exact ⟨k + 1, lt, .later legal.move lost⟩

theorem WonBefore.mono {k : Nat} (won : WonBefore n a) (le : n ≤ k) (same : SameSet a b) :
    WonBefore k b :=
  let ⟨i, lt, won⟩ := won
  ⟨i, by omega, won.mono i.le_refl same⟩

theorem WonBefore.within (won : WonBefore n a) : WonWithin (n - 1) a :=
  let ⟨_, lt, won⟩ := won
  won.mono (by omega) (.refl a)

theorem LostWithin.wonBefore {m : Nat} (lost : LostWithin n a) (legal : Legal a m) :
    WonBefore n (a.map (· % m)) :=
  let .always _ replies := lost
  ⟨_, Nat.le.refl, replies _ legal.move⟩

theorem lostWithin_of_each {m : Nat} (legal : Legal a m)
    (replies : ∀ m, Legal a m → WonBefore n (a.map (· % m))) : LostWithin n a := by
  obtain ⟨k, lt, -⟩ := replies m legal
  obtain ⟨n, rfl⟩ : ∃ i, n = i + 1 := ⟨n - 1, by omega⟩
  exact .always (by grind [moduloNim]) fun | _, ⟨m, legal, rfl⟩ => (replies m legal).within

theorem lasts_of_lost (lost : LostWithin n a) (slow : ∀ k < n, ¬LostWithin k a) : Lasts a n :=
  ⟨.inr lost, fun k lt h => h.elim (·.not_lost lost.lost) (slow k lt)⟩

theorem lasts_of_won (won : WonWithin n a) (slow : ¬WonBefore n a) : Lasts a n :=
  ⟨.inl won, fun k lt h => h.elim (slow ⟨k, lt, ·⟩) (won.not_lost ·.lost)⟩
