import Statements

/-! # Backward induction, for any game whose moves lower the sum -/

namespace Game

variable {game : Game} {a : List Nat}

/-- Every move lowers the sum, so play ends. -/
def Ends (game : Game) : Prop := ∀ ⦃a b⦄, game.move a b → b.sum < a.sum

theorem Ends.induction (ends : game.Ends) {P : List Nat → Prop}
    (step : ∀ a, (∀ b, game.move a b → P b) → P a) (a : List Nat) : P a :=
  step a fun b _move => ends.induction step b
termination_by a.sum
decreasing_by exact ends _move

/-- Exactly one player can force a win. -/
theorem Ends.won_iff (ends : game.Ends) : game.Won a ↔ ¬game.Lost a := by
  induction a using ends.induction with | step a ih
  constructor
  · rintro (wins | ⟨move, lost⟩) ⟨goesOn, replies⟩
    · exact goesOn wins
    · exact (ih _ move).1 (replies _ move) lost
  · refine fun notLost => Classical.byContradiction fun notWon => notLost ?_
    exact .always (notWon ∘ .now) fun b move => (ih b move).2 (notWon ∘ .later move)

/-- The recurrence, after which `Won` is not needed. -/
theorem Ends.lost_iff (ends : game.Ends) :
    game.Lost a ↔ ¬game.wins a ∧ ∀ b, game.move a b → ¬game.Lost b := by
  simp only [← ends.won_iff]
  exact ⟨fun ⟨goesOn, replies⟩ => ⟨goesOn, replies⟩, fun h => .always h.1 h.2⟩

theorem Ends.lostExactlyWhen (ends : game.Ends) {condition : Prop}
    (h : game.Lost a ↔ condition) : game.LostExactlyWhen a condition :=
  ⟨h, by rw [ends.won_iff, h]⟩

end Game
