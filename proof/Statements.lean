/-!
# The rules, and what is proved about them

This file imports nothing. `check` accepts the proof files only if they prove `Claims`, which is
its last line, so an auditor need not read them.
-/

/-- A game for two players, who take turns to change a list of numbers. -/
structure Game where
  /-- The player who faces this position wins on the spot. -/
  wins : List Nat → Prop
  /-- One move can turn the first position into the second. -/
  move : List Nat → List Nat → Prop

mutual
/-- The player to move can force a win. -/
inductive Game.Won (game : Game) : List Nat → Prop
  | now {a} : game.wins a → game.Won a
  | later {a b} : game.move a b → game.Lost b → game.Won a
/-- The other player can force a win, whatever the move. Having no move is a loss. -/
inductive Game.Lost (game : Game) : List Nat → Prop
  | always {a} : ¬game.wins a → (∀ b, game.move a b → game.Won b) → game.Lost a
end

/-- The position is lost if the condition holds, won if it does not, and never both. -/
def Game.LostExactlyWhen (game : Game) (a : List Nat) (condition : Prop) : Prop :=
  (game.Lost a ↔ condition) ∧ (game.Won a ↔ ¬condition)

/-! ## The rules -/

/-- A modulus may be from 1 to the board's largest number. -/
abbrev Legal (board : List Nat) (m : Nat) : Prop := 1 ≤ m ∧ ∃ x ∈ board, m ≤ x

/-- Facing all zeros wins. A move takes every number mod m. -/
def moduloNim : Game where
  wins board := ∀ x ∈ board, x = 0
  move board next := ∃ m, Legal board m ∧ next = board.map (· % m)

/-- A move lowers from 1 to k heaps, and raises none. -/
def mooreNim (k : Nat) : Game where
  wins _ := False
  move heaps next :=
    let lowered := (heaps.zip next).countP fun (old, new) => new < old
    let raised := (heaps.zip next).countP fun (old, new) => old < new
    heaps.length = next.length ∧ raised = 0 ∧ 1 ≤ lowered ∧ lowered ≤ k

/-! ## The statements -/

/-- The two lists hold the same numbers, but for order, repeats and zeros. -/
def SameSet (a b : List Nat) : Prop := ∀ x, x ≠ 0 → (x ∈ a ↔ x ∈ b)

/-- **1.** With a number that 12 does not divide, only the sets {1}, {2} and {4, 8} lose. -/
def ClosedForm : Prop :=
  ∀ board, (∃ x ∈ board, ¬12 ∣ x) →
    moduloNim.LostExactlyWhen board (∃ set ∈ [[1], [2], [4, 8]], SameSet board set)

def snapshot : String := include_str "../snapshots/losing_sets.snap"

def header : String := "---\nsource: tests/library/snapshots.rs\n---\n"

/-- A line of the snapshot. -/
structure Line where
  (set : List Nat) (plies m : Nat)

def Line.text : Line → String
  | ⟨set, plies, m⟩ =>
    "{" ++ ", ".intercalate (set.map toString) ++ s!"} lasts {plies} plies with m = {m}\n"

def twelves : List Nat := [12, 24, 36, 48, 60, 72, 84, 96, 108, 120, 132, 144, 156, 168, 180, 192]

/-- **2.** The snapshot is its header and some lines, and nothing else. Their sets are distinct,
ascending and drawn from `twelves`. Of the boards of multiples of 12 up to 192, those sets lose and
no others. -/
def Table : Prop :=
  ∃ lines : List Line, snapshot = header ++ String.join (lines.map Line.text) ∧
    let sets := lines.map Line.set
    sets.Nodup ∧ (∀ set ∈ sets, set.Sublist twelves) ∧
    ∀ board, (∀ x ∈ board, 12 ∣ x ∧ x ≤ 192) →
      moduloNim.LostExactlyWhen board (∃ set ∈ sets, SameSet board set)

/-- **3.** Moore's Nim is lost exactly when every bit column has a multiple of k + 1 ones. -/
def MooresTheorem : Prop :=
  ∀ k heaps, (mooreNim k).LostExactlyWhen heaps (∀ i, k + 1 ∣ heaps.countP (·.testBit i))

/-! ## The contest's question -/

/-- Every board whose i-th number is from 1 to the i-th bound, each once. -/
def boards : List Nat → List (List Nat)
  | [] => [[]]
  | bound :: rest => (List.range' 1 bound).flatMap fun x => (boards rest).map (x :: ·)

open Classical in
/-- How many of those boards the first player wins. -/
noncomputable def firstWins (bounds : List Nat) : Nat :=
  (boards bounds).countP fun board => moduloNim.Won board

/-- By inclusion and exclusion, the number of boards that have every number of `must`, and draw any
others from `may`. -/
def showing (bounds : List Nat) : (must may : List Nat) → Nat
  | [], may => (bounds.map fun bound => may.countP (· ≤ bound)).prod
  | x :: must, may => showing bounds must (x :: may) - showing bounds must may

/-- The number of all boards, less those that show a losing set. -/
def formula (sets : List (List Nat)) (bounds : List Nat) : Nat :=
  bounds.prod - (([[1], [2], [4, 8]] ++ sets).map fun set => showing bounds set []).sum

/-- **4.** For any bounds up to 203, the formula over the snapshot's sets gives the count. -/
def Formula : Prop :=
  ∃ lines : List Line, snapshot = header ++ String.join (lines.map Line.text) ∧
    ∀ bounds, (∀ bound ∈ bounds, bound ≤ 203) →
      firstWins bounds = formula (lines.map Line.set) bounds

def countsSnapshot : String := include_str "../snapshots/counts.snap"

/-- A line of the snapshot of counts. A group `(n, b)` stands for `n` bounds that equal `b`. -/
structure Count where
  (groups : List (Nat × Nat)) (answer : Nat)

def Count.text : Count → String
  | ⟨groups, answer⟩ =>
    ", ".intercalate (groups.map fun (n, b) => s!"{n} of {b}") ++ s!": {answer}\n"

def expand (groups : List (Nat × Nat)) : List Nat := groups.flatMap fun (n, b) => .replicate n b

/-- **5.** The snapshot of counts is its header and some lines, and nothing else. Each line ends
with ARC134 E's answer for its bounds. -/
def Counts : Prop :=
  ∃ counts : List Count, countsSnapshot = header ++ String.join (counts.map Count.text) ∧
    ∀ count ∈ counts, firstWins (expand count.groups) % 998244353 = count.answer

/-! ## How long Modulo Nim lasts -/

mutual
/-- The player to move can force a win in at most `n` plies. A ply is one player's move. -/
inductive WonWithin : (n : Nat) → List Nat → Prop
  | now {n a} : moduloNim.wins a → WonWithin n a
  | later {n a b} : moduloNim.move a b → LostWithin n b → WonWithin (n + 1) a
/-- The other player can force a win in at most `n` plies, whatever the move. -/
inductive LostWithin : (n : Nat) → List Nat → Prop
  | always {n a} :
    ¬moduloNim.wins a → (∀ b, moduloNim.move a b → WonWithin n b) → LostWithin (n + 1) a
end

/-- `n` has the property, and no smaller number has. -/
def Least (n : Nat) (property : Nat → Prop) : Prop := property n ∧ ∀ k < n, ¬property k

/-- The winner can force a win in so many plies, and the loser can prevent one in fewer. -/
def Lasts (board : List Nat) (plies : Nat) : Prop :=
  Least plies fun n => WonWithin n board ∨ LostWithin n board

/-- **6.** A board that shows a line's set lasts exactly that line's plies. The line's m is the
smallest legal move after which the game lasts just one ply fewer. -/
def Plies : Prop :=
  ∃ lines : List Line, snapshot = header ++ String.join (lines.map Line.text) ∧
    ∀ line ∈ lines, ∀ board, SameSet board line.set →
      Lasts board line.plies ∧
      Least line.m fun m => Legal board m ∧ Lasts (board.map (· % m)) (line.plies - 1)

def Claims : Prop := ClosedForm ∧ Table ∧ MooresTheorem ∧ Formula ∧ Counts ∧ Plies
