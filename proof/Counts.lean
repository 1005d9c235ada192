import Powers
import Snapshot

/-!
# Each line of the snapshot of counts has the formula's value

As with the losing sets, the kernel prints what the parser found, and compares that with the file.
-/

-- The kernel recurses once for each character of the file.
set_option maxRecDepth 100000

/-- `Count.text` as a list, since the kernel is slow with the UTF-8 inside a string. -/
def Count.chars : Count → List Char
  | ⟨groups, answer⟩ =>
    let group := fun (n, bound) => Nat.toDigits 10 n ++ " of ".toList ++ Nat.toDigits 10 bound
    [',', ' '].intercalate (groups.map group) ++ [':', ' '] ++ Nat.toDigits 10 answer ++ ['\n']

namespace Modulo

noncomputable def counts : List Count := counts%

theorem counts_well_formed : countsSnapshot = header ++ String.join (counts.map Count.text) := by
  have (count : Count) : count.text.toList = count.chars := by
    simp [Count.text, Count.chars, Function.comp_def, toString]
  rw [← String.toList_inj, toList_file this, countsSnapshot, String.toList_ofList]
  exact eq_of_beq (by decide +kernel)

theorem bounds_in_range : ∀ count ∈ counts, ∀ group ∈ count.groups, group.2 ≤ 203 := by
  decide +kernel

theorem no_count_wrong :
    every counts fun count => byPowers sets count.groups % 998244353 == count.answer := by
  decide +kernel

end Modulo
