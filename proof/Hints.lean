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

/-- The key and the plies of each line, sorted by key. -/
def listed : Array (Nat × Nat) :=
  ((withClosedForm parsed).map fun line => (key line.set 0, line.plies)).toArray.qsort (·.1 < ·.1)

/-- No losing set has such a number. -/
def isStray (x : Nat) : Bool := x > 8 && x % 12 != 0

/-- The plies of the listed set that `m` leaves, if it leaves one. -/
def pliesAfter? (set : List Nat) (m : Nat) : Option Nat :=
  if set.any fun x => isStray (x % m) then none
  else (listed.binSearch (key set m, 0) (·.1 < ·.1)).map (·.2)

/-- The first modulus that leaves a listed set, which is 0 if the set is listed itself. -/
def move (set : List Nat) : Nat :=
  ((List.range 193).find? fun m => (pliesAfter? set m).isSome).getD 0

/-- The first modulus that wins in fewer than `n` plies, or 0 if `winsBefore` needs none. -/
def reply (set : List Nat) (n : Nat) : Nat :=
  if set.all (· == 0) || n ≥ 5 && set.any isStray then 0
  else ((List.range' 1 192).find? fun m => (pliesAfter? set m).any (· + 1 < n)).getD 0

def ofBytes (bytes : List Nat) : Nat := bytes.foldr (fun byte rest => 256 * rest + byte) 0

/-- A byte for each move from the line's set. -/
def replies (line : Line) : Nat :=
  ofBytes <| (List.range (pastLegal line.set)).map fun m =>
    if m = 0 then 0
    else reply (line.set.map (· % m)) (if m < line.m then line.plies - 1 else line.plies)

macro "lines%" : term => do
  let lines ← parsed.toArray.mapM fun ⟨set, plies, m⟩ =>
    `(Line.mk $(quote set) $(quote plies) $(quote m))
  `([$lines,*])

macro "counts%" : term => do
  let counts ← ((numbers countsSnapshot).filterMap count?).toArray.mapM fun ⟨groups, answer⟩ =>
    `(Count.mk $(quote groups) $(quote answer))
  `([$counts,*])

macro "replies%" : term => return quote ((withClosedForm parsed).map replies)

macro "moves%" : term => return quote (ofBytes (candidates.map move))

end Hints
