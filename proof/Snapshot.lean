import Hints

/-!
# The snapshot is a list of distinct sets from the table's range

The parser is not trusted. The kernel prints what it found, and compares that with the file.
-/

-- The kernel recurses once for each character of the file.
set_option maxRecDepth 100000

/-- `Line.text` as a list, since the kernel is slow with the UTF-8 inside a string. -/
def Line.chars : Line → List Char
  | ⟨set, plies, m⟩ => List.flatten [
      ['{'], [',', ' '].intercalate (set.map (Nat.toDigits 10)), "} lasts ".toList,
      Nat.toDigits 10 plies, " plies with m = ".toList, Nat.toDigits 10 m, ['\n']]

namespace Modulo

noncomputable def lines : List Line := lines%

noncomputable def sets : List (List Nat) := lines.map Line.set

theorem toList_file {α : Type} {text : α → String} {chars : α → List Char} {lines : List α}
    (h : ∀ line, (text line).toList = chars line) :
    (header ++ String.join (lines.map text)).toList = header.toList ++ lines.flatMap chars := by
  simp [List.flatMap_map, h]

theorem well_formed : snapshot = header ++ String.join (lines.map Line.text) := by
  have (line : Line) : line.text.toList = line.chars := by
    simp [Line.text, Line.chars, Function.comp_def, toString]
  rw [← String.toList_inj, toList_file this, snapshot, String.toList_ofList]
  exact eq_of_beq (by decide +kernel)

theorem sets_in_range : ∀ set ∈ sets, set.Sublist twelves := by
  simpa using (by decide +kernel : every sets (·.isSublist twelves))

def ascending : List Nat → Bool
  | x :: y :: rest => x < y && ascending (y :: rest)
  | _ => true

theorem pairwise_of_ascending : ∀ {l : List Nat}, ascending l → l.Pairwise (· < ·)
  | [], _ | [_], _ => by simp
  | x :: y :: rest, h => by
    have := @pairwise_of_ascending (y :: rest)
    grind [ascending, List.pairwise_cons]

/-- The file is in mask order, so one pass shows that no set is there twice. -/
theorem sets_distinct : sets.Nodup :=
  (pairwise_of_ascending (l := sets.map mask) (by decide +kernel)).of_map mask (by grind)

end Modulo
