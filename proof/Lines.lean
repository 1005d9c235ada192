import Snapshot

/-! # Each line of the snapshot passes its three tests -/

-- The kernel recurses once for each line and each move.
set_option maxRecDepth 100000

namespace Modulo

noncomputable def replies : List Nat := replies%

theorem no_move_lasts_longer : everyWith (withClosedForm lines) replies (noneLonger lines) := by
  decide +kernel

theorem each_m_lasts_so_long : every (withClosedForm lines) (holdsOut lines) := by decide +kernel

theorem each_m_is_smallest : everyWith (withClosedForm lines) replies (smallerShorter lines) := by
  decide +kernel

end Modulo
