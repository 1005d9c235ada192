import ClosedForm
import Table
import Moore

/-! # The main theorem -/

theorem claims : Claims := ⟨closedForm, table, mooresTheorem⟩
