import Certificate

/-!
# Untrusted code that reads the snapshots and finds the winning moves

It runs while the proof is compiled, and only writes constants for the kernel to check. A bug here
can make the proof fail, but not pass.
-/

namespace Hints

open Lean Modulo

/-- The numbers on each line of a file. -/
def numbers (file : String) : List (List Nat) :=
  (file.splitOn "\n").map fun line =>
    (line.split fun c : Char => !c.isDigit).toList.filterMap (·.toNat?)

/-- The last two numbers of a line are its plies and m, and the others are its set. -/
def parsed : List Line :=
  (numbers snapshot).filterMap fun line =>
    match line.reverse with
    | m :: plies :: set => some ⟨set.reverse, plies, m⟩
    | _ => none

/-- The last number of a line is its answer, and each two before that are a group. -/
def count? : List Nat → Option Count
  | [] => none
  | [answer] => some ⟨[], answer⟩
  | n :: bound :: rest => (count? rest).map fun ⟨groups, answer⟩ => ⟨(n, bound) :: groups, answer⟩

/-- The set that `m` leaves, with a bit for each number. -/
def key (set : List Nat) (m : Nat) : Nat := set.foldl (fun key x => key ||| 1 <<< (x % m)) 1

def listedKeys : Array Nat :=
  (([[1], [2], [4, 8]] ++ parsed.map Line.set).map (key · 0)).toArray.qsort

/-- The first modulus that leaves a listed set, which is 0 if the set is listed itself. -/
def move? (set : List Nat) : Option Nat :=
  (List.range 193).find? fun m => listedKeys.binSearchContains (key set m) (· < ·)

macro "lines%" : term => do
  let lines ← parsed.toArray.mapM fun ⟨set, plies, m⟩ =>
    `(Line.mk $(quote set) $(quote plies) $(quote m))
  `([$lines,*])

macro "counts%" : term => do
  let counts ← ((numbers countsSnapshot).filterMap count?).toArray.mapM fun ⟨groups, answer⟩ =>
    `(Count.mk $(quote groups) $(quote answer))
  `([$counts,*])

macro "moves%" : term =>
  return quote (candidates.foldr (fun set rest => 256 * rest + (move? set).getD 0) 0)

end Hints
